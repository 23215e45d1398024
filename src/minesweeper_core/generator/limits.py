"""Which no-guess boards can be asked for, known without searching."""

from ..messages import InputError, Message, msg
from ..rules.sizes import OPENING_SQUARES, Size, playable
from .grades import Grade


class NoBoardFound(InputError):
    """`fewer_mines` is a mine count to offer instead, or None where fewer would not help."""

    def __init__(self, message: Message, fewer_mines: int | None = None) -> None:
        super().__init__(message)
        self.fewer_mines = fewer_mines


def most_mines(width: int, height: int, logic: Grade | None = None) -> int:
    return width * height - OPENING_SQUARES


def check_request(size: Size, logic: Grade | None = None) -> None:
    playable(*size)
