"""The named sizes, and the limits of a custom board."""

from typing import NamedTuple

from ..messages import InputError, msg
from .grid import MAX_SIDE

MIN_SIDE = 4
OPENING_SQUARES = 9


class Size(NamedTuple):
    width: int
    height: int
    mines: int

    @property
    def difficulty(self) -> str:
        return _NAMES_BY_SIZE.get(self, "custom")


DIFFICULTIES = {"beginner": Size(9, 9, 10), "intermediate": Size(16, 16, 40), "expert": Size(30, 16, 99)}
# Shaped for an upright phone. They have no daily boards.
PHONE_SIZES = {"pocket": Size(10, 16, 25), "pocket-expert": Size(10, 16, 33)}
NAMED_SIZES = DIFFICULTIES | PHONE_SIZES
_NAMES_BY_SIZE = {size: name for name, size in NAMED_SIZES.items()}
ALIASES = {"easy": "beginner", "medium": "intermediate", "hard": "expert"}
FIRST_CUSTOM = Size(10, 10, 10)
JOURNEY_BOARDS = 100


def playable(width: int, height: int, mines: int) -> Size:
    """The size, if a new game can have it."""
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        raise InputError(
            msg(
                "Width and height must be whole numbers from {least} to {most}.",
                least=MIN_SIDE,
                most=MAX_SIDE,
            )
        )
    most = width * height - OPENING_SQUARES
    if not 1 <= mines <= most:
        raise InputError(
            msg(
                "A board of {width} by {height} takes 1 to {most} mines.",
                width=width,
                height=height,
                most=most,
            )
        )
    return Size(width, height, mines)
