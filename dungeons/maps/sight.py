"""How much of a map the players may have. What is left out here never reaches them."""

from dataclasses import dataclass

from dungeons.maps.layout import Layout
from dungeons.maps.shapes import Cells, Door, Map


@dataclass(frozen=True, slots=True)
class Uncovered:
    rooms: frozenset[int] = frozenset()
    # The GM's word on corridors and secret doors, each by a cell of it.
    shown: Cells = frozenset()
    veiled: Cells = frozenset()


@dataclass(frozen=True, slots=True)
class Sight:
    layout: Layout  # in which secret doors that have not been found are rock
    rooms: frozenset[int]
    cells: Cells


def _secret_doors(plan: Map) -> Cells:
    return frozenset(cell for cell, kind in plan.features.doors if kind is Door.SECRET)


def everything(plan: Map) -> Sight:
    layout = Layout(plan)
    return Sight(layout, frozenset(room.id for room in plan.rooms), layout.floor)


def so_far(plan: Map, uncovered: Uncovered) -> Sight:
    """Revealed rooms, their corridors as far as the next door, and those that join two of them."""
    layout = Layout(plan, rock=_secret_doors(plan) - uncovered.shown)
    cells = {cell for cell, room in layout.room_at.items() if room in uncovered.rooms}
    for stretch in layout.stretches:
        ends = {to for cell in stretch for to in layout.ways_from(cell)} - stretch
        beyond = {to for door in ends & layout.shut for to in layout.ways_from(door)}
        joined = {layout.room_at.get(cell) for cell in beyond} & uncovered.rooms
        in_view = any(layout.room_at.get(end) in uncovered.rooms for end in ends) or len(joined) > 1
        if stretch & uncovered.shown or (in_view and not stretch & uncovered.veiled):
            cells |= stretch
    doors = {door for door in layout.shut if any(to in cells for to in layout.ways_from(door))}
    rooms = frozenset(room.id for room in plan.rooms) & uncovered.rooms
    return Sight(layout, rooms, frozenset(cells | doors))


def without_secrets(plan: Map) -> Sight:
    """The whole map but for secret doors, and for whatever only they lead to."""
    whole, layout = Layout(plan), Layout(plan, rock=_secret_doors(plan))
    cells = set(layout.floor)
    reached: set[tuple[int, int]] = set()
    for room in plan.rooms:  # the first room of each separate part is taken for its way in
        if start := min(room.shape.cells() & layout.floor - reached, default=None):
            part = whole.flood(start, whole.floor)
            cells -= part - layout.flood(start, layout.floor)
            reached |= part
    return Sight(
        layout, frozenset(layout.room_at[c] for c in cells if c in layout.room_at), frozenset(cells)
    )
