"""Nudges a lattice that is nearly right, until the glyphs are in the middles of their squares."""

from itertools import product

from ..rules.grid import Place
from ..work import Work
from .extent import Box
from .fitting import spread
from .glyphs import MARK, PLAIN
from .lattice import Axis, Lattice
from .sheet import Sheet

_SAMPLE = 20  # squares
_NUDGE = 0.06  # of a square
_MOST_NUDGES = 3  # each way
_LEAST_GAIN = 0.3  # about how many more glyphs must read well
# How far the first and the last line move: both one way, which shifts the lattice, or one alone.
_MOVES = ((1, 1), (-1, -1), (1, -1), (-1, 1))


def centred(sheet: Sheet, box: Box) -> Work[Sheet]:
    """The same sheet where no nudge clearly helps."""
    sample = spread([place for place in box.places() if sheet[place].glyph != PLAIN], _SAMPLE)
    best = yield from _clearness(sheet, sample)
    for (near, far), at in product(_MOVES, (0, 1)):
        first, last = min(place[at] for place in sample), max(place[at] for place in sample) + 1
        for _ in range(_MOST_NUDGES):
            if best + _LEAST_GAIN > len(sample):
                return sheet
            axes = list(sheet.lattice)
            start, end = axes[at].edge(first + near * _NUDGE), axes[at].edge(last + far * _NUDGE)
            pitch = (end - start) / (last - first)
            axes[at] = Axis(pitch, start - first * pitch)
            moved = Sheet(sheet.picture, Lattice(*axes), sheet.bounds)
            if (clearness := (yield from _clearness(moved, sample))) < best + _LEAST_GAIN:
                break
            sheet, best = moved, clearness
    return sheet


def _clearness(sheet: Sheet, places: list[Place]) -> Work[float]:
    return sum(max(cell.chances[1 : MARK + 1]) ** 2 for cell in (yield from sheet.load(places)))
