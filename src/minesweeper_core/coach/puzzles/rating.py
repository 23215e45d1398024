"""The player's rating, by Elo's method, and the choice of puzzles that suit it."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from ...generator.chance import Chance
from .making import LARGE_SIZES
from .puzzle import Level, Puzzle

ROUND = 10
FIRST_RATING = 500
_LOWEST_RATING = 100
_PER_LEVEL, _PER_SIZE = 150, 200
_HEAD_START = 200  # puzzles are rated this far below the player, who then solves three in four
_MIXED_FROM = 1100  # the rating from which a round has at least _MIXED_LEVELS levels
_MIXED_LEVELS = 5


class PuzzleOutcome(StrEnum):
    QUICK = "quick"
    SOLVED = "solved"
    HINTED = "hinted"  # solved after a step of help
    SHOWN = "shown"
    MISSED = "missed"

    @property
    def is_solved(self) -> bool:
        return self not in (PuzzleOutcome.SHOWN, PuzzleOutcome.MISSED)


class Standing(NamedTuple):
    rated: int = 0  # how many puzzles have moved the rating
    rating: int = FIRST_RATING


class Try(NamedTuple):
    """One puzzle, with the player's standing after it. Tries sort by age."""

    rated: int
    when: int  # Unix time
    rating: int
    outcome: PuzzleOutcome
    topic: str
    ms: int


def solved_in(ms: int, level: Level) -> PuzzleOutcome:
    """The outcome of a solved puzzle. It is quick within 5 s at level 1, and 2 s more for each level."""
    return PuzzleOutcome.QUICK if ms <= 3000 + 2000 * level else PuzzleOutcome.SOLVED


def _difficulty(level: Level, size: int) -> int:
    return FIRST_RATING - _HEAD_START + _PER_LEVEL * (level - 1) + _PER_SIZE * size


def standing_after(standing: Standing, puzzle: Puzzle, outcome: PuzzleOutcome) -> Standing:
    """A puzzle that was solved with a hint neither gains nor loses."""
    if outcome is PuzzleOutcome.HINTED:
        return standing._replace(rated=standing.rated + 1)
    size = sum(puzzle.board.grid.area >= each.width * each.height for each in LARGE_SIZES)
    expected = 1 / (1 + 10 ** ((_difficulty(puzzle.level, size) - standing.rating) / 400))
    # A new rating moves fast, so that a strong player soon leaves the easy puzzles.
    step = max(300 - 10 * standing.rated, 40) * (outcome.is_solved - expected)
    # A solved puzzle always gains something, so the rating has no ceiling.
    change = max(round(step), 1) if outcome.is_solved else round(step)
    return Standing(standing.rated + 1, max(standing.rating + change, _LOWEST_RATING))


def next_request(rating: int, met: Sequence[Level], chance: Chance) -> tuple[Level, int]:
    """The level and size of the next puzzle. `met` has the levels of this round so far."""
    target = rating - _HEAD_START
    # The largest boards wait until the player has met most levels on small ones.
    sizes = range(min(max(rating - 700, 0) // _PER_SIZE, len(LARGE_SIZES)) + 1)

    def gap(request: tuple[Level, int]) -> int:
        return abs(_difficulty(*request) - target)

    nearest = sorted((min(((level, size) for size in sizes), key=gap) for level in Level), key=gap)
    least = _MIXED_LEVELS if rating >= _MIXED_FROM else 1
    suitable = [each for at, each in enumerate(nearest) if at < least or gap(each) < _PER_LEVEL]
    fewest = min(met.count(level) for level, _ in suitable)
    fresh = [each for each in suitable if met.count(each[0]) == fewest]
    return fresh[chance.below(len(fresh))]


def merged_tries(ours: Iterable[Try], theirs: Iterable[Try]) -> list[Try]:
    """Merge two lists of tries, with the same result in any order. The one with more rated decides."""
    return sorted({*ours, *theirs})
