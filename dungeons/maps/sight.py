"""How much of a map the players may have. What is left out here never reaches them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from dungeons.maps.fog import Fog
from dungeons.maps.layout import Layout
from dungeons.maps.secret_doors import approaches, secret_doors
from formats.map_shapes import Box, Cell, Cells, Map, Outline, cells_in


@dataclass(frozen=True, slots=True)
class Uncovered:
    rooms: frozenset[int] = frozenset()
    # The GM's word on corridors and secret doors, each by a cell of it.
    shown: Cells = frozenset()
    veiled: Cells = frozenset()


@dataclass(frozen=True, slots=True)
class Sight:
    layout: Layout  # in which unfound secret doors, and the passages to them alone, are rock
    rooms: frozenset[int]
    cells: Cells
    fog: Fog = field(default_factory=Fog)

    def round_rooms(self) -> dict[int, Box]:
        """The box of each, by its id."""
        rooms = (room for room in self.layout.plan.rooms if room.id in self.rooms)
        return {room.id: room.shape.box for room in rooms if room.shape.form is Outline.ROUND}

    def squares(self) -> Cells:
        """Its cells, and the corners that round rooms leave."""
        return self.cells.union(*map(cells_in, self.round_rooms().values()))

    def through(self, fog: Fog) -> "Sight":
        """A pin is in sight only where the picture under it is."""
        cells = (self.cells | fog.cleared) - fog.covered
        pins = (room for room in self.layout.plan.rooms if room.shape.form is Outline.PIN)
        lost = {room.id for room in pins if room.shape.box[:2] not in cells}
        return replace(self, rooms=self.rooms - lost, cells=cells, fog=fog)


def _as_known(whole: Layout, shown: Cells) -> Layout:
    """Once the GM has revealed part of a passage, it is there like any other, wherever it leads."""
    unfound = secret_doors(whole.plan.features) - shown
    blind = (way for way in whole.pieces(approaches(whole, unfound)) if not way & shown)
    return Layout(whole.plan, rock=unfound.union(*blind))


def corridors(whole: Layout, shown: Cells) -> list[Cells]:
    """What one tap reveals. The way to an unfound secret door is apart from what it leaves."""
    blind = approaches(whole, secret_doors(whole.plan.features) - shown)
    return [
        piece
        for stretch in whole.stretches
        for part in (stretch - blind, stretch & blind)
        for piece in whole.pieces(part)
    ]


def everything(plan: Map) -> Sight:
    layout = Layout(plan)
    return Sight(layout, frozenset(room.id for room in plan.rooms), layout.floor)


def so_far(plan: Map, uncovered: Uncovered) -> Sight:
    """Revealed rooms, their corridors as far as the next door, and those that join two of them."""
    layout = _as_known(Layout(plan), uncovered.shown)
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


def _starts(whole: Layout, known: Layout) -> Iterator[Cell]:
    """Where the way in might be, the likeliest first."""
    plan = known.plan

    def rooms_in(part: Cells) -> set[int]:
        return {known.room_at[cell] for cell in part if cell in known.room_at}

    def leads_on(part: Cells) -> bool:
        """Stairs in a room, walled off from a larger and older part, are a secret way out."""
        ours = rooms_in(part)
        if not part & plan.features.stairs <= known.room_at.keys():
            return False
        joined = whole.flood(min(part), whole.floor)
        others = (rooms_in(other) for other in regions if min(other) in joined)
        return any(len(theirs) > len(ours) and min(theirs) < min(ours) for theirs in others)

    regions = known.pieces(known.floor)
    entered = (part for part in regions if part & plan.features.stairs and not leads_on(part))
    with_stairs = frozenset().union(*entered)
    # Of several stairs, those that reach the oldest room, which an import begins with.
    for room in sorted(plan.rooms, key=lambda room: room.id):
        yield from sorted(room.shape.cells() & with_stairs)[:1]
    yield from sorted(plan.features.stairs & with_stairs)
    for room in plan.rooms:
        yield from sorted(room.shape.cells() & known.floor)[:1]


def without_secrets(plan: Map, hidden: frozenset[int] = frozenset()) -> Sight:
    """The whole map but for secret doors, and for whatever only they lead to from the way in.

    A `hidden` room is there only if an open way leads to it.
    """
    whole = Layout(plan)
    known = _as_known(whole, frozenset())
    cells: set[Cell] = set()
    settled: set[Cell] = set()  # each separate part of the map has a way in of its own

    def come_in(start: Cell) -> None:
        cells.update(known.flood(start, known.floor))
        settled.update(whole.flood(start, whole.floor))

    for start in plan.features.ways_in & known.floor:
        if start not in cells:
            come_in(start)
    for start in _starts(whole, known):
        if start not in settled and known.room_at.get(start) not in hidden:
            come_in(start)
    for room in (room for room in plan.rooms if room.id in hidden):
        for start in sorted(room.shape.cells() & whole.floor - settled)[:1]:
            settled.update(whole.flood(start, whole.floor))
    cells |= known.floor - settled
    rooms = frozenset(known.room_at[cell] for cell in cells if cell in known.room_at)
    return Sight(known, rooms, frozenset(cells))
