"""A position as someone shows it: numbers, flags, and the mine total if it is known. It has no layout."""

from typing import NamedTuple

from ..grid import Grid, grid_of
from .clues import Clues
from .game import FLAG, HIDDEN, WRONG_FLAG, Game

DIGITS = "012345678"

_CHARACTERS = (DIGITS + HIDDEN + FLAG).encode()
_NUMBERS = bytes.maketrans(_CHARACTERS, bytes([*range(9), 0, 0]))


class Position(NamedTuple):
    """`picture` has one character a square: a digit, HIDDEN or FLAG. It need not be a possible one."""

    width: int
    picture: str
    mines: int | None = None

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
        return self._where(DIGITS)

    @property
    def flags(self) -> int:
        return self._where(FLAG)

    @property
    def clues(self) -> Clues:
        """Where the total is unknown these have 0, and suit only the solver's functions that ignore it."""
        numbers = self.picture.encode().translate(_NUMBERS)
        return Clues(self.grid, self.opened, numbers, self.mines or 0)

    def with_square(self, square: int, character: str) -> "Position":
        return self._replace(picture=self.picture[:square] + character + self.picture[square + 1 :])

    def _where(self, characters: str) -> int:
        bits = bytes.maketrans(_CHARACTERS, bytes(b"01"[chr(each) in characters] for each in _CHARACTERS))
        return int(self.picture.encode().translate(bits)[::-1], 2)

    def __str__(self) -> str:
        """As text that reads back the same, with the total on the first line."""
        rows = self.grid.rows(self.picture)
        return rows if self.mines is None else f"Mines: {self.mines}\n{rows}"
