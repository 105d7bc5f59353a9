"""What 0.1.0 stored, read without the app: the files in `0.1.0/` are their own expected values."""

import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

FOLDER = Path(__file__).with_name("0.1.0")
DATABASE, BACKUP = FOLDER / "highdie.sqlite3", FOLDER / "everything.backup"
ARCHIVES = sorted(FOLDER.glob("*.highdie"))
CAMPAIGNS = range(1, 7)

_OWN = "campaign_id = :pk"
_TABLES = {
    "campaigns_campaign": "id = :pk",
    **{f"campaigns_{name}": _OWN for name in ("seat", "session", "entry", "note", "picture")},
    "campaigns_randomtable": _OWN,
    "characters_career": _OWN,
    "characters_character": _OWN,
    "characters_cliche": f"character_id IN (SELECT id FROM characters_character WHERE {_OWN})",
    "characters_gear": f"character_id IN (SELECT id FROM characters_character WHERE {_OWN})",
    "dungeons_dungeon": _OWN,
    "dungeons_room": f"dungeon_id IN (SELECT id FROM dungeons_dungeon WHERE {_OWN})",
}


class Stored:
    """One campaign's rows, by the name of their kind."""

    def __init__(self, rows):
        self.rows = {
            kind: [SimpleNamespace(**row) for row in found] for kind, found in rows.items()
        }
        [self.campaign] = self.rows["campaign"]

    def standing(self, kind, /, **having):
        return [
            row
            for row in self.rows[kind]
            if not getattr(row, "gone", False) and having.items() <= vars(row).items()
        ]

    def picture(self, pk):
        return self.standing("picture", id=pk)[0].webp


def in_database(pk):
    with closing(sqlite3.connect(f"{DATABASE.as_uri()}?immutable=1", uri=True)) as link:
        link.row_factory = sqlite3.Row
        rows = {
            table.partition("_")[2]: [
                dict(row)
                for row in link.execute(
                    f"SELECT * FROM {table} WHERE {where} ORDER BY id", {"pk": pk}
                )
            ]
            for table, where in _TABLES.items()
        }
    for entry in rows["entry"]:
        entry.update({name: json.loads(entry[name]) for name in ("payload", "changes")})
    return Stored(rows)


def in_archive(path):
    """Its rows count from 1, as they do when it is imported into an empty database."""
    with zipfile.ZipFile(path) as archive:
        rows = {
            kind: list(map(json.loads, archive.read(f"{kind}.jsonl").splitlines()))
            for kind in (table.partition("_")[2] for table in _TABLES)
        }
        for picture in rows["picture"]:
            picture["webp"] = archive.read(f"pictures/{picture['id']}.webp")
    return Stored(rows)
