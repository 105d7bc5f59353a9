import pytest


def standing(table):
    fight = table.scene().fight
    return [[who.name for who in fight.standing(side)] for side in (0, 1)]


def ask_party(table, against):
    table.gm.does("roll", **table.choice("Ranger", against), how="ask-all")


def start(table, us, them):
    sides = {f"side-{who.pk}": side for side, team in enumerate((us, them)) for who in team}
    table.gm.does("set_sides", **sides)


def test_the_gm_asks_one_hero_who_answers_with_any_cliche(table, dice):
    table.gm.does("roll", **table.choice("Ranger", 6), how="ask")
    assert "Your roll! Una against Difficulty 6" in table.player.reads("play")
    assert "Your roll" not in table.other.reads("play")
    assert "Waiting for Una" in table.gm.reads("play")
    call = table.call().pk
    dice("6 1 1")
    table.player.does("roll", **table.choice("Otter", 4), call=call)
    assert table.gm.last_line() == "Pip succeeded | The best die, 6, meets Difficulty 6."
    assert "already been made" in table.player.is_refused("roll", **table.choice("Cook"), call=call)


def test_the_party_is_asked_for_a_check_and_the_gm_rolls_for_whoever_is_away(table, dice):
    ask_party(table, 5)
    dice("5 1", "1 1 1 1")
    table.player.does("roll", **table.choice("Cook"))
    table.gm.does("roll_for_the_rest", table.call().pk)
    assert [line.text for line in table.gm.lines()[-2:]] == ["Una succeeded", "Odo failed"]
    assert table.scene().calls == ()


def test_a_pooled_round_resolves_when_the_last_player_commits(table, dice):
    ask_party(table, table.add("2 x Docker (2)"))
    assert standing(table) == [["Una", "Pip", "Odo"], ["Docker 1", "Docker 2"]]
    table.player.does("roll", **table.choice("Cook", 4, "lucky"))
    assert "Waiting for Odo" in table.projector.reads("play")
    assert table.character("Una").lucky_shots_left == 3
    dice("1 2 3", "4 4 4", "5 1", "6 1", "2 2")
    table.other.does("roll", **table.choice("Liar"))
    line = table.projector.lines()[-1]
    assert (
        table.projector.last_line()
        == "The foes won | 6 beats 5. Everyone on the losing side lost a die."
    )
    assert [(t.who, [die.face for die in t.dice]) for t in line.sides[0]] == [
        ("Una", [3, 2, 1]),
        ("Pip", [4, 4, 4]),
        ("Odo", [5, 1]),
    ]
    assert table.dice_left("Cook", "Otter", "Liar", "Ranger") == [1, 2, 1, 4]
    assert table.character("Una").lucky_shots_left == 2


def test_the_next_round_is_one_tap_and_keeps_what_is_not_spent(table, dice):
    dice("6 1 1 1 1 1 1", "1 1 1")
    table.gm.does("roll", **table.choice("Ranger", table.add("Ogre (3)"), "specialty", "lucky"))
    dice("6 1 1 1 1 1", "1 1")
    table.gm.does("next_round", round=1)
    assert table.dice_left("Ogre") == [1]
    assert "just been rolled" in table.gm.is_refused("next_round", round=1)


def test_the_next_round_asks_a_player_who_rolled_the_last(table):
    table.player.does("roll", **table.choice("Ranger", table.add("Ogre (9)")))
    table.gm.does("next_round", round=1)
    assert table.call().plan.awaited() == [table.una.pk]


def test_a_roll_from_a_screen_that_missed_ones_own_round_is_refused(table):
    ogre = table.add("Ogre (9)")
    start(table, [table.una, table.odo], [ogre])
    seen = {"fight": table.scene().fight.pk, "round": 0}
    table.gm.does("roll", **table.choice("Ranger", ogre), **seen)
    assert "just rolled" in table.player.is_refused("roll", **table.choice("Ranger", ogre), **seen)
    table.other.does("roll", **table.choice("Ferryman", ogre), **seen)


def test_one_lucky_shot_cannot_be_committed_twice(table):
    table.gm.does("start_session")
    table.player.edit(table.una, "lucky_shots_left", 1)
    ask_party(table, table.add("Ogre (9)"))
    table.player.does("roll", **table.choice("Otter", 4, "lucky"))
    assert "no Lucky Shots" in table.player.is_refused("roll", **table.choice("Cook", 4, "lucky"))


@pytest.mark.parametrize(("aim", "left"), [(None, [1, 1]), ("Imp", [0, 3])])
def test_a_killing_blow_on_a_team_falls_on_the_one_named_or_the_strongest(table, dice, aim, left):
    table.set(killing_blow=True)
    start(table, [table.una], [table.add("Imp (2)"), table.add("Ogre (4)")])
    dice("6 1", "1 1", "1 1 1 1", "6")
    table.player.does(
        "roll", **table.choice("Cook", "sides"), aim=table.character(aim).pk if aim else ""
    )
    assert table.dice_left("Imp", "Ogre") == left
    assert "Killing Blow: a 6 makes it 3 dice." in table.gm.last_line()
    assert table.gm.lines()[-1].rule.endswith("/rules/#killing-blow")


def test_out_lasts_for_the_fight_whatever_else_is_left_and_a_sidekick_falls_alone(table, dice):
    ogre = table.add("Ogre (1)")
    table.gm.edit(table.cliche("Otter"), "current", 1)
    table.gm.edit(table.cliche("Cook"), "current", 1)
    dice("1", "2")
    table.player.does("roll", **table.choice("Otter", ogre))
    assert standing(table)[0] == ["Una", "Odo"]
    dice("1", "2")
    table.player.does("roll", **table.choice("Cook", ogre))
    assert (
        table.player.is_refused("roll", **table.choice("Ranger", ogre))
        == "Una is out of this fight."
    )
    table.player.is_refused("leave_fight", table.una)
    table.gm.does("end_fight")
    assert table.gm.last_line() == "The fight is over"
    dice("6 1 1 1", "2")
    table.player.does("roll", **table.choice("Ranger", ogre))


def test_the_winner_decides_the_fate_and_the_beaten_leave_with_the_fight(table, dice):
    imp = table.add("Imp (1)")
    start(table, [table.una], [imp])
    dice("6 1", "1")
    table.player.does("roll", **table.choice("Cook", imp))
    assert table.other.tries("decide_fate", imp, words="Soup.").status_code == 403
    assert "What becomes of Imp?" in table.player.get("play").text
    table.player.does("decide_fate", imp, words="It does the washing up.")
    assert table.gm.last_line() == "Ada decided what becomes of Imp | It does the washing up."
    table.player.does("end_fight")
    assert table.gm.last_line() == "The fight is over, won by Una"
    assert table.scene().cast.foes == ()


def test_hero_against_hero_waits_for_both(table, dice):
    assert "Only the GM" in table.player.is_refused("roll", **table.choice("Cook", table.odo))
    start(table, [table.una], [table.odo])
    table.player.does("roll", **table.choice("Cook", table.odo))
    dice("3 3", "4 1")
    table.other.does("roll", **table.choice("Liar"))
    assert table.gm.last_line() == "Odo won | 4 beats 3. Una’s Cook dropped to (1)."


def test_joining_and_leaving_between_rounds(table):
    ogre = table.add("Ogre (9)")
    start(table, [table.una], [ogre])
    table.gm.does("next_round", round=0, pooled="on")
    table.other.does("join_fight", table.odo)
    assert "between rounds" in table.player.is_refused("leave_fight", table.una)
    table.player.does("roll", **table.choice("Ranger"))
    assert [len(side) for side in table.gm.lines()[-1].sides] == [1, 1]
    table.player.does("leave_fight", table.una)
    table.add("Imp (1)")
    assert standing(table) == [["Odo"], ["Ogre", "Imp"]]


def test_the_line_up_dialog_changes_only_what_the_gm_touched(table):
    ogre = table.add("Ogre (9)")
    start(table, [table.una, table.odo], [ogre])
    table.other.does("leave_fight", table.odo)
    odo, una = table.odo.pk, table.una.pk
    stale = {f"side-{odo}": 0, f"was-side-{odo}": 0, f"side-{una}": 0, f"was-side-{una}": 0}
    table.gm.does("set_sides", fight=table.scene().fight.pk, **stale, **{f"out-{una}": "on"})
    assert standing(table) == [[], ["Ogre"]]


def test_a_round_waiting_on_a_fight_that_ends_is_forgotten(table):
    ask_party(table, table.add("Ogre (9)"))
    table.gm.does("end_fight")
    assert "Your roll" not in table.player.reads("play")


def test_gore_with_its_finish_its_penalty_and_an_injury(table, dice):
    table.set(gore=True, gore_finisher=True)
    imp = table.add("Imp (1)")
    dice("1 1 1 1", "3")
    table.player.does("roll", **table.choice("Ranger", imp))
    assert "| Gore 3: " in table.projector.last_line()
    assert table.character("Una").penalty == 0
    table.gm.taps("1 die less next roll")
    table.gm.does("injure", table.una, words="A bent ear.")
    assert "A bent ear." in table.other.reads("sheet", table.una)
    dice("2 5", "1")
    table.player.does("roll", **table.choice("Ranger", imp))
    assert "| Gore 2 + 3: " in table.projector.last_line()
    assert table.character("Una").penalty == 0


def test_the_family_switch_softens_earlier_entries_and_stops_new_gore(table, dice):
    table.set(gore=True, killing_blow=True)
    ogre = table.add("Ogre (1)")
    dice("1 1", "6", "5")
    table.player.does("roll", **table.choice("Cook", ogre))
    table.gm.does("injure", table.una, words="Spleen.")
    edition = table.scene().campaign.edition
    table.set(family=True)
    assert table.campaign.edition > edition
    for page in [
        table.projector.get("play"),
        *(table.player.get(name) for name in ("play", "rules", "own_sheet")),
    ]:
        main = page.text.partition("</svg>")[2].lower()
        assert [word for word in ("gore", "killing", "spleen", "dead") if word in main] == []
    assert "Una is out for a rest." in table.player.reads("log")
    dice("1 1", "6")
    table.other.does("roll", **table.choice("Liar", ogre))
    assert table.dice_left("Liar") == [1]


def test_any_player_pauses_the_table_without_leaving_a_trace(table):
    before = table.last_seq()
    table.other.does("pause")
    assert "The table is paused" in table.projector.reads("play")
    assert table.player.is_refused("roll", **table.choice("Cook")) == "The table is paused."
    assert table.last_seq() == before
    table.gm.does("resume")
    table.player.does("roll", **table.choice("Cook"))


def test_every_rule_that_an_entry_links_to_is_on_the_rules_page(table):
    table.set(gore=True, killing_blow=True)
    anchors = [
        "checks",
        "combat",
        "teams",
        "obstacles",
        "hopeless",
        "no-fit",
        "killing-blow",
        "gore",
    ]
    anchors += ["recovery", "advancement", "free-rolls", "gm"]
    for ruleset, words in [("darkworm", "Darkworm Colt"), ("no-pool", "a (4) rolls a d8")]:
        table.set(ruleset=ruleset)
        page = table.player.get("rules").text
        assert [anchor for anchor in anchors if f'<section id="{anchor}"' not in page] == []
        assert all(part in page for part in (words, "Ruling:", "Norbert G. Matausch"))


def test_a_fight_with_someone_out_can_be_ended_when_the_foes_are_gone(table, dice):
    imp = table.add("Imp (1)")
    table.gm.edit(table.cliche("Liar"), "current", 1)
    dice("1", "6")
    table.other.does("roll", **table.choice("Liar", imp))
    table.gm.does("remove_character", imp)
    assert "Nobody is left to fight Line-up End fight" in table.gm.reads("play")


def test_asking_for_a_check_does_not_throw_away_a_pooled_round(table):
    ask_party(table, table.add("Ogre (9)"))
    assert "another roll" in table.gm.is_refused("roll", **table.choice("Ogre"), how="ask-all")
    assert table.call().plan.pooled


def beat_an_imp(table, dice):
    dice("6 1 1 1", "1")
    table.player.does("roll", **table.choice("Ranger", table.add("Imp (1)")))


@pytest.mark.parametrize("how", ["foe", "room", "obstacle", "keyed"])
def test_a_fight_that_is_won_ends_before_the_next_scene(table, dice, how):
    beat_an_imp(table, dice)
    if how == "keyed":
        table.gm.does("enter_room", table.dungeon.rooms.last())
    else:
        table.add("Cellar (2)", how)
    ended, opened = table.projector.lines()[-2:]
    assert ended.text == "The fight is over, won by Una, Pip, Odo"
    assert opened.text.startswith("The party")
    assert table.character("Imp").gone
    table.gm.taps("Undo", opened.seq)
    table.gm.taps("Undo", ended.seq)
    assert table.scene().fight.winner == 0


def test_a_hidden_foe_does_not_end_a_fight_that_is_won(table, dice):
    beat_an_imp(table, dice)
    table.add("Lurker (2)", hidden="on")
    assert table.projector.last_line().endswith("That settles the fight.")
