"""Maps drawn in text: digits are rooms, # corridor, D a door, S a secret one, A an archway,
> stairs and * the way in."""

from formats.map_shapes import Door, Features, Map, MapRoom, Shape

DOORS = {"D": Door.PLAIN, "S": Door.SECRET, "A": Door.ARCHWAY, "L": Door.LOCKED}


def sketch(*rows):
    cells = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}

    def where(sign):
        return frozenset(cell for cell in cells if cells[cell] == sign)

    keys = sorted({sign for sign in cells.values() if sign.isdecimal()})
    rooms = tuple(MapRoom(int(key), key, Shape.of_cells(where(key))) for key in keys)
    doors = tuple((cell, DOORS[sign]) for cell, sign in cells.items() if sign in DOORS)
    return Map(rooms, Features(where("#") | where("*"), doors, where(">"), ways_in=where("*")))


def seen(sight, *rows):
    """The same text with only what is in sight."""
    kept = (
        "".join(s if (x, y) in sight.cells else " " for x, s in enumerate(row))
        for y, row in enumerate(rows)
    )
    return [row.rstrip() for row in kept]
