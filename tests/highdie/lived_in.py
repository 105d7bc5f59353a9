"""A campaign with something of everything in it, the same every time."""

import random
from pathlib import Path
from unittest.mock import patch

from campaigns.models import Note
from characters.queries.careers import shipped_careers
from tests.dungeons.files import picture_file

VERSION_1 = Path(__file__).with_name("version-1.highdie")  # an archive of it


def faces(text):
    return patch("campaigns.chance.face", side_effect=map(int, text.split()))


def _prepare(table):
    gm, dungeon, room = table.gm, table.dungeon, table.room("Toll Stair")
    gm.does("set_picture", dungeon, picture=picture_file((40, 4)))
    gm.does("stroke", dungeon, tool="rect", cells="1,1 4,4", room=room.pk)
    gm.does("stroke", dungeon, tool="corridors", cells="5,2 6,2")
    gm.does("undo_edit", dungeon)
    gm.edit(room, "loot", "Button +1")
    gm.does("make_table", name="Sounds", rows="Drip\nCough")
    gm.does("make_career", name="Mudlark", calling="rogue")
    gm.does("set_portrait", table.una, picture=picture_file())
    gm.does("make_note", title="The Ferry “Анна”")
    note = Note.objects.filter(campaign=table.campaign).get()
    gm.edit(note, "text", "Ask [[Odo]].\n\n=1+1 🎲")
    gm.does("show_note", note)
    gm.does("enter_room", room)
    gm.does("give_loot", room, loot="Button +1", hero=table.una.pk)


def _cast_a_spell(table):
    table.set(ruleset="warhammer")
    table.other.does("take_step", step="race", roll="on")
    table.gm.edit(table.odo, "school", "ruby")
    with faces("6 1 1 1 1 1"):
        table.other.does("roll", **table.choice("Ferryman", 1), **table.spell("Ferryman", "other"))
    table.gm.does("reword_chaos", table.last_seq(), table.odo, words="Hiccups.")
    table.gm.does("change_career", table.odo, career=next(iter(shipped_careers())), school="moss")
    table.set(ruleset="darkworm")
    table.gm.does("end_session")


def _fight(table):
    ogre = table.add("Ogre (9)")
    table.add("Lurker (2)", hidden="on")
    table.gm.does("free_roll", dice="3d6", secret="on")
    table.gm.taps("Reveal")
    table.gm.edit(table.una, "rerolls", 3)
    table.player.does("remark", text="Hold my oar")
    table.gm.taps("Undo")
    button = f"gear-{table.una.gear.get().pk}"
    table.player.does("roll", **table.choice("Ranger", ogre, button, borrow=["Cook"]), aim=ogre.pk)
    table.player.does("reroll", table.last_seq(), table.una)
    table.gm.does("join_fight", table.odo)
    table.gm.does("next_round", round=1, pooled="on")
    table.player.does("roll", **table.choice("Ranger", "sides", button), aim=ogre.pk)
    table.other.does("roll", **table.choice("Liar", "sides"), how="real")


def live_in(table):
    with patch("campaigns.chance.secrets.randbelow", random.Random(1).randrange):
        _prepare(table)
        _cast_a_spell(table)
        _fight(table)
    table.campaign.refresh_from_db()
    return table
