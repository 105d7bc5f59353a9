from dataclasses import replace

from campaigns.models import Campaign
from characters.queries.characters import stock_of
from characters.queries.roster import load_roster
from highdie import demo
from rulebook.hero_budget import count_stories
from rulebook.presets import PRESETS
from tests.games import Person


def classic(game):
    demo.ensure_demo(game.account)
    return game.account.campaigns.get(demo="risus")


def test_the_classic_heroes_spend_what_a_hook_and_a_tale_allow(game):
    campaign = classic(game)
    rules, heroes = campaign.rules, load_roster(campaign).heroes
    assert rules == replace(
        PRESETS["risus"].rules, hooks_and_tales=True, pumps=True, advancement="all-even"
    )
    assert [(h.build.cost, h.build.dice_over(rules.cap)) for h in heroes] == [(12, 0)] * 4
    assert [c.dice for hero in heroes for c in hero.cliches if c.double_pump] == ["[3]"]
    for hero in campaign.characters.filter(kind="hero"):
        assert rules.budget + count_stories(hero.hook, hero.tale) == 12


def test_the_classic_rooms_and_foes_are_ready_and_their_notes_are_the_gms(game):
    campaign = classic(game)
    rooms = campaign.dungeons.get().rooms.all()
    assert [room.current for room in rooms] == [True] + [False] * 5
    foes = list(stock_of(campaign))
    assert len(foes) == 4
    for foe in foes:
        assert foe.gm_notes
        assert any(foe.name.removeprefix("The ") in room.notes for room in rooms)
    assert "Target Number" in Person.gm_of(campaign).reads("play")
    shown = Person.projector_of(campaign).reads("play")
    assert "Gerald Tibbs" in shown
    assert "Omelette" not in shown


def test_an_older_folder_gains_the_classic_demo_and_still_opens_the_same_one(game, monkeypatch):
    with monkeypatch.context() as older:
        older.delitem(demo._DEMOS, "risus")
        opened = demo.ensure_demo(game.account)
    assert demo.ensure_demo(game.account) == opened == game.account.campaigns.first()
    demos = Campaign.objects.exclude(demo="").order_by("pk").values_list("demo", flat=True)
    assert list(demos) == ["warhammer", "darkworm", "risus"]
