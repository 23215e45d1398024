"""The one call that scripts need: plain arguments in, a board out."""

from ..messages import untranslated_error
from ..rules.board import Board
from ..rules.grid import Place, grid_of
from ..rules.sizes import playable
from ..work import finish
from .chance import Chance
from .classic import classic_board
from .grades import Grade
from .no_guess import searching

SEEDS = 1 << 64


def generate(
    width: int,
    height: int,
    mines: int,
    *,
    start: Place | None = None,
    seed: int | None = None,
    no_guess: bool = False,
    logic: Grade | str | None = None,
) -> Board:
    """A board with an opening at `start`, a (column, row) that defaults to the centre.

    One `seed` always gives one board; without it each call gives another. With `no_guess`, logic alone
    clears the board from `start`. `logic` ("any", "gentle", "tricky", "fiendish" or "relentless")
    implies `no_guess`.
    """
    size = playable(
        _checked_integer("width", width), _checked_integer("height", height), _checked_integer("mines", mines)
    )
    square = grid_of(width, height).square(
        *_checked_start((width // 2, height // 2) if start is None else start)
    )
    chance = Chance(fresh_seed() if seed is None else checked_seed(seed))
    if logic is None and not no_guess:
        return classic_board(size, square, chance)
    return finish(searching(size, square, chance, _checked_grade(logic))).board


def fresh_seed() -> int:
    """The core's only randomness from outside. The page brings its own seeds and never imports this."""
    from secrets import randbelow

    return randbelow(SEEDS)


def checked_seed(seed: int) -> int:
    if not 0 <= _checked_integer("seed", seed) < SEEDS:
        raise untranslated_error(f"A seed is a whole number from 0 to {SEEDS - 1}.")
    return seed


def _checked_integer(name: str, value: object) -> int:
    if not isinstance(value, int) or isinstance(value, bool):
        raise untranslated_error(f"{name} must be a whole number, not {value!r}.")
    return value


def _checked_start(start: object) -> Place:
    if not isinstance(start, tuple | list) or len(start) != 2:
        raise untranslated_error(f"start must be (column, row), not {start!r}.")
    return _checked_integer("The start's column", start[0]), _checked_integer("The start's row", start[1])


def _checked_grade(logic: object) -> Grade | None:
    name = "any" if logic is None else str(logic).strip().lower()
    if name not in ("any", *Grade):
        raise untranslated_error(f"logic must be any, gentle, tricky, fiendish or relentless, not {logic!r}.")
    return None if name == "any" else Grade(name)
