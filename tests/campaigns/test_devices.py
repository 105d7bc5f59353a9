"""Other GMs, co-GMs, new phones, TVs and lent tablets."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from campaigns import addresses
from campaigns.models import Account, Pairing
from campaigns.services import accounts
from campaigns.viewers import PLAYER, Viewer
from tests.factories import CampaignFactory
from tests.games import GameFactory, Person, words
from tests.highdie.routes.every import routes
from tests.highdie.test_access import ask, for_a_moment


def invited(game, url=None):
    panel = game.gm.send(url or reverse("invite_gm"), {"name": "Kit"}).json()["panel"]
    kit = Person()
    kit.client.post(re.search(r"/sign-in/[\w-]+", panel)[0])
    return kit


def at_the_gms_door(game, person):
    same = Person(game.gm.viewer)
    same.client = person.client
    return same


def test_an_invited_gm_has_campaigns_of_their_own_and_no_more(game):
    kit = invited(game)
    theirs = kit.send(reverse("make_campaign"), {"name": "Kit’s"}).json()["goto"]
    assert [person.client.get(theirs).status_code for person in (kit, game.gm)] == [200, 403]
    assert at_the_gms_door(game, kit).get("play").status_code == 403
    assert kit.send(reverse("invite_gm"), {"name": "friend"}).status_code == 403
    assert kit.send(f"{theirs}invite/address/", {"host": "elsewhere"}).status_code == 403
    assert "already" in game.gm.send(reverse("invite_gm"), {"name": "KIT"}).json()["message"]
    kit.send(reverse("set_password"), {"password": "eels all the way"})
    typed = {"username": " Kit", "password": "eels all the way"}
    assert Person().send(reverse("sign_in"), typed).status_code == 200


def test_a_gm_who_is_shut_out_loses_their_screens_but_not_their_campaigns(game):
    guest = GameFactory(host="kit")
    screen = guest.gm.watch("play")
    guest.gm.does("set_co_gm", guest.player.viewer.seat_id, co_gm="on")
    game.gm.send(reverse("shut_out_gm", args=[guest.account.pk]))
    assert screen.update().last
    assert guest.gm.get("play").status_code == 403
    assert at_the_gms_door(guest, guest.player).get("play").status_code == 403
    again = invited(game, reverse("invite_gm_again", args=[guest.account.pk]))
    assert at_the_gms_door(guest, again).get("play").status_code == 200
    assert game.gm.send(reverse("shut_out_gm", args=[game.account.pk])).status_code == 404


def test_a_new_password_ends_the_streams_of_other_browsers(game):
    other = Person(game.gm.viewer)
    other.client.force_login(game.account)
    screen = other.watch("play")
    game.gm.send(reverse("set_password"), {"password": "eels all the way"})
    assert screen.update().last
    assert game.gm.get("play").status_code == 200


def test_a_co_gm_runs_this_game_and_nothing_else_of_the_gms(game):
    private = CampaignFactory(gm=game.account, name="Private")
    ada, seat = at_the_gms_door(game, game.player), game.player.viewer.seat_id
    game.gm.does("set_co_gm", seat, co_gm="on")
    assert "GM’s view" in game.player.reads("play")
    ada.does("add", text="Imp (2)")
    assert "Private" not in ada.reads("dungeon", game.dungeon)
    refused = [
        ada.tries("copy_dungeon", game.dungeon, campaign=private.pk),
        ada.tries("remove_campaign"),
        ada.tries("set_co_gm", game.other.viewer.seat_id, co_gm="on"),
        ada.tries("remove_player", seat),
        ada.client.get(f"/gm/{private.pk}/"),
    ]
    assert [response.status_code for response in refused] == [403] * 5
    screen = ada.watch("play")
    assert not screen.update().last
    game.gm.does("set_co_gm", seat)
    assert (screen.update().last, ada.get("play").status_code) == (True, 403)


def test_a_removed_co_gm_who_joins_again_is_a_player(game):
    game.gm.does("set_co_gm", game.player.viewer.seat_id, co_gm="on")
    game.gm.does("remove_player", game.player.viewer.seat_id)
    game.player.send(reverse("join", args=[game.campaign.join_token]), {"name": "Ada"})
    assert at_the_gms_door(game, game.player).get("play").status_code == 403


def test_a_seat_moves_to_a_new_phone_only_when_the_gm_says(game):
    game.player.edit(game.una, "notes", "My secret")
    game.gm.does("set_co_gm", game.player.viewer.seat_id, co_gm="on")
    old_screen, (phone, claim) = game.player.watch("play"), game.claim("Ada")
    assert phone.get("play").status_code == 403
    assert f"Ada is on a new device, which shows {claim.number}" in game.gm.reads("tables")
    assert "new device" not in game.other.reads("play") + game.projector.reads("play")
    game.gm.does("move_seat", claim)
    assert "My secret" in phone.reads("sheet", game.una)
    assert (old_screen.update().last, game.player.get("play").status_code) == (True, 403)
    assert at_the_gms_door(game, phone).get("play").status_code == 403
    assert "no longer" in game.gm.is_refused("move_seat", claim)


def test_a_refused_phone_is_told(game):
    phone, claim = game.claim("Ada")
    game.gm.does("refuse_claim", claim)
    page = phone.client.get(reverse("join", args=[game.campaign.join_token]), {"asked": 1})
    assert "did not move the seat" in page.text
    assert game.player.get("play").status_code == 200


def test_a_seat_moves_to_a_phone_that_was_removed_from_another(game):
    game.gm.does("remove_player", game.other.viewer.seat_id)
    url = reverse("claim_seat", args=[game.campaign.join_token])
    game.other.send(url, {"seat": game.player.viewer.seat_id})
    game.gm.does("move_seat", game.campaign.seats.get(name="Ada").claims.get())
    assert "Ranger" in game.other.reads("play")


def tv_code(game):
    game.gm.does("pair_tv")
    return re.search(r"10 minutes: (\d{3} \d{3})", game.gm.reads("invite"))[1]


def test_a_code_pairs_one_tv(game):
    code = tv_code(game)
    assert Person().client.post("/tv", {"code": code}).url == game.projector.url("play")
    assert "wrong, used or old" in Person().client.post("/tv/", {"code": code}).text


@pytest.mark.parametrize("how", ["time", "reset_links", "remove_campaign"])
def test_a_code_lapses(game, how):
    code = tv_code(game)
    if how == "time":
        Pairing.objects.update(expires=timezone.now() - timedelta(seconds=1))
    else:
        game.gm.does(how)
    assert Person().client.post("/tv", {"code": code}).status_code == 422


@pytest.mark.parametrize("whose", ["gm", "co_gm"])
def test_a_lent_tablet_opens_nothing_of_the_gms_until_it_is_unlocked(game, whose):
    every_route, tablet = routes(game), game.gm
    if whose == "co_gm":
        game.gm.does("set_co_gm", game.player.viewer.seat_id, co_gm="on")
        tablet = at_the_gms_door(game, game.player)
    screen = tablet.watch("play")
    assert "4 to 12 digits" in tablet.is_refused("hand_over", pin="12")
    play = tablet.does("hand_over", pin="2468")["goto"]
    assert play == Viewer(PLAYER, game.campaign.pk).url("play")
    assert "Unlock" in words(tablet.client.get(play).text)
    assert screen.update().last
    for name, route in every_route.items():
        if route.door or route.allowed == "gm":
            with for_a_moment(tablet):
                assert ask(tablet, route, route.url(name, tablet.viewer.door)).status_code == 403
    assert "not the PIN" in tablet.send(reverse("unlock"), {"pin": "1234"}).json()["message"]
    assert tablet.send(reverse("unlock"), {"pin": "2468"}).json()["goto"] == tablet.url("play")
    assert "Toll Stair" in tablet.reads("play")


def test_signing_in_unlocks_a_tablet_whose_pin_is_forgotten(game):
    game.gm.does("hand_over", pin="2468")
    game.gm.client.post(accounts.new_sign_in_path(game.account))
    assert game.gm.get("play").status_code == 200
    assert game.gm.client.get(reverse("unlock")).url == "/"


@pytest.mark.parametrize("how", ["signing in", "a second PIN"])
def test_a_player_who_is_a_gm_elsewhere_cannot_unlock_a_co_gms_tablet(game, how):
    guest, tablet = GameFactory(host="kit"), at_the_gms_door(game, game.player)
    game.gm.does("set_co_gm", game.player.viewer.seat_id, co_gm="on")
    tablet.does("hand_over", pin="2468")
    if how == "signing in":
        tablet.client.post(accounts.new_sign_in_path(guest.account))
    else:
        tablet.send(reverse("join", args=[guest.campaign.join_token]), {"name": "Tablet"})
        guest.gm.does("set_co_gm", guest.campaign.seats.get(name="Tablet"), co_gm="on")
        at_the_gms_door(guest, tablet).does("hand_over", pin="1111")
        tablet.send(reverse("unlock"), {"pin": "1111"})
    assert at_the_gms_door(guest, tablet).get("play").status_code == 200
    assert tablet.get("play").status_code == 403


def test_the_gm_unlocks_a_co_gms_tablet_by_signing_in(game):
    tablet = at_the_gms_door(game, game.player)
    game.gm.does("set_co_gm", game.player.viewer.seat_id, co_gm="on")
    tablet.does("hand_over", pin="2468")
    tablet.client.post(accounts.new_sign_in_path(game.account))
    tablet.send(reverse("sign_out"), {})
    assert tablet.get("play").status_code == 200


def test_help_for_phones_names_the_port_that_they_use(game, settings):
    settings.IN_CONTAINER = True
    assert "No phone can open" in game.gm.reads("connecting")
    game.gm.does("pick_address", host="nas:8600")
    assert "allow 8600/tcp" in game.gm.reads("connecting")


def test_only_the_host_is_offered_the_machines_address(game):
    hidden = re.compile('id="address"[^>]* hidden')
    assert not hidden.search(game.gm.get("invite").text)
    assert hidden.search(GameFactory(host="kit").gm.get("invite").text)


def test_a_pin_does_not_outlive_a_new_password(game):
    game.gm.does("hand_over", pin="2468")
    laptop = Person()
    laptop.client.force_login(Account.objects.get())
    laptop.send(reverse("set_password"), {"password": "eels all the way"})
    game.gm.send(reverse("unlock"), {"pin": "2468"})
    assert game.gm.get("play").status_code == 403


def test_in_a_container_links_take_the_address_that_the_host_signed_in_by(game, settings):
    settings.IN_CONTAINER = True
    assert "cannot see this computer’s address" in game.gm.reads("invite")
    Person().client.post(accounts.new_sign_in_path(game.account), headers={"Host": "nas:8600"})
    assert addresses.join_url(game.campaign).startswith("http://nas:8600/join/")
