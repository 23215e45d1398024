"""What the squares of a box show, and which of them are in doubt.

A picture cannot show whether a board ends, so every side is cut until the person says otherwise.
"""

from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from ..rules.game import HIDDEN
from ..rules.grid import Place, mask_of
from ..rules.position import SIDES, Position
from ..solver.clash import ImpossiblePosition
from ..solver.without_total import proving
from ..work import Work
from .extent import LONGEST_SIDE, Box
from .kinds import BLANK, UNSEEN, Kind, pixel_distance, sort_squares
from .naming import OUTSIDE, name_kinds
from .sheet import Sheet

# The mean difference between two squares that are corrected together, at most. A pen's line can make
# two digits look alike, so squares that are drawn on must be nearly the same.
_ALIKE_PIXELS, _ALIKE_IF_UNKNOWN = 14, 3
_BUDGET = 20_000
_MOST_CLASHES = 12


class BoardReading(NamedTuple):
    sheet: Sheet
    box: Box
    kinds: list[Kind]
    corrected: Mapping[Place, str]  # by place in the picture, so that they outlast a moved edge
    position: Position
    doubtful: int  # a mask

    @property
    def certain(self) -> Position:
        """The position to reason from. Each doubted square is hidden in it, and so proves nothing."""
        return _with_hidden(self.position, self.doubtful)

    @property
    def seen_open(self) -> int:
        """The doubted squares that look opened, or that a blank has opened. They are no move to make."""
        position = self.position
        return self.doubtful & (position.opened | position.grid.dilate(_blanks(position)))

    @property
    def pixels(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of the board in the picture."""
        (across, down), box = self.sheet.lattice, self.box
        return across.edge(box.left), down.edge(box.top), across.edge(box.right), down.edge(box.bottom)

    def like(self, square: int) -> list[int]:
        """The squares that were read as the same thing and look the same, this one included."""
        places, picture = self.box.places(), self.position.picture
        cell = self.sheet[places[square]]
        most = _ALIKE_IF_UNKNOWN if cell.is_unknown else _ALIKE_PIXELS
        return [
            at
            for at, other in enumerate(map(self.sheet.__getitem__, places))
            if (picture[at], other.glyph) == (picture[square], cell.glyph)
            and self.doubtful >> at & 1 == self.doubtful >> square & 1
            and pixel_distance(other, cell) < most
        ]

    def moved_box(self, side: str, outward: int) -> Box:
        """Its box with that side moved, as far as the picture and the size of a board allow."""
        box, step = self.box, 1 if outward > 0 else -1
        whole = Sheet(self.sheet.picture, self.sheet.lattice, self.sheet.picture.area)
        for _ in range(min(abs(outward), LONGEST_SIDE)):
            moved = box.moved(side, step)
            if min(moved.size) > 0 and max(moved.size) <= LONGEST_SIDE and moved.line(side)[0] in whole:
                box = moved
        return box

    def with_box(self, box: Box) -> Work["BoardReading"]:
        return read_box(self.sheet, box, self.position.cut, self.corrected)

    def with_cut(self, cut: str) -> Work["BoardReading"]:
        return _name_squares(self.sheet, self.box, self.kinds, cut, self.corrected)

    def with_corrections(self, squares: list[int], name: str) -> Work["BoardReading"]:
        places = self.box.places()
        corrected = {**self.corrected, **{places[square]: name for square in squares}}
        return _name_squares(self.sheet, self.box, self.kinds, self.position.cut, corrected)


def read_box(sheet: Sheet, box: Box, cut: str, corrected: Mapping[Place, str]) -> Work[BoardReading]:
    """Read these squares, with just these sides cut."""
    yield from sheet.load(box.places())
    return (yield from _name_squares(sheet, box, (yield from sort_squares(sheet, box)), cut, corrected))


def _name_squares(
    sheet: Sheet, box: Box, kinds: list[Kind], cut: str, corrected: Mapping[Place, str]
) -> Work[BoardReading]:
    wide = box.moved("l", 1).moved("r", 1)
    given = {
        place: UNSEEN if side in cut else OUTSIDE
        for side in SIDES
        for place in (wide if side in "tb" else box).moved(side, 1).line(side)
    } | {place: name for place, name in corrected.items() if box.holds(place)}
    fixed = [
        Kind([place for place in given if given[place] == name], {name: 0})
        for name in sorted({*given.values()})
    ]
    rest = (kind._replace(places=[place for place in kind.places if place not in given]) for kind in kinds)
    named = fixed + [kind for kind in rest if kind.places]
    names, doubtful = yield from name_kinds(box, named)
    by_place = {place: name for kind, name in zip(named, names, strict=True) for place in kind.places}
    places = box.places()
    picture = "".join(by_place[place] for place in places)
    position = Position(box.size[0], picture.replace(UNSEEN, HIDDEN)).with_cut(cut)
    unseen = mask_of(at for at, each in enumerate(picture) if each == UNSEEN)
    confirmed = mask_of(at for at, place in enumerate(places) if place in corrected)
    doubts = mask_of(at for at, place in enumerate(places) if place in doubtful)
    doubts = (doubts | _unlikely_blanks(position, unseen)) & ~confirmed
    doubts |= yield from _contradicting_squares(position, confirmed)
    return BoardReading(sheet, box, kinds, corrected, position, doubts)


def _with_hidden(position: Position, mask: int) -> Position:
    squares = enumerate(position.picture)
    return position._replace(picture="".join(HIDDEN if mask >> at & 1 else each for at, each in squares))


def _blanks(position: Position) -> int:
    return mask_of(at for at, each in enumerate(position.picture) if each == BLANK)


def _unlikely_blanks(position: Position, unseen: int) -> int:
    """The blanks that may really be a toolbar or the page, since both can look like blanks."""
    grid, blanks = position.grid, _blanks(position)
    # A game opens all round a blank, so an area of blanks that touches a closed square is misread.
    doubted, before = blanks & grid.dilate(grid.everything & ~(position.opened | unseen)), 0
    while doubted != before:
        before, doubted = doubted, grid.dilate(doubted) & blanks
    rows = [range(first, first + grid.width) for first in range(0, grid.area, grid.width)]
    columns = [range(first, grid.area, grid.width) for first in range(grid.width)]
    inward = {"t": rows, "b": rows[::-1], "l": columns, "r": columns[::-1]}
    for side in position.cut:
        for line in takewhile(lambda line: not line & ~blanks, map(mask_of, inward[side])):
            doubted |= line
    return doubted


def _contradicting_squares(position: Position, confirmed: int) -> Work[int]:
    """The numbers that no layout fits, but for those that the person has confirmed."""
    found = 0
    for _ in range(_MOST_CLASHES):
        try:
            yield from proving(_with_hidden(position, found).clues, _BUDGET)
        except ImpossiblePosition as error:
            found |= position.from_clues(error.clash)
        else:
            break
    return found & ~confirmed
