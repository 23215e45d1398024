"""Judges the square that a player opens in a puzzle. Any proven answer is right, and luck never is."""

from typing import NamedTuple

from ...messages import Message, msg
from ...solver.analysis import analysing
from ...solver.budget import PAGE
from ...work import Work
from ..explanations import explain_plan
from ..hints import where_to_look
from ..logic import Logic, LogicClassifier
from ..picked import explaining_square
from ..plans import Plan, plan_proof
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
    plan = yield from _easiest_plan(puzzle, near)
    return tuple((yield from explain_plan(puzzle.clues, puzzle.flags, plan)))


def help_steps(puzzle: Puzzle) -> Work[tuple[Remark, ...]]:
    """Where to look, and then the proof. Only the last step shows the answer."""
    plan = yield from _easiest_plan(puzzle, None)
    where = where_to_look(puzzle.clues, 0, plan, for_mine=bool(puzzle.choices))
    steps = yield from explain_plan(puzzle.clues, puzzle.flags, plan)
    answer = puzzle.choices & puzzle.board.mines
    shows_answer = [bool(step.marked("mine") & answer if answer else step.marked("safe")) for step in steps]
    return where, *steps[: [*shows_answer, True].index(True)], steps[-1]


def _easiest_plan(puzzle: Puzzle, near: int | None) -> Work[Plan]:
    clues = puzzle.clues
    if puzzle.choices:
        mine = puzzle.choices & (yield from analysing(clues, PAGE)).mine_mask
        return (yield from plan_proof(clues, puzzle.flags, mine, near, are_mines=True))
    way = yield from LogicClassifier(clues).simplest_proof()
    return (yield from plan_proof(clues, puzzle.flags, way.safe, near))


def judge_answer(puzzle: Puzzle, square: int) -> Work[PuzzleVerdict]:
    """Judge the square that the player chose. A wrong answer gets its reason, and then the right one."""
    clues = puzzle.clues
    analysis = yield from analysing(clues, PAGE)
    safe, mines = analysis.safe_mask, analysis.mine_mask
    if puzzle.choices:
        right = bool(mines >> square & 1)
        headline = msg("Correct.") if right else msg("Another square is the certain mine.")
        return PuzzleVerdict(right, headline, (yield from explain_answer(puzzle)), puzzle.logic)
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
