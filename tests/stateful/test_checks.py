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

from tests.stateful.leaks import marker
from tests.stateful.playthrough import Step, replay, shrunk, steps_in

pytestmark = pytest.mark.slow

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


def test_the_starting_campaign_is_sound(playthrough):
    playthrough.play("remark", 1)
    playthrough.finish()
    assert playthrough.accepted == {"remark": 1}
    assert not playthrough.failures


def test_a_500_is_found(playthrough):
    page_then_apology = [ZeroDivisionError, HttpResponse(status=500)]
    with patch("django.shortcuts.HttpResponse", side_effect=page_then_apology):
        playthrough.read("gm", "")
    [kind] = playthrough.failures
    assert kind.startswith("error: ZeroDivisionError")


def test_a_logged_error_is_found(playthrough):
    with during_the_next_request(lambda: logging.getLogger("planted").error("Oh dear")):
        playthrough.sweep()
    assert list(playthrough.failures) == ["error: logged by planted"]


def test_an_entry_that_cannot_be_worded_is_found(playthrough):
    playthrough.play("remark", 1)
    stored("Entry").filter(kind="remark").update(payload={})
    playthrough.sweep()
    [kind] = playthrough.failures
    assert kind.startswith("error: KeyError")


@pytest.mark.parametrize("who", ["ada", "ben", "projector"])
def test_a_leak_is_found(playthrough, who):
    stored("Character").filter(name=HIDDEN_FOE).update(hidden=False)
    playthrough.read("gm", "")
    assert not playthrough.failures
    playthrough.read(who, "")
    assert list(playthrough.failures) == ["leak: a foe secret from the start"]


def test_a_leak_is_found_though_something_else_is_then_revealed(playthrough):
    stored("Note").update(shared=True)
    playthrough.play("remark", 1)
    playthrough.play("show_foe", 1)
    playthrough.read("ada", "notes/")
    assert list(playthrough.failures) == ["leak: a note secret from the start"]


def test_what_the_gm_reveals_is_no_leak(playthrough):
    playthrough.play("show_foe", 1)
    assert HIDDEN_FOE in playthrough.read("projector", "")
    assert not playthrough.failures


def lose_a_die():
    stored("Cliche").update(current=F("current") - 1)


def test_a_change_with_no_entry_is_found(playthrough):
    with during_the_next_request(lose_a_die):
        playthrough.play("remark", 1)
    assert list(playthrough.failures) == ["log: cliche.current changed with no entry, after remark"]


@pytest.mark.parametrize(
    ("before", "after", "kind"),
    [
        (4, 3, "log: cliche.current is not what the log says"),
        (3, 4, "log: a change to cliche.current starts from the wrong value"),
    ],
)
def test_an_entry_that_misleads_is_found(playthrough, before, after, kind):
    def log_a_change():
        [ranger], campaign = playthrough.rows.all("cliche", name="Ranger"), stored("Campaign")
        campaign.update(last_seq=F("last_seq") + 1)
        stored("Entry").create(
            campaign_id=playthrough.rows.campaign.id,
            seq=playthrough.rows.campaign.last_seq + 1,
            kind="remark",
            payload={"text": "Ouch"},
            changes=[["characters.cliche", ranger.id, "current", before, after, "cost"]],
        )

    with during_the_next_request(log_a_change):
        playthrough.play("remark", 1)
    assert list(playthrough.failures) == [f"{kind}, after remark"]


@pytest.mark.parametrize(("who", "page"), [("gm", ""), ("ada", ""), ("ada", "sheet/")])
def test_wrong_dice_on_a_page_are_found(playthrough, who, page):
    lose_a_die()
    playthrough.read(who, page)
    assert list(playthrough.failures) == ["page: the wrong dice are drawn"]


def test_a_character_with_no_cliche_is_found(playthrough):
    stored("Cliche").filter(name="Imp").update(gone=True)
    playthrough.play("remark", 1)
    assert "untrue: everyone present has a Cliché, after remark" in playthrough.failures


def test_a_failure_is_written_replayed_and_shrunk(clients):
    stored("Character").filter(name=HIDDEN_FOE).update(name=marker("gm", 9))
    steps = [Step("remark", 1), Step("free_roll", 2), Step("remark", 3), Step("show_foe", 4)]
    [failure] = replay(clients, steps).failures.values()
    [again] = replay(clients, steps_in(str(failure))).failures.values()
    assert again.kind == failure.kind == "leak: a gm secret from the start"
    fewest = shrunk(clients, failure, time.monotonic() + 600)
    assert [step.action for step in fewest.steps] == ["show_foe"]
