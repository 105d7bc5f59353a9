"""The GM's one box, where `Name (4)` becomes a foe, a room or an obstacle."""

import re

from django.utils.translation import gettext as _

from campaigns.services.actions import Action
from characters.models import Kind
from characters.queries.characters import called_for
from characters.services import presence
from characters.services.creation import make_foes, tell_of_hidden_dice
from characters.services.stock_foes import make_copies
from dungeons.queries.dungeons import find_room
from dungeons.services.exploring import add_in_play
from formats.cliches import PLAIN_RATING, RATING, read_cliche, read_group
from formats.room_keys.key import KeyedRoom
from formats.room_keys.other_dice import refuse_other_dice
from formats.room_keys.reading import read_room
from rulebook.refusal import Refusal


def _room(text: str) -> KeyedRoom:
    room = read_room(text)
    if not room.rating:
        refuse_other_dice(text, room.name, room.notes)
    if not room.rating and re.search(r"\D \d\d?$", room.name):
        rated = read_cliche(room.name)
        room.name, room.rating = rated.name, rated.rating
    return room


def _add_foes(act: Action, kind: str, text: str, hidden: bool) -> None:
    count, cliche = read_group(text)
    presence.arrive(act, make_foes(act, kind, cliche, count, hidden))
    tell_of_hidden_dice(act, [cliche])


def add(act: Action, text: str, kind: str, hidden: bool) -> None:
    presence.set_the_stage(act, hidden=hidden)
    if kind != Kind.ROOM and (called := called_for(act.campaign, text)):
        count, original = called
        presence.arrive(act, make_copies(act, kind, original, count, hidden))
    elif len((PLAIN_RATING if kind == Kind.ROOM else RATING).findall(text)) > 1:
        raise Refusal(_("Add one at a time here. A list of rooms is pasted under Dungeons."))
    elif kind == Kind.ROOM:
        add_in_play(act, _room(text), hidden=hidden)
    else:
        _add_foes(act, kind, text, hidden)


def spawn(act: Action, pk: int, name: str) -> None:
    """Separate foes at a room's rating. The name may begin with a count, as in `3 Eels`."""
    room = find_room(act.campaign, pk)
    if not room.cliche:
        raise Refusal(_("Give this room or its dungeon a rating first."))
    name = re.sub(r"^(\d+) (?![x×] )", r"\1 x ", name or room.name)
    presence.set_the_stage(act)
    _add_foes(act, Kind.FOE, f"{name} ({room.cliche.rating})", hidden=False)
