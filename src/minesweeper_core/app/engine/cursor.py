"""The board as it lies on the screen, and where the keys take the keyboard's cursor on it."""

from typing import NamedTuple

from ...rules.game import HIDDEN, QUESTION
from ...rules.grid import MAX_SIDE, Grid, mask_of, squares
from .pointers import Intent


class Orientation(NamedTuple):
    """A turned board has its columns drawn as rows."""

    grid: Grid
    turned: bool

    @property
    def across(self) -> int:
        return self.grid.height if self.turned else self.grid.width

    @property
    def down(self) -> int:
        return self.grid.width if self.turned else self.grid.height

    def place(self, square: int) -> tuple[int, int]:
        column, row = self.grid.position(square)
        return (row, column) if self.turned else (column, row)

    def square_at(self, x: int, y: int) -> int | None:
        if not (0 <= x < self.across and 0 <= y < self.down):
            return None
        return self.grid.square(y, x) if self.turned else self.grid.square(x, y)

    def reading_order(self, square: int) -> int:
        x, y = self.place(square)
        return y * self.across + x


ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}
JUMPS = {"home": (-MAX_SIDE, 0), "end": (MAX_SIDE, 0), "pageup": (0, -MAX_SIDE), "pagedown": (0, MAX_SIDE)}
AT_CURSOR = {" ": Intent.DIG, "enter": Intent.DIG, "f": Intent.MARK}
AT_POINTER = {"z": Intent.DIG, "x": Intent.MARK, "c": Intent.CHORD}


def moved(orientation: Orientation, cursor: int, key: str, shift: bool) -> int | None:
    """The cursor's square after a key of ARROWS or JUMPS. None where an arrow meets the edge."""
    x, y = orientation.place(cursor)
    if key in ARROWS:
        right, down = ARROWS[key]
        return orientation.square_at(x + right, y + down)
    right, down = JUMPS[key]
    if shift:
        right = down = right + down
    return orientation.square_at(
        min(max(x + right, 0), orientation.across - 1), min(max(y + down, 0), orientation.down - 1)
    )


def next_unsolved(orientation: Orientation, picture: str, cursor: int, backwards: bool) -> int | None:
    """The next opened number beside a square that is neither opened nor flagged."""
    grid, here, way = orientation.grid, orientation.reading_order(cursor), -1 if backwards else 1
    undecided = mask_of(square for square, shown in enumerate(picture) if shown in (HIDDEN, QUESTION))
    numbers = [square for square in squares(grid.dilate(undecided)) if picture[square].isdigit()]
    return min(
        numbers,
        key=lambda square: (way * (orientation.reading_order(square) - here) - 1) % grid.area,
        default=None,
    )
