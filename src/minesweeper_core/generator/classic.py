"""Classic boards: every layout that spares the first move is equally likely."""

from ..rules.board import Board
from ..rules.grid import grid_of, mask_of
from ..rules.sizes import Size
from .chance import Chance


def classic_board(size: Size, start: int, chance: Chance, *, opening: bool = True) -> Board:
    """Spare `start` and its neighbours, or without `opening` only `start` itself."""
    grid = grid_of(size.width, size.height)
    spared = grid.dilate(1 << start) if opening else 1 << start
    free = [square for square, taken in enumerate(grid.spread(spared)) if not taken]
    for placed in range(size.mines):
        pick = placed + chance.below(len(free) - placed)
        free[placed], free[pick] = free[pick], free[placed]
    return Board(grid, mask_of(free[: size.mines]), start)
