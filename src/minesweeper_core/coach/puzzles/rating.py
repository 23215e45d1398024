"""The player's level, which follows their results."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from .puzzle import Level

POINTS_PER_LEVEL = 4
MOST_POINTS = POINTS_PER_LEVEL * len(Level) - 1
MOST_TRIES = 200


class PuzzleOutcome(StrEnum):
    QUICK = "quick"
    SOLVED = "solved"
    SHOWN = "shown"
    MISSED = "missed"

    @property
    def is_solved(self) -> bool:
        return self in (PuzzleOutcome.QUICK, PuzzleOutcome.SOLVED)


# The level settles where about two puzzles in three are solved.
_POINTS = {PuzzleOutcome.QUICK: 2, PuzzleOutcome.SOLVED: 1, PuzzleOutcome.SHOWN: -1, PuzzleOutcome.MISSED: -2}


class RatedPuzzle(NamedTuple):
    """One puzzle at the player's level. Tries sort by age, and `points` are the player's after it."""

    number: int
    when: int  # Unix time
    outcome: PuzzleOutcome
    points: int

    @property
    def level(self) -> Level:
        return Level(1 + self.points // POINTS_PER_LEVEL)


def solved_in(ms: int, level: Level) -> PuzzleOutcome:
    """The outcome of a solved puzzle. It is quick within 5 s at level 1, and 2 s more for each level."""
    return PuzzleOutcome.QUICK if ms <= 3000 + 2000 * level else PuzzleOutcome.SOLVED


def level_after(tries: Sequence[RatedPuzzle]) -> Level:
    return tries[-1].level if tries else Level.ONE_NUMBER


def with_try(tries: Sequence[RatedPuzzle], outcome: PuzzleOutcome, when: int) -> list[RatedPuzzle]:
    number, points = (tries[-1].number, tries[-1].points) if tries else (0, 0)
    points = min(max(points + _POINTS[outcome], 0), MOST_POINTS)
    return [*tries, RatedPuzzle(number + 1, when, outcome, points)][-MOST_TRIES:]


def merged_tries(ours: Iterable[RatedPuzzle], theirs: Iterable[RatedPuzzle]) -> list[RatedPuzzle]:
    """Merge two lists of tries, with the same result in any order. The longer one decides the level."""
    return sorted({*ours, *theirs})[-MOST_TRIES:]
