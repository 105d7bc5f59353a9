"""Two people who give one name at the door."""

import pytest
from django.urls import reverse

from tests.tables import Person, words


def names(table):
    return list(table.campaign.seats.filter(gone=False).values_list("name", flat=True))


def at_the_door(table, name, person=None):
    """As the page sends it. Gives the words of the page that follows."""
    person, url = person or Person(), reverse("join", args=[table.campaign.join_token])
    assert 'name="ask"' in Person().client.get(url).text
    person.client.get(url)
    return words(
        person.client.get(person.send(url, {"name": name, "ask": "on"}).json()["goto"]).text
    )


@pytest.mark.parametrize(
    "typed", ["Zoë B", " zoË  b ", "Zoe\u0308\u00a0B", "\uff3aoë B", "Zo\u200dë B\u200e"]
)
def test_a_name_that_is_taken_brings_a_question_and_no_seat(table, typed):
    table.join("Zoë B")
    assert "Is it yours? Yes, I am Zoë B" in at_the_door(table, typed)
    assert names(table) == ["Ada", "Ben", "Zoë B"]


def test_a_new_name_and_a_second_tap_on_join_bring_no_question(table):
    person = Person()
    for _tap in range(2):
        assert "Is it yours?" not in at_the_door(table, "Sam", person)
    assert names(table) == ["Ada", "Ben", "Sam"]


def test_a_program_that_cannot_be_asked_gets_a_number(table):
    for name in ("ada", "Ada", "gm", "x" * 40, "x" * 40):
        table.join(name)
    assert names(table)[2:] == ["ada 2", "Ada 3", "gm 2", "x" * 40, "x" * 37 + " 2"]


def test_renaming_or_coming_back_to_a_taken_name_gets_a_number(table):
    url = reverse("join", args=[table.campaign.join_token])
    table.other.send(url, {"name": "Ada"})
    assert names(table) == ["Ada", "Ada 2"]
    table.gm.does("remove_player", table.player.viewer.seat_id)
    table.join("Ada")
    assert "Is it yours?" in at_the_door(table, "Ada", table.player)
    table.player.send(url, {"name": "Ada"})
    assert names(table) == ["Ada 3", "Ada 2", "Ada"]


def test_stored_seats_of_one_name_are_told_apart_by_their_heroes(table):
    table.campaign.seats.update(name="Sam")
    assert "Yes, I am Sam (Una) Yes, I am Sam (Odo)" in at_the_door(table, "Sam")
    assert "Sam (Odo)" in table.gm.reads("invite")
