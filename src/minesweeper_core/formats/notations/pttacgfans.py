"""Links of PTTACGfans' ZiNi calculator and LlamaSweeper: `b` is the size, and `m` the mines in base 32."""

import re

from ...rules.grid import grid_of
from ..reading import Reading, Request
from ..recording import board_of_bits
from .common import altered, no_layout, unwrapped

NAME = "PTTACGfans"

_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}


def read(text: str, _: Request) -> list[Reading]:
    size = re.search(r"(?:^|[?&;#\s])b=([0-9]++)", text)
    mines = re.search(r"(?:^|[?&;#\s])m=", text)
    if not size or not mines:
        raise no_layout()
    half, odd = divmod(len(size[1]), 2)
    if size[1] not in _LEVELS and (odd or half > 3):
        raise altered(NAME)
    grid = grid_of(*_LEVELS.get(size[1]) or (int(size[1][:half]), int(size[1][half:])))
    length = -(-grid.area // 5)
    digits = unwrapped(text[mines.end() :], length, NAME)
    if not re.fullmatch("[0-9a-vA-V]+", digits) or int(digits, 32) % (1 << 5 * length - grid.area):
        raise altered(NAME)
    return [Reading(NAME, board_of_bits(grid, int(digits, 32), 5 * length))]
