"""When the positions that a player lost or stalled in come back. Days are counted in whole numbers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .puzzle import SYMMETRIES, Puzzle
from .rating import PuzzleOutcome

_QUICK_TO_RETIRE = 2
_DAYS_AFTER = {
    PuzzleOutcome.QUICK: 4,
    PuzzleOutcome.SOLVED: 2,
    PuzzleOutcome.HINTED: 1,
    PuzzleOutcome.SHOWN: 1,
    PuzzleOutcome.MISSED: 1,
}


class RepeatPuzzle(NamedTuple):
    """`quick` counts quick answers in a row. A retired one is kept, so that no backup revives it."""

    puzzle: Puzzle
    added: int
    due: int
    tries: int = 0
    quick: int = 0

    @property
    def retired(self) -> bool:
        return self.quick >= _QUICK_TO_RETIRE

    @property
    def shown(self) -> Puzzle:
        """The puzzle mirrored or turned, differently at each try, so that it cannot be solved from memory."""
        return self.puzzle.turned(1 + 3 * self.tries % (SYMMETRIES - 1))

    def after(self, outcome: PuzzleOutcome, today: int) -> "RepeatPuzzle":
        quick = self.quick + 1 if outcome is PuzzleOutcome.QUICK else 0
        return self._replace(due=today + _DAYS_AFTER[outcome], tries=self.tries + 1, quick=quick)


def due_on(repeats: Sequence[RepeatPuzzle], today: int) -> list[RepeatPuzzle]:
    """The puzzles that are due today, the longest overdue first."""
    waiting = [each for each in repeats if each.due <= today and not each.retired]
    return sorted(waiting, key=lambda each: each.due)


def merged_repeats(ours: Iterable[RepeatPuzzle], theirs: Iterable[RepeatPuzzle]) -> list[RepeatPuzzle]:
    """Of two copies of a position, keep the one that was tried more often."""
    by_progress = sorted([*ours, *theirs], key=lambda each: (each.tries, each.due, each.quick, each.added))
    latest = {each.puzzle: each for each in by_progress}.values()
    return sorted(
        latest,
        key=lambda each: (
            not each.retired,
            each.added,
            each.puzzle.board.mines,
            each.puzzle.opened,
            each.puzzle.choices,
        ),
    )
