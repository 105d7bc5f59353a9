"""Careers as CSV, or as text to edit."""

from collections.abc import Iterable, Iterator

from formats.careers.columns import HEADINGS, CareerFields
from formats.spreadsheets import csv_writing
from rulebook.origins import CLASSES


def cell_of(career: CareerFields, name: str) -> str | int:
    value: str | int = career[name]
    if isinstance(value, bool):
        return "yes" if value else "no"
    return CLASSES.get(career[name], "") if name == "calling" else value


def careers_as_text(careers: Iterable[CareerFields]) -> str:
    """A paragraph to a career, and a line to each thing about it."""
    lines = []
    for career in careers:
        for name, heading in HEADINGS.items():
            if name in career and (name != "calling" or career[name]):
                parts = str(cell_of(career, name)).split("\n")
                lines += [f"{heading}: {part}".rstrip() for part in parts]
        lines.append("")
    return "\n".join(lines)


def careers_as_csv(careers: Iterable[CareerFields]) -> Iterator[str]:
    rows = ([cell_of(career, name) for name in HEADINGS] for career in careers)
    return csv_writing.as_csv([HEADINGS.values(), *rows])
