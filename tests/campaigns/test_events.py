"""Events are stored for good, so their kinds and shapes are a promise."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from campaigns.events import NumberSet, Remark, Undo
from campaigns.log.base_event import Event, event_class, kinds, mentions
from campaigns.log.reader import line_for
from campaigns.models import Entry
from campaigns.serialization import dump, load, with_new_ids
from characters.events import AboutCharacter
from characters.models import Character, Cliche, Gear
from rolls.events.rolls import Choice
from rulebook.presets import PRESETS
from rulebook.rules import Rules

RELEASED = Path(__file__).parents[1] / "release" / "0.1.0" / "highdie.sqlite3"
WHO, DIE = {"character": 1}, {"sides": 6, "face": 2, "kept": True}
STEP = {"step": "age", "value": 19, "dice": [[3, 6]], "again": False, "flavour": ""}
# Each shape that 0.1.0 wrote, apart from rolls, which its sample database has.
WRITTEN_BY_0_1_0 = [
    *((kind, WHO) for kind in ("hero_made", "hero_taken", "hero_freed", "left", "returned")),
    *((kind, WHO) for kind in ("shown", "stocked", "fate_offered", "fate_declined", "spared")),
    *((kind, {**WHO, "words": "So"}) for kind in ("death", "fate", "injured")),
    *((kind, {**WHO, "cliche": 2, "rating": 3}) for kind in ("gained", "dropped", "leap")),
    *((kind, {**WHO, "gear": 2, "bonus": 1}) for kind in ("gained", "dropped")),
    ("gained", {**WHO, "sidekick": {"character": 2}, "rating": 3}),
    ("primary", {**WHO, "cliche": 2}),
    ("number", {**WHO, "field": "purse", "before": 0, "after": 3}),
    ("number", {**WHO, "cliche": 2, "field": "current", "before": 1, "after": 0}),
    ("number", {**WHO, "gear": 2, "field": "bonus", "before": 1, "after": 2}),
    ("step", STEP),
    ("step", {**STEP, "step": "career", "value": "1066", "dice": []}),
    ("rolled_up", {**WHO, "steps": [STEP], "career": "Boatman", "flavour": "Wet"}),
    ("career", {**WHO, "was": "Boatman", "now": "Smuggler", "flavour": ""}),
    ("fate_spent", {**WHO, "left": 0}),
    ("chaos", {**WHO, "words": "Horns", "marked": False}),
    ("foes_added", {"foes": [WHO], "rating": 2}),
    ("fight_began", {}),
    ("fight_ended", {"winners": []}),
    ("sides", {"joined": [WHO], "left": [WHO], "out": [WHO], "back": [WHO]}),
    ("lethal", {"lethal": False}),
    (
        "recovered",
        {"party": True, "one": False, "words": "", "healed": [{**WHO, "cliche": 2, "left": 3}]},
    ),
    ("advancement", {"number": 1, "rolls": [{**WHO, "cliche": 2, "faces": [1], "grew": False}]}),
    ("entered", {"room": 1, "name": "Hall", "rating": None}),
    ("room_left", {"room": 1, "name": "Hall"}),
    ("cleared", {"room": 1, "name": "Hall", "cleared": True}),
    ("reset", {"dungeon": 1}),
    ("free", {"notation": "d6", "target": None, "dice": [DIE], "total": 2, "passed": None}),
    (
        "table",
        {"name": "Rain", "notation": "d6", "grim": False, "text": "", "total": 2, "dice": [DIE]},
    ),
    ("remark", {"text": "Hello"}),
    ("session_started", {"number": 1}),
    ("session_ended", {"number": 1, "drafted": "abc"}),
    ("undo", {"entry": 1, "restores": False}),
    ("reveal", {"entry": 1}),
]


def read_and_written(kind, payload):
    return json.loads(json.dumps(dump(Event.of(Entry(kind=kind, payload=payload)))))


@pytest.mark.parametrize(("kind", "payload"), WRITTEN_BY_0_1_0)
def test_each_shape_of_the_first_release_reads_whole(kind, payload):
    assert read_and_written(kind, payload) == payload


def test_each_entry_in_the_first_releases_database_reads_whole():
    with closing(sqlite3.connect(f"{RELEASED.as_uri()}?immutable=1", uri=True)) as database:
        stored = database.execute("SELECT kind, payload FROM campaigns_entry").fetchall()
    assert {"check", "exchange"} <= {kind for kind, _payload in stored}
    for kind, payload in stored:
        old = json.loads(payload)
        new = read_and_written(kind, old)
        if "rules" in old:  # a roll, whose ruleset and options are now one value
            options = {"killing_blow": False, "gore": False, "gore_finisher": False}
            options |= old.pop("options", {})
            rules = replace(PRESETS[old.pop("rules")].rules, **options)
            assert load(Rules, new.pop("rules")) == rules
            for side in old["sides"]:
                side.pop("by_sets", None)  # which follows from them
        assert new == old


def test_every_kind_has_its_wording():
    released = {kind for kind, _payload in WRITTEN_BY_0_1_0} | {"check", "exchange"}
    assert released <= set(kinds(Event))
    for kind in kinds(Event):
        assert line_for.dispatch(event_class(kind)) is not line_for.dispatch(Event), kind


def test_an_entry_is_not_read_as_an_event_of_another_kind():
    with pytest.raises(TypeError, match="holds no AboutCharacter"):
        AboutCharacter.of(Entry(kind=Remark.kind, payload={"text": "Hello"}))


def test_ids_are_found_by_their_types_at_any_depth():
    undo = Undo(9, False, (NumberSet(1, "current", before=2, after=3, cliche=4),))
    found = mentions(Entry(kind=undo.kind, payload=dump(undo)))
    assert found == {Entry: {9}, Character: {1}, Cliche: {4}}


def test_renumbering_reaches_ids_whose_names_do_not_say_what_they_are():
    choice = dump(Choice(1, ("gear-2", "lucky"), borrowed=(3, 3), aim=4))
    added = {Cliche: 10, Gear: 20, Character: 30}
    renumbered = with_new_ids(Choice, choice, lambda model, pk: pk + added[model])
    assert renumbered == dump(Choice(11, ("gear-22", "lucky"), borrowed=(13, 13), aim=34))


@pytest.mark.parametrize("payload", [{}, [], {"character": "x"}, {"character": {"a": 1}}])
def test_a_damaged_entry_leaves_the_rest_of_the_log_readable(game, caplog, payload):
    game.campaign.entries.filter(kind="hero_taken", seq=1).update(payload=payload)
    texts = [line.text for line in game.gm.lines()]
    assert texts[:2] == ["An entry that cannot be shown", "Odo joined the party, played by Ben"]
    caplog.clear()
