"""Times each parser at a tenth of its limit and at all of it: `python -m benchmarks.imports`."""

from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from time import perf_counter

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph
from reportlab.platypus.flowables import PageBreak

from formats.plain_text import MAX_PASTE
from highdie.cli.read import preview
from rulebook.refusal import Refusal

HERO = "Odo Prawn\nClichés: Ferryman (4), Liar (2)\nLucky Shots: 3\nHook: Cannot swim.\n\n"
# What has made parsers crawl: one mark over and over, on one line or on many.
AWKWARD = [*'("“_*#.,-=| \t', "(1", "a (1), ", "a,\n", "a\n", "(+1", "[b", "<b ", "o ", "1-", "a: "]


def seconds(kind: str, text: str) -> float:
    began = perf_counter()
    with suppress(Refusal):
        preview(kind, text.encode())
    return perf_counter() - began


def filled(piece: str, share: int) -> str:
    return piece * (MAX_PASTE // share // len(piece.encode()) - 20)


def adventure(pages: int) -> bytes:
    """Each page has 20 rooms in three columns of small type, about 7,500 characters."""
    look = ParagraphStyle("room", fontName="Times-Roman", fontSize=8, leading=9.5, spaceAfter=4)
    notes = "Oil drips from the levers, and rust has eaten the stairs. " * 6 + "3 Grease Imps (2)."
    story: list[Paragraph | PageBreak] = []
    for n in range(20 * pages):
        story += [PageBreak()] if n and not n % 20 else []
        story.append(Paragraph(f"<b>{n + 1}. Pump Room:</b> {notes}", look))
    columns = PageTemplate(frames=[Frame(30 + 180 * n, 30, 180, 780) for n in range(3)])
    BaseDocTemplate(out := BytesIO(), pageTemplates=[columns]).build(story)
    return out.getvalue()


def pdf_seconds(pages: int) -> float:
    """With the start of the process that reads it. A refusal would be quick, so it is raised."""
    data, began = adventure(pages), perf_counter()
    preview("dungeon", data)
    return perf_counter() - began


def main() -> None:
    usual: dict[str, Callable[[int], str]] = {
        "characters": lambda share: filled(HERO, share),
        "dungeon": lambda share: "".join(
            f"{n + 1}. Pump Room (3)\n" + "Oil and rust. " * 60 + "\n" for n in range(200 // share)
        ),
        "table": lambda share: "".join(f"{n + 1};Rats {n}\n" for n in range(5000 // share)),
        "careers": lambda share: (
            "Name,Class,Skills\n"
            + "".join(f"Eel Wife {n},Rogue,Knots\n" for n in range(5000 // share))
        ),
    }
    for kind, text in usual.items():
        seconds(kind, "warm (1)")
        tenth, whole = seconds(kind, text(10)), seconds(kind, text(1))
        worst, piece = max((seconds(kind, f"A\nB (1)\nC{filled(p, 1)}D (1)"), p) for p in AWKWARD)
        print(f"{kind:<11} a tenth {tenth:.2f} s, all {whole:.2f} s, worst {worst:.2f} s {piece!r}")
    print(f"{'PDF':<11} one page {pdf_seconds(1):.2f} s, ten pages {pdf_seconds(10):.2f} s")


if __name__ == "__main__":
    main()
