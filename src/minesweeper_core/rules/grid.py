"""The geometry of a board.

A *square* is the number `row * width + column`. A set of squares is a *mask*: one int, a bit a square.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from ..messages import InputError, msg, untranslated_error

MAX_SIDE = 100

Place: TypeAlias = tuple[int, int]  # column, row

_DIGITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")


def squares(mask: int) -> Iterator[int]:
    """The squares of a mask, in ascending order."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def mask_of(members: Iterable[int]) -> int:
    mask = 0
    for square in members:
        mask |= 1 << square
    return mask


def _as_integer(value: object) -> int:
    """NumPy's integers count, but as they are they would overflow in a mask."""
    if not hasattr(value, "__index__"):
        raise untranslated_error(f"A column or row is a whole number, not {value!r}.")
    return int(value.__index__())


class Grid:
    """Get one from `grid_of`, which shares it between boards of one size."""

    def __init__(self, width: int, height: int) -> None:
        if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
            raise InputError(
                msg(
                    "A board has 1 to {most} squares a side, not {width} by {height}.",
                    most=MAX_SIDE,
                    width=width,
                    height=height,
                )
            )
        self.width = width
        self.height = height
        self.area = width * height
        self.everything = (1 << self.area) - 1
        first_column = self.everything // ((1 << width) - 1)
        self.not_first_column = self.everything ^ first_column
        self.not_last_column = self.everything ^ (first_column << (width - 1))
        self._neighbours: dict[int, int] = {}

    def square(self, column: int, row: int) -> int:
        if not (isinstance(column, int) and isinstance(row, int)):
            column, row = _as_integer(column), _as_integer(row)
        if not (0 <= column < self.width and 0 <= row < self.height):
            raise InputError(
                msg(
                    "Column {column}, row {row} is outside a board of {width} by {height}.",
                    column=column,
                    row=row,
                    width=self.width,
                    height=self.height,
                )
            )
        return row * self.width + column

    def position(self, square: int) -> Place:
        return square % self.width, square // self.width

    def square_at(self, position: object) -> int:
        """`square`, for a (column, row) that comes as one value."""
        if not isinstance(position, (tuple, list)) or len(position) != 2:
            raise untranslated_error(f"A square is given as (column, row), not {position!r}.")
        return self.square(position[0], position[1])

    def positions(self, mask: int) -> list[Place]:
        """The (column, row) of each square of a mask, in reading order."""
        return [self.position(square) for square in squares(mask)]

    def dilate(self, mask: int) -> int:
        """The mask's squares and all their neighbours."""
        wide = mask | (mask & self.not_last_column) << 1 | (mask & self.not_first_column) >> 1
        return (wide | wide << self.width | wide >> self.width) & self.everything

    def neighbours(self, square: int) -> int:
        try:
            return self._neighbours[square]
        except KeyError:
            around = self._neighbours[square] = self.dilate(1 << square) ^ (1 << square)
            return around

    def spread(self, mask: int) -> bytes:
        """One byte a square: 1 inside the mask, 0 outside."""
        return f"{mask:0{self.area}b}".encode()[::-1].translate(_DIGITS_TO_BYTES)

    def rows(self, characters: str) -> str:
        """One character a square, as lines."""
        return "\n".join(characters[at : at + self.width] for at in range(0, self.area, self.width))


@lru_cache(maxsize=16)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)
