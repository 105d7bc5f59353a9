from tests.factories import HeroFactory


def test_a_card_has_a_box_for_each_die_and_no_private_notes(game):
    game.player.does("add_gear", game.una, gear="Net +2")
    game.player.edit(game.una, "notes", "I took the spoons.")
    game.gm.edit(game.una, "gm_notes", "She took the spoons.")
    card = game.gm.reads("print_card", game.una)
    for part in ("Ranger (4)", "Tracking", "Net +2", "Pip, sidekick", "Lucky Shots", "John Ross"):
        assert part in card
    assert "spoons" not in card
    assert game.gm.get("print_card", game.una).text.count("<i></i>") == 4 + 2 + 3 + 3


def test_a_warhammer_card_has_its_own_fields(grim):
    for field, value in {"skills": "Swim", "purse": 12, "injuries": "One ear."}.items():
        grim.gm.edit(grim.una, field, value)
    card = grim.player.reads("print_card", grim.una)
    for part in ("Skills: Swim", "Gold Crowns: 12", "One ear.", "Fate Points", "Ruby magic"):
        assert part in card
    assert "Lucky Shots" not in card


def test_at_a_family_table_even_the_gm_prints_no_injuries(game):
    game.gm.edit(game.una, "injuries", "One ear.")
    game.set(family=True)
    assert "One ear." not in game.gm.reads("print_party")


def test_unclaimed_heroes_are_printed_on_request(game):
    HeroFactory(campaign=game.campaign, name="Bree", cliches=["Witch (4)"])
    party = game.gm.reads("print_party")
    assert "Una" in party and "Odo" in party and "Bree" not in party
    assert "Bree" in game.gm.reads("print_party", all="")
