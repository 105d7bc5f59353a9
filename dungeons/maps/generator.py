"""Generating a map: rooms grow off each other, then come loops, the climax and the secrets."""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import combinations
from random import Random

from formats.map_shapes import (
    SIZE,
    STEPS,
    Box,
    Cell,
    Door,
    Features,
    Outline,
    Shape,
    box_of,
    cells_in,
)

_LONGEST_LOOP = 20
_DOORS = {Door.PLAIN: 10, Door.ARCHWAY: 3, Door.LOCKED: 2, Door.PORTCULLIS: 1}


class RoomRole(StrEnum):
    ENTRANCE = "entrance"
    ROOM = "room"
    SECRET = "secret"
    CLIMAX = "climax"


@dataclass(frozen=True, slots=True)
class Ground:
    """What a theme's places are like, each as a chance."""

    caves: float = 0.0
    rounds: float = 0.2
    water: float = 0.15


@dataclass(eq=False)
class DugRoom:
    shape: Shape
    role: RoomRole
    links: list["DugRoom"] = field(default_factory=list)  # without secret doors
    depth: int = 0


def dig(random: Random, count: int, ground: Ground) -> tuple[list[DugRoom], Features]:
    """`count` rooms by role and depth, in the middle of the grid. It takes 6 to 40."""
    stairs = None
    while not stairs:
        digger = Digger(random, ground)
        stairs = digger.dig(count)
    features, order = digger.finish(stairs), list(RoomRole)
    return sorted(digger.rooms, key=lambda room: (order.index(room.role), room.depth)), features


def _around(cells: Iterable[Cell]) -> set[Cell]:
    return {(x + i, y + j) for x, y in cells for i in (-1, 0, 1) for j in (-1, 0, 1)}


def _corners(box: Box) -> list[Cell]:
    return [box[:2], (box[0] + box[2] - 1, box[1] + box[3] - 1)]


def _ports(shape: Shape, step: Cell) -> list[Cell]:
    """The cells just outside one wall from which a corridor can leave."""
    x, y, w, h = shape.box
    middle = x + w // 2, y + h // 2
    out = middle[0] + step[0] * (w // 2 + 1), middle[1] + step[1] * (h // 2 + 1)
    reach = (h if step[0] else w) // 2 - 1 if shape.form is Outline.RECT else 0
    return [
        (out[0] + n * abs(step[1]), out[1] + n * abs(step[0])) for n in range(-reach, reach + 1)
    ]


class Digger:
    def __init__(self, random: Random, ground: Ground) -> None:
        self.random, self.ground = random, ground
        self.rooms: list[DugRoom] = []
        self.corridors: set[Cell] = set()
        self.doors: dict[Cell, Door] = {}
        self.taken: set[Cell] = set()  # floor, and the rock that must stay around it
        # These give each dungeon its own manner: cramped or sprawling, formal or crooked.
        self.lengths = random.choice([(1, 1, 1, 2, 3), (1, 2, 3, 3, 4), (1, 1, 3, 4, 6)])
        self.formal = random.choice([0.2, 0.6, 0.95])
        self.straggle = random.choice([3, 7, 12])

    def shape(self, role: RoomRole) -> Shape:
        """Around 0, 0, with odd sides so that every wall has a middle."""
        random, ground = self.random, self.ground
        sides = {RoomRole.CLIMAX: (7, 7, 9), RoomRole.SECRET: (3,)}.get(role, (3, 3, 5, 5, 5, 7))
        w, h = random.choice(sides), random.choice(sides)
        if role is not RoomRole.SECRET and random.random() < ground.rounds:
            w = h = max(w, 5)
            return Shape(Outline.ROUND, (-(w // 2), -(h // 2), w, h))
        cave = random.random() < ground.caves
        w, h = (max(w, 5), max(h, 5)) if cave and role is not RoomRole.SECRET else (w, h)
        box = -(w // 2), -(h // 2), w, h
        if min(w, h) < 5 or not (cave or random.random() < 0.3):
            return Shape(Outline.RECT, box)
        same = 1 + (min(w, h) > 5 and random.random() < 0.5)
        bites = {
            (i, j): (random.randint(0, w // 2), random.randint(1, h // 2)) if cave else (same, same)
            for i in (1, -1)
            for j in (1, -1)
        }

        def bitten(x: int, y: int) -> bool:
            across, down = bites[1 if x > 0 else -1, 1 if y > 0 else -1]
            i, j = w // 2 - abs(x), h // 2 - abs(y)  # from the walls inward
            return i < across and j < down and (not cave or i + j < max(across, down))

        return Shape.of_cells(cell for cell in cells_in(box) if not bitten(*cell))

    def put(self, shape: Shape, role: RoomRole, corridor: list[Cell]) -> DugRoom:
        self.rooms.append(room := DugRoom(shape, role))
        self.corridors.update(corridor)
        self.taken |= _around(cells_in(shape.box)) | _around(corridor)
        return room

    def port(self, shape: Shape, step: Cell) -> Cell:
        ports = _ports(shape, step)
        formal = self.random.random() < self.formal
        return ports[len(ports) // 2] if formal else self.random.choice(ports)

    def is_clear(self, corridor: list[Cell]) -> bool:
        """Its first cell lies in the rock around its room, but must meet no other corridor."""
        apart = self.corridors.isdisjoint(_around(corridor[:1]))
        return apart and self.taken.isdisjoint(corridor[1:])

    def site(self, parent: DugRoom, role: RoomRole) -> tuple[Shape, list[Cell]] | None:
        step, shape = self.random.choice(STEPS), self.shape(role)
        x, y = self.port(parent.shape, step)
        length = self.random.choice(self.lengths)
        corridor = [(x + step[0] * n, y + step[1] * n) for n in range(length)]
        far = self.port(shape, (-step[0], -step[1]))
        shape = shape.shifted(corridor[-1][0] - far[0], corridor[-1][1] - far[1])
        clear = self.is_clear(corridor) and self.taken.isdisjoint(cells_in(shape.box))
        return (shape, corridor) if clear else None

    def attach(self, parents: list[DugRoom], role: RoomRole) -> DugRoom | None:
        """Tries some sites, and prefers those that keep the map the shape of half a page."""
        sites = [
            (parent, *site)
            for _ in range(24)
            if (site := self.site(parent := self.random.choice(parents), role))
        ]
        if not sites:
            return None
        corners = [corner for room in self.rooms for corner in _corners(room.shape.box)]

        def sprawl(shape: Shape) -> float:
            _, _, w, h = box_of(corners + _corners(shape.box))
            aspect = 1.4 if len(self.rooms) < 12 else 2.2
            return max(w, h * aspect) + (w + h) / 4 + self.random.random() * self.straggle

        parent, shape, corridor = min(sites, key=lambda site: sprawl(site[1]))
        room = self.put(shape, role, corridor)
        self.join(parent, room, corridor, secret=role is RoomRole.SECRET)
        return room

    def join(self, a: DugRoom, b: DugRoom, corridor: list[Cell], *, secret: bool) -> None:
        if not secret:
            a.links.append(b)
            b.links.append(a)
        ends = [corridor[0], corridor[-1]] if len(corridor) > 3 else [corridor[0]]
        for end in ends:
            if secret and (end == corridor[0] or b.role is not RoomRole.SECRET):
                self.doors[end] = Door.SECRET
            elif self.random.random() > self.ground.caves * 0.6:
                self.doors[end] = self.random.choices(list(_DOORS), list(_DOORS.values()))[0]
        for room, depth in self.distances(self.rooms[0]).items():
            room.depth = depth

    def distances(self, start: DugRoom) -> dict[DugRoom, int]:
        found, queue = {start: 0}, [start]
        for room in queue:
            queue += (new := [other for other in room.links if other not in found])
            found.update(dict.fromkeys(new, found[room] + 1))
        return found

    def tunnel(self, a: DugRoom, b: DugRoom) -> list[Cell] | None:
        """The shortest and straightest way through untouched rock."""

        def doorsteps(room: DugRoom) -> list[tuple[Cell, Cell]]:
            ports = ((port, step) for step in STEPS for port in _ports(room.shape, step))
            return [(port, step) for port, step in ports if self.is_clear([port])]

        goals = {(port, (-step[0], -step[1])) for port, step in doorsteps(b)}
        queue = [(0, [port], step) for port, step in doorsteps(a)]
        seen = set()
        while queue:
            cost, path, step = heapq.heappop(queue)
            if (path[-1], step) in goals:
                return path
            blocked = path[1:] and path[-1] in self.taken
            if blocked or (path[-1], step) in seen or len(path) > _LONGEST_LOOP:
                continue
            seen.add((path[-1], step))
            for turn in STEPS if path[1:] else (step,):
                to = path[-1][0] + turn[0], path[-1][1] + turn[1]
                if to not in path and (to not in self.taken or (to, turn) in goals):
                    heapq.heappush(queue, (cost + 1 + 4 * (turn != step), [*path, to], turn))
        return None

    def loop(self, *, secret: bool) -> bool:
        """Joins two rooms that are near each other, but a long way round."""

        def gap(a: Box, b: Box) -> int:
            _, _, w, h = box_of(_corners(a) + _corners(b))
            return max(w - a[2] - b[2], 0) + max(h - a[3] - b[3], 0)

        rooms = [room for room in self.rooms if room.role in (RoomRole.ENTRANCE, RoomRole.ROOM)]
        apart = {room: self.distances(room) for room in rooms}
        pairs = [(a, b) for a, b in combinations(rooms, 2) if apart[a][b] > 1 + (len(rooms) > 5)]
        costs = {(a, b): gap(a.shape.box, b.shape.box) - apart[a][b] for a, b in pairs}
        for a, b in sorted(pairs, key=costs.__getitem__)[:8]:
            if corridor := self.tunnel(a, b):
                self.corridors.update(corridor)
                self.taken |= _around(corridor)
                self.join(a, b, corridor, secret=secret)
                return True
        return False

    def way_in(self) -> list[Cell]:
        """Makes the first room, and returns the stairs that lead to it."""
        entrance, (dx, dy) = self.shape(RoomRole.ENTRANCE), self.random.choice(STEPS)
        x, y = self.port(entrance, (dx, dy))
        stairs = [(x, y), (x + dx, y + dy)]
        self.put(entrance, RoomRole.ENTRANCE, stairs)
        # Nothing may be built across the way in.
        self.taken |= _around([(x + dx * n, y + dy * n) for n in range(12)])
        return stairs

    def dig(self, count: int) -> list[Cell] | None:
        """Returns the stairs that lead in, or None if this attempt came to nothing."""
        random, secrets = self.random, 1 + (count > 12)
        stairs = self.way_in()
        for _ in range(count - 2 - secrets):
            newest = self.rooms[-2:] if random.random() < 0.6 else self.rooms
            if not (self.attach(newest, RoomRole.ROOM) or self.attach(self.rooms, RoomRole.ROOM)):
                return None
        if not sum(self.loop(secret=False) for _ in range(max(count // 6, 1))):
            return None
        deepest = max(room.depth for room in self.rooms)
        furthest = [room for room in self.rooms if room.depth == deepest]
        if deepest < 2 or not self.attach(furthest, RoomRole.CLIMAX):
            return None
        ordinary = [room for room in self.rooms if room.role is RoomRole.ROOM]
        if not all(self.attach(ordinary, RoomRole.SECRET) for _ in range(secrets)):
            return None
        if secrets == 1 and random.random() < 0.5:
            self.loop(secret=True)
        return stairs

    def finish(self, stairs: list[Cell]) -> Features:
        """Furnishes the rooms, and moves everything to the middle of the grid."""
        x, y, w, h = box_of(self.taken)
        dx, dy = (SIZE - w) // 2 - x, (SIZE - h) // 2 - y
        columns, water = zip(*map(self.furnish, self.rooms), strict=True)
        for room in self.rooms:
            room.shape = room.shape.shifted(dx, dy)
        return Features(
            corridors=frozenset(self.corridors),
            doors=tuple(self.doors.items()),
            stairs=frozenset(stairs[1:]),
            water=frozenset().union(*water),
            columns=frozenset().union(*columns),
        ).shifted(dx, dy)

    def furnish(self, room: DugRoom) -> tuple[set[Cell], set[Cell]]:
        """Its columns and its water."""
        random, (x, y, w, h), cells = self.random, room.shape.box, room.shape.cells()
        inner = {cell for cell in cells if _around([cell]) <= cells}
        if room.role is not RoomRole.SECRET and random.random() < self.ground.water:
            if len(inner) > 3 and random.random() < 0.5:
                pool = Shape(Outline.ROUND, (x + 1, y + 1, w - 2, h - 2))
                return set(), set(cells & pool.cells())
            spring, reach = random.choice(sorted(cells)), max(w, h) * 0.55
            return set(), {c for c in cells if abs(complex(*c) - complex(*spring)) < reach}
        if (
            min(w, h) < 5
            or self.ground.caves > random.random()
            or (room.role is not RoomRole.CLIMAX and random.random() < 0.55)
        ):
            return set(), set()
        rim = {cell for cell in inner if not _around([cell]) <= inner}
        return {(i, j) for i, j in rim if (i - x) % 2 == 1 == (j - y) % 2}, set()
