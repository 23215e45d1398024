"""All that a player can know: the opened numbers and the mine total. Flags are opinions, so not here."""

from ..messages import InputError, msg
from .board import Board
from .grid import Grid, Place


class Clues:
    """`numbers` has a byte a square: its number where opened, else 0. `mines` is the board's total.

    `opened` and `hidden` are masks. `opened_squares` and `hidden_squares` list them as (column, row).
    """

    __iter__ = None  # or Python would try clues[0], clues[1] and so on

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
        from .text.symbols import read_numbers  # here, so that the page starts without it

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

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    @property
    def opened_squares(self) -> list[Place]:
        return self.grid.positions(self.opened)

    @property
    def hidden_squares(self) -> list[Place]:
        return self.grid.positions(self.hidden)

    def __getitem__(self, position: Place) -> int | None:
        """`clues[column, row]` is the square's number, or None if it is hidden."""
        square = self.grid.square_at(position)
        return self.numbers[square] if self.opened >> square & 1 else None

    def neighbours(self, column: int, row: int) -> list[Place]:
        return self.grid.positions(self.grid.neighbours(self.grid.square(column, row)))

    def picture(self) -> str:
        """One character a square, as in `Game.picture`."""
        pairs = zip(self.grid.spread(self.opened), self.numbers, strict=True)
        return "".join(str(number) if opened else "." for opened, number in pairs)

    def __str__(self) -> str:
        return self.grid.rows(self.picture())

    def _repr_svg_(self) -> str:
        from .text.svg import draw  # here, so that the page starts without it

        return draw(self.picture(), self.width)

    def __repr__(self) -> str:
        return f"Clues.parse({str(self)!r}, mines={self.mines})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Clues) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))
