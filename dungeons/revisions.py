"""The editor's undo and redo, which cover a dungeon's map and its key alike."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.apps import apps
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.actions import Action, action
from campaigns.changes import Change
from campaigns.stored import load
from campaigns.viewers import GM
from dungeons import rooms
from dungeons.maps.secret_doors import secret_doors
from dungeons.models import Dungeon, Room
from formats.map_shapes import Cells, Features
from formats.room_keys.key import check_room_count
from rulebook.refusal import Refusal

KEPT = 100


def own_dungeon(act: Action, pk: int) -> Dungeon:
    return get_object_or_404(act.campaign.dungeons, pk=pk, gone=False)


def own_room(act: Action, pk: int) -> Room:
    return get_object_or_404(rooms.rooms_of(act.campaign), pk=pk)


def _secret_doors(dungeon: Dungeon) -> Cells:
    return secret_doors(load(Features, dungeon.features))


def _bring_play_into_step(act: Action, dungeon: Dungeon, old_doors: Cells) -> None:
    dungeon.refresh_from_db()
    # A new secret door has not been found, even where a corridor was revealed.
    new_doors = _secret_doors(dungeon) - old_doors
    shown = [cell for cell in dungeon.shown if tuple(cell) not in new_doors]
    act.set_unlogged(dungeon, drawn=dungeon.drawn + 1, shown=shown)
    for room in dungeon.rooms.filter(gone=True, current=True):
        rooms.leave(act, room)
    # A hidden room's foe waits until it is entered, since old entries give its name.
    for room in dungeon.rooms.filter(gone=False, revealed=True).select_related("foe"):
        rooms.match_foe(act, room)


@contextmanager
def revising(act: Action, dungeon: Dungeon) -> Iterator[None]:
    """What is set or added inside becomes one step of undo."""
    old_doors = _secret_doors(dungeon)
    yield
    if changes := act.take_changes():
        dungeon.revisions.filter(undone=True).delete()
        dungeon.revisions.create(changes=changes)
        too_old = list(dungeon.revisions.order_by("-pk").values_list("pk", flat=True)[KEPT:])
        dungeon.revisions.filter(pk__in=too_old).delete()
        _bring_play_into_step(act, dungeon, old_doors)


def _step(act: Action, pk: int, *, back: bool) -> None:
    dungeon = own_dungeon(act, pk)
    revisions = dungeon.revisions.filter(undone=not back)
    revision = revisions.last() if back else revisions.first()
    if not revision:
        raise Refusal(_("There is nothing to undo.") if back else _("There is nothing to redo."))
    old_doors = _secret_doors(dungeon)
    for stored in reversed(revision.changes) if back else revision.changes:
        change = Change(*stored)
        row = apps.get_model(change.model)._default_manager.get(pk=change.pk)
        act.set_unlogged(row, **{change.field: change.before if back else change.after})
    keys = list(dungeon.rooms.filter(gone=False).values_list("key", flat=True))
    check_room_count(len(keys))
    if len(set(keys)) < len(keys):
        raise Refusal(_("A room added during play has taken that key. Give it another first."))
    act.set_unlogged(revision, undone=back)
    _bring_play_into_step(act, dungeon, old_doors)


@action(GM)
def undo_edit(act: Action, pk: int) -> None:
    _step(act, pk, back=True)


@action(GM)
def redo_edit(act: Action, pk: int) -> None:
    _step(act, pk, back=False)
