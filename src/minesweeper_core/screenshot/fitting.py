"""Chooses among lattices: the best is that under which the most squares plainly hold a glyph."""

from itertools import product
from math import sqrt
from typing import NamedTuple

from ..work import Work
from .cells import halvings
from .glyphs import MARK
from .lattice import Axis, Lattice, Window
from .picture import Area, Picture
from .sheet import Sheet

_SAMPLE = 24  # squares that are read to judge a lattice
_GOOD_FRACTION = 0.6  # once this much of a full sample reads well, no other pitch is tried
_SHIFTS = (0.5, 0.25, 0.1, 0.05)  # in squares
# A line looks like a 1, and a blot like a mine.
_GLYPH_WEIGHTS = {1: 0.7, MARK: 0.4}


class _LatticeFit(NamedTuple):
    score: float
    is_good: bool
    sheet: Sheet


def best_sheet(
    picture: Picture, window: Window, pairs: list[tuple[float, float]], bounds: Area
) -> Work[Sheet | None]:
    fits: list[_LatticeFit] = []
    for pair in pairs:
        tried = []
        for lattice in (yield from window.lattices(*pair)):
            yield None
            tried.append((yield from _judge_lattice(Sheet(picture, lattice, bounds), window)))
            if tried[-1].is_good:
                break
        fit = max(tried, key=_score)
        # The likeliest pitch gets a second chance, as its lines may have been misplaced.
        fits.append(fit if fits else (yield from _best_shift(fit, window)))
        if fits[-1].is_good:
            break
    best = max(fits, key=_score, default=None)
    if best is None or not best.score:
        return None
    return (best if best is fits[0] else (yield from _best_shift(best, window))).sheet


def _score(fit: _LatticeFit) -> float:
    return fit.score


def _judge_lattice(sheet: Sheet, window: Window) -> Work[_LatticeFit]:
    yield from sheet.picture.halved(halvings(sheet.lattice))
    inked = window.inked(sheet.lattice)
    count, worth = min(len(inked), _SAMPLE), dict.fromkeys(range(1, MARK + 1), 0.0)
    for at in range(count):
        cell = sheet[inked[at * len(inked) // count]]
        if cell.glyph in worth:
            # A lattice that is a little off still reads some glyphs, but less surely.
            worth[cell.glyph] += cell.chances[cell.glyph] ** 4 * _GLYPH_WEIGHTS.get(cell.glyph, 1)
        yield None
    # A board shows more than one kind of glyph.
    total = sum(worth.values())
    fraction = min(total, 6 * (total - max(worth.values())) + total / 3) / max(count, 1)
    return _LatticeFit(fraction * sqrt(len(inked)), count == _SAMPLE and fraction > _GOOD_FRACTION, sheet)


def _best_shift(fit: _LatticeFit, window: Window) -> Work[_LatticeFit]:
    """Moves the lattice for as long as that clearly helps."""
    for shift, at, way in product(_SHIFTS, (0, 1), (1, -1)):
        if (fit.is_good and shift > 0.1) or (shift == 0.5 and way < 0):
            continue
        axes = list(fit.sheet.lattice)
        pitch, offset = axes[at]
        axes[at] = Axis(pitch, offset + way * shift * pitch)
        moved = yield from _judge_lattice(Sheet(fit.sheet.picture, Lattice(*axes), fit.sheet.bounds), window)
        if moved.score > 1.4 * fit.score:
            fit = moved
    return fit
