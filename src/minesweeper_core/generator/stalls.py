"""Measures how often a board makes its player think.

Play it by single numbers. Each time that they give out is a *stall*; then use all that two numbers prove.
A stall that no two numbers get past is *deep*, and there all that can be proven is used. Stalls with no
opening between them count as one. Masks are padded.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..rules.board import Board
from ..rules.clues import Clues
from ..solver.budget import PAGE
from ..solver.census import Cache
from ..solver.deductions import find_deductions as find_reasons
from ..work import finish
from .field import Field, field_of
from .grades import solver_proofs
from .shortcut import find_deductions, proved_by_pairs

MOST_NUMBERS = 5  # a hint can tell a step of this many numbers whole
QUARTERS = 4


class Stall(NamedTuple):
    undecided: int
    opened: int  # how many squares are open by then
    proved: int  # 0 where the player has to guess
    is_deep: bool


class Hardness(NamedTuple):
    stalls: int
    deep: int
    quarters: int  # how many quarters of the safe squares have a stall

    @classmethod
    def of(cls, stalls: Sequence[Stall], safe: int) -> "Hardness":
        moments = {stall.opened for stall in stalls}
        deep = {stall.opened for stall in stalls if stall.is_deep}
        return cls(len(moments), len(deep), len({QUARTERS * opened // safe for opened in moments}))


def after_single_numbers(field: Field, mines: int, undecided: int) -> int:
    return finish(find_deductions(field, mines, undecided, pairs=False))


def stalls_from(field: Field, mines: int, undecided: int, cache: Cache) -> Iterator[Stall]:
    """The stalls until the board is cleared or needs a guess."""
    safe = field.everything ^ mines
    while (undecided := after_single_numbers(field, mines, undecided)) & safe:
        by_pairs = proved = proved_by_pairs(field, mines, undecided)
        if not by_pairs:
            proved = finish(solver_proofs(field, mines, undecided, cache, False)) & undecided
        yield Stall(undecided, (safe & ~undecided).bit_count(), proved, not by_pairs)
        if not proved:
            return
        undecided ^= proved


def stalls_of(board: Board) -> list[Stall]:
    assert board.start is not None
    field = field_of(board.width, board.height)
    undecided = field.everything ^ field.padded_bit(board.start)
    return list(stalls_from(field, field.padded(board.mines), undecided, {}))


def has_short_reasons(field: Field, mines: int, stall: Stall) -> bool:
    """Whether all that is proved at a deep stall follows from the coach's reasons of a few numbers."""
    board = Board(field.grid, field.plain(mines))
    decided = field.grid.everything ^ field.plain(stall.undecided)
    clues, shown = Clues.of(board, board.safe & decided), 0
    for reason in finish(find_reasons(clues, board.mines & decided, 0, PAGE, counting=False)):
        if reason.clues.bit_count() > MOST_NUMBERS:
            return False
        shown |= reason.safe | reason.mines
    return not stall.proved & after_single_numbers(field, mines, stall.undecided & ~field.padded(shown))
