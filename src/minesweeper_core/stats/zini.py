"""ZiNi: a greedy estimate of the fewest clicks that clear a known layout with flags and chords."""

from ..rules.board import Board
from ..rules.grid import squares
from .figures import groups, lone_numbers

_NEVER = -100


def zini(board: Board) -> int:
    grid = board.grid
    lone = lone_numbers(board)
    openings = [(blanks, grid.dilate(blanks)) for blanks in groups(grid, board.blanks)]
    # For each number, the openings that it rims, by one blank each.
    rimmed: dict[int, int] = {}
    for blanks, area in openings:
        for square in squares(area):
            rimmed[square] = rimmed.get(square, 0) | blanks & -blanks
    hidden, unflagged = board.safe, board.mines

    def gain(square: int) -> int:
        if board.mines >> square & 1:
            return _NEVER
        around = grid.neighbours(square)
        units = ((around | 1 << square) & lone | rimmed.get(square, 0)) & hidden
        return units.bit_count() - (around & unflagged).bit_count() - 1 - (hidden >> square & 1)

    # Ties go to the first square in column-major order, as in other programs.
    order = [row * grid.width + column for column in range(grid.width) for row in range(grid.height)]
    place = {square: at for at, square in enumerate(order)}
    gains = [gain(square) for square in order]
    units = (square for square in order if (hidden & (lone | board.blanks)) >> square & 1)
    clicks = 0
    while hidden:
        best = max(gains)
        if best >= 0:
            square = order[gains.index(best)]
            around = grid.neighbours(square)
            flags, seeds = around & unflagged, (around | 1 << square) & hidden
            clicks += (hidden >> square & 1) + flags.bit_count() + 1
        else:
            flags, seeds = 0, 1 << next(units)
            clicks += 1
        opened = board.cascade(seeds) & hidden
        hidden ^= opened
        unflagged ^= flags
        for square in squares(grid.dilate(opened | flags)):
            gains[place[square]] = gain(square)
    return clicks
