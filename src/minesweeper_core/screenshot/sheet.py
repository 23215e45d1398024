"""A picture cut into squares by a lattice. Each is looked at when it is first asked for."""

from typing import NamedTuple

from ..rules.grid import Place
from ..work import Work
from .cells import Look, ink_of, look_of, sample
from .glyphs import DRAWN_ON, MARK, OTHER, PLAIN, chances
from .lattice import Lattice
from .picture import Area, Picture

SURE = 0.9
_NO_GLYPH = [1.0] + [0.0] * OTHER


class Cell(NamedTuple):
    pixels: bytes
    look: Look
    chances: list[float]
    glyph: int  # the likeliest

    @property
    def is_digit(self) -> bool:
        return PLAIN < self.glyph < MARK

    @property
    def is_unknown(self) -> bool:
        """The network cannot always tell a pen's line from a frame's."""
        return self.glyph in (DRAWN_ON, OTHER)

    @property
    def is_sure(self) -> bool:
        return self.chances[self.glyph] > SURE

    @property
    def is_sure_digit(self) -> bool:
        return self.is_digit and self.is_sure


class Sheet:
    def __init__(self, picture: Picture, lattice: Lattice, bounds: Area) -> None:
        """The search for the board stays within `bounds`."""
        self.picture, self.lattice, self.bounds = picture, lattice, bounds
        self.columns = lattice.across.within(bounds.left, bounds.right)
        self.rows = lattice.down.within(bounds.top, bounds.bottom)
        self._cells: dict[Place, Cell] = {}
        self._by_pixels: dict[bytes, Cell] = {}

    def __contains__(self, place: Place) -> bool:
        return place[0] in self.columns and place[1] in self.rows

    def __getitem__(self, place: Place) -> Cell:
        if place not in self._cells:
            pixels = sample(self.picture, self.lattice, *place)
            if pixels not in self._by_pixels:
                look = look_of(pixels)
                found = chances(ink) if (ink := ink_of(pixels, look)) else _NO_GLYPH
                self._by_pixels[pixels] = Cell(pixels, look, found, found.index(max(found)))
            self._cells[place] = self._by_pixels[pixels]
        return self._cells[place]

    def load(self, places: list[Place]) -> Work[list[Cell]]:
        """Their cells, with a pause after each: a whole line of new ones takes too long for a slice."""
        cells = []
        for place in places:
            cells.append(self[place])
            yield None
        return cells
