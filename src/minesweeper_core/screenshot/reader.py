"""From pixels to a position, with its box and its doubts.

A picture cannot show whether a board ends, so every side is cut until the person says otherwise.
"""

from itertools import takewhile
from typing import NamedTuple, TypeVar

from ..rules.game import HIDDEN
from ..rules.grid import Place, mask_of
from ..rules.position import SIDES, Position
from ..solver.clash import ImpossiblePosition
from ..solver.without_total import proving
from ..work import Work
from .extent import LONGEST_SIDE, Box, around, groups_of, grow
from .fitting import best_sheet
from .glyphs import MARK, layers
from .kinds import BLANK, Kind, pixel_distance, sort_squares
from .lattice import Edges, find_edges, pitch_pairs
from .naming import BEYOND, OUTSIDE, name_kinds
from .picture import Picture, no_board
from .sheet import SURE, Sheet

T = TypeVar("T")
_FEWEST_DIGITS = 4
_LEAST_KEPT = 0.7
_ALIKE_PIXELS = 14  # the mean difference between two squares that are corrected together, at most
_BUDGET = 20_000


class BoardReading(NamedTuple):
    sheet: Sheet
    box: Box
    position: Position
    doubtful: int  # a mask

    @property
    def certain(self) -> Position:
        """The position to reason from. Each doubted square is hidden in it, and so proves nothing."""
        squares = enumerate(self.position.picture)
        picture = "".join(HIDDEN if self.doubtful >> at & 1 else each for at, each in squares)
        return self.position._replace(picture=picture)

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
    reading = yield from _with_progress(0.9, read_box(sheet, box, SIDES))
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
    wide = box.moved("l", 1).moved("r", 1)
    margins = [
        Kind(
            (wide if side in "tb" else box).moved(side, 1).line(side), {BEYOND if side in cut else OUTSIDE: 0}
        )
        for side in SIDES
    ]
    kinds = margins + (yield from sort_squares(sheet, box))
    names, doubtful = yield from name_kinds(box, kinds)
    by_place = {place: name for kind, name in zip(kinds, names, strict=True) for place in kind.places}
    position = Position(box.size[0], "".join(by_place[place] for place in box.places())).with_cut(cut)
    doubts = _mask(box, doubtful) | _unlikely_blanks(position) | (yield from _contradicting_squares(position))
    return BoardReading(sheet, box, position, doubts)


def _unlikely_blanks(position: Position) -> int:
    """The blanks that may really be a toolbar or the page, since both can look like blanks."""
    grid = position.grid
    blanks = mask_of(at for at, each in enumerate(position.picture) if each == BLANK)
    # A game opens all round a blank, so an area of blanks that touches a closed square is misread.
    doubted, before = blanks & grid.dilate(grid.everything & ~position.opened), 0
    while doubted != before:
        before, doubted = doubted, grid.dilate(doubted) & blanks
    rows = [range(first, first + grid.width) for first in range(0, grid.area, grid.width)]
    columns = [range(first, grid.area, grid.width) for first in range(grid.width)]
    inward = {"t": rows, "b": rows[::-1], "l": columns, "r": columns[::-1]}
    for side in position.cut:
        for line in takewhile(lambda line: not line & ~blanks, map(mask_of, inward[side])):
            doubted |= line
    return doubted


def _mask(box: Box, places: set[Place]) -> int:
    return mask_of(at for at, place in enumerate(box.places()) if place in places)


def _contradicting_squares(position: Position) -> Work[int]:
    try:
        yield from proving(position.clues, _BUDGET)
    except ImpossiblePosition as error:
        return position.from_clues(error.clash)
    return 0
