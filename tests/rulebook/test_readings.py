import pytest

from rulebook import combat
from rulebook.dice import Die, laid_out
from rulebook.magic import Magic
from rulebook.pools import Hand, pool_of
from rulebook.presets import PRESETS
from rulebook.readings import READINGS
from rulebook.readings.base import UNREAD, Mark
from rulebook.rules import Rules
from rulebook.sides import Side
from rulebook.verdicts import Verdict, Why
from tests.rulebook.throws import showing, side

BEST_SET, SUM = READINGS["best-set"], READINGS["sum"]


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        ("6 5 5 5", "4 4", Verdict(0, Why.SCORE, 0, (15, 8))),
        ("6 1", "5 2 2 2 2", Verdict(1, Why.SCORE, 0, (6, 8))),
        ("5 3 3", "6", Verdict(1, Why.HIGHER, 0, (6, 6))),
        ("6 4 4", "6 4 4 1", Verdict(1, Why.RAN_OUT, 3, (8, 8))),
        ("5 2", "2 5", Verdict(None, Why.STAND_OFF, 2, (5, 5))),
        ("", "1", Verdict(1, Why.SCORE, 0, (0, 1))),
    ],
)
def test_the_best_set_is_sought_among_all_faces(first, second, verdict):
    assert BEST_SET.compare(side(first), side(second)) == verdict


@pytest.mark.parametrize(
    ("faces", "counted", "tally"),
    [("6 4 4 1", [4, 4], "8 (2 × 4)"), ("6 3 3", [6], "6"), ("3 1 1 1 1", [1] * 4, "4 (4 × 1)")],
)
def test_only_the_best_set_is_shown_as_counting(faces, counted, tally):
    thrown = side(faces)
    values, words = list(BEST_SET.faces(thrown)), BEST_SET.tally(thrown)
    marks = zip(values, BEST_SET.marks(thrown, values, None, won=True), strict=True)
    assert [value for value, mark in marks if mark is Mark.DECIDED] == counted
    assert words.message % words.values == tally


def test_a_real_best_set_is_shown_among_unread_dice():
    real = Side(pool_of(Rules(), [Hand(4)]), True, {"set0": 4, "count0": 2})
    assert BEST_SET.told(real) == [4, 4]
    marks = BEST_SET.marks(real, [4, 4, UNREAD, UNREAD], None, won=True)
    assert marks == [Mark.DECIDED, Mark.DECIDED, Mark.IDLE, Mark.IDLE]


@pytest.mark.parametrize(
    ("reading", "score"), [("highest-die", 6), ("highest-set", 12), ("best-set", 12), ("sum", 20)]
)
def test_further_sixes_join_the_pool_and_the_face_that_ends_them_does_not(reading, score):
    reader, pool = READINGS[reading], pool_of(Rules(), [Hand(3, spell=Magic.COMBAT)])
    thrown = Side(reader.throw(pool, showing(6, 6, 4, 4, 4)))
    assert (reader.score(thrown), reader.sixes(thrown, 0)) == (score, 2)


def test_sums_settle_an_exchange():
    rules, plain, odd = PRESETS["risus"].rules, [Hand(3)], [Hand(2, inappropriate=True)]
    helped = Side(laid_out([*side("4 3 2").dice, *side("6 5 5", six_only=True).dice]))
    exchanges = [
        (side("6 2 1"), side("5 5"), (plain, plain)),
        (side("4 4"), side("3 2 2"), (odd, plain)),
        (helped, side("6 4 4"), (plain, plain)),
        (side("6 2"), side("4 4"), (plain, plain)),
    ]
    outcomes = [combat.settle(rules, a, b, showing(), hands) for a, b, hands in exchanges]
    assert [(one.verdict.scores, one.verdict.winner, one.blow.loss) for one in outcomes] == [
        ((9, 10), 1, 1),
        ((8, 7), 0, 3),
        ((15, 14), 0, 1),
        ((8, 8), None, 0),
    ]


def test_a_funky_helper_adds_six_for_six_or_more():
    helpers = [Die(sides=12, face=face, six_only=True) for face in (11, 6, 5)]
    assert SUM.score(Side(laid_out([Die(sides=8, face=7), *helpers]))) == 19


@pytest.mark.parametrize("reader", READINGS.values(), ids=READINGS)
def test_each_reading_has_an_example_with_a_winner_and_a_ladder_that_can_be_played(reader):
    first, second = (side(" ".join(map(str, faces))) for faces in reader.example)
    assert reader.compare(first, second).winner is not None
    pool = pool_of(Rules(), [Hand(4)])
    chances = [
        reader.chance_to_meet(pool, step.number) for step in Rules(reading=reader.key).ladder
    ]
    assert chances == sorted(set(chances), reverse=True)
    assert chances[0] > 0.75
