"""Each check fails when a fault is planted."""

import logging
import time
from contextlib import contextmanager
from unittest.mock import patch

import pytest
from django.apps import apps
from django.core.signals import request_started
from django.db.models import F
from django.http import HttpResponse

from tests.stateful.game import Step, replay, shrunk, steps_in
from tests.stateful.leaks import marker

HIDDEN_FOE = marker("foe", 2)


def stored(name):
    [model] = [model for model in apps.get_models() if model.__name__ == name]
    return model.objects


@contextmanager
def during_the_next_request(fault):
    def once(**_signal):
        request_started.disconnect(once)
        fault()

    request_started.connect(once)
    yield


def test_the_starting_table_is_sound(game):
    game.play("remark", 1)
    game.finish()
    assert game.accepted == {"remark": 1}
    assert not game.failures


def test_a_500_is_found(game):
    page_then_apology = [ZeroDivisionError, HttpResponse(status=500)]
    with patch("django.shortcuts.HttpResponse", side_effect=page_then_apology):
        game.read("gm", "")
    [kind] = game.failures
    assert kind.startswith("error: ZeroDivisionError")


def test_a_logged_error_is_found(game):
    with during_the_next_request(lambda: logging.getLogger("planted").error("Oh dear")):
        game.sweep()
    assert list(game.failures) == ["error: logged by planted"]


def test_an_entry_that_cannot_be_worded_is_found(game):
    game.play("remark", 1)
    stored("Entry").filter(kind="remark").update(payload={})
    game.sweep()
    [kind] = game.failures
    assert kind.startswith("error: KeyError")


@pytest.mark.parametrize("who", ["ada", "ben", "projector"])
def test_a_leak_is_found(game, who):
    stored("Character").filter(name=HIDDEN_FOE).update(hidden=False)
    game.read("gm", "")
    assert not game.failures
    game.read(who, "")
    assert list(game.failures) == ["leak: a foe secret from the start"]


def test_a_leak_is_found_though_something_else_is_then_revealed(game):
    stored("Note").update(shared=True)
    game.play("remark", 1)
    game.play("show_foe", 1)
    game.read("ada", "notes/")
    assert list(game.failures) == ["leak: a note secret from the start"]


def test_what_the_gm_reveals_is_no_leak(game):
    game.play("show_foe", 1)
    assert HIDDEN_FOE in game.read("projector", "")
    assert not game.failures


def lose_a_die():
    stored("Cliche").update(current=F("current") - 1)


def test_a_change_with_no_entry_is_found(game):
    with during_the_next_request(lose_a_die):
        game.play("remark", 1)
    assert list(game.failures) == ["log: cliche.current changed with no entry, after remark"]


@pytest.mark.parametrize(
    ("before", "after", "kind"),
    [
        (4, 3, "log: cliche.current is not what the log says"),
        (3, 4, "log: a change to cliche.current starts from the wrong value"),
    ],
)
def test_an_entry_that_misleads_is_found(game, before, after, kind):
    def log_a_change():
        [ranger], campaign = game.rows.all("cliche", name="Ranger"), stored("Campaign")
        campaign.update(last_seq=F("last_seq") + 1)
        stored("Entry").create(
            campaign_id=game.rows.campaign.id,
            seq=game.rows.campaign.last_seq + 1,
            kind="remark",
            payload={"text": "Ouch"},
            changes=[["characters.cliche", ranger.id, "current", before, after, "cost"]],
        )

    with during_the_next_request(log_a_change):
        game.play("remark", 1)
    assert list(game.failures) == [f"{kind}, after remark"]


@pytest.mark.parametrize(("who", "page"), [("gm", ""), ("ada", ""), ("ada", "sheet/")])
def test_wrong_dice_on_a_page_are_found(game, who, page):
    lose_a_die()
    game.read(who, page)
    assert list(game.failures) == ["page: the wrong dice are drawn"]


def test_a_character_with_no_cliche_is_found(game):
    stored("Cliche").filter(name="Imp").update(gone=True)
    game.play("remark", 1)
    assert "untrue: everyone present has a Cliché, after remark" in game.failures


def test_a_failure_is_written_replayed_and_shrunk(table):
    stored("Character").filter(name=HIDDEN_FOE).update(name=marker("gm", 9))
    steps = [Step("remark", 1), Step("free_roll", 2), Step("remark", 3), Step("show_foe", 4)]
    [failure] = replay(table, steps).failures.values()
    [again] = replay(table, steps_in(str(failure))).failures.values()
    assert again.kind == failure.kind == "leak: a gm secret from the start"
    fewest = shrunk(table, failure, time.monotonic() + 600)
    assert [step.action for step in fewest.steps] == ["show_foe"]
