"""From a picture to its reading: tries each area that may hold a board, until one reads well."""

from typing import TypeVar

from ..messages import InputError, msg
from ..rules.grid import Place, squares
from ..rules.position import SIDES
from ..work import Work
from .centring import centred
from .extent import around, groups_of, grow
from .fitting import likely_sheets
from .glyphs import MARK, layers
from .grids import FoundGrid, find_grids
from .lattice import Lattice, Window, open_window, pitch_pairs
from .picture import Area, Picture
from .reading import BoardReading, read_box
from .sheet import SURE, Sheet

T = TypeVar("T")
LONG_SEARCH = 0.65  # with more progress than this, the two likeliest areas have held no clear board
_FEWEST_DIGITS = 4
_LEAST_KEPT = 0.7
_HIGH_DIGIT, _MOST_HIGH = 6, 0.15  # such digits are rare on a board, and a third of those in a sudoku
_FEWEST_LINES = 3  # fewer lines of digits are a column of figures, unless the picture has no more
_SQUARE = 0.02  # how far two pitches may differ in a square lattice
_MOST_UNKNOWN = 0.5  # of the squares of a box
_DOUBTS_PER_NUMBER = 6
_REFITS = 2
_SAME_LINE = 0.04  # of a square
_CONVINCING = 8  # numbers beyond doubt, after which the search ends
_PITCHES_IN_ALL, _PITCHES_IN_GRID = 9, 5
_MOST_INKED = 3000  # squares. More than this are a page of text, and would take long to look at
_SHORTEST_SIDE = 24


class NoBoard(InputError):
    def __init__(self) -> None:
        super().__init__(msg("No Minesweeper board was found in this picture."))


def read_picture(picture: Picture, bounds: Area | None = None) -> Work[BoardReading]:
    """Read one board, with every side cut. `bounds` is a box that the person drew. It yields its progress."""
    layers()  # in a slice of its own, and not with the first glyph
    yield 0
    bounds = (bounds or picture.area).within(picture.area)
    if min(bounds.size) < _SHORTEST_SIDE:
        raise NoBoard
    grids = yield from _with_progress(0.15, find_grids(picture, bounds))
    found: list[BoardReading] = []
    for at, grid in enumerate([*grids, FoundGrid(bounds, 0)]):
        progress = 1 - 0.55 * 0.75**at
        if reading := (yield from _with_progress(progress, _read_area(picture, grid, bounds))):
            found.append(reading)
            if _worth(reading) >= _CONVINCING:
                break
    if not found:
        raise NoBoard
    return (yield from _with_progress(progress, _centred(max(found, key=_worth))))


def _centred(reading: BoardReading) -> Work[BoardReading]:
    if (sheet := (yield from centred(reading.sheet, reading.box))) is reading.sheet:
        return reading
    again = yield from read_box(sheet, reading.box, SIDES, {})
    return min(again, reading, key=lambda each: each.doubtful.bit_count())


def _with_progress(progress: float, work: Work[T]) -> Work[T]:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield progress


def _worth(reading: BoardReading) -> int:
    """The numbers that are beyond doubt, less those that were plain to see and yet are doubted."""
    places, certain = reading.box.places(), reading.certain.picture
    counts = [certain.count(digit) for digit in "12345678"]
    broken = sum(reading.sheet[places[at]].is_sure_digit for at in squares(reading.doubtful))
    # The lines between squares can pass for a field of 1s, so one number alone counts for little.
    return min(sum(counts), _FEWEST_DIGITS * (sum(counts) - max(counts) + 1)) - broken


def _read_area(picture: Picture, grid: FoundGrid, bounds: Area) -> Work[BoardReading | None]:
    """The board whose digits are in the grid's area, and which may reach beyond it."""
    window, sheets = yield from _fit_lattices(picture, grid, bounds)
    reading = None
    for sheet in sheets:
        reading = reading or (yield from _read_sheet(sheet, window))
    # A lattice drifts if it was fitted to a part of the board, or to the board and the text around it.
    for _ in range(_REFITS):
        if not reading:
            break
        board, pitch = Area(*map(round, reading.pixels)), reading.sheet.lattice.across.pitch
        if board.within(grid.area).pixels > max(0.8 * board.pixels, 0.5 * grid.area.pixels):
            break
        grid = FoundGrid(board.widened(round(pitch / 2)).within(bounds), pitch)
        window, sheets = yield from _fit_lattices(picture, grid, bounds)
        if not sheets or _has_lines(sheets[0].lattice, reading.pixels):
            break
        again = yield from _read_sheet(sheets[0], window)
        if not again or _worth(again) < _LEAST_KEPT * _worth(reading):
            break
        reading = again
    return reading


def _has_lines(lattice: Lattice, edges: tuple[float, ...]) -> bool:
    """Whether it has a line at each of the left, top, right and bottom edges."""
    lines = ((edge - axis.offset) / axis.pitch for edge, axis in zip(edges, 2 * lattice, strict=True))
    return all(abs(line - round(line)) < _SAME_LINE for line in lines)


def _fit_lattices(picture: Picture, grid: FoundGrid, bounds: Area) -> Work[tuple[Window, list[Sheet]]]:
    window = yield from open_window(picture, grid.area, grid.focus)
    pairs = yield from pitch_pairs(window.upright, window.level)
    if pitch := grid.pitch / window.step:
        pairs = _pairs_near(pitch, pairs)
    return window, (yield from likely_sheets(picture, window, pairs[:_PITCHES_IN_ALL], bounds))


def _read_sheet(sheet: Sheet, window: Window) -> Work[BoardReading | None]:
    if not (seed := (yield from _largest_group(sheet, window))):
        return None
    box = yield from grow(sheet, seed)
    if sum(sheet[place].is_unknown for place in box.places()) > _MOST_UNKNOWN * len(box.places()):
        return None
    if any(
        length < min(_FEWEST_LINES, len(room))
        for length, room in zip(box.size, (sheet.columns, sheet.rows), strict=True)
    ):
        return None
    digits = [sheet[place].glyph for place in box.places() if sheet[place].is_sure_digit]
    if sum(digit >= _HIGH_DIGIT for digit in digits) > max(2, _MOST_HIGH * len(digits)):
        return None
    reading = yield from read_box(sheet, box, SIDES, {})
    # The digits of a text or a sudoku do not obey the rules, and so most are read as something else.
    cells = zip(map(sheet.__getitem__, box.places()), reading.position.picture, strict=True)
    kept = [str(cell.glyph) == name for cell, name in cells if cell.is_sure_digit]
    is_kept = sum(kept) >= max(_FEWEST_DIGITS, _LEAST_KEPT * len(kept))
    # A spreadsheet has a few digits that fit, among many squares that make no sense.
    worth = _worth(reading)
    is_board = worth >= 2 * _CONVINCING or reading.doubtful.bit_count() < _DOUBTS_PER_NUMBER * worth
    return reading if is_kept and is_board else None


def _pairs_near(pitch: float, pairs: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """Those that suit the pitch. Text upsets the pitch downward, so each is tried square too."""
    near = []
    for across, down in pairs:
        if _divides(across, pitch) and abs(across / down - 1) > _SQUARE:
            near.append((across, across))
        if _divides(across, pitch) or _divides(down, pitch):
            near.append((across, down))
    return list(dict.fromkeys(near))[:_PITCHES_IN_GRID] or [(pitch, pitch)]


def _divides(pitch: float, period: float) -> bool:
    """A grid also repeats after two or three of its squares."""
    return any(abs(times * pitch / period - 1) < 0.07 for times in (1, 2, 3))


def _largest_group(sheet: Sheet, window: Window) -> Work[set[Place]]:
    """Of digits that touch, directly or through flags. It is empty where they are too few."""
    found, inked = [], window.inked(sheet.lattice)
    for place in inked[:_MOST_INKED]:
        if sum(sheet[place].chances[1 : MARK + 1]) > SURE:
            found.append(place)
        yield None
    groups = [{place for place in group if sheet[place].is_digit} for group in groups_of(found)]
    group = max(groups, key=len, default=set())
    if len(group) < _FEWEST_DIGITS - 1 or sum(map(len, groups)) < _FEWEST_DIGITS:
        return set()
    # A counter beside the board may touch the group, but has few of its digits around it.
    return {place for place in group if sum(near in group for near in around(place)) > 1} or group
