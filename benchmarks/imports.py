"""Times each parser at a tenth of its limit and at all of it: `python -m benchmarks.imports`."""

from collections.abc import Callable
from contextlib import suppress
from time import perf_counter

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


if __name__ == "__main__":
    main()
