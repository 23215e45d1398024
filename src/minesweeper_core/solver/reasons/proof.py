"""A reason as plain data, before any words."""

from enum import IntEnum
from typing import NamedTuple


class Kind(IntEnum):
    """Simplest first."""

    ONE_NUMBER = 1
    TWO_NUMBERS = 2
    SEVERAL_NUMBERS = 3
    MINE_COUNT = 4


class Proof(NamedTuple):
    """The numbers on `clues` prove `safe` and `mines`, given `known_safe` and `known_mines`. All are masks.

    Only a MINE_COUNT uses the mine total. No number can be left out, unless the budget ran out first and
    `minimal` is False. `pattern` is "1-1", "1-2", "1-2-1" or "1-2-2-1", read after taking known mines off
    each number, and `pattern_clues` is its whole line of numbers, of which `clues` are the two needed.
    """

    kind: Kind
    clues: int
    safe: int
    mines: int
    known_safe: int
    known_mines: int
    pattern: str | None = None
    pattern_clues: int = 0
    minimal: bool = True


class Step(NamedTuple):
    """A deduction, and the squares that it is there to prove."""

    deduction: Proof
    goal: int
