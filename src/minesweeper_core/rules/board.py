"""Where the mines are, and the numbers that follow from that."""

from functools import cached_property

from .grid import Grid, Place
from .sizes import Size


class Board:
    """A mine layout. `start` is the square it was made to be opened at, if there is one.

    `mines` and `safe` are masks. `mine_squares`, `safe_squares` and `start_square` give (column, row).
    """

    __iter__ = None  # or Python would try board[0], board[1] and so on

    def __init__(self, grid: Grid, mines: int, start: int | None = None) -> None:
        self.grid = grid
        self.mines = mines
        self.start = start
        self.safe = grid.everything ^ mines
        self.blanks = grid.everything ^ grid.dilate(mines)

    @classmethod
    def parse(cls, text: str) -> "Board":
        """Read rows of `*` (mine) and `.` (safe), or the other usual ways to write them."""
        from .text.symbols import read_mines  # here, so that the page starts without it

        return cls(*read_mines(text))

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    @property
    def size(self) -> Size:
        return Size(self.width, self.height, self.mines.bit_count())

    @property
    def mine_squares(self) -> list[Place]:
        return self.grid.positions(self.mines)

    @property
    def safe_squares(self) -> list[Place]:
        return self.grid.positions(self.safe)

    @property
    def start_square(self) -> Place | None:
        return None if self.start is None else self.grid.position(self.start)

    def __getitem__(self, position: Place) -> int | None:
        """`board[column, row]` is the number that the square shows when opened, or None for a mine."""
        square = self.grid.square_at(position)
        return None if self.mines >> square & 1 else self.numbers[square]

    def neighbours(self, column: int, row: int) -> list[Place]:
        return self.grid.positions(self.grid.neighbours(self.grid.square(column, row)))

    @cached_property
    def numbers(self) -> bytes:
        """For each square, how many of its neighbours are mines."""
        grid = self.grid

        def lanes(mask: int) -> int:
            return int.from_bytes(grid.spread(mask), "little")

        # With a byte a square, adding shifted copies counts for the whole board at once.
        own = lanes(self.mines)
        beside = lanes((self.mines & grid.not_last_column) << 1) + lanes(
            (self.mines & grid.not_first_column) >> 1
        )
        row = 8 * grid.width
        total = beside + ((own + beside) << row) + ((own + beside) >> row)
        return total.to_bytes(grid.area + grid.width, "little")[: grid.area]

    def cascade(self, seeds: int, closed: int = 0) -> int:
        """The squares that opening the safe `seeds` uncovers. It never enters `closed`."""
        found = edge = seeds
        while edge := edge & self.blanks:
            edge = self.grid.dilate(edge) & ~(found | closed)
            found |= edge
        return found

    def __str__(self) -> str:
        return self.grid.rows("".join(".*"[mine] for mine in self.grid.spread(self.mines)))

    def __repr__(self) -> str:
        return f"Board.parse({str(self)!r})"

    def _repr_svg_(self) -> str:
        from .text.svg import draw  # here, so that the page starts without it

        pairs = zip(self.grid.spread(self.mines), self.numbers, strict=True)
        picture = "".join("*" if mine else str(number) for mine, number in pairs)
        return draw(picture, self.width, marks=None if self.start is None else {self.start: "start"})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self.size, self.mines) == (other.size, other.mines)

    def __hash__(self) -> int:
        return hash((self.size, self.mines))
