import pytest


def rows(*cliches):
    return {f"c{n}-cliche": cliche for n, cliche in enumerate(cliches)}


def build(game, person, name, *cliches, **more):
    person.does("make_hero", name=name, **rows(*cliches), **more)
    return game.character(name)


def summary(character):
    return list(character.cliches.values_list("name", "rating", "current", "specialty"))


def test_builds_everything_from_ten_dice(game):
    more = {
        "s0-who": "Rex",
        "s0-cliche": "Dragon",
        "s0-rating": 2,
        "s1-who": "Rex",
        "s1-cliche": "Stove",
    }
    hero = build(
        game, game.player, "Bree", "Witch (4)", "", "Poet (1)",
        primary=2, specialty="Fog", specialty_of=0, lucky_shots=3, rerolls=3, **more,
    )  # fmt: skip
    assert summary(hero) == [("Poet", 1, 1, ""), ("Witch", 4, 4, "Fog")]
    assert summary(hero.sidekicks.get()) == [("Dragon", 2, 2, ""), ("Stove", 1, 1, "")]
    assert (hero.lucky_shots_left, hero.rerolls_left) == (3, 3)
    assert hero.seat.name == "Ada"
    assert hero.colour not in (game.una.colour, game.odo.colour)
    assert "unspent" not in game.player.reads("sheet", hero)


def test_unspent_dice_warn_but_do_not_block(game):
    assert "4 dice are still unspent" in game.other.reads("sheet", game.odo)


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
def test_refuses_with_the_cause_and_saves_nothing(game, data, reason):
    assert reason in game.player.is_refused("make_hero", **{"name": "Bree", **data})
    assert not game.campaign.characters.filter(name="Bree").exists()


def test_the_gm_may_overspend_and_makes_ready_heroes(game):
    hero = build(game, game.gm, "Titan", "Giant (12)")
    assert hero.seat is None
    assert "Play Titan" in game.player.reads("roster")


def test_the_budget_is_the_campaigns(game):
    game.gm.edit(game.campaign, "budget", 12)
    assert build(game, game.player, "Bree", "A (4)", "B (4)", "C (4)").cliches.count() == 3
