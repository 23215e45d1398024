"""The Journey: a hundred fixed boards in ten chapters. `python -m tools.journey` made journey.txt."""

from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from ..messages import InputError, Message, msg
from ..rules.board import Board
from ..rules.grid import grid_of
from ..rules.sizes import JOURNEY_BOARDS

BOARDS_A_CHAPTER = 10


class Chapter(NamedTuple):
    title: Message
    lessons: tuple[str, ...]  # the keys of those that open it


CHAPTERS = (
    Chapter(msg("What the numbers mean"), ("numbers", "flags")),
    Chapter(msg("Chording"), ("chording",)),
    Chapter(msg("The {pattern} pattern", pattern="1-1"), ("1-1",)),
    Chapter(msg("The {pattern} pattern", pattern="1-2"), ("1-2",)),
    Chapter(msg("1-2-1 and 1-2-2-1"), ("1-2-1", "1-2-2-1")),
    Chapter(msg("Subtracting known mines"), ("reducing",)),
    Chapter(msg("Any two numbers"), ("two-numbers",)),
    Chapter(msg("Counting mines"), ("counting",)),
    Chapter(msg("Three numbers together"), ("several-numbers",)),
    Chapter(msg("Chains of numbers"), ("long-chains",)),
)


class Level(NamedTuple):
    """`clicks` is the 3BV that is left once the start is open. generator/stalls.py explains stalls."""

    number: int
    board: Board
    clicks: int
    stalls: int
    deep: int

    @property
    def chapter(self) -> Chapter:
        return CHAPTERS[(self.number - 1) // BOARDS_A_CHAPTER]

    @property
    def place(self) -> int:
        """In its chapter, from 1."""
        return (self.number - 1) % BOARDS_A_CHAPTER + 1

    @property
    def par_ms(self) -> int:
        ms = 10_000 + 1_500 * self.clicks + 6_000 * self.stalls + 20_000 * self.deep
        return -(-ms // 5_000) * 5_000


def numbers_of(chapter: Chapter) -> range:
    first = CHAPTERS.index(chapter) * BOARDS_A_CHAPTER + 1
    return range(first, first + BOARDS_A_CHAPTER)


@cache
def level(number: int) -> Level:
    if not 1 <= number <= JOURNEY_BOARDS:
        raise InputError(msg("The Journey has boards 1 to {last}.", last=JOURNEY_BOARDS))
    # The first line names the columns.
    *figures, mines = (get_data(__package__ or "", "journey.txt") or b"").splitlines()[number].split()
    width, height, start, clicks, stalls, deep = map(int, figures)
    return Level(number, Board(grid_of(width, height), int(mines, 16), start), clicks, stalls, deep)
