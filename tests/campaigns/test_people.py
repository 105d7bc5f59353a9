from datetime import timedelta

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Account, SignInLink
from campaigns.queries.permissions import host_account
from campaigns.services import accounts
from tests.games import Person


def signed_in(client):
    return "Your campaigns" in client.get("/").text


def test_a_sign_in_link_works_once_and_a_look_does_not_spend_it(db):
    path = accounts.new_sign_in_path(host_account())
    preview, first, second = Client(), Client(), Client()
    preview.get(path)
    first.post(path)
    assert "used up" in second.post(path).text
    assert [signed_in(client) for client in (preview, first, second)] == [False, True, False]
    assert first.get(path).url == "/"


def test_a_sign_in_link_grows_old(db):
    path = accounts.new_sign_in_path(host_account())
    SignInLink.objects.update(expires=timezone.now() - timedelta(seconds=1))
    assert Client().post(path).status_code == 403


def test_a_password_is_optional_and_signs_in_only_once_set(game):
    def sign_in(password):
        return game.stranger.send(reverse("sign_in"), {"username": "gm", "password": password})

    assert [sign_in(guess).status_code for guess in ("", "eels all the way")] == [422, 422]
    assert "too short" in game.gm.send("/password/", {"password": "eel"}).json()["message"]
    game.gm.send("/password/", {"password": "eels all the way"})
    assert sign_in("eels all the way").status_code == 200
    assert signed_in(game.stranger.client)
    assert signed_in(game.gm.client)
    assert Account.objects.count() == 1


def test_signing_out_ends_the_gms_stream(game):
    screen = game.gm.watch("play")
    assert not screen.update().last
    game.gm.send(reverse("sign_out"))
    assert screen.update().last


def test_joining_twice_is_one_seat_and_the_link_leads_back_to_it(game):
    link = reverse("join", args=[game.campaign.join_token])
    game.player.send(link, {"name": "Ada"})
    assert game.campaign.seats.count() == 2
    assert game.player.client.get(link).url == game.player.url("play")
    assert game.player.url("play") in game.player.client.get("/").text


def test_joining_without_cookies_says_so(game):
    response = Person().send(reverse("join", args=[game.campaign.join_token]), {"name": "Cy"})
    assert "Allow cookies" in response.json()["message"]


def test_a_removed_player_is_shut_out_and_their_hero_is_free(game):
    ada, ben = game.player.watch("play"), game.other.watch("play")
    game.gm.does("remove_player", game.player.viewer.seat_id)
    assert (ada.update().last, ben.update().last) == (True, False)
    assert game.player.get("play").status_code == 403
    assert "Play Una" in game.other.reads("roster")


def test_resetting_the_links_shuts_the_old_ones_and_keeps_the_seats(game):
    screen = game.projector.watch("play")
    game.gm.does("reset_links")
    assert screen.update().last
    assert game.projector.get("play").status_code == 403
    assert Client().get(reverse("join", args=[game.campaign.join_token])).status_code == 403
    assert game.player.get("play").status_code == 200


def test_the_projector_shows_the_join_code_only_when_allowed(game):
    token = game.campaign.join_token
    assert token not in game.projector.get("play").text
    game.gm.does("show_join_code", show="on")
    assert token in game.projector.get("play").text
    game.gm.does("show_join_code")
    assert token not in game.projector.get("play").text
