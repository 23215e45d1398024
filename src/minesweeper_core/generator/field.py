"""The generator's padded masks, which have an empty column after each row.

Shifts then need no masking at the edges. Everything in this package that takes a `Field` uses padded masks.
"""

from functools import lru_cache

from ..rules.board import Board
from ..rules.grid import grid_of

# Two numbers up to two columns apart must be told from each other by their distance in bits.
_LEAST_STRIDE = 5


class Field:
    """Get one from `field_of`."""

    def __init__(self, width: int, height: int) -> None:
        self.grid = grid_of(width, height)
        self.stride = max(width + 1, _LEAST_STRIDE)
        self.length = self.stride * height
        # The steps of effort that a round of some twenty operations on whole masks takes.
        self.round_steps = 2 + self.length // 600
        self._row = (1 << width) - 1
        self._row_starts = [(row * width, row * self.stride) for row in range(height)]
        self.everything = self.padded(self.grid.everything)
        ends = 1 | 1 << width - 1
        self.corners = ends | ends << self.length - self.stride

    def padded(self, mask: int) -> int:
        """Convert a mask of the grid to a padded one."""
        return sum([(mask >> plain & self._row) << padded for plain, padded in self._row_starts])

    def plain(self, mask: int) -> int:
        """Convert a padded mask back to one of the grid."""
        return sum([(mask >> padded & self._row) << plain for plain, padded in self._row_starts])

    def padded_bit(self, square: int) -> int:
        column, row = self.grid.position(square)
        return 1 << row * self.stride + column

    def dilate(self, mask: int) -> int:
        wide = mask | mask << 1 | mask >> 1
        return (wide | wide << self.stride | wide >> self.stride) & self.everything

    def within(self, mask: int, distance: int) -> int:
        """The squares no further than this from the mask."""
        for _ in range(distance):
            mask = self.dilate(mask)
        return mask

    def board(self, mines: int, start: int) -> Board:
        return Board(self.grid, self.plain(mines), start)


@lru_cache(maxsize=8)
def field_of(width: int, height: int) -> Field:
    return Field(width, height)
