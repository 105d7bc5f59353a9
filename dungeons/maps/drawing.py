"""The one SVG renderer, for the editor, the table and the printed page.

Colours are attributes, so that the file stands alone; a page overrides them by class.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from dungeons.maps import svg_paths
from dungeons.maps.sight import Sight
from dungeons.maps.svg_paths import UNIT, Wall
from formats.map_shapes import STEPS, Box, Cell, Cells, Door, MapRoom, Outline, box_of, cells_in

_INK, _FLOOR = "#241f1a", "#fffcf4"
_MARGIN = 1
_PIN = 3  # cells from its middle to its rim
# Drawn for a way through that runs left to right, in a cell centred on 0.
_JAMBS = '<path class="m-ink" fill="#241f1a" stroke="none" d="M-7-20h14v8h-14zM-7 12h14v8h-14z"/>'
_LEAF = '<path class="m-leaf" fill="#fffcf4" d="M-5-12h10v24h-10z"/>'
_DOORS = {
    Door.PLAIN: _JAMBS + _LEAF,
    Door.LOCKED: _JAMBS + _LEAF + '<path d="M-11 0h22"/>',
    Door.ARCHWAY: _JAMBS,
    Door.PORTCULLIS: '<path stroke-width="5.5" d="M0-12v0M0-4v0M0 4v0M0 12v0"/>',
    Door.SECRET: '<path stroke-width="5" d="M7-8C5-14-7-14-7-6S7-2 7 6-5 14-7 8"/>',
}
_STAIRS = '<path stroke-width="2.5" d="M-15-5v10M-7-9v18M1-12v24M9-15v30M17-18v36"/>'
_WAY_IN = '<circle r="25" fill="none" stroke="#35a271" stroke-width="8"/>'
_GRID = (
    f'<pattern id="m-grid" width="{UNIT}" height="{UNIT}" patternUnits="userSpaceOnUse">'
    '<path fill="none" stroke="#94866f" stroke-opacity="0.45" stroke-width="2" '
    f'd="M0 {UNIT}V0H{UNIT}"/></pattern>'
)


@dataclass(frozen=True, slots=True)
class Backdrop:
    """A picture that stands in for the drawing."""

    url: str
    box: Box


@dataclass(frozen=True, slots=True)
class Spot:
    """Something that the GM can tap."""

    cells: Cells
    label: str
    room: MapRoom | None = None
    unseen: bool = False  # by the players
    cleared: bool = False
    corridor: bool = False


def draw(
    sight: Sight,
    title: str,
    *,
    for_gm: bool = False,
    on_paper: bool = False,
    here: int | None = None,
    spots: tuple[Spot, ...] = (),
    backdrop: Backdrop | None = None,
    in_the_clear: Cells | None = None,
    caption: tuple[str, ...] = (),
) -> str:
    """Players' coordinates start at what they can see, so as not to hint at what they cannot.

    With `in_the_clear`, the rest of the backdrop is shaded.
    """
    frame = backdrop.box if backdrop else frame_of(sight)
    origin = (0, 0) if for_gm else frame[:2]
    pen = _Pen(sight, origin)
    x, y, w, h = (n * UNIT for n in (frame[0] - origin[0], frame[1] - origin[1], *frame[2:]))
    if backdrop:
        body = _tag("image", href=backdrop.url, x=x, y=y, width=w, height=h)
        if in_the_clear is not None:
            fogged = svg_paths.floor_path(set(cells_in(frame)) - in_the_clear, origin)
            body += _tag("path", "m-fog", d=fogged)
        body += pen.over_picture() if for_gm and not on_paper else ""
    else:
        body = _GRID + pen.ground() + pen.fittings(shows_locks=for_gm)
    body += pen.ways_in() if for_gm and not on_paper else ""
    body += "".join(pen.spot(spot) for spot in spots if spot.cells)
    body += "".join(
        _tag("path", "m-here", d=pen.outline(room)) for room in pen.rooms if room.id == here
    )
    if spots or on_paper or not backdrop:
        body += pen.keys(min(max(max(w, h) // 28, 50), 120 if backdrop else 84))
    size = w / 75
    for line in caption:
        h += round(size * 1.4)
        at = round(y + h - size / 2)
        font = {"font_family": "sans-serif", "font_size": f"{size:.1f}"}
        body += _tag("text", "", escape(line), x=x + UNIT, y=at, **font)
    return _tag(
        "svg",
        "map pictured" if backdrop else "map",
        body,
        xmlns="http://www.w3.org/2000/svg",
        role="group" if spots else "img",
        aria_label=title,
        viewBox=f"{x} {y} {w} {h}",
    )


def frame_of(sight: Sight) -> Box:
    pins = (room for room in sight.layout.plan.rooms if room.shape.form is Outline.PIN)
    cells = sight.cells.union(*(cells_in(_rim(pin)) for pin in pins if pin.id in sight.rooms))
    x, y, w, h = box_of(cells) if cells else (92, 95, 16, 10)
    return x - _MARGIN, y - _MARGIN, w + 2 * _MARGIN, h + 2 * _MARGIN


def players_frame(sight: Sight, *, pictured: bool) -> Box:
    return box_of(sight.cells) if pictured else frame_of(sight)


def _rim(pin: MapRoom) -> Box:
    x, y = pin.shape.box[:2]
    return x - _PIN, y - _PIN, 2 * _PIN + 1, 2 * _PIN + 1


def _tag(name: str, kind: str = "", inside: str = "", **attributes: object) -> str:
    named = {"class": kind, **attributes} if kind else attributes
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"' for key, value in named.items()
    )
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def _inked(kind: str, path: str, width: float, cap: str = "butt") -> str:
    return _tag(
        "path", kind, fill="none", stroke=_INK, stroke_width=width, stroke_linecap=cap, d=path
    )


class _Pen:
    def __init__(self, sight: Sight, origin: Cell) -> None:
        self.sight, self.layout, self.origin = sight, sight.layout, origin
        self.rooms = [room for room in sight.layout.plan.rooms if room.id in sight.rooms]
        self.rounds = sight.round_rooms()
        self.wet = sight.layout.plan.features.water & sight.cells

    def point(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self.origin[0]) * UNIT), round((y - self.origin[1]) * UNIT)

    def centre(self, cell: Cell) -> str:
        return " ".join(map(str, self.point(cell[0] + 0.5, cell[1] + 0.5)))

    def outline(self, room: MapRoom) -> str:
        if room.shape.form is Outline.PIN:
            return svg_paths.ellipse_path(_rim(room), self.origin)
        if room.id in self.rounds:
            return svg_paths.ellipse_path(room.shape.box, self.origin)
        return svg_paths.outline_path(room.shape.cells(), self.origin)

    def walls(self, cells: Cells) -> Iterator[Wall]:
        """An opening into the unknown has no wall, so it reads as a way on."""
        layout, room_at = self.layout, self.layout.room_at
        for cell in cells:
            room = room_at.get(cell)
            for step in STEPS:
                to = cell[0] + step[0], cell[1] + step[1]
                if (room is None or room_at.get(to) != room) and not layout.is_open(cell, to):
                    yield cell, step

    def ground(self) -> str:
        layout, origin = self.layout, self.origin
        square = frozenset(c for c in self.sight.cells if layout.room_at.get(c) not in self.rounds)
        walls = list(self.walls(square))
        # A corridor is carried one cell into a round room, to meet its curve.
        mouths = [
            (c, to)
            for c in sorted(square & layout.passages)
            for to in layout.ways_from(c)
            if layout.room_at.get(to) in self.rounds
        ]
        cheeks = [
            (to, (side * (to[1] - c[1]), side * (to[0] - c[0])))
            for c, to in mouths
            for side in (1, -1)
        ]
        floor = svg_paths.floor_path(square | {to for _, to in mouths}, origin)
        discs = "".join(svg_paths.ellipse_path(box, origin) for box in self.rounds.values())
        hatch = svg_paths.hatch_path(walls, self.rounds.values(), square, origin)
        spills = any(layout.room_at.get(cell) in self.rounds for cell in self.wet)
        layers = [
            _inked("m-hatch", hatch, 1.7, "round"),
            _inked("m-wall", discs, 12),
            _tag("path", "m-floor", fill=_FLOOR, d=floor),
            _inked("m-wall", svg_paths.wall_path(cheeks, origin), 6),
            _tag("path", "m-floor", fill=_FLOOR, d=discs),
            # A pool is drawn by cells, which would spill over a curved wall.
            _tag("clipPath", "", _tag("path", d=floor + discs), id="m-shores") if spills else "",
            _tag("g", "", self.water(), clip_path="url(#m-shores)") if spills else self.water(),
            _tag("path", fill="url(#m-grid)", d=floor + discs),
            _inked("m-wall", svg_paths.wall_path(walls, origin), 6, "square"),
        ]
        return "".join(layers)

    def water(self) -> str:
        """Fat round strokes between neighbouring cells run together into a pool."""
        wet, path = self.wet, ""
        for x, y in sorted(wet):
            right, below = (x + 1, y) in wet, (x, y + 1) in wet
            start = f"M{self.centre((x, y))}"
            if right and below and (x + 1, y + 1) in wet:
                path += f"{start}h{UNIT}v{UNIT}h{-UNIT}z"
            else:
                path += f"{start}h{UNIT * right}{start}v{UNIT * below}"
        rounded = {"stroke_linecap": "round", "stroke_linejoin": "round", "d": path}
        return "".join(
            _tag("path", kind, "", fill=colour, stroke=colour, stroke_width=width, **rounded)
            for kind, colour, width in (("m-shore", "#5d8496", 35), ("m-water", "#cfe2e8", 31))
        )

    def fittings(self, shows_locks: bool) -> str:
        layout, cells, parts = self.layout, self.sight.cells, []
        for cell in sorted(layout.door_cells & cells):
            kind = layout.doors[cell]
            art = _DOORS[Door.PLAIN if kind is Door.LOCKED and not shows_locks else kind]
            parts.append((cell, 0 if layout.runs_across[cell] or kind is Door.SECRET else 90, art))
        for cell in sorted(layout.plan.features.stairs & cells - layout.door_cells):
            ways = (to for to in layout.ways_from(cell) if to in cells)
            dx, dy = next(((x - cell[0], y - cell[1]) for x, y in ways), (1, 0))
            parts.append((cell, 90 * dy + 180 * (dx < 0), _STAIRS))
        drawn = "".join(
            f'<g transform="translate({self.centre(cell)})rotate({turn})">{art}</g>'
            for cell, turn, art in parts
        )
        for x, y in sorted(layout.plan.features.columns & cells):
            left, top = self.point(x + 0.5, y + 0.5)
            drawn += _tag("circle", "m-ink", cx=left, cy=top, r=7, fill=_INK)
        for x, y in sorted(layout.plan.features.corner_columns & cells):
            left, top = self.point(x, y)
            drawn += _tag("circle", "m-ink", cx=left, cy=top, r=5, fill=_INK)
        return _tag(
            "g", "m-wall", drawn, fill="none", stroke=_INK, stroke_width=3, stroke_linecap="round"
        )

    def ways_in(self) -> str:
        return "".join(
            _tag("g", "m-way-in", _WAY_IN, transform=f"translate({self.centre(cell)})")
            for cell in sorted(self.layout.plan.features.ways_in)
        )

    def keys(self, size: int) -> str:
        def key(room: MapRoom) -> str:
            x, y, w, h = room.shape.box
            x_mid, y_mid, own = x + w / 2, y + h / 2, room.shape.own_cells
            if own and (int(x_mid), int(y_mid)) not in own:  # as in a room shaped like a C
                centres = ((i + 0.5, j + 0.5) for i, j in sorted(own))
                x_mid, y_mid = min(centres, key=lambda c: abs(c[0] - x_mid) + abs(c[1] - y_mid))
            left, top = self.point(x_mid, y_mid)
            return f'<text x="{left}" y="{top + size * 3 // 10}">{escape(room.key)}</text>'

        return _tag(
            "g",
            "m-key",
            "".join(map(key, self.rooms)),
            fill=_INK,
            stroke=_FLOOR,
            stroke_width=8,
            stroke_linejoin="round",
            paint_order="stroke",
            font_family="Alegreya, Georgia, serif",
            font_size=size,
            font_weight=700,
            text_anchor="middle",
        )

    def spot(self, spot: Spot) -> str:
        kind = "m-spot" + " m-unseen" * spot.unseen + " m-cleared" * spot.cleared
        kind += " m-corridor" * spot.corridor
        room = spot.room
        kind += " m-pin" * bool(room and room.shape.form is Outline.PIN)
        path = self.outline(room) if room else svg_paths.outline_path(spot.cells, self.origin)
        data = {"d": path, "data_at": ",".join(map(str, min(spot.cells)))}
        if room:
            data |= {"data_room": str(room.id), "data_box": ",".join(map(str, room.shape.box))}
        return _tag("path", kind, "", role="button", tabindex=0, aria_label=spot.label, **data)

    def over_picture(self) -> str:
        """What the GM has marked on it."""
        passages = svg_paths.outline_path(self.layout.passages, self.origin)
        secret = (cell for cell, kind in self.layout.doors.items() if kind is Door.SECRET)
        doors = _tag("path", "m-secret", d=svg_paths.floor_path(secret, self.origin))
        return _tag("path", "m-marked", d=passages) + doors + self.fittings(shows_locks=True)
