"""The board as it lies on the screen. A turned board has its columns drawn as rows."""

from typing import NamedTuple

from ....grid import Grid


class Orientation(NamedTuple):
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
