"""Finds a board that logic alone clears: by drawing at random where that works, else by repair."""

from ..rules.sizes import DIFFICULTIES, Size
from ..work import Work
from .chance import Chance
from .effort import Effort, metered
from .field import field_of
from .grades import Grade, GradedBoard, grade_remainder
from .harden import make_harder
from .limits import NoBoardFound, check_request, given_up, most_mines
from .repair import repair_layout
from .scatter import scatter
from .shortcut import has_coin_toss

__all__ = ["GradedBoard", "NoBoardFound", "check_request", "most_mines", "searching"]

_SEARCH_STEPS = 30_000_000
# A custom size is drawn until this many squares have been laid, and then repaired.
_SQUARES_TO_DRAW = 100_000
_MOST_DRAWS = 300
_ROUNDS_PER_DRAW = 20


def searching(size: Size, start: int, chance: Chance, logic: Grade | None = None) -> Work[GradedBoard]:
    """A verified board with an opening at `start`, of exactly the grade `logic` if that is given."""
    check_request(size, logic)
    if not 0 <= start < size.width * size.height:
        raise ValueError(f"square {start} is outside a board of {size.width} by {size.height}")
    found = yield from metered(_find_board(size, start, chance, logic), _SEARCH_STEPS)
    if found is None:
        raise given_up(size)
    return found


def _find_board(size: Size, start: int, chance: Chance, logic: Grade | None) -> Effort[GradedBoard]:
    draws = min(_MOST_DRAWS, _SQUARES_TO_DRAW // (size.width * size.height))
    drawn = 0
    # The three difficulties are never repaired, so each board that qualifies is equally likely.
    while drawn < draws or size in DIFFICULTIES.values():
        if found := (yield from try_random_board(size, start, chance, logic)):
            return found
        drawn += 1
    while True:
        if found := (yield from try_repaired_board(size, start, chance, logic)):
            return found


def try_random_board(
    size: Size, start: int, chance: Chance, logic: Grade | None, *, insist: bool = False
) -> Effort[GradedBoard | None]:
    """One uniformly random board, if it qualifies. Daily boards depend on the layouts that this draws."""
    field = field_of(size.width, size.height)
    first = field.padded_bit(start)
    mines = scatter(field.everything ^ field.dilate(first), size.mines, chance)
    yield _ROUNDS_PER_DRAW * field.round_steps
    if has_coin_toss(field, mines):
        return None
    grade = yield from grade_remainder(field, mines, field.everything ^ first, logic, insist=insist)
    return GradedBoard(field.board(mines, start), grade) if grade and logic in (None, grade) else None


def try_repaired_board(
    size: Size, start: int, chance: Chance, logic: Grade | None
) -> Effort[GradedBoard | None]:
    """One random board, repaired, made harder if need be, and then verified from the start."""
    field = field_of(size.width, size.height)
    first = field.padded_bit(start)
    drawn = scatter(field.everything ^ field.dilate(first), size.mines, chance)
    mines = yield from repair_layout(field, drawn, first, chance, pairs=logic is not Grade.GENTLE)
    grade = yield from grade_remainder(field, mines, field.everything ^ first, logic)
    if logic and grade is not logic:
        harder = yield from make_harder(field, mines, first, chance, logic)
        if harder is None:
            return None
        mines = harder
        grade = yield from grade_remainder(field, mines, field.everything ^ first, logic)
    return GradedBoard(field.board(mines, start), grade) if grade and logic in (None, grade) else None
