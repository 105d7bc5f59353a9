import pytest

from tests.tables import rows


def summary(character):
    return list(character.cliches.values_list("name", "rating", "current", "specialty"))


def test_builds_everything_from_ten_dice(table):
    more = {
        "s0-who": "Rex",
        "s0-cliche": "Dragon",
        "s0-rating": 2,
        "s1-who": "Rex",
        "s1-cliche": "Stove",
    }
    hero = table.make_hero(
        table.player, "Bree", "Witch (4)", "", "Poet (1)",
        primary=2, specialty="Fog", specialty_of=0, lucky_shots=3, rerolls=3, **more,
    )  # fmt: skip
    assert summary(hero) == [("Poet", 1, 1, ""), ("Witch", 4, 4, "Fog")]
    assert summary(hero.sidekicks.get()) == [("Dragon", 2, 2, ""), ("Stove", 1, 1, "")]
    assert (hero.lucky_shots_left, hero.rerolls_left) == (3, 3)
    assert hero.seat.name == "Ada"
    assert hero.colour not in (table.una.colour, table.odo.colour)
    assert "unspent" not in table.player.reads("sheet", hero)


def test_unspent_dice_warn_but_do_not_block(table):
    assert "4 dice are still unspent" in table.other.reads("sheet", table.odo)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (rows("A (4)", "B (4)", "C (3)"), "makes 11 dice"),
        (rows("A (5)"), "at most 4 dice"),
        ({}, "at least one Cliché"),
        ({**rows("A"), "s0-who": "Pip"}, "Give Pip a Cliché"),
        ({**rows("A"), "specialty": "Fog", "specialty_of": 3}, "Specialty is part of"),
        ({**rows("A"), "name": " "}, "Hero’s name: This field is required"),
        ({**rows("A"), "lucky_shots": -3}, "Lucky Shots: Ensure"),
    ],
)
def test_refuses_with_the_cause_and_saves_nothing(table, data, reason):
    assert reason in table.player.is_refused("make_hero", **{"name": "Bree", **data})
    assert not table.campaign.characters.filter(name="Bree").exists()


def test_the_gm_may_overspend_and_makes_ready_heroes(table):
    hero = table.make_hero(table.gm, "Titan", "Giant (12)")
    assert hero.seat is None
    assert "Play Titan" in table.player.reads("roster")


def test_the_budget_is_the_campaigns(table):
    table.gm.edit(table.campaign, "budget", 12)
    assert table.make_hero(table.player, "Bree", "A (4)", "B (4)", "C (4)").cliches.count() == 3
