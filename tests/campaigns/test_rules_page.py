"""What the Rules page says, to the players and to the GM."""

import re
from dataclasses import replace
from itertools import product

import pytest

from campaigns.presenters.rules.examples import examples
from campaigns.presenters.rules.sections import SECTIONS
from rulebook.house_rules import differing
from rulebook.parts import PARTS
from rulebook.presets import PRESETS
from rulebook.readings import READINGS
from rulebook.rules import CounterRule, MarkedDie, Rules

ALWAYS = (
    "heroes pool score hopeless no-fit obstacles combat teams fate recovery rooms real-dice "
    "advancement free-rolls gm"
)
ADDED = {
    "counters": (CounterRule("q", "Questing <Dice>", 3, adds_die=True),),
    "marked_die": MarkedDie("<i>Omen", table=(*[""] * 5, "<b>A crow"), raises="q"),
    "table_rules": "<script>No phones",
}


def sections(person):
    return re.findall(r'<section id="([\w-]+)"', person.get("rules").text)


@pytest.mark.parametrize(
    ("base", "more"),
    [
        ("darkworm", "checks reroll"),
        ("no-pool", "checks reroll"),
        ("warhammer", "careers critical gore magic chaos"),
        ("risus", "checks lent inappropriate"),
    ],
)
def test_players_see_only_the_rules_in_force(game, base, more):
    game.play_by(base)
    assert sorted(sections(game.player)) == sorted(f"{ALWAYS} {more}".split())
    assert sections(game.gm) == sections(game.player)
    page = game.player.get("rules").text
    assert "rules/change" not in page and "rules/save" not in page


def test_with_everything_on_each_rule_has_an_example_and_an_editor(game):
    switches = {key: True for key, part in PARTS.items() if True in part.choices}
    game.play_by("warhammer", **switches, **ADDED, checks="ladder", advancement="all-even")
    assert sections(game.player) == list(SECTIONS)
    page = game.player.get("rules").text
    bodies = dict(re.findall(r'<section id="([\w-]+)"(.*?)</section>', page, re.DOTALL))
    without = [id for id, body in bodies.items() if "Example:" not in body]
    assert without == ["table-rules", "free-rolls"]
    assert not re.search("<(Dice|i>Omen|b>A crow|script>No)", page)
    assert "&lt;b&gt;A crow" in bodies["marked-die"]
    editors = [game.gm.get("rules_editor", id).text for id, one in SECTIONS.items() if one.parts]
    sent = set(re.findall(r' name="(\w+)"', "".join(editors)))
    assert sent >= {*PARTS, "difficulties", "table_rules"}


@pytest.mark.parametrize("base", PRESETS)
def test_a_rule_that_is_off_is_offered_to_the_gm(game, base):
    game.play_by(base)
    linked = set(re.findall(r"rules/change/([\w-]+)/", game.gm.get("rules").text))
    assert linked >= {id for id, section in SECTIONS.items() if section.parts}


def test_a_part_that_is_off_leaves_no_trace(game):
    game.play_by("risus")
    page = game.player.get("rules").text.partition("<main>")[2].partition("</main>")[0].lower()
    traces = ("specialt", "lucky", "sidekick", "borrow", "pump", "hook", "funky", "fate point")
    assert [word for word in traces if word in page] == []


@pytest.mark.parametrize("reading", READINGS.values(), ids=READINGS)
def test_a_reading_is_explained_in_its_own_words_and_worked_out(game, reading):
    game.play_by(reading=reading.key)
    ruling = reading.ruling and f" Ruling: {reading.ruling}"
    assert f"{reading.title}. {reading.explanation}{ruling}" in game.player.reads("rules")
    throws = examples(game.campaign.rules)["score"].throws
    shown = [sorted(die.face for die in throw.dice if not die.chained) for throw in throws]
    assert shown == [sorted(throw) for throw in reading.example]


@pytest.mark.parametrize(
    ("reading", "verdict"),
    [
        ("highest-die", "It is a tie at first, but die by die 3 beats 2."),
        ("highest-set", "8 (2 × 4) beats 6."),
        ("sum", "10 beats 9."),
    ],
)
def test_a_readings_example_has_its_verdict(reading, verdict):
    assert examples(Rules(reading=reading))["score"].verdict == verdict


def test_every_mix_finds_a_throw_for_each_example():
    heavy = Rules(critical="d6", killing_blow=True, gore=True)
    for reading, dice, teams in product(READINGS, PARTS["dice"].choices, PARTS["teams"].choices):
        if dice == "pool" or READINGS[reading].reads_any_size:
            rules = replace(heavy, reading=reading, dice=dice, teams=teams)
            missing = [id for id, example in examples(rules).items() if not example]
            assert not missing, differing(heavy, rules)


def test_a_players_page_follows_a_change(game):
    screen = game.player.watch("rules")
    screen.news()
    assert screen.news() is None
    game.play_by(pumps=True)
    assert '<section id="pumps">' in "".join(screen.news()["panels"])


def test_settings_lead_to_the_rules_and_a_new_campaign_may_take_any_preset(game):
    settings = game.gm.get("settings").text
    assert 'value="gore"' not in settings and "Change the rules" in settings
    front = game.gm.client.get("/").text
    assert re.findall(r'name="ruleset" value="([\w-]+)"', front) == list(PRESETS)


def test_an_option_inside_a_section_can_be_added_from_the_top(game):
    game.play_by("risus")
    assert "Funky Dice Clichés of d8" in game.gm.reads("rules")
    assert 'value="funky" checked' in game.gm.get("rules_editor", "pool", top="dice").text
    assert 'value="funky" checked' not in game.gm.get("rules_editor", "pool").text
