"""`highdie odds`: exact chances for one rating against another. It needs no database."""

import argparse
import json
import sys
from dataclasses import asdict
from fractions import Fraction

from rulebook.cliches import MAX_RATING
from rulebook.odds import to_the_end
from rulebook.pools import Hand
from rulebook.rulesets import DEFAULT, RULESETS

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
    parser.add_argument("--rules", choices=RULESETS, default=DEFAULT)
    parser.add_argument("A", type=_rating, help="one side's rating")
    parser.add_argument("B", type=_rating, help="the other's")
    parser.add_argument("--json", action="store_true", help="print exact fractions as JSON")


def run(options: argparse.Namespace) -> None:
    rules = RULESETS[options.rules]
    chances = asdict(rules.odds(rules.pool([Hand(options.A)]), rules.pool([Hand(options.B)])))
    if options.json:
        chances["fight"] = to_the_end(options.A, options.B, rules.rounds, Fraction)
        sys.set_int_max_str_digits(0)  # a long duel's fraction has thousands of digits
        print(json.dumps({name: str(chance) for name, chance in chances.items()}))
        return
    chances["fight"] = to_the_end(options.A, options.B, rules.rounds, float)
    for name, chance in chances.items():
        print(f"{_LABELS[name]:<25}{float(chance):>8.2%}")
    print("The duel ignores gore and Killing Blows.")
