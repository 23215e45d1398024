"""Plays a board with the simplest idea that works, and counts how often each idea is needed."""

from collections import Counter
from enum import IntEnum

from minesweeper_core.coach.hints import is_reduced
from minesweeper_core.generator.field import field_of
from minesweeper_core.generator.stalls import MOST_NUMBERS, after_single_numbers
from minesweeper_core.rules.board import Board
from minesweeper_core.rules.clues import Clues
from minesweeper_core.solver.budget import PAGE
from minesweeper_core.solver.deductions import Deduction, find_deductions
from minesweeper_core.solver.reasons.arguments import are_apart, rules_in
from minesweeper_core.solver.reasons.proof import Kind
from minesweeper_core.work import finish


class Idea(IntEnum):
    """Each has the number of the chapter that teaches it."""

    ONE_NUMBER = 1
    CHORD = 2
    ONE_ONE = 3
    ONE_TWO = 4
    LINE = 5
    REDUCING = 6
    TWO_NUMBERS = 7
    COUNTING = 8
    THREE_NUMBERS = 9
    CHAINS = 10
    TOO_HARD = 11


def idea_of(clues: Clues, found: Deduction) -> Idea:
    numbers = found.clues.bit_count()
    if found.kind is Kind.MINE_COUNT:
        is_plain = numbers <= 3 and are_apart(rules_in(clues, found))
        return Idea.COUNTING if is_plain else Idea.TOO_HARD
    if numbers > 2:
        return (
            Idea.THREE_NUMBERS if numbers == 3 else Idea.CHAINS if numbers <= MOST_NUMBERS else Idea.TOO_HARD
        )
    if not found.pattern:
        return Idea.TWO_NUMBERS
    if is_reduced(clues, found):
        return Idea.REDUCING
    return {"1-1": Idea.ONE_ONE, "1-2": Idea.ONE_TWO}.get(found.pattern, Idea.LINE)


def ideas_needed(board: Board, hardest: Idea) -> tuple[Counter[Idea], int]:
    """How often each idea is the simplest way on, and the safe squares that ideas up to `hardest` leave."""
    assert board.start is not None
    field = field_of(board.width, board.height)
    mines, undecided = field.padded(board.mines), field.everything ^ field.padded_bit(board.start)
    hardest_at: dict[int, Idea] = {}  # by the squares that are open
    while (undecided := after_single_numbers(field, mines, undecided)) & ~mines and hardest > Idea.CHORD:
        decided = board.grid.everything ^ field.plain(undecided)
        clues = Clues.of(board, board.safe & decided)
        work = find_deductions(clues, board.mines & decided, 0, PAGE, counting=hardest is Idea.COUNTING)
        found = [(idea_of(clues, each), each.safe | each.mines) for each in finish(work)]
        simplest = min((idea for idea, _ in found), default=Idea.TOO_HARD)
        if simplest > hardest:
            break
        hardest_at[clues.opened] = max(simplest, hardest_at.get(clues.opened, simplest))
        for idea, squares in found:
            undecided &= ~field.padded(squares) if idea is simplest else undecided
    return Counter(hardest_at.values()), (undecided & ~mines).bit_count()
