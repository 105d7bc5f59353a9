"""Changes to a dungeon's key and picture, each of them one step of the editor's undo."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns import randomness
from campaigns.edits import Edit
from campaigns.models import Picture
from campaigns.queries.random_tables import flaws_of
from campaigns.refusals import in_words
from campaigns.services.actions import Action, save_picture
from campaigns.services.edits import read_edit
from dungeons.maps import themes
from dungeons.models import Dungeon, Room
from dungeons.queries.dungeons import (
    find_dungeon,
    find_room,
    party_rating,
    themes_for,
    wandering_table,
)
from dungeons.queries.imports import head_changes
from dungeons.services import rooms
from dungeons.services.revisions import revising
from formats.cliches import RATING, read_cliche
from formats.plain_text import tidy
from formats.private_labels import GM_LABEL
from formats.room_keys.key import Key
from rulebook.refusal import Refusal

_PUBLIC = {"title", "hook", "cliche", "wandering", "name", "told", "loot"}


def _read_edit(
    act: Action, row: Dungeon | Room, edit: Edit, fields: Sequence[str], named: str
) -> dict[str, Any]:
    """In the field `named`, `Eel Pens (4)` sets the rating too, as on paper."""
    typed, more = tidy(edit.value), {}
    ends_rated = any(found.end() == len(typed) for found in RATING.finditer(typed))
    if edit.field == named and ends_rated and typed != getattr(row, named):
        cliche = read_cliche(typed)
        edit, more = edit._replace(value=cliche.name), {"rating": cliche.rating}
    values = read_edit(act, row, edit, fields)
    for field in _PUBLIC & values.keys():
        if found := GM_LABEL.search(values[field]):
            words = _("Players can read this, even after “%(label)s”. Move secrets to GM notes.")
            act.notify(words % {"label": found[0].strip()})
    return values | more


def edit_dungeon(act: Action, pk: int, edit: Edit) -> None:
    row = find_dungeon(act.campaign, pk)
    values = _read_edit(act, row, edit, Dungeon.EDITABLE, "cliche")
    with revising(act, row):
        act.set(row, **values)
        if row.wandering:
            flaws_of(wandering_table(row))


def edit_room(act: Action, pk: int, edit: Edit) -> None:
    room = find_room(act.campaign, pk)
    values = _read_edit(act, room, edit, Room.EDITABLE, "name")
    if "key" in values and room.dungeon.rooms.filter(gone=False, **values).exists():
        raise Refusal(_("Another room has the key %(key)s."), **values)
    with revising(act, room.dungeon):
        act.set(room, **values)


def remove_room(act: Action, pk: int) -> None:
    room = find_room(act.campaign, pk)
    with revising(act, room.dungeon):
        act.set(room, gone=True)


def paste_rooms(act: Action, pk: int, key: Key) -> None:
    row = find_dungeon(act.campaign, pk)
    with revising(act, row):
        rooms.add_rooms(act, row, key.rooms)
        act.set(row, **(changes := head_changes(row, key)))
    moved = _("What stood above the first room is now in the dungeon’s notes.")
    act.notify(*[moved] * ("notes" in changes), *map(in_words, key.warnings[:3]))


def set_picture(act: Action, pk: int, picture: Picture | None = None) -> None:
    row = find_dungeon(act.campaign, pk)
    with revising(act, row):
        act.set(row, picture_id=picture and save_picture(act, picture))


def reroll_room(act: Action, pk: int) -> None:
    """Its place, its dice and its loot stay. A dungeon with no theme borrows one."""
    room, offered = find_room(act.campaign, pk), themes_for(act.campaign)
    theme = (
        room.dungeon.theme
        if room.dungeon.theme in themes.themes()
        else randomness.any_of(list(offered))
    )
    taken = set(room.dungeon.rooms.filter(gone=False).values_list("name", flat=True))
    if not (left := themes.unused(theme, room.role, taken)):
        raise Refusal(_("This dungeon already has every room of its theme."))
    with revising(act, room.dungeon):
        act.set(
            room,
            **randomness.any_of(left),
            rating=room.rating or room.dungeon.rating or party_rating(act.campaign),
        )
