"""Making `Name (4)` a foe, a room or an obstacle."""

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
from formats.box_lines import read_foes, read_one_room
from formats.cliches import read_group
from rulebook.cliches import Rated
from rulebook.refusal import Refusal


def _add_foes(act: Action, kind: str, count: int, cliche: Rated, hidden: bool) -> None:
    presence.arrive(act, make_foes(act, kind, cliche, count, hidden))
    tell_of_hidden_dice(act, [cliche])


def add(act: Action, text: str, kind: str, hidden: bool) -> None:
    presence.set_the_stage(act, hidden=hidden)
    if kind != Kind.ROOM and (called := called_for(act.campaign, text)):
        count, original = called
        presence.arrive(act, make_copies(act, kind, original, count, hidden))
    elif kind == Kind.ROOM:
        add_in_play(act, read_one_room(text), hidden=hidden)
    else:
        _add_foes(act, kind, *read_foes(text), hidden)


def spawn(act: Action, pk: int, name: str) -> None:
    """Separate foes at a room's rating. The name may begin with a count, as in `3 Eels`."""
    room = find_room(act.campaign, pk)
    if not room.cliche:
        raise Refusal(_("Give this room or its dungeon a rating first."))
    name = re.sub(r"^(\d+) (?![x×] )", r"\1 x ", name or room.name)
    presence.set_the_stage(act)
    _add_foes(act, Kind.FOE, *read_group(f"{name} ({room.cliche.rating})"), hidden=False)
