"""Finds a board that logic alone clears: by drawing at random where that works, else by repair."""

from ..messages import InputError, Message, msg
from ..rules.sizes import DIFFICULTIES, OPENING_SQUARES, Size, playable
from ..work import Work
from .chance import Chance
from .effort import Effort, metered
from .field import field_of
from .grades import Grade, GradedBoard, grade_remainder
from .harden import make_harder
from .relentless import PERCENT_MINES, SQUARES, nearest_size, relentless_board
from .repair import repair_layout
from .scatter import scatter
from .shortcut import has_coin_toss

# Beyond these counts some start squares have no board of the grade at all.
_FEWEST_MINES_FOR_HARD_LOGIC = 3
_SAFE_BEYOND_OPENING = {None: 0, Grade.GENTLE: 0, Grade.TRICKY: 2, Grade.FIENDISH: 1}
# Expert's share of mines, at which a search of any size is quick.
_COMFORTABLE_PERCENT = 20


class NoBoardFound(InputError):
    """`nearest` is a size to offer instead, and `fewer_mines` its mine count where only that must fall."""

    def __init__(self, message: Message, asked: Size | None = None, nearest: Size | None = None) -> None:
        super().__init__(message)
        self.nearest = nearest
        is_fewer = asked and nearest and nearest[:2] == asked[:2] and nearest.mines < asked.mines
        self.fewer_mines = nearest.mines if nearest and is_fewer else None


def most_mines(width: int, height: int, logic: Grade | None = None) -> int:
    """The most that a no-guess board of this size, and of this grade if one is given, can have."""
    if logic is Grade.RELENTLESS:
        return width * height * PERCENT_MINES[-1] // 100
    return width * height - OPENING_SQUARES - _SAFE_BEYOND_OPENING[logic]


def check_request(size: Size, logic: Grade | None = None) -> None:
    """Raise NoBoardFound if the request is hopeless, or InputError if no game can have this size."""
    playable(*size)
    if logic is Grade.RELENTLESS and (nearest := nearest_size(size)) != size:
        raise NoBoardFound(_not_relentless(nearest), size, nearest)
    most = most_mines(size.width, size.height, logic)
    if size.mines > most:
        cause = msg("A board of this size that needs such logic can have at most {most} mines.", most=most)
        raise NoBoardFound(cause, size, size._replace(mines=most))
    if logic in (Grade.TRICKY, Grade.FIENDISH) and size.mines < _FEWEST_MINES_FOR_HARD_LOGIC:
        least = _FEWEST_MINES_FOR_HARD_LOGIC
        raise NoBoardFound(
            msg("A board that needs such logic must have at least {least} mines.", least=least)
        )


def _not_relentless(nearest: Size) -> Message:
    return msg(
        "A Relentless board has {fewest} to {most} squares, of which {low}% to {high}% are mines. "
        "The nearest size is {width} by {height}, with {mines} mines.",
        fewest=SQUARES[0],
        most=SQUARES[-1],
        low=PERCENT_MINES[0],
        high=PERCENT_MINES[-1],
        **nearest._asdict(),
    )


def given_up(size: Size) -> NoBoardFound:
    """The error for a search that has spent its budget."""
    comfortable = size.width * size.height * _COMFORTABLE_PERCENT // 100
    return NoBoardFound(
        not_found(), size, size._replace(mines=comfortable) if comfortable < size.mines else None
    )


def not_found() -> Message:
    return msg("No board was found that logic alone can clear.")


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
    if logic is Grade.RELENTLESS:
        board = yield from relentless_board(size, start, chance)
        found = GradedBoard(board, logic) if board else None
    else:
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
