import json
import re

import pytest

from formats.character_sheets.reading import read_sheets, sheet_seams
from formats.random_tables.reading import read_table
from formats.room_keys.key import Key, KeyedRoom
from formats.room_keys.reading import read_key
from formats.room_keys.writing import write_key
from formats.seams import join_at, seams_of, split_at
from tests.test_samples import FORMS


def characters(text):
    return sheet_seams(text, read_sheets(text).sheets)


def dungeon(text):
    return seams_of(text, [room.start for room in read_key(text).rooms])


def table(text):
    return read_table(text).seams()


READERS = {"characters": characters, "dungeon": dungeon, "table": table}


@pytest.mark.parametrize(
    "sample", [form for form in FORMS if form["kind"] in READERS], ids=lambda form: form["form"]
)
def test_every_tap_that_is_offered_makes_one_record_more_or_fewer(sample):
    read, text = READERS[sample["kind"]], sample["text"]
    records, wrong = read(text), []
    for seams in records:
        places = filter(None, [seams.split, *seams.others])
        taps = [(split_at(text, place.offset), 1) for place in places]
        taps += [(join_at(text, seams.join), -1)] if seams.join else []
        for marked, more in taps:
            assert re.sub(r"[✂↳\s]", "", marked) == re.sub(r"\s", "", text)
            wrong += [marked] * (len(read(marked)) != len(records) + more)
    assert not wrong, repr(wrong)


def test_the_likeliest_place_is_offered_first():
    [seams] = dungeon("1. Gate\nA newt sits here. It bites.\n\nGreat Hall\nCold.")
    assert seams.split.words == "Great Hall"
    assert [place.words for place in seams.others] == [
        "A newt sits here. It bites.",
        "It bites.",
        "Cold.",
    ]


def test_notes_that_look_like_rooms_are_written_so_as_to_stay_notes():
    key = Key("Mill", rooms=[KeyedRoom("1", "Gate, Old", 2, ["## 2. Hall", "✂ here", "↳ there"])])
    assert read_key(write_key(key)) == key


def test_a_pasted_export_has_no_lines_to_mark():
    export = {"results": [{"text": "Fog. Rain", "range": [n, n]} for n in (1, 2)]}
    assert [(s.join, s.split) for s in table(json.dumps(export, indent=1))] == [(None, None)] * 2


def test_rows_of_cells_that_were_joined_can_be_split_again():
    text = "d4,Result\n1,A crow. It stares.\n2,A comet\n3,Rain\n4,Hail"
    joined = join_at(text, table(text)[1].join)
    first = table(joined)[0]
    assert not first.others
    assert read_table(split_at(joined, first.split.offset)).rows == read_table(text).rows
