"""Which no-guess boards can be asked for. Whatever passes here exists from every start square."""

from ..messages import InputError, Message, msg
from ..rules.sizes import OPENING_SQUARES, Size, playable
from .grades import Grade

# Beyond these counts some start squares have no board of the grade at all.
_FEWEST_MINES_FOR_HARD_LOGIC = 3
_SAFE_BEYOND_OPENING = {None: 0, Grade.GENTLE: 0, Grade.TRICKY: 2, Grade.FIENDISH: 1}
# Expert's share of mines, at which a search of any size is quick.
_COMFORTABLE_PERCENT = 20


class NoBoardFound(InputError):
    """`fewer_mines` is a mine count to offer instead, or None where fewer would not help."""

    def __init__(self, message: Message, fewer_mines: int | None = None) -> None:
        super().__init__(message)
        self.fewer_mines = fewer_mines


def most_mines(width: int, height: int, logic: Grade | None = None) -> int:
    """The most that a no-guess board of this size, and of this grade if one is given, can have."""
    return width * height - OPENING_SQUARES - _SAFE_BEYOND_OPENING[logic]


def check_request(size: Size, logic: Grade | None = None) -> None:
    """Raise NoBoardFound if the request is hopeless, or InputError if no game can have this size."""
    playable(*size)
    most = most_mines(size.width, size.height, logic)
    if size.mines > most:
        cause = msg("A board of this size that needs such logic can have at most {most} mines.", most=most)
        raise NoBoardFound(cause, most)
    if logic in (Grade.TRICKY, Grade.FIENDISH) and size.mines < _FEWEST_MINES_FOR_HARD_LOGIC:
        least = _FEWEST_MINES_FOR_HARD_LOGIC
        raise NoBoardFound(
            msg("A board that needs such logic must have at least {least} mines.", least=least)
        )


def given_up(size: Size) -> NoBoardFound:
    """The error for a search that has spent its budget."""
    comfortable = size.width * size.height * _COMFORTABLE_PERCENT // 100
    return NoBoardFound(not_found(), comfortable if comfortable < size.mines else None)


def not_found() -> Message:
    return msg("No board was found that logic alone can clear.")
