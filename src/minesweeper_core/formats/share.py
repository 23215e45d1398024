"""The code in a `#board=` link: a layout and its start square, in letters and digits only.

    version (1 digit), width, height (2 each), mines, start (3 each), layout, check (5)

All are numbers in base 62. The layout is its rank among all layouts of that size and mine count,
which is as short as a code can be. The header therefore fixes the length, and a cut code is known as such.
"""

from math import comb

from ..messages import InputError, msg
from ..rules.board import Board
from ..rules.grid import MAX_SIDE, grid_of
from ..rules.sizes import Size
from .codes import Scheme, length_of, written

VERSION = 1


def layout_length(fields: list[int]) -> int | None:
    _, width, height, mines, start = fields
    if max(width, height) > MAX_SIDE or max(mines, start) >= width * height:
        return None
    return length_of(comb(width * height, mines) - 1)


SCHEME = Scheme(
    key="board",
    salt="",
    header=(1, 2, 2, 3, 3),
    body_length=layout_length,
    version=VERSION,
    absent=msg("This is not a link to a board."),
    cut=msg("This board link is cut short. Copy the whole link and try again."),
    altered=msg("This board link has been altered. Ask for it again."),
    newer=msg("This board link needs a newer version of the game."),
)


def encode(board: Board) -> str:
    if board.start is None:
        raise ValueError("a shared board needs a start square")
    return SCHEME.encode((VERSION, *board.size, board.start), layout_digits(board))


def decode(text: str) -> Board:
    """The board of a code, or of a link anywhere in the text."""
    (_, width, height, count, start), rank = SCHEME.decode(text)
    board = board_of(Size(width, height, count), start, rank)
    if board is None:
        raise InputError(SCHEME.altered)
    return board


def layout_digits(board: Board) -> str:
    return written(_rank(board), length_of(comb(board.grid.area, board.size.mines) - 1))


def board_of(size: Size, start: int, rank: int) -> Board | None:
    """None if no layout has this rank, or if it has a mine on the start."""
    area = size.width * size.height
    if rank >= comb(area, size.mines):
        return None
    mines = _unrank(rank, area, size.mines)
    return None if mines >> start & 1 else Board(grid_of(size.width, size.height), mines, start)


def _rank(board: Board) -> int:
    """The sum of comb(square, k) over the k-th mine, counting from 1: the combinatorial number system."""
    rank, seen, ways = 0, 0, 1  # ways is comb(square, seen)
    for square, is_mine in enumerate(board.grid.spread(board.mines)):
        if is_mine:
            rank += ways * (square - seen) // (seen + 1)
            seen += 1
            ways = ways * (square + 1) // seen
        else:
            ways = ways * (square + 1) // (square + 1 - seen)
    return rank


def _unrank(rank: int, area: int, count: int) -> int:
    mines, ways = 0, comb(area, count)  # ways is comb(square + 1, count)
    for square in reversed(range(area)):
        without = ways * (square + 1 - count) // (square + 1)
        if rank >= without:
            mines |= 1 << square
            rank, ways, count = rank - without, ways - without, count - 1
        else:
            ways = without
    return mines
