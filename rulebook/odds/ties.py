"""Die by die, among dice that are all alike."""

from functools import cache
from operator import mul

from rulebook.odds import choices, ways_to_have_more


class TieBreak:
    """One question leads to many that others lead to as well, so it remembers its answers."""

    def __init__(self) -> None:
        self.ways = cache(self._ways)
        self._showing = cache(self._ways_to_show)

    def _ways_to_show(self, face: int, dice: int) -> list[int]:
        """By how many show it, when none shows more."""
        return [picks * (face - 1) ** (dice - k) for k, picks in enumerate(choices(dice))]

    def _ways(self, face: int, a: int, b: int) -> tuple[int, int]:
        """That a dice beat, and equal, b dice when none is above `face`."""
        if face <= 0:
            return 0, int(a == b == 0)
        if face == 1:
            return int(a > b), int(a == b)
        wins, draws = ways_to_have_more(self._showing(face, a), self._showing(face, b)), 0
        for k, times in enumerate(map(mul, choices(a), choices(b))):
            won, drawn = self.ways(face - 1, a - k, b - k)
            wins, draws = wins + times * won, draws + times * drawn
        return wins, draws
