"""What a total says of the real dice that made it."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple


class Fall(NamedTuple):
    """One way that a die can come up."""

    face: int  # the first, if it is rolled again
    value: int  # what that counts as
    adds: int  # to the total


# The totals that can be made are kept as the bits of a number.
def _adding(totals: int, falls: Iterable[Fall]) -> int:
    return reduce(or_, (totals << adds for adds in {fall.adds for fall in falls}), 0)


def possible_totals(dice: Sequence[Sequence[Fall]]) -> list[int]:
    totals = reduce(_adding, dice, 1)
    return [total for total in range(totals.bit_length()) if totals >> total & 1]


def possible_best(dice: Sequence[Sequence[Fall]], total: int) -> list[int]:
    """The values that the best die can have."""

    def can_be(best: int) -> bool:
        without, with_it = 1, 0
        for falls in dice:
            lower = [fall for fall in falls if fall.value < best]
            equal = [fall for fall in falls if fall.value == best]
            with_it = _adding(with_it, lower) | _adding(with_it | without, equal)
            without = _adding(without, lower)
        return bool(with_it >> total & 1)

    return list(filter(can_be, sorted({fall.value for falls in dice for fall in falls})))
