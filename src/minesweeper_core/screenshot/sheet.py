"""A picture cut into squares by a lattice. Each is looked at when it is first asked for."""

from typing import NamedTuple

from ..rules.grid import Place
from ..work import Work
from .cells import Look, ink_of, look_of, sample
from .glyphs import MARK, OTHER, PLAIN, chances
from .lattice import Edges, Lattice
from .picture import Picture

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
    def is_sure(self) -> bool:
        return self.chances[self.glyph] > SURE

    @property
    def is_sure_digit(self) -> bool:
        return self.is_digit and self.is_sure


class Sheet:
    def __init__(self, picture: Picture, lattice: Lattice) -> None:
        self.picture, self.lattice = picture, lattice
        self.columns, self.rows = lattice.across.within(picture.width), lattice.down.within(picture.height)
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

    def inked(self, level: Edges) -> list[Place]:
        """The squares that may hold a glyph: each has a strong edge near its middle."""
        across, down = self.lattice
        spans = [
            (int(down.edge(row + 0.15)) * level.width, int(down.edge(row + 0.8)) * level.width)
            for row in self.rows
        ]
        places = []
        for column in self.columns:
            x = int(across.edge(column + 0.5))
            places += [
                (column, row)
                for row, (top, bottom) in zip(self.rows, spans, strict=True)
                if b"\1" in level.strong[max(top, 0) + x : bottom + x : level.width]
            ]
        return places
