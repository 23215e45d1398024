"""The code in a `#position=` link: numbers, flags and the mine total. It never holds a layout.

    version (1 digit), width, height (2 each), total + 1 or 0 (3), the body's length (3), body, check (5)

Version 2 is for a position with cut edges, and has in place of the total a bit for each of SIDES.

The body is one number, made by arithmetic coding: first whether each square is hidden, flagged or open,
then each number. Both are cheap to write because they mostly follow from the squares around them.
"""

from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate

from ..messages import InputError, msg
from ..rules.game import FLAG, HIDDEN
from ..rules.grid import MAX_SIDE, Grid, grid_of, mask_of, squares
from ..rules.position import SIDES, Position
from .codes import Scheme, length_of, written

VERSION = 2

_HIDDEN, _FLAG, _OPEN = range(3)
_STEP = 16  # added to a choice's weight each time that it is made

# Is given a square and the weights of its choices, and says which is the right one.
Chooser = Callable[[int, list[int]], int]


def _body_length(fields: list[int]) -> int | None:
    version, width, height, total, length = fields
    most = width * height + 1 if version == 1 else 2 ** len(SIDES) - 1
    fits = min(width, height) >= 1 and max(width, height) <= MAX_SIDE and total <= most
    return length if fits and length <= 2 * width * height + 1 else None


SCHEME = Scheme(
    key="position",
    salt="position",
    header=(1, 2, 2, 3, 3),
    body_length=_body_length,
    version=VERSION,
    absent=msg("This is not a link to a position."),
    cut=msg("This position link is cut short. Copy the whole link and try again."),
    altered=msg("This position link has been altered. Ask for it again."),
    newer=msg("This position link needs a newer version of the game."),
)


def encode(position: Position) -> str:
    grid, picture, flags = position.grid, position.picture, position.flags
    if not 0 <= (position.mines or 0) <= grid.area:
        raise ValueError("the mine total does not fit the board")
    shares: list[tuple[int, int, int]] = []

    def note(choice: int, weights: list[int]) -> int:
        shares.append((sum(weights[:choice]), weights[choice], sum(weights)))
        return choice

    _walk_squares(
        grid,
        lambda square, weights: note({HIDDEN: _HIDDEN, FLAG: _FLAG}.get(picture[square], _OPEN), weights),
        lambda square, weights: note(
            (int(picture[square]) - (grid.neighbours(square) & flags).bit_count()) % 9, weights
        ),
    )
    body = 0
    for below, weight, whole in reversed(shares):
        body, rest = divmod(body, weight)
        body = body * whole + below + rest
    total = 0 if position.mines is None else position.mines + 1
    length = length_of(body)
    version, third = (2, mask_of(map(SIDES.index, position.cut))) if position.cut else (1, total)
    return SCHEME.encode((version, grid.width, grid.height, third, length), written(body, length))


def decode(text: str) -> Position:
    """The position of a code, or of a link anywhere in the text."""
    (version, width, height, total, _), body = SCHEME.decode(text)

    def take(_: int, weights: list[int]) -> int:
        nonlocal body
        bounds = [0, *accumulate(weights)]
        body, slot = divmod(body, bounds[-1])
        choice = bisect_right(bounds, slot) - 1
        body = body * weights[choice] + slot - bounds[choice]
        return choice

    picture = _walk_squares(grid_of(width, height), take, take)
    if body:
        raise InputError(SCHEME.altered)
    if version == 2:
        return Position(width, picture).with_cut("".join(SIDES[bit] for bit in squares(total)))
    return Position(width, picture, total - 1 if total else None)


def _walk_squares(grid: Grid, choose_state: Chooser, choose_number: Chooser) -> str:
    """Put the choices in the order of the code, and give the picture that they make."""
    states: list[int] = []
    state_weights = [[_STEP // 2] * 3 for _ in range(9)]
    for square in range(grid.area):
        above = states[square - grid.width] if square >= grid.width else None
        left = states[-1] if square % grid.width else above
        weights = state_weights[3 * (left or 0) + ((left or 0) if above is None else above)]
        states.append(choose_state(square, weights))
        weights[states[-1]] += _STEP

    hidden, flags, opened = (
        mask_of(square for square, each in enumerate(states) if each == state) for state in range(3)
    )
    picture = [FLAG if state == _FLAG else HIDDEN for state in states]
    # A number is written less its flags. That is nearly always from 0 to its other hidden neighbours.
    number_weights = [[_STEP if need <= room else 1 for need in range(9)] for room in range(9)]
    for square in squares(opened):
        around = grid.neighbours(square)
        weights = number_weights[(around & hidden).bit_count()]
        need = choose_number(square, weights)
        weights[need] += _STEP
        picture[square] = str((need + (around & flags).bit_count()) % 9)
    return "".join(picture)
