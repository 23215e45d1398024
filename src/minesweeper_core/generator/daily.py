"""The board of a date: the same on every device, for ever.

A version must never change once a date has used it. To change the boards, add one with a future first date.

Give it a function in `_VERSIONS`, a date by which installed apps have updated, and boards in
tests/generator/pinned.json. The output of `Chance`, `scatter` and the `Field` layout must not change either.
If the solver ever ran out of steps on a draw, `daily_board` would raise, and not pick another board.
"""

from collections.abc import Callable

from ..messages import InputError, msg
from ..rules.sizes import ALIASES, DIFFICULTIES, Size
from ..work import Work
from .chance import Chance
from .effort import Effort, metered
from .grades import GradedBoard, Unverifiable
from .no_guess import NoBoardFound, not_found, try_random_board

_DAYS_IN_MONTH = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def _version_1(day: int, size: Size) -> Effort[GradedBoard]:
    chance = Chance(Chance(day * 1000 + size.mines).bits64())
    start = chance.below(size.width * size.height)
    while True:
        found = yield from try_random_board(size, start, chance, None, insist=True)
        # The start square is opened for the player, and must leave ten squares or more to play.
        if found and (found.board.safe ^ found.board.cascade(1 << start)).bit_count() >= 10:
            return found


# Each version's first date as the number YYYYMMDD, oldest first.
_VERSIONS: tuple[tuple[int, Callable[[int, Size], Effort[GradedBoard]]], ...] = ((0, _version_1),)


def daily_version(date: str) -> int:
    """The version that makes the boards of an ISO date, counted from 1."""
    day = _day_number(date)
    return sum(first_day <= day for first_day, _ in _VERSIONS)


def daily_board(date: str, difficulty: str) -> Work[GradedBoard]:
    """The no-guess board of an ISO date, to be opened at `board.start`."""
    name = difficulty.strip().lower()
    size = DIFFICULTIES.get(ALIASES.get(name, name))
    if size is None:
        raise InputError(msg("Daily boards are for Beginner, Intermediate and Expert."))
    _, make = _VERSIONS[daily_version(date) - 1]
    try:
        found = yield from metered(make(_day_number(date), size), None)
    except Unverifiable:
        # Passing over this draw would let the solver's limits choose the board, and those may change.
        found = None
    if found is None:
        raise NoBoardFound(not_found())
    return found


def _day_number(date: str) -> int:
    parts = date.strip().split("-")
    digits = "".join(parts)
    if [len(part) for part in parts] == [4, 2, 2] and digits.isascii() and digits.isdigit():
        year, month, day = map(int, parts)
        leap_day = month == 2 and year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
        if 1 <= month <= 12 and 1 <= day <= _DAYS_IN_MONTH[month - 1] + leap_day:
            return int(digits)
    raise InputError(msg("A date is a day of the calendar, written like 2027-01-31."))
