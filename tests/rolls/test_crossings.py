"""Where one rule meets another: asking, spells, Dooms, joining and changes of rules."""

import pytest

from characters.queries import careers
from tests.rolls.test_warhammer import cast

HANDICAPS = {"lost-tools": 2, "poor": 2, "hopeless": 0, "no-fit": 1}


def rolled(table, name="Una"):
    [throw] = [t for side in table.gm.lines()[-1].sides for t in side if t.who == name]
    return len(throw.dice)


def ask(table, handicap, how="ask", against=4):
    table.gm.does(
        "roll", **table.choice("Ranger", against), how=how, **{f"more-{table.una.pk}": handicap}
    )
    return table.scene().call_of(table.scene().who(table.una.pk))


@pytest.mark.parametrize("how", ["ask", "ask-all"])
@pytest.mark.parametrize(("handicap", "count"), HANDICAPS.items())
def test_the_gms_handicap_holds_whoever_then_rolls(table, handicap, count, how):
    ask(table, handicap, how)
    table.player.does("roll", **table.choice("Ranger"))
    assert rolled(table) == count
    table.gm.does("roll_for_the_rest", ask(table, handicap, how).pk)
    assert rolled(table) == count


def test_a_handicap_is_shown_to_the_player_and_holds_for_the_next_round(table, dice):
    ogre = table.add("Ogre (2)")
    ask(table, "poor", against=ogre)
    assert "Una: Poor weapon" in table.player.reads("play")
    assert "Roll 2 dice" in table.player.reads("preview", **table.choice("Ranger", ogre))
    for number in (1, 2):
        dice("3 3", "3 3")
        table.player.does("roll", **table.choice("Ranger", ogre))
        table.gm.does("next_round", round=number, pooled=["", "on"][number - 1])
    assert "Roll 2 dice" in table.player.reads("preview", **table.choice("Ranger", ogre))


def test_a_handicap_holds_in_a_round_of_whole_sides(table):
    table.gm.does("roll_for_the_rest", ask(table, "poor", "ask-all", table.add("Ogre (9)")).pk)
    assert (rolled(table), rolled(table, "Odo")) == (2, 4)


def test_each_hero_who_is_asked_has_their_own_handicap(table):
    ticked = {f"more-{table.una.pk}": "no-fit", f"more-{table.odo.pk}": "poor"}
    table.gm.does("roll", **table.choice("Ranger"), how="ask-all", **ticked)
    table.other.does("roll", **table.choice("Ferryman"))
    assert rolled(table, "Odo") == 2


def test_a_sidekick_who_is_chosen_is_the_one_asked_with_the_party(table):
    ticked = {f"more-{table.character('Pip').pk}": "poor"}
    table.gm.does("roll", **table.choice("Otter"), how="ask-all", **ticked)
    table.player.does("roll", **table.choice("Otter"))
    assert rolled(table, "Pip") == 2


def test_roll_for_them_takes_the_gms_cliche_and_a_handicap_ticked_since(table):
    table.gm.does("roll", **table.choice("Cook"), how="ask")
    table.gm.does("roll_for_the_rest", table.call().pk, **{f"more-{table.una.pk}": "poor"})
    assert rolled(table) == 1


@pytest.mark.parametrize("kind", ["direct", "combat", "sway", "other"])
@pytest.mark.parametrize("named", [True, False])
def test_a_spell_on_a_thing_has_neither_the_bonus_nor_the_division(grim, dice, kind, named):
    dice("1 1 1 1", "2 2 2 2 2 2")
    cast(grim, grim.add("Vault (6)", "obstacle") if named else 6, kind)
    assert [len(side[0].dice) for side in grim.gm.lines()[-1].sides] == [4, 6]


def start_a_fight(table, dice, foe="Ogre (2)"):
    foe = table.add(foe)
    dice("3 3", "3 3")
    table.other.does("roll", **table.choice("Liar", foe))
    return foe


def test_a_doom_at_a_task_takes_the_caster_out_of_the_fight_around_them(grim, dice):
    start_a_fight(grim, dice)
    dice("6 6 6 6 6 6 1", "1")
    cast(grim, 1, "other", 1)
    assert "Una is out." in grim.player.last_line()
    grim.player.does("spend_fate", grim.una)
    assert grim.scene().is_out(grim.una.pk)


@pytest.mark.parametrize("fighting", [True, False])
def test_a_foes_doom_takes_it_out(grim, dice, fighting):
    witch = start_a_fight(grim, dice, "Witch (2)") if fighting else grim.add("Witch (2)")
    grim.gm.edit(witch, "school", "moss")
    dice("6 6 6 6 6 6 1", "1")
    grim.gm.does("roll", **grim.choice("Witch", 1), **grim.spell("Witch", "other", 1))
    doom = grim.last_seq()
    assert "Witch is out." in grim.player.last_line()
    assert ("That settles the fight." in grim.player.last_line()) == fighting
    assert "They are out" in grim.player.is_refused("roll", **grim.choice("Cook", witch))
    grim.gm.does("undo", doom)
    assert grim.dice_left("Witch") == [2] and not grim.scene().is_out(witch.pk)


def test_a_trap_that_takes_the_last_die_is_a_fall_like_any_other(grim, dice):
    start_a_fight(grim, dice)
    grim.gm.edit(grim.cliche("Cook"), "current", 1)
    dice("1", "5")
    grim.player.does("roll", **grim.choice("Cook", grim.add("Pit (1)", "obstacle")))
    grim.gm.taps("Take a die")
    assert grim.scene().is_out(grim.una.pk) and grim.character("Una").peril == "offered"


def by_showing(table, dice):
    imp = table.add("Imp (2)", hidden="on")
    start_a_fight(table, dice)
    table.gm.does("show_foe", imp)


def by_importing(table, dice):
    start_a_fight(table, dice)
    table.gm.does("save_characters", text="Imp\nImp (2)", kind="foe")


def by_bringing_back(table, dice):
    table.gm.does("remove_character", imp := table.add("Imp (2)"))
    start_a_fight(table, dice)
    table.gm.does("bring_back", "foe", imp)


def by_undoing(table, dice):
    table.gm.does("remove_character", table.add("Imp (2)"))
    seq = table.last_seq()
    start_a_fight(table, dice)
    table.gm.does("undo", seq)


@pytest.mark.parametrize("arrive", [by_showing, by_importing, by_bringing_back, by_undoing])
def test_a_foe_who_comes_into_sight_joins_the_fight(table, dice, arrive):
    arrive(table, dice)
    assert {foe.name for foe in table.scene().fight.standing(1)} == {"Ogre", "Imp"}
    table.gm.does("undo", table.last_seq())
    assert {foe.name for foe in table.scene().fight.standing(1)} == {"Ogre"}


def test_a_fight_with_an_empty_side_can_be_ended_or_joined(table, dice):
    ogre = start_a_fight(table, dice)
    for person, who in (
        (table.other, table.odo),
        (table.player, table.una),
        (table.player, table.character("Pip")),
    ):
        person.does("leave_fight", who)
    assert "End fight" in table.gm.reads("play") and "Join in" in table.other.reads("play")
    table.other.does("join_fight", table.odo)
    table.gm.does("remove_character", ogre)
    assert "End fight" in table.gm.reads("play")
    table.add("Imp (1)")
    assert [line.text for line in table.gm.lines()[-2:]] == [
        "The fight is over",
        "The party faces Imp (1)",
    ]


def test_a_team_rounds_gore_names_its_victim(table, dice):
    table.set(gore=True)
    table.gm.does("roll", **table.choice("Ranger", table.add("2 x Imp (2)")), how="ask-all")
    dice("3 3 3 3", "3 3 3", "3 3 3 3", "1 1", "1 1")
    table.gm.does("roll_for_the_rest", table.call().pk)
    assert table.player.lines()[-1].aftermath[0].startswith("Gore 3 for Imp 1: ")


def test_in_a_fight_only_the_gm_gives_dice(table, dice):
    cook = table.cliche("Cook")
    table.gm.edit(table.una, "penalty", 1)
    table.gm.edit(table.cliche("Otter"), "current", 1)
    start_a_fight(table, dice)
    assert table.player.edit(cook, "current", 1).status_code == 200
    refused = [
        table.player.edit(cook, "current", 2),
        table.player.edit(table.una, "penalty", 0),
        table.other.edit(table.cliche("Liar"), "rating", 3),
        table.other.edit(table.cliche("Liar"), "name", "Liar (3)"),
        table.player.edit(table.cliche("Otter"), "rating", 1),
    ]
    table.player.does("remove_character", table.character("Pip"))
    refused.append(table.player.tries("add_sidekick", table.una, cliche="Otter (3)"))
    refused.append(table.player.tries("add_cliche", table.una, cliche="Otter (3)"))
    table.player.does("leave_fight", table.una)
    table.other.does("leave_fight", table.odo)
    refused.append(table.player.edit(cook, "current", 2))
    assert all("only the GM" in response.json()["message"] for response in refused)
    assert table.gm.edit(cook, "current", 2).status_code == 200
    table.gm.does("end_fight")
    assert table.other.edit(table.cliche("Liar"), "rating", 3).status_code == 200


def fate_of(table):
    return list(table.campaign.characters.filter(kind="hero").values_list("fate_points", flat=True))


@pytest.mark.parametrize("change", [{"ruleset": "warhammer"}, {"fate": True}])
def test_fate_comes_in_with_3_points_for_those_who_never_had_any(table, change):
    table.gm.edit(table.odo, "fate_points", 1)
    table.gm.edit(table.odo, "fate_points", 0)
    table.gm.does("remove_character", away := table.make_hero(table.gm, "Ivo", "Poet (1)"))
    table.set(**change)
    assert fate_of(table) == [3, 0, 0]
    assert table.player.last_line() == "3 Fate Points each for Una"
    table.gm.does("bring_back", "hero", away)
    assert fate_of(table) == [3, 0, 3]


def test_a_hero_who_returns_by_undo_gets_their_first_fate_points(table):
    table.gm.does("remove_character", table.odo)
    removal = table.last_seq()
    table.set(fate=True)
    table.gm.does("undo", removal)
    assert fate_of(table) == [3, 3]


def test_spent_fate_does_not_come_back_with_the_rules_and_new_heroes_have_theirs(table):
    table.set(fate=True)
    for _point in range(3):
        table.gm.does("offer_fate", table.una)
        table.player.does("spend_fate", table.una)
    table.set(fate=False, ruleset="warhammer")
    table.set(ruleset="no-pool", fate=True)
    table.make_hero(table.gm, "Ivo", "Poet (1)")
    table.gm.does("save_characters", text="Eda\nPoet (2)")
    assert fate_of(table) == [0, 3, 3, 3]


def test_no_point_is_on_offer_once_fate_is_off(table):
    table.set(fate=True)
    table.gm.does("offer_fate", table.una)
    table.set(fate=False)
    assert "Spend a Fate Point" not in table.player.reads("play")
    table.gm.does("confirm_death", table.una)


def test_each_ruleset_keeps_its_options(table):
    def on():
        names = ("killing_blow", "gore", "gore_finisher", "fate", "advancement")
        return {
            name
            for name in names
            if name in table.campaign.rules.settings and table.campaign.uses(name)
        }

    table.set(killing_blow=True, fate=True, gore_finisher=True, ruleset="warhammer")
    assert on() == {"gore"}
    table.set(advancement=True, gore=False, ruleset="no-pool")
    assert on() == {"killing_blow", "fate", "gore_finisher"}
    table.set(gore=True, ruleset="warhammer")
    assert on() == {"advancement"}
    table.set(ruleset="darkworm")
    assert on() == {"killing_blow", "fate", "gore_finisher", "gore"}


def test_a_career_change_leaves_old_entries_as_they_were(grim, dice):
    dice("1 1 1 3", "5")
    grim.player.does("roll", **grim.choice("Ranger", grim.add("Ogre (1)")))
    grim.gm.edit(cliche := grim.cliche("Ranger"), "current", 2)
    before = grim.player.lines()
    first, second = [
        career.key for career in careers.all_careers(grim.campaign) if not career.casts
    ][:2]
    grim.gm.does("change_career", grim.una, other=first)
    grim.gm.edit(cliche, "current", 3)
    between = grim.player.lines()
    grim.gm.does("change_career", grim.una, other=second)
    assert grim.player.lines()[: len(between)] == between
    assert between[: len(before)] == before
    assert between[-1].text == f"Una · {cliche.name}" != "Una · Ranger"


def mishap(grim, dice, words="Horns"):
    dice("6 1", "1")
    cast(grim, 1, "other", 1)
    seq = grim.last_seq()
    grim.gm.does("reword_chaos", seq, grim.una, words=words, mark="on")
    return seq


def test_a_mishap_leaves_one_mark_whose_words_follow_it(grim, dice):
    first, second = mishap(grim, dice), mishap(grim, dice, "A tail")
    grim.gm.does("reword_chaos", first, grim.una, words="Horns", mark="on")
    assert grim.character("Una").marks == "Horns\nA tail"
    grim.gm.does("reword_chaos", first, grim.una, words="Antlers")
    assert grim.character("Una").marks == "Antlers\nA tail"
    grim.gm.taps("Undo")
    grim.gm.does("change", second, winner=1)
    grim.gm.does("reword_chaos", grim.last_seq(), grim.una, words="Hooves", mark="on")
    assert grim.character("Una").marks == "Horns\nHooves"
    grim.gm.does("undo", first + 1)
    assert grim.character("Una").marks == "Hooves"
    grim.gm.taps("Redo")
    assert grim.character("Una").marks == "Horns\nHooves"


def test_injuries_are_noted_once_and_undone_in_any_order(table):
    for words in ("Limp", "Limp", "Scar"):
        table.gm.does("injure", table.una, words=words)
    table.gm.does("undo", table.last_seq() - 1)
    assert table.character("Una").injuries == "Scar"
    table.gm.edit(table.una, "injuries", "Healed")
    assert "in the way" in table.gm.is_refused("undo", table.last_seq() - 1)


def test_a_foes_mark_and_a_sidekicks_injury_are_on_a_sheet(table, dice):
    table.gm.does("injure", table.character("Pip"), words="Bent whisker")
    assert "Bent whisker" in table.player.get("sheet", table.una).text
    table.set(ruleset="warhammer")
    table.gm.edit(witch := table.add("Witch (2)"), "school", "moss")
    dice("6 1", "1")
    table.gm.does("roll", **table.choice("Witch", 1), **table.spell("Witch", "other", 1))
    table.gm.does("reword_chaos", table.last_seq(), witch, words="Bark for skin", mark="on")
    assert "Bark for skin" in table.gm.get("sheet", witch).text
