"""All that a player can know: the opened numbers and the mine total. Flags are opinions, so not here."""

from ..messages import InputError, msg
from .board import Board
from .grid import Grid


class Clues:
    """`numbers` has a byte a square: its number where opened, else 0. `mines` is the board's total."""

    def __init__(self, grid: Grid, opened: int, numbers: bytes, mines: int) -> None:
        self.grid = grid
        self.opened = opened
        self.hidden = grid.everything ^ opened
        self.numbers = numbers
        self.mines = mines

    @classmethod
    def of(cls, board: Board, opened: int) -> "Clues":
        """What a board shows once these squares are open."""
        grid = board.grid
        visible = int.from_bytes(grid.spread(opened), "little") * 0xFF
        numbers = (int.from_bytes(board.numbers, "little") & visible).to_bytes(grid.area, "little")
        return cls(grid, opened, numbers, board.mines.bit_count())

    @classmethod
    def parse(cls, text: str, mines: int) -> "Clues":
        """Read rows of `0` to `8` (opened) and `.` (hidden), or the other usual ways to write them."""
        from .symbols import read_numbers  # here, so that the page starts without it

        grid, opened, numbers = read_numbers(text)
        hidden = grid.area - opened.bit_count()
        if isinstance(mines, bool) or not hasattr(mines, "__index__") or not 0 <= mines <= hidden:
            raise InputError(
                msg(
                    "The mine total must be a whole number from 0 to {most}, the number of hidden squares.",
                    most=hidden,
                )
            )
        return cls(grid, opened, numbers, int(mines))

    def __str__(self) -> str:
        pairs = zip(self.grid.spread(self.opened), self.numbers, strict=True)
        return self.grid.rows("".join(str(number) if opened else "." for opened, number in pairs))

    def __repr__(self) -> str:
        return f"Clues.parse({str(self)!r}, mines={self.mines})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Clues) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))
