"""Nudges a lattice that is nearly right, until the glyphs are in the middles of their squares."""

from itertools import product

from ..rules.grid import Place
from ..work import Work
from .extent import Box
from .fitting import spread
from .glyphs import MARK, PLAIN
from .lattice import Axis, Lattice
from .sheet import Sheet

_SAMPLE, _PLAIN_SAMPLE = 20, 12  # squares
_NUDGE = 0.06  # of a square
_MOST_NUDGES = 3  # each way
_LEAST_GAIN = 0.3  # about how many more glyphs must read well
# How far the first and the last line move: both one way, which shifts the lattice, or one alone.
_MOVES = ((1, 1), (-1, -1), (1, -1), (-1, 1))


def centred(sheet: Sheet, box: Box) -> Work[Sheet]:
    """The same sheet where no nudge clearly helps."""
    marked = spread([place for place in box.places() if sheet[place].glyph != PLAIN], _SAMPLE)
    # A nudge can pull a border into the plain squares, where it looks like a 1.
    plain = spread([place for place in box.places() if sheet[place].glyph == PLAIN], _PLAIN_SAMPLE)
    sample, best = marked + plain, (yield from _clearness(sheet, marked, plain))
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
            if (clearness := (yield from _clearness(moved, marked, plain))) < best + _LEAST_GAIN:
                break
            sheet, best = moved, clearness
    return sheet


def _clearness(sheet: Sheet, marked: list[Place], plain: list[Place]) -> Work[float]:
    chances = [max(cell.chances[: MARK + 1]) for cell in (yield from sheet.load(marked))]
    chances += [cell.chances[PLAIN] for cell in (yield from sheet.load(plain))]
    return sum(each**2 for each in chances)
