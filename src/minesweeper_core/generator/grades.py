"""How much logic a board needs: plays it from its start square, with the simplest rules first."""

from enum import StrEnum
from typing import NamedTuple

from ..rules.board import Board
from ..rules.clues import Clues
from ..solver.budget import DEFAULT
from ..solver.census import Cache
from ..solver.survey import Survey, survey_position
from ..work import Work
from .effort import STEPS_BETWEEN_PAUSES, Effort, metered
from .field import Field, field_of
from .shortcut import find_deductions

_GRADING_STEPS = 10_000_000
_ROUNDS_PER_SURVEY = 200


class Grade(StrEnum):
    GENTLE = "gentle"  # one number at a time clears it
    TRICKY = "tricky"  # it needs two numbers together
    FIENDISH = "fiendish"  # it needs more numbers, or the mine count
    # A fiendish board that stays hard throughout. It is made on request, and `grading` never gives it.
    RELENTLESS = "relentless"


class GradedBoard(NamedTuple):
    board: Board
    grade: Grade


class Unverifiable(Exception):
    """The solver could neither find a safe square nor rule one out."""


def grading(board: Board) -> Work[Grade | None]:
    """The grade from `board.start`. None if it has no safe start, needs a guess or is too hard to verify."""
    if board.start is None or not board.safe >> board.start & 1:
        return None
    field = field_of(board.width, board.height)
    undecided = field.everything ^ field.padded_bit(board.start)
    return (yield from metered(grade_remainder(field, field.padded(board.mines), undecided), _GRADING_STEPS))


def grade_remainder(
    field: Field, mines: int, undecided: int, hardest: Grade | None = None, *, insist: bool = False
) -> Effort[Grade | None]:
    """The grade of what is left to decide, or None if logic up to `hardest` cannot open it all.

    A proof never stops holding as more squares open, so the order of the proofs cannot change the answer.
    A position too hard for the solver counts as stuck, or with `insist` raises Unverifiable.
    """
    safe = field.everything ^ mines
    undecided = yield from find_deductions(field, mines, undecided, pairs=False)
    if not undecided & safe:
        return Grade.GENTLE
    if hardest is Grade.GENTLE:
        return None
    undecided = yield from find_deductions(field, mines, undecided, pairs=True)
    if not undecided & safe:
        return Grade.TRICKY
    if hardest is Grade.TRICKY:
        return None
    cache: Cache = {}
    while undecided & safe:
        proved = yield from solver_proofs(field, mines, undecided, cache, insist)
        if not proved:
            return None
        undecided = yield from find_deductions(field, mines, undecided & ~proved, pairs=True)
    return Grade.FIENDISH


def solver_proofs(field: Field, mines: int, undecided: int, cache: Cache, insist: bool) -> Effort[int]:
    """The squares that the solver proves, or 0 if none of them is safe."""
    board = Board(field.grid, field.plain(mines))
    decided = field.grid.everything ^ field.plain(undecided)
    work = survey_position(Clues.of(board, board.safe & decided), DEFAULT, board.mines & decided, cache=cache)
    yield _ROUNDS_PER_SURVEY * field.round_steps
    try:
        while True:
            next(work)
            yield STEPS_BETWEEN_PAUSES
    except StopIteration as end:
        survey: Survey = end.value
    if survey.safe:
        return field.padded(survey.safe | survey.mines)
    if insist and survey.census is None:
        raise Unverifiable
    return 0
