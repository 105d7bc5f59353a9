"""Real dice of any sizes, none exploding, read one by one from the best down."""

from collections import Counter
from collections.abc import Iterator
from operator import le

from rulebook.dice import Die, compared
from rulebook.real_dice.questions import face_at
from rulebook.sides import Side, Unanswered


def faces(side: Side) -> Iterator[int]:
    dice = compared(side.dice)
    plain = sorted((die.sides for die in dice if not die.six_only), reverse=True)
    pale = sum(die.six_only and die.sides >= 6 for die in dice)
    read: list[int] = []
    while face := face_at(side, len(read), _next_options(read, plain, pale)):
        read.append(face)
        yield face


def _next_options(read: list[int], plain: list[int], pale: int) -> list[int]:
    """`plain` holds sizes, from the largest down."""
    sixes = read.count(6)
    # Most is left open if the sixes so far were on pale dice.
    used = len(read) - min(sixes, pale)
    options = {*range(1, plain[used] + 1)} if used < len(plain) else set()
    options |= {6} if sixes < pale else set()
    if 0 <= (on_pale := len(read) - len(plain)) <= min(sixes, pale):
        on_plain = sorted((Counter(read) - Counter({6: on_pale})).elements(), reverse=True)
        options |= {0} if all(map(le, on_plain, plain)) else set()
    return sorted(face for face in options if not read or face <= read[-1])


def possible_faces(side: Side, die: Die) -> list[int]:
    """Of a d6 that is compared."""
    read: list[int] = []
    unread: set[int] = set()
    try:
        read.extend(faces(side))
    except Unanswered as need:
        unread = {*range(1, max(need.question.options) + 1)}
    dice = compared(side.dice)
    others = [one.showing(side.shown(one)) for one in dice if one != die and side.shown(one)]
    unclaimed = Counter(read) - Counter(others)
    values = set(unclaimed)
    if unclaimed.total() < len(dice) - len(others):  # so it need not be one of those
        values |= {0, *unread}
    plain = sum(not one.six_only for one in dice)
    no_pale_six = not unread and len(read) == plain
    no_plain_six = len(read) - read.count(6) >= plain
    if no_pale_six if die.six_only else no_plain_six:
        values.discard(6)
    return [face for face in range(1, 7) if die.showing(face) in values]
