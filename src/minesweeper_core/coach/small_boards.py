"""Small random boards for drills and puzzles."""

from ..generator.chance import Chance
from ..generator.classic import classic_board
from ..rules.board import Board
from ..rules.grid import grid_of
from ..rules.sizes import Size

# Chance alone seldom makes these patterns, so their mines are laid along a wall on purpose.
_WALLS = {"1-2": ("..**", ".*.*"), "1-2-1": (".*.*.",), "1-2-2-1": ("..**..",)}
_CLEAR_ROWS = 2


def small_board(key: str, chance: Chance, *, dense: bool = False) -> Board:
    """It has a start. If `key` names a pattern, that pattern is likely to come up."""
    width, height = 6 + chance.below(4), 6 + chance.below(2)
    size = Size(width, height, width * height // (4 if dense else 6) + chance.below(4))
    board = classic_board(size, chance.below(width * height), chance)
    if (walls := _WALLS.get(key)) is None:
        return board
    wall = walls[chance.below(len(walls))]
    grid = grid_of(width, height)
    along, across, length, depth = (1, width, width, height) if chance.below(2) else (width, 1, height, width)
    first = chance.below(length - len(wall) + 1)
    corner = along * first
    if chance.below(2):
        corner, across = corner + (depth - 1) * across, -across
    rows = _CLEAR_ROWS + chance.below(depth - _CLEAR_ROWS - 1)
    mines = board.mines
    for offset, content in enumerate(wall):
        on_wall = corner + offset * along + rows * across
        for row in range(min(rows, _CLEAR_ROWS + 1) + 1):
            mines &= ~(1 << on_wall - row * across)
        mines |= (content == "*") << on_wall
    # Mines beyond both ends keep the opening from spreading round the wall.
    for offset in (-1, len(wall)):
        if 0 <= first + offset < length:
            for row in (rows, rows - 1):
                mines |= bool(chance.below(4)) << corner + offset * along + row * across
    return Board(grid, mines, corner + along + (rows - _CLEAR_ROWS) * across)
