"""What the GM's brush has done to a picture, over whatever its outlined rooms reveal."""

from dataclasses import dataclass
from functools import lru_cache

from formats.map_shapes import SIZE, Cells, Run, rows_of


@lru_cache(maxsize=4)  # every screen of a table asks after each stroke
def _cells(runs: tuple[Run, ...]) -> Cells:
    return frozenset((i, y) for y, x, length in runs for i in range(x, x + length))


@dataclass(frozen=True, slots=True)
class Fog:
    """In runs, since every roll reads it with its dungeon."""

    cleared_runs: tuple[Run, ...] = ()
    covered_runs: tuple[Run, ...] = ()

    def __post_init__(self) -> None:
        for y, x, length in self.cleared_runs + self.covered_runs:
            if not (0 <= y < SIZE and 0 <= x < x + length <= SIZE):
                raise ValueError("fog off the grid")

    @property
    def cleared(self) -> Cells:
        return _cells(self.cleared_runs)

    @property
    def covered(self) -> Cells:
        return _cells(self.covered_runs)

    def clearing(self, cells: Cells) -> "Fog":
        return Fog(tuple(rows_of(self.cleared | cells)), tuple(rows_of(self.covered - cells)))

    def covering(self, cells: Cells, outlined: Cells) -> "Fog":
        """Of what is outlined, only what is in sight now: a room entered later still shows."""
        covered = self.covered | (cells & outlined)
        return Fog(tuple(rows_of(self.cleared - cells)), tuple(rows_of(covered)))
