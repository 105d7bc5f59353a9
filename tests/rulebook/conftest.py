import json
from fractions import Fraction
from pathlib import Path

import pytest

WORDS = ("rules", "reading", "critical")


@pytest.fixture(scope="session")
def odds_table():
    """Worked out independently, by enumerating every throw."""

    def with_fractions(row):
        return {
            k: Fraction(v) if isinstance(v, str) and k not in WORDS else v for k, v in row.items()
        }

    tables = json.loads(Path(__file__).with_name("odds.json").read_text())
    return {name: list(map(with_fractions, rows)) for name, rows in tables.items()}
