"""Sorts the squares of a board into kinds that look alike, and says what each name for a kind costs."""

from collections.abc import Mapping
from itertools import combinations
from math import log, sqrt
from operator import sub
from statistics import fmean
from typing import NamedTuple

from ..rules.game import FLAG, HIDDEN
from ..rules.grid import Place
from ..work import Work
from .extent import ALIKE, Box, Looks, around
from .glyphs import DRAWN_ON, MARK, OTHER, PLAIN
from .sheet import SURE, Cell, Sheet

BLANK = "0"
UNSEEN = "?"  # the name of a square that may be anything: it is drawn on, or beyond a cut side
_SAME_PIXELS = 9  # the mean difference between two copies of one glyph, at most
_CLEARLY_NEARER = 0.6
_FAINT_CHANCE = 0.02
_LEAST_CHANCE = 1e-4
_BACKGROUND_WEIGHT = 1.5
_PLAINLY_COVERED = 0.5
_LIKE_A_QUESTION_MARK = 7  # and far rarer than one, so it is always in doubt
_BLANK_BONUS = 0.8  # the rules never object to a blank that is read as hidden
_PER_NUMBER = 0.55  # the cost of calling a plain area hidden, for each number that does not need it


class Kind(NamedTuple):
    places: list[Place]
    costs: dict[str, float]  # for each name that it may have, minus the logarithm of its chance
    clear: Mapping[Place, str] = {}  # where it has a glyph, the only names that raise no doubt

    @property
    def is_patch(self) -> bool:
        return self.costs.keys() == {BLANK, HIDDEN}


def pixel_distance(one: Cell, other: Cell) -> float:
    return sum(map(abs, map(sub, one.pixels, other.pixels))) / len(one.pixels)


def sort_squares(sheet: Sheet, box: Box) -> Work[list[Kind]]:
    """Kinds with a glyph come first."""
    copies = yield from _group_glyphs(sheet, box)
    patches = yield from _plain_areas(sheet, [place for place in box.places() if sheet[place].glyph == PLAIN])
    digits = {glyph: Looks() for glyph in range(PLAIN, MARK)}
    for places in copies:
        if (cell := sheet[places[0]]).is_sure_digit:
            for place in _sample_places(places):
                digits[cell.glyph].add(sheet[place].look)
    hidden = Looks()
    for patch in patches:
        if _numbers_that_need(patch, sheet, box) > 1:
            for place in patch:
                hidden.add(sheet[place].look)
                yield None
        yield None

    # Where each digit has a colour of its own, a blank need not look like any of them.
    firsts = [looks.all[0] for looks in digits.values() if looks.all]
    is_coloured = len(firsts) > 1 and all(
        one.colour_distance(other) > ALIKE for one, other in combinations(firsts, 2)
    )

    def coveredness(places: list[Place]) -> float:
        """From -1 where their background is that of the other digits, to 1 where it is a hidden square's."""
        cells = [sheet[place] for place in _sample_places(places)]
        opened = [looks for glyph, looks in digits.items() if glyph != cells[0].glyph and looks.all]
        lead = fmean(
            min([2 * ALIKE, *(looks.distance(cell.look) for looks in opened)])
            - min(hidden.distance(cell.look), (2 if hidden.all or is_coloured else 1) * ALIKE)
            for cell in cells
        )
        return max(min(lead / ALIKE, 1), -1)

    kinds = []
    sure = [cell for places in copies if (cell := sheet[places[0]]).is_sure and not cell.is_unknown]
    for places in copies + patches:
        if sheet[places[0]].chances[DRAWN_ON] > SURE:
            kinds.append(Kind(places, {UNSEEN: 0}, dict.fromkeys(places, "")))
            continue
        costs = (
            {BLANK: 0.0, HIDDEN: _BLANK_BONUS}
            if sheet[places[0]].glyph == PLAIN
            else _glyph_costs([sheet[place] for place in places], sure)
        )
        covered = coveredness(places)
        shift, weight = 2 * _BACKGROUND_WEIGHT * covered, sqrt(min(len(places), 9))
        kind = Kind(places, {name: (cost + shift * name.isdigit()) * weight for name, cost in costs.items()})
        if not kind.is_patch:
            # What looks like a digit on a hidden square is rather a question mark.
            may_be_digit = covered < _PLAINLY_COVERED or not hidden.all or is_coloured
            kind = kind._replace(clear=(yield from _clear_names(sheet, places, sure, may_be_digit)))
        else:
            numbers = sum(sheet[near].is_digit for near in _neighbours_of(places, box))
            kind.costs[HIDDEN] += _PER_NUMBER * max(numbers - 4, 0)
        kinds.append(kind)
        yield None
    return kinds


def _sample_places(places: list[Place]) -> list[Place]:
    return places[:: len(places) // 6 + 1]


def _glyph_costs(cells: list[Cell], sure: list[Cell]) -> dict[str, float]:
    chances = [fmean(each) for each in zip(*(cell.chances for cell in cells), strict=True)]
    if sure and (cells[0].is_unknown or max(chances) <= SURE):
        nearest = min(sure, key=lambda other: pixel_distance(cells[0], other))
        is_copy = pixel_distance(cells[0], nearest) < _SAME_PIXELS
        # Small digits differ in few pixels, so a likeness counts for no more than the network's doubt.
        doubt = 1 if cells[0].is_unknown else 1 - max(chances)
        chances[nearest.glyph] = 5 * chances[nearest.glyph] + is_copy * doubt
    # Something unknown, such as a button over the board, may hide anything.
    unknown = chances[OTHER] + chances[DRAWN_ON]
    by_name = {str(digit): chances[digit] + unknown / 100 for digit in range(MARK)}
    by_name |= {FLAG: chances[MARK], HIDDEN: chances[PLAIN] + unknown / 10}
    return {name: -log(chance + _LEAST_CHANCE) for name, chance in by_name.items()}


def _clear_names(
    sheet: Sheet, places: list[Place], sure: list[Cell], may_be_digit: bool
) -> Work[dict[Place, str]]:
    names = {}
    for place in places:
        cell = sheet[place]
        if cell.glyph == DRAWN_ON:
            names[place] = ""
        elif cell.glyph == OTHER and cell.chances[PLAIN] < _FAINT_CHANCE:
            names[place] = FLAG
        else:
            names[place] = (
                BLANK + HIDDEN + FLAG + str(cell.glyph) * (may_be_digit and _is_clear_digit(cell, sure))
            )
        yield None
    return names


def _is_clear_digit(cell: Cell, sure: list[Cell]) -> bool:
    """A wrong number can call a mine safe, so it must be sure, or far more like a sure copy than all else."""
    if cell.glyph == _LIKE_A_QUESTION_MARK:
        return False
    if cell.is_sure or not cell.is_digit:
        return cell.is_digit
    same, other = (
        min(
            (pixel_distance(cell, each) for each in sure if (each.glyph == cell.glyph) == is_same),
            default=255,
        )
        for is_same in (True, False)
    )
    return same < min(_SAME_PIXELS, _CLEARLY_NEARER * other)


def _group_glyphs(sheet: Sheet, box: Box) -> Work[list[list[Place]]]:
    """The squares with a glyph, in groups that show the same."""
    groups: dict[int, list[list[Place]]] = {}
    for place in box.places():
        if (cell := sheet[place]).glyph != PLAIN:
            alike = groups.setdefault(cell.glyph, [])
            for group in alike:
                first = sheet[group[0]]
                if first.is_sure == cell.is_sure and pixel_distance(first, cell) < _SAME_PIXELS:
                    group.append(place)
                    break
            else:
                alike.append([place])
        yield None
    return [group for alike in groups.values() for group in alike]


def _plain_areas(sheet: Sheet, plain: list[Place]) -> Work[list[list[Place]]]:
    """Plain squares that touch and look alike. Each patch is all blank or all hidden."""
    left, patches = set(plain), []
    for first in plain:
        if first in left:
            left.remove(first)
            patch = [first]
            for place in patch:
                look = sheet[place].look
                joined = [
                    near for near in around(place) if near in left and sheet[near].look.distance(look) < ALIKE
                ]
                left.difference_update(joined)
                patch += joined
                yield None
            patches.append(patch)
    return patches


def _neighbours_of(places: list[Place], box: Box) -> set[Place]:
    return {near for place in places for near in around(place) if box.holds(near)}


def _numbers_that_need(patch: list[Place], sheet: Sheet, box: Box) -> int:
    """How many numbers would lack room for their mines if the patch were blank."""
    inside = set(patch)
    return sum(
        sheet[place].glyph
        > sum(not box.holds(near) or not (near in inside or sheet[near].is_digit) for near in around(place))
        for place in _neighbours_of(patch, box)
        if sheet[place].is_sure_digit
    )
