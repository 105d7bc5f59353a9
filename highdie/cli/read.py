"""`highdie read`: an import's preview as JSON. It needs no database."""

import argparse
import json
import sys
from pathlib import Path
from pkgutil import resolve_name

from formats import plain_text
from formats.pictures.reading import MAX_BYTES

# Each takes a file's bytes. Named rather than imported, so that other commands start quickly.
_READERS = {
    "characters": "formats.character_sheets.reading:summary",
    "dungeon": "dungeons.maps.importing:summary",
    "table": "formats.random_tables.reading:summary",
    "careers": "formats.careers.reading:summary",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("KIND", choices=_READERS)
    parser.add_argument("FILE", help="or - for standard input")


def run(options: argparse.Namespace) -> None:
    with sys.stdin.buffer if options.FILE == "-" else Path(options.FILE).open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    sys.stdout.buffer.write(preview(options.KIND, data).encode(errors="replace"))


def preview(kind: str, data: bytes) -> str:
    if kind != "dungeon":  # whose reader allows more for a PDF
        plain_text.check_file(len(data))
    found = resolve_name(_READERS[kind])(data)
    found["warnings"] = [str(warning) for warning in found["warnings"]]
    return json.dumps(found, ensure_ascii=False, indent=2) + "\n"
