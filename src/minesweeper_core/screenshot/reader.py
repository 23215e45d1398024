"""From pixels to a position, with its box, its cut edges and its doubts."""

from statistics import median
from typing import NamedTuple, TypeVar

from ..grid import Place, mask_of
from ..rules.position import SIDES, Position
from ..rules.sizes import DIFFICULTIES
from ..solver.clash import ImpossiblePosition
from ..solver.without_total import proving
from ..work import Work
from .extent import (
    ALIKE,
    LONGEST_SIDE,
    Box,
    Looks,
    around,
    continues_squares,
    groups_of,
    grow,
    has_unmarked_edge,
)
from .fitting import best_sheet
from .glyphs import MARK, layers
from .kinds import Kind, pixel_distance, sort_squares
from .lattice import Edges, find_edges, pitch_pairs
from .naming import BEYOND, OUTSIDE, name_kinds
from .picture import Picture, no_board
from .sheet import SURE, Sheet

T = TypeVar("T")
_FEWEST_DIGITS = 4
_LEAST_KEPT = 0.7
_ALIKE_PIXELS = 14  # the mean difference between two squares that are corrected together, at most
_BUDGET = 20_000
_SMALL_COST, _CUT_COST = 2.0, 10.0  # in the units of `Kind.costs`
_USUAL_SIZES = {(8, 8), (16, 30), *(size[:2] for size in DIFFICULTIES.values())}


class BoardReading(NamedTuple):
    sheet: Sheet
    box: Box
    position: Position
    doubtful: int  # a mask

    @property
    def pixels(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of the board in the picture."""
        (across, down), box = self.sheet.lattice, self.box
        return across.edge(box.left), down.edge(box.top), across.edge(box.right), down.edge(box.bottom)

    def with_edge_moved(self, side: str, outward: int) -> Box:
        """Its box with that side moved, as far as the picture and the size of a board allow."""
        box, step = self.box, 1 if outward > 0 else -1
        for _ in range(min(abs(outward), LONGEST_SIDE)):
            moved = box.moved(side, step)
            if min(moved.size) > 0 and max(moved.size) <= LONGEST_SIDE and moved.line(side)[0] in self.sheet:
                box = moved
        return box

    def like(self, square: int) -> list[int]:
        """The squares that were read as the same thing and look the same, this one included."""
        cells, picture = [self.sheet[place] for place in self.box.places()], self.position.picture
        return [
            at
            for at, cell in enumerate(cells)
            if picture[at] == picture[square] and pixel_distance(cell, cells[square]) < _ALIKE_PIXELS
        ]


def read_picture(width: int, height: int, rgba: bytes) -> Work[BoardReading]:
    """Scale the picture to its `working_size` first. It yields its progress."""
    layers()  # in a slice of its own, and not with the first glyph
    yield 0
    picture = Picture(width, height, rgba)
    upright, level = yield from _with_progress(0.05, find_edges(picture))
    pairs = yield from _with_progress(0.25, pitch_pairs(upright, level))
    sheet = yield from _with_progress(0.45, best_sheet(picture, pairs, upright, level))
    seed = yield from _with_progress(0.6, _largest_group(sheet, level))
    box = yield from _with_progress(0.8, grow(sheet, seed))
    reading = yield from _with_progress(0.9, _with_cut_edges(sheet, box))
    # The digits of a text or a sudoku do not obey the rules, and so most are read as something else.
    cells = zip(map(sheet.__getitem__, box.places()), reading.position.picture, strict=True)
    kept = [str(cell.glyph) == name for cell, name in cells if cell.is_sure_digit]
    if sum(kept) < max(_FEWEST_DIGITS, _LEAST_KEPT * len(kept)):
        raise no_board()
    return reading


def _with_progress(progress: float, work: Work[T]) -> Work[T]:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield progress


def _largest_group(sheet: Sheet, level: Edges) -> Work[set[Place]]:
    """Of digits that touch, directly or through flags."""
    found = []
    for place in sheet.inked(level):
        if sum(sheet[place].chances[1 : MARK + 1]) > SURE:
            found.append(place)
        yield None
    groups = [{place for place in group if sheet[place].is_digit} for group in groups_of(found)]
    group = max(groups, key=len, default=set())
    if len(group) < _FEWEST_DIGITS - 1 or sum(map(len, groups)) < _FEWEST_DIGITS:
        raise no_board()
    # A counter beside the board may touch the group, but has few of its digits around it.
    return {place for place in group if sum(near in group for near in around(place)) > 1} or group


def read_box(sheet: Sheet, box: Box, cut: str) -> Work[BoardReading]:
    """Read these squares, with just these sides cut."""
    return _read_box(sheet, box, {side: {BEYOND if side in cut else OUTSIDE: 0.0} for side in SIDES})


def _with_cut_edges(sheet: Sheet, box: Box) -> Work[BoardReading]:
    """A side is cut where the picture ends in mid-board, or where its numbers need mines beyond it."""
    at_border = set()
    for side in SIDES:
        if (yield from _runs_out(sheet, box, side)):
            at_border.add(side)
    at_border_cost = _SMALL_COST if box.size in _USUAL_SIZES else -_SMALL_COST
    sides = {side: {OUTSIDE: 0, BEYOND: at_border_cost if side in at_border else _CUT_COST} for side in SIDES}
    reading = yield from _read_box(sheet, box, sides)
    if box.size not in _USUAL_SIZES:
        edges = {place for side in SIDES if has_unmarked_edge(sheet, box, side) for place in box.line(side)}
        reading = reading._replace(doubtful=reading.doubtful | _mask(box, edges))
    if not set(reading.position.cut) <= at_border:
        # Where the picture does not end, a misplaced edge is as likely as a cut.
        whole = reading.position.with_cut("".join(at_border.intersection(reading.position.cut)))
        return reading._replace(doubtful=reading.doubtful | (yield from _contradicting_squares(whole)))
    return reading


def _read_box(sheet: Sheet, box: Box, sides: dict[str, dict[str, float]]) -> Work[BoardReading]:
    """`sides` has the costs of each side's names. Numbers that break the rules are in doubt."""
    wide = box.moved("l", 1).moved("r", 1)
    margins = [Kind((wide if side in "tb" else box).moved(side, 1).line(side), sides[side]) for side in SIDES]
    kinds = margins + (yield from sort_squares(sheet, box))
    names, doubtful = yield from name_kinds(box, kinds)
    by_place = {place: name for kind, name in zip(kinds, names, strict=True) for place in kind.places}
    places, cut = box.places(), "".join(side for at, side in enumerate(SIDES) if names[at] == BEYOND)
    position = Position(box.size[0], "".join(by_place[place] for place in places)).with_cut(cut)
    return BoardReading(
        sheet, box, position, _mask(box, doubtful) | (yield from _contradicting_squares(position))
    )


def _mask(box: Box, places: set[Place]) -> int:
    return mask_of(at for at, place in enumerate(box.places()) if place in places)


def _contradicting_squares(position: Position) -> Work[int]:
    try:
        yield from proving(position.clues, _BUDGET)
    except ImpossiblePosition as error:
        return position.from_clues(error.clash)
    return 0


def _runs_out(sheet: Sheet, box: Box, side: str) -> Work[bool]:
    """Whether the picture ends before the next line does, and shows no frame or page first."""
    beyond = box.moved(side, 1).line(side)
    if beyond[0] in sheet:
        return False
    (across, down), picture = sheet.lattice, sheet.picture
    margins = {
        "t": down.edge(box.top) / down.pitch,
        "r": (picture.width - across.edge(box.right)) / across.pitch,
        "b": (picture.height - down.edge(box.bottom)) / down.pitch,
        "l": across.edge(box.left) / across.pitch,
    }
    if margins[side] < 0.3:
        return True
    cells = yield from sheet.load(beyond)
    colours = Looks(sheet[place].look for place in box.line(side))
    return (
        continues_squares(sheet, box, side)
        and median(colours.colour_distance(cell.look) for cell in cells) < ALIKE
    )
