from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from formats.additions import counter_key, read_faces, write_faces
from formats.plain_text import tidy
from formats.rules_files import MAX_BYTES, read_rules, read_rules_file, write_rules_file
from rulebook.house_rules import differences, with_differences
from rulebook.parts import COLOURS, PARTS, READ_WHEN, REFILLS
from rulebook.presets import PRESETS
from rulebook.refusal import Refusal
from rulebook.rules import CounterRule, Difficulty, MarkedDie, Rules

BY_HAND = '''\
base = "risus"  # with a taste of the café
pumps = true
critical = 2
table_rules = """
Whoever brings cake rerolls once.
"""

[difficulties]
Easy = 5
"Très dur" = 18

[[counters]]
name = "Corruption"
maximum = 6

[[counters]]
name = "Questing Dice"
start = 5
refill = "session"
adds_die = true

[marked_die]
name = "The black die"
raises = "Corruption"
table = """
1-5. Nothing
6. It’s in your hair
"""
'''
AS_READ = replace(
    PRESETS["risus"].rules,
    pumps=True,
    critical=2,
    table_rules="Whoever brings cake rerolls once.",
    difficulties=(Difficulty("Easy", 5), Difficulty("Très dur", 18)),
    counters=(
        CounterRule("corruption", "Corruption", maximum=6),
        CounterRule("questing-dice", "Questing Dice", 5, None, "session", True),
    ),
    marked_die=MarkedDie(
        "The black die", table=(*["Nothing"] * 5, "It’s in your hair"), raises="corruption"
    ),
)

_LETTERS = st.characters(exclude_categories=["Cc", "Cs"]) | st.sampled_from("\"'\\|-1. #=[]")
_LINES = st.text(_LETTERS, max_size=12)
_NAMES = _LINES.map(tidy).filter(bool)


@st.composite
def counters(draw):
    name, maximum = draw(_NAMES), draw(st.none() | st.integers(1, 999))
    key = draw(st.just(counter_key(name)) | _NAMES)
    start, refill = draw(st.integers(0, maximum or 999)), draw(st.sampled_from(list(REFILLS)))
    return CounterRule(key, name, start, maximum, refill, draw(st.booleans()))


@st.composite
def valid_rules(draw):
    keys = draw(st.lists(st.sampled_from(list(PARTS)), max_size=6))
    parts = {k: draw(st.sampled_from([*PARTS[k].choices, *PARTS[k].numbers])) for k in keys}
    held = tuple(draw(st.lists(counters(), max_size=3, unique_by=lambda one: one.name)))
    marked = st.builds(
        MarkedDie,
        _NAMES,
        st.sampled_from(list(COLOURS)),
        st.sampled_from(list(READ_WHEN)),
        st.just(()) | st.tuples(*[_LINES | st.just("Nothing")] * 6),
        st.sampled_from(["", *(counter.key for counter in held)]),
        st.integers(1, 6),
    )
    steps = st.builds(Difficulty, _NAMES | st.just("critical"), st.integers(1, 8))
    rules = replace(
        draw(st.sampled_from(list(PRESETS.values()))).rules,
        counters=held,
        marked_die=draw(st.none() | marked),
        difficulties=tuple(draw(st.lists(steps, max_size=3, unique_by=lambda one: one.number))),
        table_rules="\n".join(draw(st.lists(_LINES, max_size=3))).strip(),
        **parts,
    )
    try:
        rules.check()
    except Refusal:
        assume(False)
    return rules


@given(valid_rules())
def test_any_rules_are_read_back_as_they_were_written_and_stored(rules):
    assert read_rules(write_rules_file(rules)) == rules
    assert with_differences(rules.base, differences(rules)) == rules


@given(st.data())
def test_a_file_with_a_slip_in_it_is_read_or_refused(data):
    lines = BY_HAND.splitlines()
    place = data.draw(st.integers(0, len(lines) - 1))
    values = st.sampled_from(["0", "-1", "1.5", "true", '""', "[]", "[1]", "{}", "1979-05-27"])
    lines[place] = f"{lines[place].partition('=')[0]}= {data.draw(values | _LINES)}"
    try:
        rules = read_rules("\n".join(lines))
    except Refusal as refusal:
        assert "%(" not in str(refusal)
    else:
        assert read_rules(write_rules_file(rules)) == rules


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_written_by_hand_is_read_however_it_was_saved(encoding, ending):
    assert read_rules_file(BY_HAND.replace("\n", ending).encode(encoding)) == AS_READ


def test_a_paste_may_come_in_a_chats_code_fence():
    assert read_rules(f"```toml\n{BY_HAND}```\n".replace("\n", "\r\n")) == AS_READ


def test_a_file_holds_only_what_differs():
    assert write_rules_file(PRESETS["warhammer"].rules) == 'base = "warhammer"\n'
    assert read_rules("gore = true") == Rules(gore=True)
    written = write_rules_file(AS_READ)
    assert '[[counters]]\nname = "Corruption"\nmaximum = 6\n' in written
    assert 'table = """\n1-5. Nothing\n6. It’s in your hair\n"""' in written
    renamed = Rules(counters=(CounterRule("ammo", "Bullets"),))
    assert write_rules_file(renamed).endswith('name = "Bullets"\nkey = "ammo"\n')


_COUNTER = '[[counters]]\nname = "Ammo"\n'
_DIE = '[marked_die]\nname = "Omen"\n'


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "holds no rules"),
        ('raeding = "sum"', 'no key "raeding". The keys are base, reading, dice,'),
        ('base = "dnd"', '“base” cannot be "dnd". The choices are "darkworm", "no-pool",'),
        ('reading = "low"', 'cannot be "low". The choices are "highest-die", "highest-set",'),
        ("critical = true", 'The choices are "none", "d6", or a whole number from 1 to 30.'),
        ("gore = 1", "“gore” cannot be 1. The choices are false, true."),
        ("budget = 10.0", "a whole number from 1 to 40"),
        ("table_rules = 3", "It is text"),
        ('table_rules = "\\u0000"', "U+0000"),
        (f'table_rules = "{"x" * 5001}"', "at most 5000 characters"),
        ("gore = true\n\nreading = sum", "Line 3 cannot be read as TOML (Invalid value): reading"),
        ('gore = true\ntable_rules = """', "Line 2 cannot be read"),
        ("base = “risus”", "Line 1 has curly quotation marks"),
        ("a" + ".a" * 90_000 + " = 1", "goes on too long"),
        ("a = " + "[" * 90_000, "goes on too long"),
        ("budget = " + "9" * 5000, "goes on too long"),
        ("#" * (MAX_BYTES + 1), "over the limit of 200 KB"),
        ("[[counters]]\nwrong = 1\n" * 21, "20 counters at most, and that makes 21"),
        ('[counters]\nname = "Ammo"', "Begin each counter with [[counters]]"),
        ("[[counters]]\nstart = 1", "“counters.name” cannot be empty"),
        (_COUNTER + "max = 3", 'no key "max". Its keys are key, name, start, maximum,'),
        (_COUNTER + "gore = true", '"gore" has ended up in “counters”'),
        (_COUNTER + "start = 4\nmaximum = 3", "starts at 4, above its maximum of 3"),
        (_COUNTER + 'refill = "daily"', 'The choices are "never", "session", "adventure".'),
        (_COUNTER + _COUNTER.lower(), "Two counters are called “ammo”"),
        ("difficulties = [4, 5]", "Write [difficulties]"),
        ("[difficulties]\nA = 4\nB = 4", "Two Difficulties have the number 4"),
        ("[difficulties]\nA = 4\nbudget = 5", '"budget" has ended up in “difficulties”'),
        ("[difficulties]\nHard = 7", "Nobody could reach the Difficulty “Hard”, 7"),
        ("[difficulties]\n" + "".join(f"D{n} = {n}\n" for n in range(1, 14)), "12 Difficulties"),
        (_DIE + 'colour = "red"', 'The choices are "black", "white",'),
        (_DIE + 'table = "5-7. Doom"', "its table lists 7"),
        (_DIE + 'table = "1-3. A\\n3. B"', "lists 3 twice"),
        (_DIE + 'table = ["A", "B"]', "has 6 results, and this has 2"),
        (_DIE + 'raises = "Doom"', "raises the counter “Doom”, which would be missing"),
        (_COUNTER + _DIE + 'raises = "Doom"', 'cannot be "Doom". The choices are "Ammo".'),
        ('base = "warhammer"\ndice = "funky"', "cannot go with “Funky Dice”. Choose another"),
        ('magic = true\ndice = "one-die"', "Switch Magic off"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_wrong_is_named(text, said):
    with pytest.raises(Refusal) as refused:
        read_rules_file(text.encode())
    assert said in str(refused.value)


def test_a_marked_dies_table_is_typed_as_any_other():
    assert read_faces("Fog\nRain") == ("Fog", "Rain", "", "", "", "")
    assert write_faces(read_faces("1–2: Fog\n3) Fog\n6. Hail")) == "1-3. Fog\n6. Hail"
    assert read_faces(" \n") == ()


def test_a_new_counter_never_takes_anothers_key():
    assert counter_key("Questing  DICE") == "questing-dice"
    assert counter_key("Ammo", {"ammo", "ammo-2"}) == "ammo-3"


@pytest.mark.parametrize("line", ["6 Whispers", "On a 6, corruption", "5+ bad"])
def test_a_line_whose_face_is_unclear_is_not_put_on_face_1(line):
    with pytest.raises(Refusal, match="Begin each line with its face"):
        read_rules(f'[marked_die]\nname = "Black"\ntable = "{line}"')
