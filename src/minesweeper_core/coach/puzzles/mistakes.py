"""A mistake as a puzzle: the player's own position, and the question which of a few squares is a mine."""

from ...rules.board import Board
from ...rules.clues import Clues
from ...rules.grid import mask_of, squares
from ...solver.analysis import analysing
from ...solver.budget import PAGE
from ...solver.reasons.proof import Kind
from ...work import Work
from ..logic import Logic, Proven
from ..plans import distance, hardest, plan_proof
from .puzzle import LONGEST_SIDE, Level, Puzzle, level_of
from .windows import windows_around

_DECOYS = 3
# Sizes to cut the board to, tried in order; 9 keeps a Beginner board whole.
_WINDOW_SIDES = (9, LONGEST_SIDE, 7)
_LOGIC = {
    Kind.ONE_NUMBER: Logic.ONE_NUMBER,
    Kind.TWO_NUMBERS: Logic.TWO_NUMBERS,
    Kind.SEVERAL_NUMBERS: Logic.SEVERAL_NUMBERS,
    Kind.MINE_COUNT: Logic.MINE_COUNT,
}


def mistake_puzzle(board: Board, opened: int, flags: int, mine: int) -> Work[Puzzle | None]:
    """`mine` is the square of a provable mine that was opened. The puzzle needs the same logic to find it."""
    clues = Clues.of(board, opened)
    flags &= (yield from analysing(clues, PAGE)).mine_mask
    logic = yield from _logic_for(clues, flags, 1 << mine)
    for window in windows_around(board.grid, mine, _WINDOW_SIDES):
        small, target = window.board(board), window.cut(1 << mine)
        clues = Clues.of(small, small.cascade(window.cut(opened)))
        analysis = yield from analysing(clues, PAGE)
        kept = window.cut(flags) & analysis.mine_mask
        if analysis.mine_mask & target and (yield from _logic_for(clues, kept, target)) is logic:
            others = list(squares(clues.hidden & ~analysis.mine_mask))
            others.sort(key=lambda square: distance(small.grid, target, square))
            level = Level.MINE_FIRST if logic is Logic.ONE_NUMBER else level_of(Proven(logic, 0))
            if others:
                return Puzzle(small, clues.opened, kept, level, logic, target | mask_of(others[:_DECOYS]))
        yield None
    return None


def _logic_for(clues: Clues, flags: int, mine: int) -> Work[Logic]:
    step = hardest((yield from plan_proof(clues, flags, mine, None, are_mines=True)))
    return Logic(step.pattern) if step.pattern else _LOGIC[step.kind]
