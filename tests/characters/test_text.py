import html
import re

import pytest

from characters.models import Character


def as_text(person, who):
    dialog = person.get("character_text", who).text
    return html.unescape(re.search("<textarea.*?>(.*)</textarea>", dialog, re.DOTALL)[1])


def test_a_hero_copied_as_text_pastes_back_in_unchanged(game):
    game.gm.edit(game.una, "name", "4 Horsemen")
    game.gm.edit(game.una, "description", "Tall.\n\nGear: none (3)")
    game.gm.edit(game.cliche("Cook"), "current", 1)
    game.player.edit(game.una, "notes", "Owes Odo")
    game.player.does("add_gear", game.una, gear="Net +2")
    text = as_text(game.other, game.una)
    assert text.startswith('"4 Horsemen"\nRanger (4) - Specialty: Tracking (6)\nCook (1/2)\n')
    assert "Owes" not in text
    game.gm.does("save_characters", text=text)
    copy = game.character("4 Horsemen")
    assert copy != game.una
    assert as_text(game.gm, copy) == text


def test_a_hero_with_a_career_comes_back_with_it(grim):
    grim.gm.does("finish_recruit", name="Ilse")
    first = grim.character("Ilse")
    grim.gm.edit(first, "fate_points", 0)
    grim.gm.does("save_characters", text=as_text(grim.gm, first))
    fields = ["race", "age", "career", "school", "skills", "trappings", "purse", "fate_points"]
    one, other = Character.objects.filter(name="Ilse").values(*fields)
    assert one == other


def test_many_are_saved_all_or_nothing(game):
    before = Character.objects.count()
    text = "Mo Reed\nPiper (3)\n\nBig Jo\nGiant (6), Cook (6)"
    assert game.player.is_refused("save_characters", text=text).startswith("Big Jo: ")
    assert Character.objects.count() == before
    game.gm.does("save_characters", text="3 Bog Imps (2)\nToll Troll (4)", kind="foe")
    assert Character.objects.count() == before + 4


NOTED = "Mo Reed\nPiper (3)\nThin.\nPrivate notes: In debt\nGM notes: A spy"


@pytest.mark.parametrize(
    ("who", "kind", "notes", "gm_notes"),
    [
        ("gm", "hero", "In debt", "A spy"),
        ("gm", "foe", "", "In debt\n\nA spy"),
        ("gm", "stock", "", "In debt\n\nA spy"),
        ("player", "hero", "In debt\n\nA spy", ""),
    ],
)
def test_pasted_notes_go_where_the_paster_may_keep_them(game, who, kind, notes, gm_notes):
    person = getattr(game, who)
    preview = person.does("preview_characters", text=NOTED, kind=kind)
    assert "A spy" in preview["html"]
    assert ("Only the GM writes GM notes" in preview["warnings"]) == (who == "player")
    person.does("save_characters", text=NOTED, kind=kind)
    mo = game.character("Mo Reed")
    assert (mo.description, mo.notes, mo.gm_notes) == ("Thin.", notes, gm_notes)
    assert not re.search("debt|spy", game.other.get("sheet", mo).text + as_text(game.gm, mo))


def test_notes_after_a_stock_foes_line_are_the_gms(game):
    game.gm.does("add_stock", foe="Snag: Goblin (4), GM notes: really a Baron (5)")
    snag = game.character("Snag")
    assert (snag.cliches.count(), snag.gm_notes) == (1, "really a Baron (5)")
