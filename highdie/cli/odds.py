"""`highdie odds`: the chances for one rating against another. It needs no database."""

import argparse
import json
from dataclasses import asdict
from fractions import Fraction
from pathlib import Path

from rulebook import duels
from rulebook.cliches import MAX_RATING
from rulebook.presets import DEFAULT, PRESETS
from rulebook.refusal import Refusal
from rulebook.rules import Rules

_LABELS = {
    "win": "A wins an exchange",
    "draw": "A stand-off",
    "lose": "B wins an exchange",
    "fight": "A wins a duel to the end",
}


def _rating(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_RATING):
        raise argparse.ArgumentTypeError(f"a rating is a whole number from 1 to {MAX_RATING}")
    return int(text)


def _rules(name: str) -> Rules:
    """A preset's name wins over a file's, which `./` in front still reaches."""
    if name in PRESETS:
        return PRESETS[name].rules
    from formats.rules_files import MAX_BYTES, read_rules_file  # so other commands start quickly

    try:
        with Path(name).open("rb") as file:
            return read_rules_file(file.read(MAX_BYTES + 1))
    except FileNotFoundError:
        words = "There is no file “%(name)s”, and no preset of that name. The presets are %(all)s."
        raise Refusal(words, name=name, all=", ".join(PRESETS)) from None
    except Refusal as error:
        raise Refusal("%(name)s: %(error)s", name=name, error=error) from None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        default=DEFAULT,
        metavar="NAME|FILE",
        help=f"{', '.join(PRESETS)}, or a file of rules (default: {DEFAULT})",
    )
    parser.add_argument("A", type=_rating, help="one side's rating")
    parser.add_argument("B", type=_rating, help="the other's")
    parser.add_argument("--json", action="store_true", help="print fractions as JSON")


def run(options: argparse.Namespace) -> None:
    rules = _rules(options.rules)
    chances = asdict(duels.exchange(rules, options.A, options.B))
    if options.json:
        chances["fight"] = duels.fight(rules, options.A, options.B, Fraction)
        print(json.dumps({name: str(chance) for name, chance in chances.items()}))
        return
    chances["fight"] = duels.fight(rules, options.A, options.B, float)
    for name, chance in chances.items():
        print(f"{_LABELS[name]:<25}{float(chance):>8.2%}")
    print("The duel ignores gore" + ("." if rules.killing_blow else " and Killing Blows."))
