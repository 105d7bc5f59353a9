"""The editor's undo and redo, which cover a dungeon's map and its key alike."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.apps import apps
from django.utils.translation import gettext as _

from campaigns.models.changes import Change
from campaigns.serialization import load
from campaigns.services.actions import Action
from dungeons.maps.secret_doors import secret_doors
from dungeons.models import Dungeon
from dungeons.queries.dungeons import find_dungeon
from dungeons.services import rooms
from formats.map_shapes import Cells, Features
from formats.room_keys.key import check_room_count
from rulebook.refusal import Refusal

KEPT = 100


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


def step(act: Action, pk: int, *, back: bool) -> None:
    dungeon = find_dungeon(act.campaign, pk)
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
