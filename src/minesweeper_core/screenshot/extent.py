"""How far the board reaches: a box grows from its digits while the next line looks like those inside."""

from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from ..rules.grid import MAX_SIDE, Place
from ..rules.position import SIDES
from ..work import Work
from .cells import Look
from .glyphs import MARK, PLAIN
from .sheet import SURE, Cell, Sheet

LONGEST_SIDE = MAX_SIDE - 2  # a cut edge takes a line
ALIKE = 17  # the distance between two looks of the same kind of square, at most
_STEPS = {"t": (0, -1), "r": (1, 0), "b": (0, 1), "l": (-1, 0)}
_LINE_MAJORITY = 0.7  # a line is judged by at least this fraction of its squares
_BUTTON = 3  # squares that a floating button covers, at most
_LOOK_AHEAD = 5  # lines


class Box(NamedTuple):
    """In squares of a lattice. `right` and `bottom` are just outside."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    def places(self) -> list[Place]:
        return [(x, y) for y in range(self.top, self.bottom) for x in range(self.left, self.right)]

    def holds(self, place: Place) -> bool:
        return self.left <= place[0] < self.right and self.top <= place[1] < self.bottom

    def moved(self, side: str, outward: int) -> "Box":
        name = {"t": "top", "r": "right", "b": "bottom", "l": "left"}[side]
        return self._replace(**{name: getattr(self, name) + outward * sum(_STEPS[side])})

    def line(self, side: str) -> list[Place]:
        """Its outermost squares on that side."""
        if side in "tb":
            return [(x, self.top if side == "t" else self.bottom - 1) for x in range(self.left, self.right)]
        return [(self.left if side == "l" else self.right - 1, y) for y in range(self.top, self.bottom)]


def around(place: Place, reach: int = 1) -> list[Place]:
    steps = range(-reach, reach + 1)
    return [(place[0] + x, place[1] + y) for y in steps for x in steps if x or y]


def groups_of(places: Iterable[Place]) -> list[set[Place]]:
    """The places that touch, the largest group first."""
    left, groups = dict.fromkeys(places), []
    while left:
        group = [left.popitem()[0]]
        for place in group:
            group += [near for near in around(place) if left.pop(near, 0) is None]
        groups.append(set(group))
    return sorted(groups, key=len, reverse=True)


def box_of(places: Iterable[Place]) -> Box:
    xs, ys = zip(*places, strict=True)
    return Box(min(xs), min(ys), max(xs) + 1, max(ys) + 1)


class Looks:
    """Some looks, less those that are nearly the same as another."""

    def __init__(self, looks: Iterable[Look] = ()) -> None:
        self.all: list[Look] = []
        for look in looks:
            self.add(look)

    def add(self, look: Look) -> None:
        if all(look.distance(other) > ALIKE / 4 for other in reversed(self.all)):
            self.all.append(look)

    def distance(self, look: Look) -> float:
        return min((look.distance(other) for other in self.all), default=1000)

    def colour_distance(self, look: Look) -> float:
        return min((look.colour_distance(other) for other in self.all), default=1000)


def _border_strength(look: Look, side: str) -> float:
    """How strong the borders are that a square has with its neighbours along that side of the board."""
    return sum(look.borders[:2] if side in "tb" else look.borders[2:])


def _has_sure_glyph(cell: Cell) -> bool:
    return cell.is_sure_digit or cell.chances[MARK] > SURE


def _continues_squares(sheet: Sheet, box: Box, side: str) -> bool:
    """Squares have borders between them, and a frame or a page has none along its length."""
    outside, inside = (
        median(_border_strength(sheet[place].look, side) for place in box.moved(side, step).line(side))
        for step in (1, 0)
    )
    return outside >= inside / 2 - 0.5


class _GrowingBox:
    def __init__(self, sheet: Sheet, box: Box) -> None:
        self.sheet, self.box = sheet, box
        self.digits, self.others, self.plain = Looks(), Looks(), Looks()

    def take(self, places: list[Place]) -> Work[None]:
        for cell in map(self.sheet.__getitem__, places):
            if not cell.is_unknown:
                (self.digits if cell.is_digit else self.others).add(cell.look)
            if cell.glyph == PLAIN:
                self.plain.add(cell.look)
            yield None

    def fits(self, cell: Cell) -> bool:
        distance = min(self.digits.distance(cell.look), self.others.distance(cell.look))
        if _has_sure_glyph(cell):
            return distance < 3 * ALIKE or cell.glyph == MARK
        return distance < (ALIKE / 2 if cell.is_unknown else ALIKE)

    def is_page(self, line: list[Place], side: str) -> bool:
        """Where opened squares have no borders, a line of blanks looks like a page of the same colour."""
        cells = [self.sheet[place] for place in line]
        is_blank = [cell.glyph == PLAIN and self.digits.colour_distance(cell.look) < ALIKE for cell in cells]
        is_flat = (
            median(min(_border_strength(cell.look, "t"), _border_strength(cell.look, "l")) for cell in cells)
            < 1
        )
        return (
            sum(is_blank) >= _LINE_MAJORITY * len(cells)
            and is_flat
            and not any(cell.is_sure_digit for cell in cells)
            and not self.has_an_end(line, side)
        )

    def has_an_end(self, line: list[Place], side: str) -> bool:
        """Whether another colour follows at either end of the line. A page would go on round the board."""
        longer = box_of(line)
        for end in "lr" if side in "tb" else "tb":
            longer = longer.moved(end, 1)
        colours = Looks(self.sheet[place].look for place in line)
        cells = [self.sheet[place] for place in longer.places() if place in self.sheet]
        return any(cell.glyph == PLAIN and colours.colour_distance(cell.look) > ALIKE for cell in cells)

    def is_frame(self, cells: list[Cell], side: str) -> bool:
        """A frame's line has no glyph, and is no square to the network or lacks the borders of one."""
        if any(_has_sure_glyph(cell) for cell in cells):
            return False
        places = self.box.places()
        is_clean = sum(self.sheet[place].is_unknown for place in places) <= len(places) / 10
        borders = median(_border_strength(cell.look, side) for cell in cells)
        if is_clean and sum(cell.is_unknown for cell in cells) >= len(cells) * (
            _LINE_MAJORITY if borders > 1 else 0.5
        ):
            return True

        def faintest_like(cell: Cell) -> float:
            alike = (
                look for look in self.others.all or self.digits.all if look.colour_distance(cell.look) < ALIKE
            )
            return min((_border_strength(look, side) for look in alike), default=0)

        return borders < median(map(faintest_like, cells)) / 2 - 0.5

    def is_under_button(self, cells: list[Cell], side: str) -> bool:
        """Whether it is a line of squares like those inside, but for a short stretch that is covered."""
        odd = [at for at, cell in enumerate(cells) if cell.is_unknown or not self.fits(cell)]
        if not odd or odd[-1] - odd[0] >= _BUTTON or len(cells) - len(odd) < 2:
            return False
        last = [self.sheet[place].look for place in self.box.line(side)]
        return all(
            at in odd or (_border_strength(cell.look, side) > 1 and cell.look.distance(last[at]) < ALIKE / 2)
            for at, cell in enumerate(cells)
        )

    def ends_in_page(self, side: str) -> bool:
        """Whether the last line is mostly blanks that touch hidden squares, which no board has."""
        last, inner = (
            [self.sheet[place] for place in self.box.moved(side, step).line(side)] for step in (0, -1)
        )
        clashes = sum(
            cell.glyph == beside.glyph == PLAIN
            and self.digits.colour_distance(cell.look) < ALIKE
            and self.digits.colour_distance(beside.look) > 3 * ALIKE
            for cell, beside in zip(last, inner, strict=True)
        )
        return clashes >= len(last) / 2 and not any(map(_has_sure_glyph, last))

    def is_like_last(self, cells: list[Cell], side: str) -> bool:
        """By its colours and the borders between its squares. A frame may change the outer border."""
        own = median(_border_strength(cell.look, side) for cell in cells)
        last = median(_border_strength(self.sheet[place].look, side) for place in self.box.line(side))
        alike = sum(
            not cell.is_unknown
            and min(looks.colour_distance(cell.look) for looks in (self.digits, self.others)) < ALIKE
            for cell in cells
        )
        is_telling = last > 4 or any(cell.is_sure_digit for cell in cells)
        return is_telling and alike >= 0.85 * len(cells) and abs(own - last) < 1 + last / 6

    def lacks_room(self, side: str) -> bool:
        """Whether numbers on that side need mines beyond it."""
        sheet = self.sheet

        def may_be_mine(cell: Cell) -> bool:
            is_blank = cell.glyph == PLAIN and self.digits.distance(cell.look) < ALIKE / 2
            return not (cell.is_digit or is_blank)

        return any(
            sheet[place].is_sure_digit
            and sheet[place].glyph
            > sum(may_be_mine(sheet[near]) for near in around(place) if self.box.holds(near))
            for place in self.box.line(side)
        )

    def is_needed(self, cells: list[Cell], side: str) -> bool:
        """Whether it has just the colour of the hidden squares, and the numbers need mines in it."""
        return self.lacks_room(side) and all(
            cell.glyph == PLAIN
            and self.plain.colour_distance(cell.look) < ALIKE / 4
            and self.digits.colour_distance(cell.look) > ALIKE
            for cell in cells
        )

    def lines_to_add(self, side: str) -> Work[int]:
        for count in range(1, _LOOK_AHEAD + 1):
            box = self.box.moved(side, count)
            line = box.line(side)
            if line[0] not in self.sheet or max(box.size) > LONGEST_SIDE:
                return 0
            cells = yield from self.sheet.load(line)
            if self.is_page(line, side):
                continue
            if count == 1 and (self.is_under_button(cells, side) or self.is_needed(cells, side)):
                return 1
            if self.is_frame(cells, side):
                return 0
            if count > 1:
                return count * (any(cell.is_sure_digit for cell in cells) and all(map(self.fits, cells)))
            if sum(map(self.fits, cells)) >= _LINE_MAJORITY * len(cells) or self.is_like_last(cells, side):
                return 1
            # The first hidden squares are like nothing inside, but the numbers need them.
            has_hidden = any(self.digits.distance(look) > ALIKE for look in self.plain.all)
            is_clean = sum(cell.glyph == PLAIN for cell in cells) >= len(cells) / 2
            is_squares = not has_hidden or _continues_squares(self.sheet, self.box, side)
            return int(is_clean and is_squares and self.lacks_room(side))
        return 0


def grow(sheet: Sheet, seed: set[Place]) -> Work[Box]:
    growth = _GrowingBox(sheet, box_of(seed))
    yield from growth.take(growth.box.places())
    before = None
    while before != growth.box:
        before = growth.box
        for side in SIDES:
            for _ in range((yield from growth.lines_to_add(side))):
                growth.box = growth.box.moved(side, 1)
                yield from growth.take(growth.box.line(side))
            yield None
    # A line that was taken while the box was narrow may not fit the whole.
    for side in SIDES:
        if min(growth.box.size) > 1 and growth.ends_in_page(side):
            growth.box = growth.box.moved(side, -1)
    return growth.box
