"""Searches for the board of one plan: it swaps a mine with a safe square, and keeps each swap that helps."""

from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.generator.relentless import Demand, relentless_board
from minesweeper_core.generator.scatter import pick
from minesweeper_core.generator.stalls import Hardness, stalls_of
from minesweeper_core.rules.board import Board
from minesweeper_core.rules.grid import squares
from minesweeper_core.stats.figures import board_figures, groups
from minesweeper_core.stats.zini import zini
from minesweeper_core.work import finish

from .ideas import Idea, ideas_needed
from .plan import SEEDS, Plan

LAST_CHAPTER = Demand(squares_per_stall=6, deep=4)
_IDLE_SWAPS = 1_500
# The stalls in all that a chapter's boards have, for each safe square.
_STALL_RATES = {Idea.REDUCING: 0.07, Idea.TWO_NUMBERS: 0.1, Idea.COUNTING: 0.11, Idea.THREE_NUMBERS: 0.13}


def made(plan: Plan) -> Board:
    chance = Chance(SEEDS.get(plan.number, plan.number))
    while True:
        start = chance.below(plan.size.width * plan.size.height)
        board = (
            _relentless(plan, start, chance) if plan.idea is Idea.CHAINS else _climbed(plan, start, chance)
        )
        if board:
            return board


def _relentless(plan: Plan, start: int, chance: Chance) -> Board | None:
    board = finish(relentless_board(plan.size, start, chance, LAST_CHAPTER))
    if board is None:
        return None
    uses, left = ideas_needed(board, plan.idea)
    return board if not left and uses[plan.idea] >= plan.uses else None


def _climbed(plan: Plan, start: int, chance: Chance) -> Board | None:
    board = classic_board(plan.size, start, chance)
    free = board.grid.everything ^ board.grid.dilate(1 << start)
    lack, idle = _lack(plan, board), 0
    while lack and idle < _IDLE_SWAPS:
        mines = board.mines
        for _ in range(1 + chance.below(2)):
            mines ^= pick(mines, chance) | pick(free ^ mines, chance)
        changed = Board(board.grid, mines, start)
        its_lack = _lack(plan, changed)
        idle = 0 if its_lack < lack else idle + 1
        if its_lack <= lack:
            board, lack = changed, its_lack
    return None if lack else board


def _lack(plan: Plan, board: Board) -> float:
    """How far a board is from its plan. At 0 it is all that was asked."""
    uses, left = ideas_needed(board, plan.idea)
    if left:
        return 100 + left
    assert board.start is not None
    safe, opening = board.safe.bit_count(), board.cascade(1 << board.start).bit_count()
    lack = 3.0 * max(plan.uses - uses[plan.idea], 0) + max(opening / safe - 0.36, 0) * 20
    if plan.idea <= Idea.CHORD:
        # A first board opens with a good many numbers to read.
        lack += max(0.2 - opening / safe, 0) * 20
    else:
        stalls = stalls_of(board)
        hardness = Hardness.of(stalls, safe)
        lack += (
            max(round(_STALL_RATES.get(plan.idea, 0) * safe), plan.uses, hardness.stalls) - hardness.stalls
        )
        lack += max(min(plan.uses, 3) - hardness.quarters, 0)
    if plan.idea is Idea.COUNTING:
        # The count must settle a real part of the board, and not only its last square.
        lack += max(4 + plan.number % 10 // 2 - ideas_needed(board, Idea.TWO_NUMBERS)[1], 0) / 2
    if plan.idea is Idea.CHORD:
        lack += max(zini(board) / board_figures(board).bbbv - 0.6, 0) * 20
    return lack + _lack_of_character(plan.character, board)


def _lack_of_character(character: str, board: Board) -> float:
    assert board.start is not None
    grid, mines = board.grid, board.mines.bit_count()
    later_blanks = board.blanks & ~board.cascade(1 << board.start)
    longest_wall = max(each.bit_count() for each in groups(grid, board.mines))
    lacks = {
        "O": max(2 - len(groups(grid, later_blanks)), 0)
        + max(grid.area // 9 - later_blanks.bit_count(), 0) / 3,
        "T": max(later_blanks.bit_count() - 2, 0) / 3,
        "B": max(5 + (mines > 18) - max(board.numbers[square] for square in squares(board.safe)), 0),
        "W": max(mines // 2 + 1 - longest_wall, 0) / 2,
        "S": max(longest_wall - 2 - (mines > 12), 0) / 2,
    }
    return lacks[character]
