"""A position as someone shows it: numbers, flags, and the mine total if it is known. It has no layout."""

from typing import NamedTuple

from ..messages import InputError, msg
from .clues import Clues
from .game import FLAG, HIDDEN, WRONG_FLAG, Game
from .grid import MAX_SIDE, Grid, Place, grid_of

SIDES = "trbl"
DIGITS = "012345678"

_CHARACTERS = (DIGITS + HIDDEN + FLAG).encode()
_NUMBERS = bytes.maketrans(_CHARACTERS, bytes([*range(9), 0, 0]))


class Position(NamedTuple):
    """`picture` has one character a square: a digit, HIDDEN or FLAG. It need not be a possible one.

    `cut` has those of SIDES, in their order, where the board runs on. A cut position has no mine total.
    """

    width: int
    picture: str
    mines: int | None = None
    cut: str = ""

    @classmethod
    def of(cls, game: Game) -> "Position":
        return cls.seen(game.size.width, game.picture(), game.size.mines)

    @classmethod
    def seen(cls, width: int, picture: str, mines: int | None) -> "Position":
        """From a game's picture, without the mines that a loss shows."""
        shown = picture.replace(WRONG_FLAG, FLAG)
        return cls(width, "".join(each if each in DIGITS + FLAG else HIDDEN for each in shown), mines)

    @property
    def mines_left(self) -> int | None:
        return None if self.mines is None else self.mines - self.picture.count(FLAG)

    @property
    def height(self) -> int:
        return len(self.picture) // self.width

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)

    @property
    def opened(self) -> int:
        return self._mask_showing(DIGITS)

    @property
    def flags(self) -> int:
        return self._mask_showing(FLAG)

    @property
    def clues(self) -> Clues:
        """Where the total is unknown these have 0, and suit only the solver's functions that ignore it.

        Beyond each cut edge they have a line of hidden squares, so what they prove holds however the board
        goes on. `from_clues` and `to_clues` convert masks.
        """
        if self.cut:
            (left, top), rows = self.origin, self.grid.rows(self.picture).split()
            rows = [HIDDEN * left + row + HIDDEN * ("r" in self.cut) for row in rows]
            beyond = HIDDEN * len(rows[0])
            return Position(len(beyond), beyond * top + "".join(rows) + beyond * ("b" in self.cut)).clues
        numbers = self.picture.encode().translate(_NUMBERS)
        return Clues(self.grid, self.opened, numbers, self.mines or 0)

    @property
    def origin(self) -> Place:
        """Where its top left square is in its `clues`."""
        return int("l" in self.cut), int("t" in self.cut)

    def to_clues(self, mask: int) -> int:
        (left, top), width, line = self.origin, self._clues_width, (1 << self.width) - 1
        return sum(
            (mask >> row * self.width & line) << (row + top) * width + left for row in range(self.height)
        )

    def from_clues(self, mask: int) -> int:
        """Squares beyond a cut edge are left out."""
        (left, top), width, line = self.origin, self._clues_width, (1 << self.width) - 1
        return sum(
            (mask >> (row + top) * width + left & line) << row * self.width for row in range(self.height)
        )

    @property
    def _clues_width(self) -> int:
        return self.width + ("l" in self.cut) + ("r" in self.cut)

    def is_cleared(self, mines: int) -> bool:
        """Whether only these mines are left hidden. Past a cut side there may be more to open."""
        return not self.cut and mines | self.opened == self.grid.everything

    def with_cut(self, sides: str) -> "Position":
        """With these sides cut and no others. It refuses a board that would run on past the largest size."""
        cut = "".join(side for side in SIDES if side in sides)
        if (
            max(self.width + ("l" in cut) + ("r" in cut), self.height + ("t" in cut) + ("b" in cut))
            > MAX_SIDE
        ):
            raise InputError(
                msg("A board has at most {most} squares a side, so this one cannot run on.", most=MAX_SIDE)
            )
        return self._replace(cut=cut, mines=None if cut else self.mines)

    def with_sides(self, sides: str, *, are_cut: bool) -> "Position":
        return self.with_cut(self.cut + sides if are_cut else self.cut.replace(sides, ""))

    def turned(self) -> "Position":
        """With its columns as rows, as a phone shows a wide board."""
        picture = "".join(self.picture[column :: self.width] for column in range(self.width))
        sides = self.cut.translate(str.maketrans("trbl", "lbrt"))
        return Position(self.height, picture, self.mines).with_cut(sides)

    def with_square(self, square: int, character: str) -> "Position":
        return self._replace(picture=self.picture[:square] + character + self.picture[square + 1 :])

    def _mask_showing(self, characters: str) -> int:
        bits = bytes.maketrans(_CHARACTERS, bytes(b"01"[chr(each) in characters] for each in _CHARACTERS))
        return int(self.picture.encode().translate(bits)[::-1], 2)

    def __str__(self) -> str:
        """As text that reads back the same, with the total or the cut sides on the first line."""
        rows = self.grid.rows(self.picture)
        if self.cut:
            return f"Cut: {self.cut}\n{rows}"
        return rows if self.mines is None else f"Mines: {self.mines}\n{rows}"
