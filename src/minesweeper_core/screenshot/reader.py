"""From pixels to a position, with its box, its cut edges and its doubts."""

from itertools import combinations, product
from statistics import median
from typing import NamedTuple, TypeVar

from ..grid import Place
from ..rules.position import SIDES, Position
from ..rules.sizes import DIFFICULTIES
from ..solver.clash import ImpossiblePosition
from ..solver.without_total import proving
from ..work import Work
from .extent import ALIKE, LONGEST_SIDE, Box, Looks, around, groups_of, grow
from .glyphs import MARK
from .lattice import Edges, Lattice, find_edges, pitch_pairs
from .picture import Picture, no_board
from .sheet import Sheet
from .squares import name_squares, pixel_distance

T = TypeVar("T")
_MOST_PITCHES = 9
_SAMPLE = 24  # squares that are read to judge a lattice
_FEWEST_DIGITS = 4
_BUDGET = 20_000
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
            if picture[at] == picture[square] and pixel_distance(cell, cells[square]) < 14
        ]


def read_picture(width: int, height: int, rgba: bytes) -> Work[BoardReading]:
    """Scale the picture to its `working_size` first. It yields the share of the work that is done."""
    picture = Picture(width, height, rgba)
    upright, level = yield from _at(0.05, find_edges(picture))
    pairs = yield from _at(0.25, pitch_pairs(upright, level))
    sheet = yield from _at(0.45, _best_sheet(picture, pairs, upright, level))
    seed = yield from _at(0.6, _largest_group(sheet, level))
    box = yield from _at(0.8, grow(sheet, seed))
    return (yield from _at(0.9, _with_cut_edges(sheet, box)))


def _at(share: float, work: Work[T]) -> Work[T]:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield share


def _best_sheet(
    picture: Picture, pairs: list[tuple[float, float]], upright: Edges, level: Edges
) -> Work[Sheet]:
    """The lattice under which the most squares are plainly digits."""
    best: tuple[float, Sheet | None] = 0, None
    for x, y in pairs[:_MOST_PITCHES]:
        across = upright.axes(x, y)
        yield None
        for axes in product(across, level.axes(y, x)):
            yield None
            sheet = Sheet(picture, Lattice(*axes))
            inked, digits, marks = sheet.inked(level), [], 0
            sample = (
                [inked[at * len(inked) // _SAMPLE] for at in range(_SAMPLE)]
                if len(inked) > _SAMPLE
                else inked
            )
            for place in sample:
                digits += [sheet[place].chances[sheet[place].glyph]] * sheet[place].is_digit
                marks += sheet[place].glyph == MARK
                yield None
            # A lattice that is a little off still reads some digits, but less surely.
            score = sum(chance**4 for chance in digits) / max(len(sample), 1) * len(inked) ** 0.5
            if score > best[0]:
                best = score, sheet
            if (
                best[1] is sheet
                and len(sample) == _SAMPLE
                and sum(each > 0.98 for each in digits) + marks / 2 > 0.7 * _SAMPLE
            ):
                return sheet
    if best[1] is None:
        raise no_board()
    return best[1]


def _largest_group(sheet: Sheet, level: Edges) -> Work[set[Place]]:
    """Of digits that touch, directly or through flags."""
    found = []
    for place in sheet.inked(level):
        if sheet[place].is_sure_digit or sheet[place].chances[MARK] > 0.9:
            found.append(place)
        yield None
    groups = [{place for place in group if sheet[place].is_digit} for group in groups_of(found)]
    group = max(groups, key=len, default=set())
    if len(group) < _FEWEST_DIGITS - 1 or sum(map(len, groups)) < _FEWEST_DIGITS:
        raise no_board()
    # A counter beside the board may touch the group, but has few of its digits around it.
    return {place for place in group if sum(near in group for near in around(place)) > 1} or group


def read_box(sheet: Sheet, box: Box, cut: str) -> Work[BoardReading]:
    """Read these squares. Numbers that break the rules are in doubt."""
    names, doubtful = yield from name_squares(sheet, box, cut)
    places = box.places()
    position = Position(box.size[0], "".join(names[place] for place in places)).with_cut(cut)
    mask = sum(1 << at for at, place in enumerate(places) if place in doubtful)
    return BoardReading(sheet, box, position, mask | (yield from _clash(position)))


def _clash(position: Position) -> Work[int]:
    try:
        yield from proving(position.clues, _BUDGET)
    except ImpossiblePosition as error:
        return position.from_clues(error.clash)
    return 0


def _with_cut_edges(sheet: Sheet, box: Box) -> Work[BoardReading]:
    """A side is cut where the picture ends in mid-board, or where its numbers need mines beyond it."""
    at_border = "".join(side for side in SIDES if _runs_out(sheet, box, side))
    cut = "" if box.size in _USUAL_SIZES else at_border
    reading = yield from read_box(sheet, box, cut)
    if not (yield from _clash(reading.position)):
        return reading
    for count in range(1, len(SIDES) + 1):
        for more in combinations([side for side in SIDES if side not in cut], count):
            wider = "".join(side for side in SIDES if side in cut + "".join(more) + at_border)
            if not (yield from _clash((found := (yield from read_box(sheet, box, wider))).position)):
                # Unless the picture ends there, a misread square or edge is as likely a cause.
                return (
                    found
                    if wider == at_border
                    else found._replace(doubtful=found.doubtful | reading.doubtful)
                )
    return reading


def _runs_out(sheet: Sheet, box: Box, side: str) -> bool:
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
    # Squares have borders between them, and a frame or a page has none along its length.
    axis = slice(0, 2) if side in "tb" else slice(2, 4)
    outside, inside = (
        median(sum(sheet[at].look.borders[axis]) for at in line) for line in (beyond, box.line(side))
    )
    colours = Looks(sheet[place].look for place in box.line(side))
    return (
        outside >= inside / 2 - 0.5
        and median(colours.colour_distance(sheet[at].look) for at in beyond) < ALIKE
    )
