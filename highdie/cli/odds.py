"""`highdie odds`: exact chances for one rating against another. It needs no database."""

import argparse
import json
import sys
from dataclasses import asdict
from fractions import Fraction

from rulebook import duels
from rulebook.cliches import MAX_RATING
from rulebook.presets import DEFAULT, PRESETS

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


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", choices=PRESETS, default=DEFAULT)
    parser.add_argument("A", type=_rating, help="one side's rating")
    parser.add_argument("B", type=_rating, help="the other's")
    parser.add_argument("--json", action="store_true", help="print exact fractions as JSON")


def run(options: argparse.Namespace) -> None:
    rules = PRESETS[options.rules].rules
    chances = asdict(duels.exchange(rules, options.A, options.B))
    if options.json:
        chances["fight"] = duels.fight(rules, options.A, options.B, Fraction)
        sys.set_int_max_str_digits(0)  # a long duel's fraction has thousands of digits
        print(json.dumps({name: str(chance) for name, chance in chances.items()}))
        return
    chances["fight"] = duels.fight(rules, options.A, options.B, float)
    for name, chance in chances.items():
        print(f"{_LABELS[name]:<25}{float(chance):>8.2%}")
    print("The duel ignores gore and Killing Blows.")
