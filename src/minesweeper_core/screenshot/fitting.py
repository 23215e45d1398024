"""Chooses among lattices: the best is that under which the most squares plainly hold a glyph."""

from itertools import product
from math import sqrt
from typing import NamedTuple

from ..rules.grid import Place
from ..work import Work
from .cells import halvings
from .extent import around
from .glyphs import MARK, PLAIN
from .lattice import Axis, Lattice, Window
from .picture import Area, Picture
from .sheet import Cell, Sheet

_SAMPLE = 24  # squares that are read to judge a lattice
_NEAR_FOCUS = 36  # squares round the focus, from which more are taken
_FOLLOWED = 4  # digits whose neighbours are read too
_GOOD_FRACTION = 0.6  # once this much of a full sample reads well, no other pitch is tried
_NEAR_WORTH = 10  # a lattice that is a quarter of a square off does not read so many glyphs
_FAINT_WORTH = 1  # with less, a lattice is not even nearly right
_BUSY, _LEAST_WORTH_IF_BUSY = 100, 2.5  # it takes long to look at every square of a busy area
_SHIFTS = (0.5, 0.25, 0.1, 0.05)  # in squares
_CLEAR_GAIN = 1.4
# A line looks like a 1, and a blot like a mine.
_GLYPH_WEIGHTS = {1: 0.7, MARK: 0.4}


class _LatticeFit(NamedTuple):
    sheet: Sheet
    inked: int  # how many squares may hold a glyph
    sampled: int
    worth: float  # about how many of the sampled squares read well
    is_good: bool

    @property
    def fraction(self) -> float:
        return self.worth / max(self.sampled, 1)

    @property
    def score(self) -> float:
        return self.fraction * sqrt(self.inked)


def likely_sheets(
    picture: Picture, window: Window, pairs: list[tuple[float, float]], bounds: Area
) -> Work[list[Sheet]]:
    """The best, and any close second: at half the true pitch, the lines between squares read as 1s."""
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
    if not any(map(_score, fits)):
        return []
    best, *others = sorted(fits, key=_score, reverse=True)
    likely = [best if best is fits[0] else (yield from _best_shift(best, window))]
    likely += [fit for fit in others[:1] if fit.score > best.score / 2 and fit.worth > _LEAST_WORTH_IF_BUSY]
    return [fit.sheet for fit in likely if fit.inked <= _BUSY or fit.worth >= _LEAST_WORTH_IF_BUSY]


def _score(fit: _LatticeFit) -> float:
    return fit.score


def _judge_lattice(sheet: Sheet, window: Window) -> Work[_LatticeFit]:
    yield from sheet.picture.halved(halvings(sheet.lattice))
    inked = window.inked(sheet.lattice)
    sample = dict.fromkeys(spread(inked, _SAMPLE))
    cells = yield from sheet.load(list(sample))
    is_good = len(cells) == _SAMPLE and _worth(cells) > _GOOD_FRACTION * _SAMPLE
    if not is_good:
        # A few digits get little of the sample, among shaded hidden squares or among text.
        is_shaded = sum(cell.glyph == PLAIN for cell in cells) > _SAMPLE // 3
        more = inked if is_shaded else window.nearest_focus(sheet.lattice, inked, _NEAR_FOCUS)
        sample |= dict.fromkeys(spread(more, 4 * _SAMPLE if is_shaded else _SAMPLE // 2))
        yield from sheet.load(list(sample))
        # Each that was found has others beside it. A 1 may be a mere line.
        digits = [place for place in sample if sheet[place].is_sure_digit and sheet[place].glyph > 1]
        sample |= dict.fromkeys(
            near for place in digits[:_FOLLOWED] for near in around(place) if near in inked
        )
        cells = yield from sheet.load(list(sample))
    worth = _worth(cells)
    return _LatticeFit(sheet, len(inked), len(cells), worth, is_good)


def spread(places: list[Place], most: int) -> list[Place]:
    count = min(len(places), most)
    return [places[at * len(places) // count] for at in range(count)]


def _worth(cells: list[Cell]) -> float:
    worth = dict.fromkeys(range(1, MARK + 1), 0.0)
    for cell in cells:
        if cell.glyph in worth:
            # A lattice that is a little off still reads some glyphs, but less surely.
            worth[cell.glyph] += cell.chances[cell.glyph] ** 4 * _GLYPH_WEIGHTS.get(cell.glyph, 1)
    # A board shows more than one kind of glyph.
    total = sum(worth.values())
    return min(total, 6 * (total - max(worth.values())) + total / 3)


def _best_shift(fit: _LatticeFit, window: Window) -> Work[_LatticeFit]:
    """Moves the lattice for as long as that clearly helps."""
    for shift, at, way in product(_SHIFTS, (0, 1), (1, -1)):
        if _CLEAR_GAIN * fit.fraction > 1 or (fit.worth < _FAINT_WORTH and shift < 0.25):
            break
        if (fit.worth > _NEAR_WORTH and shift > 0.1) or (shift == 0.5 and way < 0):
            continue
        axes = list(fit.sheet.lattice)
        pitch, offset = axes[at]
        axes[at] = Axis(pitch, offset + way * shift * pitch)
        moved = yield from _judge_lattice(Sheet(fit.sheet.picture, Lattice(*axes), fit.sheet.bounds), window)
        if moved.score > _CLEAR_GAIN * fit.score:
            fit = moved
    return fit
