"""The code in a `#challenge=` link: a board or a daily, and one or two runs at it.

    version (1 digit), width, height (2 each), mines, start (3 each), kind (1), layout, runs, check (5)

All are in base 62, and the layout is as in share.py. `kind` is 1 for a reply, which has two runs, plus
2 for a daily, which has its number in place of the start and no layout. A run is its milliseconds (5), its
flags (1: 1 for help, plus 2 for a loss) and a digit for each sample of its pace.
"""

from typing import NamedTuple

from ..messages import InputError, msg
from ..rules.board import Board
from ..rules.race import FULL, SAMPLES, Run
from ..rules.sizes import DIFFICULTIES, Size
from . import share
from .codes import BASE, DIGITS, Scheme, value_of, written

VERSION = 1
LONGEST_MS = 24 * 3_600_000
LAST_DAILY = BASE**3 - 1
_DAILY_SAMPLES = 8  # fewer, since that link is meant to be short
_REPLY, _DAILY = 1, 2
_ASSISTED, _LOST = 1, 2
_MS_DIGITS = 5


class Challenge(NamedTuple):
    """It has a board or a daily's number. In a reply, the run that it answers follows the sender's."""

    size: Size
    board: Board | None
    daily: int
    runs: tuple[Run, ...]

    @property
    def rival(self) -> Run | None:
        """The run to race. Only a lost daily has none."""
        won = [run for run in self.runs if run.won]
        return won[0] if won else None


def _sample_count(kind: int) -> int:
    return _DAILY_SAMPLES if kind & _DAILY else SAMPLES


def _runs_length(kind: int) -> int:
    return (1 + (kind & _REPLY)) * (_MS_DIGITS + 1 + _sample_count(kind))


def _body_length(fields: list[int]) -> int | None:
    kind = fields[-1]
    layout = 0 if kind & _DAILY else share.layout_length(fields[:-1])
    return None if layout is None or kind > _REPLY | _DAILY else layout + _runs_length(kind)


SCHEME = Scheme(
    key="challenge",
    salt="challenge",
    header=(1, 2, 2, 3, 3, 1),
    body_length=_body_length,
    version=VERSION,
    absent=msg("This is not a link to a challenge."),
    cut=msg("This challenge link is cut short. Copy the whole link and try again."),
    altered=msg("This challenge link has been altered. Ask for it again."),
    newer=msg("This challenge link needs a newer version of the game."),
)


def encode(challenge: Challenge) -> str:
    size, board, daily, runs = challenge
    if max(run.ms for run in runs) > LONGEST_MS:
        raise InputError(msg("A game that took over 24 hours cannot be a challenge."))
    kind = (0 if board else _DAILY) | (len(runs) - 1)
    body = share.layout_digits(board) if board else ""
    for run in runs:
        flags = _ASSISTED * run.assisted | _LOST * (not run.won)
        pace = run.with_samples(_sample_count(kind)).pace
        body += written(run.ms, _MS_DIGITS) + "".join(DIGITS[each] for each in (flags, *pace))
    return SCHEME.encode((VERSION, *size, (board.start or 0) if board else daily, kind), body)


def decode(text: str) -> Challenge:
    """The challenge of a code, or of a link anywhere in the text."""
    (_, width, height, mines, start, kind), body = SCHEME.decode(text)
    rank, rest = divmod(body, BASE ** _runs_length(kind))
    digits, length = written(rest, _runs_length(kind)), _runs_length(kind & _DAILY)
    size, runs = (
        Size(width, height, mines),
        tuple(_parse_run(digits[at : at + length]) for at in range(0, len(digits), length)),
    )
    if kind & _DAILY:
        if not start or size not in DIFFICULTIES.values():
            raise InputError(SCHEME.altered)
        return Challenge(size, None, start, runs)
    board = share.board_of(size, start, rank)
    if board is None or not any(run.won for run in runs):
        raise InputError(SCHEME.altered)
    return Challenge(size, board, 0, runs)


def _parse_run(digits: str) -> Run:
    ms, (flags, *pace) = value_of(digits[:_MS_DIGITS]), map(value_of, digits[_MS_DIGITS:])
    won = not flags & _LOST
    if (
        not 0 < ms <= LONGEST_MS
        or flags > _ASSISTED | _LOST
        or pace != sorted(pace)
        or (won and pace[-1] < FULL)
    ):
        raise InputError(msg("This challenge link holds a time or pace that no game can have."))
    return Run(ms, won, bool(flags & _ASSISTED), tuple(pace))
