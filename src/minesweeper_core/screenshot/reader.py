"""From a picture to its reading: tries each area that may hold a board, until one reads well."""

from typing import TypeVar

from ..messages import InputError, msg
from ..rules.grid import Place
from ..rules.position import SIDES
from ..work import Work
from .extent import around, groups_of, grow
from .fitting import best_sheet
from .glyphs import MARK, layers
from .grids import find_grids
from .lattice import Window, open_window, pitch_pairs
from .picture import Area, Picture
from .reading import BoardReading, read_box
from .sheet import SURE, Sheet

T = TypeVar("T")
_FEWEST_DIGITS = 4
_LEAST_KEPT = 0.7
_CONVINCING = 10  # numbers beyond doubt, after which the search ends
_PITCHES_IN_ALL, _PITCHES_IN_GRID = 9, 4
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
    for at, (area, pitch) in enumerate([*grids, (bounds, 0)]):
        progress = 1 - 0.6 * 0.7**at
        reading = yield from _with_progress(progress, _read_area(picture, area, pitch, bounds))
        if reading and not _lies_in(reading, area):
            # A lattice that was fitted to a part of the board drifts off the rest.
            pitch, wider = reading.sheet.lattice.across.pitch, Area(*map(round, reading.pixels))
            wider = wider.widened(round(pitch)).within(bounds)
            again = yield from _with_progress(progress + 0.05, _read_area(picture, wider, pitch, bounds))
            reading = max(again or reading, reading, key=_worth)
        if reading:
            found.append(reading)
            if _worth(reading) >= _CONVINCING:
                break
    if not found:
        raise NoBoard
    return max(found, key=_worth)


def _with_progress(progress: float, work: Work[T]) -> Work[T]:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield progress


def _lies_in(reading: BoardReading, area: Area) -> bool:
    board = Area(*map(round, reading.pixels))
    return board.within(area).pixels > 0.8 * board.pixels


def _worth(reading: BoardReading) -> int:
    """The numbers that are beyond doubt, less those that are not."""
    picture = reading.position.picture
    return sum(
        -1 if reading.doubtful >> at & 1 else 1 for at, each in enumerate(picture) if each in "12345678"
    )


def _read_area(picture: Picture, area: Area, pitch: float, bounds: Area) -> Work[BoardReading | None]:
    """The board whose digits are in the area, and which may reach beyond it. An unknown `pitch` is 0."""
    window = yield from open_window(picture, area)
    pairs = yield from pitch_pairs(window.upright, window.level)
    if pitch:
        pairs.sort(key=lambda pair: not _divides(pair[0] * window.step, pitch))
    sheet = yield from best_sheet(
        picture, window, pairs[: _PITCHES_IN_GRID if pitch else _PITCHES_IN_ALL], bounds
    )
    if not (sheet and (seed := (yield from _largest_group(sheet, window)))):
        return None
    box = yield from grow(sheet, seed)
    reading = yield from read_box(sheet, box, SIDES, {})
    # The digits of a text or a sudoku do not obey the rules, and so most are read as something else.
    cells = zip(map(sheet.__getitem__, box.places()), reading.position.picture, strict=True)
    kept = [str(cell.glyph) == name for cell, name in cells if cell.is_sure_digit]
    return reading if sum(kept) >= max(_FEWEST_DIGITS, _LEAST_KEPT * len(kept)) else None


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
