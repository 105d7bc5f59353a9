"""What `highdie read dungeon` prints, for a PDF, a map file or a room key."""

from dataclasses import asdict
from typing import Any

from formats import dungeons
from formats.adventures.foes import foes_in
from formats.adventures.reading import is_pdf, read_pdf
from formats.map_files.source_map import OpenRooms


def summary(data: bytes, *, open_rooms: OpenRooms) -> dict[str, Any]:
    if is_pdf(data):
        # By way of its text, so that this is what the import page would save.
        adventure = read_pdf(data)
        found = dungeons.summary(adventure.text.encode("utf-8-sig"), open_rooms=open_rooms)
        found["warnings"] = adventure.warnings + found["warnings"]
        found["map"] = adventure.map and asdict(adventure.map) | {
            "box": adventure.map.box._asdict()
        }
    else:
        found = dungeons.summary(data, open_rooms=open_rooms)
    notes = [found["notes"], *(room["notes"] for room in found["rooms"]), *found["wandering"]]
    found["foes"] = [asdict(foe) for foe in foes_in("\n\n".join(notes).splitlines())]
    for foe in found["foes"]:
        del foe["whole_description"]
    return found
