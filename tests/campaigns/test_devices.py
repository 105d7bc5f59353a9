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
from tests.highdie.routes.every import routes
from tests.highdie.test_access import ask, for_a_moment
from tests.tables import Person, Table, words


def invited(table, url=None):
    panel = table.gm.send(url or reverse("invite_gm"), {"name": "Kit"}).json()["panel"]
    kit = Person()
    kit.client.post(re.search(r"/sign-in/[\w-]+", panel)[0])
    return kit


def at_the_gms_door(table, person):
    same = Person(table.gm.viewer)
    same.client = person.client
    return same


def test_an_invited_gm_has_campaigns_of_their_own_and_no_more(table):
    kit = invited(table)
    theirs = kit.send(reverse("make_campaign"), {"name": "Kit’s"}).json()["goto"]
    assert [person.client.get(theirs).status_code for person in (kit, table.gm)] == [200, 403]
    assert at_the_gms_door(table, kit).get("play").status_code == 403
    assert kit.send(reverse("invite_gm"), {"name": "friend"}).status_code == 403
    assert kit.send(f"{theirs}invite/address/", {"host": "elsewhere"}).status_code == 403
    assert "already" in table.gm.send(reverse("invite_gm"), {"name": "KIT"}).json()["message"]
    kit.send(reverse("set_password"), {"password": "eels all the way"})
    typed = {"username": " Kit", "password": "eels all the way"}
    assert Person().send(reverse("sign_in"), typed).status_code == 200


def test_a_gm_who_is_shut_out_loses_their_screens_but_not_their_campaigns(table):
    guest = Table("kit")
    screen = guest.gm.watch("play")
    guest.gm.does("set_co_gm", guest.player.viewer.seat_id, co_gm="on")
    table.gm.send(reverse("shut_out_gm", args=[guest.account.pk]))
    assert screen.update().last
    assert guest.gm.get("play").status_code == 403
    assert at_the_gms_door(guest, guest.player).get("play").status_code == 403
    again = invited(table, reverse("invite_gm_again", args=[guest.account.pk]))
    assert at_the_gms_door(guest, again).get("play").status_code == 200
    assert table.gm.send(reverse("shut_out_gm", args=[table.account.pk])).status_code == 404


def test_a_new_password_ends_the_streams_of_other_browsers(table):
    other = Person(table.gm.viewer)
    other.client.force_login(table.account)
    screen = other.watch("play")
    table.gm.send(reverse("set_password"), {"password": "eels all the way"})
    assert screen.update().last
    assert table.gm.get("play").status_code == 200


def test_a_co_gm_runs_this_game_and_nothing_else_of_the_gms(table):
    private = table.account.campaigns.create(name="Private")
    ada, seat = at_the_gms_door(table, table.player), table.player.viewer.seat_id
    table.gm.does("set_co_gm", seat, co_gm="on")
    assert "GM’s view" in table.player.reads("play")
    ada.does("add", text="Imp (2)")
    assert "Private" not in ada.reads("dungeon", table.dungeon)
    refused = [
        ada.tries("copy_dungeon", table.dungeon, campaign=private.pk),
        ada.tries("remove_campaign"),
        ada.tries("set_co_gm", table.other.viewer.seat_id, co_gm="on"),
        ada.tries("remove_player", seat),
        ada.client.get(f"/gm/{private.pk}/"),
    ]
    assert [response.status_code for response in refused] == [403] * 5
    screen = ada.watch("play")
    assert not screen.update().last
    table.gm.does("set_co_gm", seat)
    assert (screen.update().last, ada.get("play").status_code) == (True, 403)


def test_a_removed_co_gm_who_joins_again_is_a_player(table):
    table.gm.does("set_co_gm", table.player.viewer.seat_id, co_gm="on")
    table.gm.does("remove_player", table.player.viewer.seat_id)
    table.player.send(reverse("join", args=[table.campaign.join_token]), {"name": "Ada"})
    assert at_the_gms_door(table, table.player).get("play").status_code == 403


def test_a_seat_moves_to_a_new_phone_only_when_the_gm_says(table):
    table.player.edit(table.una, "notes", "My secret")
    table.gm.does("set_co_gm", table.player.viewer.seat_id, co_gm="on")
    old_screen, (phone, claim) = table.player.watch("play"), table.claim("Ada")
    assert phone.get("play").status_code == 403
    assert f"Ada is on a new device, which shows {claim.number}" in table.gm.reads("tables")
    assert "new device" not in table.other.reads("play") + table.projector.reads("play")
    table.gm.does("move_seat", claim)
    assert "My secret" in phone.reads("sheet", table.una)
    assert (old_screen.update().last, table.player.get("play").status_code) == (True, 403)
    assert at_the_gms_door(table, phone).get("play").status_code == 403
    assert "no longer" in table.gm.is_refused("move_seat", claim)


def test_a_refused_phone_is_told(table):
    phone, claim = table.claim("Ada")
    table.gm.does("refuse_claim", claim)
    page = phone.client.get(reverse("join", args=[table.campaign.join_token]), {"asked": 1})
    assert "did not move the seat" in page.text
    assert table.player.get("play").status_code == 200


def test_a_seat_moves_to_a_phone_that_was_removed_from_another(table):
    table.gm.does("remove_player", table.other.viewer.seat_id)
    url = reverse("claim_seat", args=[table.campaign.join_token])
    table.other.send(url, {"seat": table.player.viewer.seat_id})
    table.gm.does("move_seat", table.campaign.seats.get(name="Ada").claims.get())
    assert "Ranger" in table.other.reads("play")


def tv_code(table):
    table.gm.does("pair_tv")
    return re.search(r"10 minutes: (\d{3} \d{3})", table.gm.reads("invite"))[1]


def test_a_code_pairs_one_tv(table):
    code = tv_code(table)
    assert Person().client.post("/tv", {"code": code}).url == table.projector.url("play")
    assert "wrong, used or old" in Person().client.post("/tv/", {"code": code}).text


@pytest.mark.parametrize("how", ["time", "reset_links", "remove_campaign"])
def test_a_code_lapses(table, how):
    code = tv_code(table)
    if how == "time":
        Pairing.objects.update(expires=timezone.now() - timedelta(seconds=1))
    else:
        table.gm.does(how)
    assert Person().client.post("/tv", {"code": code}).status_code == 422


@pytest.mark.parametrize("whose", ["gm", "co_gm"])
def test_a_lent_tablet_opens_nothing_of_the_gms_until_it_is_unlocked(table, whose):
    every_route, tablet = routes(table), table.gm
    if whose == "co_gm":
        table.gm.does("set_co_gm", table.player.viewer.seat_id, co_gm="on")
        tablet = at_the_gms_door(table, table.player)
    screen = tablet.watch("play")
    assert "4 to 12 digits" in tablet.is_refused("hand_over", pin="12")
    play = tablet.does("hand_over", pin="2468")["goto"]
    assert play == Viewer(PLAYER, table.campaign.pk).url("play")
    assert "Unlock" in words(tablet.client.get(play).text)
    assert screen.update().last
    for name, route in every_route.items():
        if route.door or route.allowed == "gm":
            with for_a_moment(tablet):
                assert ask(tablet, route, route.url(name, tablet.viewer.door)).status_code == 403
    assert "not the PIN" in tablet.send(reverse("unlock"), {"pin": "1234"}).json()["message"]
    assert tablet.send(reverse("unlock"), {"pin": "2468"}).json()["goto"] == tablet.url("play")
    assert "Toll Stair" in tablet.reads("play")


def test_signing_in_unlocks_a_tablet_whose_pin_is_forgotten(table):
    table.gm.does("hand_over", pin="2468")
    table.gm.client.post(accounts.new_sign_in_path(table.account))
    assert table.gm.get("play").status_code == 200
    assert table.gm.client.get(reverse("unlock")).url == "/"


@pytest.mark.parametrize("how", ["signing in", "a second PIN"])
def test_a_player_who_is_a_gm_elsewhere_cannot_unlock_a_co_gms_tablet(table, how):
    guest, tablet = Table("kit"), at_the_gms_door(table, table.player)
    table.gm.does("set_co_gm", table.player.viewer.seat_id, co_gm="on")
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


def test_the_gm_unlocks_a_co_gms_tablet_by_signing_in(table):
    tablet = at_the_gms_door(table, table.player)
    table.gm.does("set_co_gm", table.player.viewer.seat_id, co_gm="on")
    tablet.does("hand_over", pin="2468")
    tablet.client.post(accounts.new_sign_in_path(table.account))
    tablet.send(reverse("sign_out"), {})
    assert tablet.get("play").status_code == 200


def test_help_for_phones_names_the_port_that_they_use(table, settings):
    settings.IN_CONTAINER = True
    assert "No phone can open" in table.gm.reads("connecting")
    table.gm.does("pick_address", host="nas:8600")
    assert "allow 8600/tcp" in table.gm.reads("connecting")


def test_only_the_host_is_offered_the_machines_address(table):
    hidden = re.compile('id="address"[^>]* hidden')
    assert not hidden.search(table.gm.get("invite").text)
    assert hidden.search(Table("kit").gm.get("invite").text)


def test_a_pin_does_not_outlive_a_new_password(table):
    table.gm.does("hand_over", pin="2468")
    laptop = Person()
    laptop.client.force_login(Account.objects.get())
    laptop.send(reverse("set_password"), {"password": "eels all the way"})
    table.gm.send(reverse("unlock"), {"pin": "2468"})
    assert table.gm.get("play").status_code == 403


def test_in_a_container_links_take_the_address_that_the_host_signed_in_by(table, settings):
    settings.IN_CONTAINER = True
    assert "cannot see this computer’s address" in table.gm.reads("invite")
    Person().client.post(accounts.new_sign_in_path(table.account), headers={"Host": "nas:8600"})
    assert addresses.join_url(table.campaign).startswith("http://nas:8600/join/")
