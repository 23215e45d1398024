"""The parts of a board that can be cut out as a puzzle."""

from itertools import product
from typing import NamedTuple

from ...rules.board import Board
from ...rules.grid import Grid, grid_of


class Window(NamedTuple):
    grid: Grid  # the whole board's grid
    left: int
    top: int
    width: int
    height: int

    def cut(self, mask: int) -> int:
        mask >>= self.top * self.grid.width + self.left
        line = (1 << self.width) - 1
        return sum((mask >> row * self.grid.width & line) << row * self.width for row in range(self.height))

    def board(self, whole: Board) -> Board:
        """The numbers at a cut edge lose their mines beyond it, so everything must be proven afresh."""
        return Board(grid_of(self.width, self.height), self.cut(whole.mines))


def windows_around(grid: Grid, square: int, sides: tuple[int, ...]) -> list[Window]:
    """For each of the `sides` in turn, the windows that have the square near their middle."""
    column, row = grid.position(square)
    windows = []
    for side, across, down in product(sides, (0, -1, 1), (0, -1, 1)):
        width, height = min(side, grid.width), min(side, grid.height)
        left = min(max(column - width // 2 + across, 0), grid.width - width)
        top = min(max(row - height // 2 + down, 0), grid.height - height)
        windows.append(Window(grid, left, top, width, height))
    return list(dict.fromkeys(windows))
