"""Judges the square that a player opens in a puzzle. Any proven answer is right, and luck never is."""

from typing import NamedTuple

from ...messages import Message, msg
from ...solver.analysis import analysing
from ...solver.budget import PAGE
from ...work import Work
from ..explanations import explain_plan
from ..logic import Logic, LogicClassifier
from ..picked import explaining_square
from ..plans import plan_proof
from ..remarks import Remark
from .puzzle import Puzzle


class PuzzleVerdict(NamedTuple):
    """`steps` are the reason, one remark at a time, on the puzzle's own position."""

    right: bool
    headline: Message
    steps: tuple[Remark, ...]
    logic: Logic = Logic.GUESS  # the simplest that proves the square


def explain_answer(puzzle: Puzzle, near: int | None = None) -> Work[tuple[Remark, ...]]:
    """The proof of the easiest answer."""
    clues = puzzle.clues
    way = yield from LogicClassifier(clues).simplest_proof()
    plan = yield from plan_proof(clues, puzzle.flags, way.safe, near)
    return tuple((yield from explain_plan(clues, puzzle.flags, plan)))


def judge_answer(puzzle: Puzzle, square: int) -> Work[PuzzleVerdict]:
    """Judge the square that the player opened. A wrong answer gets its reason, and then the right one."""
    clues = puzzle.clues
    analysis = yield from analysing(clues, PAGE)
    safe, mines = analysis.safe_mask, analysis.mine_mask
    told = yield from explaining_square(clues, square, safe, mines, None, flags=puzzle.flags)
    if safe >> square & 1:
        return PuzzleVerdict(
            True,
            msg("Correct."),
            told.steps,
            (yield from LogicClassifier(clues).simplest_proof(1 << square)).logic,
        )
    answer = yield from explain_answer(puzzle, square)
    return PuzzleVerdict(False, told.headline, (told.summary, *answer) if mines >> square & 1 else answer)
