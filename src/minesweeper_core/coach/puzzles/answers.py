"""Judges the square that a player opens in a puzzle. Any proven answer is right, and luck never is."""

from typing import NamedTuple

from ...messages import Message, msg
from ...solver.analysis import analysing
from ...solver.budget import PAGE
from ...work import Work
from ..logic import Ladder, Logic
from ..picked import explaining_square
from ..plans import planning
from ..remarks import Remark
from ..telling import telling
from .puzzle import Puzzle


class PuzzleVerdict(NamedTuple):
    """`steps` are the reason, one remark at a time, on the puzzle's own position."""

    right: bool
    headline: Message
    steps: tuple[Remark, ...]
    logic: Logic = Logic.GUESS  # the simplest that proves the square


def showing(puzzle: Puzzle, near: int | None = None) -> Work[tuple[Remark, ...]]:
    """The proof of the easiest answer."""
    clues = puzzle.clues
    way = yield from Ladder(clues).proving()
    plan = yield from planning(clues, puzzle.flags, way.safe, near)
    return tuple((yield from telling(clues, puzzle.flags, plan)))


def answering(puzzle: Puzzle, square: int) -> Work[PuzzleVerdict]:
    """Of a hidden square. A miss is told why, and then shown the easiest answer."""
    clues = puzzle.clues
    analysis = yield from analysing(clues, PAGE)
    safe, mines = analysis.safe_mask, analysis.mine_mask
    told = yield from explaining_square(clues, square, safe, mines, None, flags=puzzle.flags)
    if safe >> square & 1:
        return PuzzleVerdict(
            True, msg("Correct."), told.steps, (yield from Ladder(clues).proving(1 << square)).logic
        )
    answer = yield from showing(puzzle, square)
    return PuzzleVerdict(False, told.headline, (told.summary, *answer) if mines >> square & 1 else answer)
