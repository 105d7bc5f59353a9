import pytest

from formats.random_tables.reading import read_table
from rulebook.refusal import Refusal

EITHER = "1-3,A rat; it bites\n4-5,A cat; it purrs\n6,Gold; ten coins\n"


def test_numbered_rows_that_either_mark_could_part_are_not_read_as_a_list():
    with pytest.raises(Refusal, match="sep=,"):
        read_table(EITHER)
    rows = read_table(f"sep=,\n{EITHER}").rows
    assert [(row.low, row.high) for row in rows] == [(1, 3), (4, 5), (6, 6)]
    assert rows[0].text == "A rat; it bites"
