"""Two people who give one name at the door."""

import pytest
from django.urls import reverse

from campaigns.views.access import DEVICE_COOKIE
from tests.games import Person, words


def names(game):
    return list(game.campaign.seats.filter(gone=False).values_list("name", flat=True))


def join(game, name):
    """As a program sends it, which cannot be asked a question."""
    person, url = Person(), reverse("join", args=[game.campaign.join_token])
    person.client.get(url)
    assert person.send(url, {"name": name}).status_code == 200
    assert person.client.cookies[DEVICE_COOKIE]


def at_the_door(game, name, person=None):
    """As the page sends it. Gives the words of the page that follows."""
    person, url = person or Person(), reverse("join", args=[game.campaign.join_token])
    assert 'name="ask"' in Person().client.get(url).text
    person.client.get(url)
    return words(
        person.client.get(person.send(url, {"name": name, "ask": "on"}).json()["goto"]).text
    )


@pytest.mark.parametrize(
    "typed", ["Zoë B", " zoË  b ", "Zoe\u0308\u00a0B", "\uff3aoë B", "Zo\u200dë B\u200e"]
)
def test_a_name_that_is_taken_brings_a_question_and_no_seat(game, typed):
    join(game, "Zoë B")
    assert "Is it yours? Yes, I am Zoë B" in at_the_door(game, typed)
    assert names(game) == ["Ada", "Ben", "Zoë B"]


def test_a_new_name_and_a_second_tap_on_join_bring_no_question(game):
    person = Person()
    for _tap in range(2):
        assert "Is it yours?" not in at_the_door(game, "Sam", person)
    assert names(game) == ["Ada", "Ben", "Sam"]


def test_a_program_that_cannot_be_asked_gets_a_number(game):
    for name in ("ada", "Ada", "gm", "x" * 40, "x" * 40):
        join(game, name)
    assert names(game)[2:] == ["ada 2", "Ada 3", "gm 2", "x" * 40, "x" * 37 + " 2"]


def test_renaming_or_coming_back_to_a_taken_name_gets_a_number(game):
    url = reverse("join", args=[game.campaign.join_token])
    game.other.send(url, {"name": "Ada"})
    assert names(game) == ["Ada", "Ada 2"]
    game.gm.does("remove_player", game.player.viewer.seat_id)
    join(game, "Ada")
    assert "Is it yours?" in at_the_door(game, "Ada", game.player)
    game.player.send(url, {"name": "Ada"})
    assert names(game) == ["Ada 3", "Ada 2", "Ada"]


def test_stored_seats_of_one_name_are_told_apart_by_their_heroes(game):
    game.campaign.seats.update(name="Sam")
    assert "Yes, I am Sam (Una) Yes, I am Sam (Odo)" in at_the_door(game, "Sam")
    assert "Sam (Odo)" in game.gm.reads("invite")
