"""The Highest Die: a roll scores its best face times the number showing it. And its exact odds."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate, product
from math import comb, prod

from rulebook.dice import Pool, compared
from rulebook.odds import Odds
from rulebook.readings.base import Reading, face_question, further_sixes
from rulebook.refusal import Words, gettext_noop
from rulebook.sides import Ask, Question, Side

# When both sides explode, runs of sixes longer than this are counted as this long.
_FURTHEST = 14

# By (best face, how many show it), then by how many dice are lower: the ways, not counting theirs.
Sets = dict[tuple[int, int], Counter[int]]


def _further_sixes(sixes: int, room: int, scale: int) -> list[int]:
    """The ways, out of 6 to the `scale`, of 0, 1, … further sixes. The last is `room` or more."""
    ways = [
        comb(n + sixes - 1, n) * 5**sixes * 6 ** (scale - n - sixes)
        for n in range(room if sixes else 0)
    ]
    return [*ways, 6**scale - sum(ways)]


def _sets(pool: Pool, most: int) -> tuple[Sets, int]:
    """Every way that the pool can come up, counting more than `most` sixes as that many."""
    dice, exploding = len(pool), sum(die.explodes for die in pool)
    scale = most if exploding else 0
    sets: Sets = defaultdict(Counter)
    for best, count in product(range(1, 6), range(1, dice + 1)):
        sets[best, count][dice - count] = comb(dice, count) * 6**scale
    for wild, tame in product(range(exploding + 1), range(dice - exploding + 1)):
        thrown, count = comb(exploding, wild) * comb(dice - exploding, tame), wild + tame
        for further, ways in enumerate(_further_sixes(wild, most - count, scale) if count else ()):
            sets[6, count + further][dice - count] += thrown * ways
    return sets if pool else {(0, 0): Counter({0: 1})}, 6 ** (dice + scale)


def _totals(sets: Sets) -> dict[tuple[int, int], int]:
    """By (score, best face), which is the order in which they rank."""
    return {
        (best * count, best): sum(ways * (best - 1) ** lower for lower, ways in rest.items())
        for (best, count), rest in sets.items()
    }


def _both(first: Pool, second: Pool) -> tuple[Sets, Sets, int]:
    most = max(len(first), len(second)) + 1
    most += _FURTHEST * all(any(die.explodes for die in pool) for pool in (first, second))
    (ours, our_throws), (theirs, their_throws) = _sets(first, most), _sets(second, most)
    return ours, theirs, our_throws * their_throws


def work(first: Pool, second: Pool) -> int:
    """In the units of `odds.work`."""
    exploding = [1 + sum(die.explodes for die in pool) for pool in (first, second)]
    return 12 * max(len(first), len(second)) ** 2 * prod(exploding)


def odds(first: Pool, second: Pool) -> Odds:
    @cache
    def tie_break(face: int, a: int, b: int) -> tuple[int, int]:
        """The ways that a dice beat, and equal, b dice when none is above `face`."""
        if face <= 0:
            return 0, int(a == b == 0)
        fewer = [0, *accumulate(comb(b, k) * (face - 1) ** (b - k) for k in range(b + 1))]
        wins = sum(comb(a, k) * (face - 1) ** (a - k) * fewer[min(k, b + 1)] for k in range(a + 1))
        draws = 0
        for k in range(min(a, b) + 1):
            later, ways = tie_break(face - 1, a - k, b - k), comb(a, k) * comb(b, k)
            wins, draws = wins + ways * later[0], draws + ways * later[1]
        return wins, draws

    ours, theirs, throws = _both(first, second)
    our_totals, their_totals = _totals(ours), _totals(theirs)
    wins = draws = below = 0
    for rank in sorted(our_totals | their_totals):
        wins += our_totals.get(rank, 0) * below
        below += their_totals.get(rank, 0)
    for best, count in ours.keys() & theirs.keys():
        for (a, ways), (b, their_ways) in product(
            ours[best, count].items(), theirs[best, count].items()
        ):
            won, drawn = tie_break(best - 1, a, b)
            wins, draws = wins + ways * their_ways * won, draws + ways * their_ways * drawn
    return Odds(*(Fraction(ways, throws) for ways in (wins, draws, throws - wins - draws)))


class HighestSet(Reading):
    key = "highest-set"
    position = 2
    title = gettext_noop("Highest die, times its count")
    explanation = gettext_noop(
        "A roll scores its highest face times the number of dice that show it. Lower faces never "
        "score, however many match. On equal scores, compare the dice from the top down."
    )
    example = (4, 4, 3, 2), (6, 1)
    ladder = (
        (gettext_noop("Regular"), 5),
        (gettext_noop("Challenging"), 6),
        (gettext_noop("Heroic"), 10),
    )

    def _best_set(self, side: Side) -> tuple[int, int]:
        """The highest face and how many show it, explosions included."""
        best = self.face(side, 0)
        if not (side.real and best):
            return best, list(self.faces(side)).count(best)
        return best, self._showing(side, best) + self._exploded(side)

    def score(self, side: Side) -> int:
        return prod(self._best_set(side))

    def tally(self, side: Side) -> Words:
        face, count = self._best_set(side)
        message = "%(score)s (%(count)s × %(face)s)" if count > 1 else "%(score)s"
        return Words(message, score=face * count, count=count, face=face)

    def counted(self, side: Side, values: Sequence[int]) -> list[bool]:
        count = self._best_set(side)[1]
        return [place < count for place in range(len(values))]

    def has(self, side: Side, place: int) -> bool:
        if not side.real or any(die.six_only for die in side.dice):
            return super().has(side, place)
        return place < len(compared(side.dice)) + self._exploded(side)

    def real_faces(self, side: Side) -> Iterator[int]:
        dice = compared(side.dice)
        plain = sum(not die.six_only for die in dice)
        if not (best := dice and side.answer(face_question(range(1, 7) if plain else (0, 6), 0))):
            return
        yield best
        count, most = self._best_set(side)[1], best - 1
        yield from [best] * (count - 1)
        showing = self._showing(side, best)
        if best == 6:
            prompt = gettext_noop("How many of those sixes are on pale dice?")
            picky = range(max(showing - plain, 0), min(len(dice) - plain, showing) + 1)
            showing -= side.answer(Question(Ask.PICKY, picky, prompt))
        for place in range(count, count + plain - showing):
            most = side.answer(face_question(range(1, most + 1), place))
            yield most

    def _showing(self, side: Side, best: int) -> int:
        count = sum(best == 6 or not die.six_only for die in compared(side.dice))
        options = range(1 if best > 1 else count, count + 1)
        prompt = gettext_noop("How many dice show %(face)s?")
        return side.answer(Question(Ask.COUNT, options, prompt, face=best))

    def _exploded(self, side: Side) -> int:
        return sum(more for _, more in self._casters_sixes(side).values())

    def real_sixes(self, side: Side, caster: int) -> tuple[int, int]:
        return self._casters_sixes(side).get(caster, (0, 0))

    def _casters_sixes(self, side: Side) -> dict[int, tuple[int, int]]:
        casters = sorted({die.owner for die in side.dice if die.explodes})
        if not casters or self.face(side, 0) != 6:
            return {}
        found, sixes, dice = {}, self._showing(side, 6), len(compared(side.dice))
        prompt = gettext_noop("How many of those sixes did %(name)s roll?")
        for caster in casters:
            own = sum(die.owner == caster for die in compared(side.dice))
            dice -= own
            possible = range(max(sixes - dice, 0), min(own, sixes) + 1)
            theirs = side.answer(Question(Ask.SIXES, possible, prompt, caster))
            more = further_sixes(side, caster) if theirs else 0
            found[caster], sixes = (theirs, more), sixes - theirs
        return found

    def scores(self, pool: Pool) -> Mapping[int, Fraction]:
        sets, throws = _sets(compared(pool), len(pool) + 1 + _FURTHEST)
        chances: dict[int, Fraction] = defaultdict(Fraction)
        for (score, _best), ways in _totals(sets).items():
            chances[score] += Fraction(ways, throws)
        return chances

    def odds(self, first: Pool, second: Pool) -> Odds:
        return odds(compared(first), compared(second))

    def work(self, first: Pool, second: Pool) -> int:
        return work(first, second)


READING = HighestSet()
