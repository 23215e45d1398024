"""Finds the parts of a busy picture that may hold a board: there, edges repeat at one step both ways.

Lines of text repeat only downward. Each halving of the picture is cut into tiles, so a small board
counts for as much in its own tiles as a page of text does in the others.
"""

from itertools import product
from typing import NamedTuple

from ..rules.grid import Place
from ..work import Work, finish
from .extent import box_of, groups_of
from .lattice import Edges, find_edges
from .picture import Area, Picture, Plane

_TILE = 128
_LEAST_PITCH, _MOST_PITCH = 10, 32  # a larger one is found in the next halving
_MOST_OBLONG = 1.3  # how far the pitch downward may be from that across, at the cost of _OBLONG_WEIGHT
_OBLONG_WEIGHT = 0.6
_OVERLAP_FROM = 2  # halvings. Tiles this large are few, and one may span a board and the window beside it
_REACH = 3  # a peak is measured against the shifts this far to each side
_LONG = 8  # pixels
_FEW_EDGES = 20  # added to the count, so that a nearly empty tile does not score by chance
_WEAKEST = 0.05
_JOINS = 0.4  # a tile joins a grid if it has this fraction of the best tile's score
_FEWEST_GRIDS, _MOST_GRIDS = 8, 20
_PIXELS_PER_GRID = 300_000  # a larger screen has more on it that repeats
_GREEN = 1


class FoundGrid(NamedTuple):
    area: Area
    pitch: float  # 0 where it is unknown
    focus: Place | None = None  # the pixel round which it repeats best


def find_grids(picture: Picture, bounds: Area) -> Work[list[FoundGrid]]:
    """The likeliest first."""
    scored: list[tuple[float, FoundGrid]] = []
    times = 0
    while min(bounds.size) >> times > _TILE // 2:
        rows, small = (yield from picture.halved(times))[_GREEN], Area(*(edge >> times for edge in bounds))
        tiles: dict[Place, dict[int, float]] = {}
        step = _TILE if times < _OVERLAP_FROM else _TILE // 2
        for y, top in enumerate(range(small.top, small.bottom - _TILE // 2, step)):
            for x, left in enumerate(range(small.left, small.right - _TILE // 2, step)):
                tile = Area(left, top, left + _TILE, top + _TILE).within(small)
                tiles[x, y] = _scores_by_pitch(Plane.cut(rows, tile))
                yield None
        for score, pitch, best, group in _joined(tiles):
            area, core = (_area_of(each, step << times, _TILE << times, bounds) for each in (group, {best}))
            focus = (core.left + core.right) // 2, (core.top + core.bottom) // 2
            area = area.widened(3 * pitch // 2 << times)
            scored.append((score, FoundGrid(area.within(bounds), pitch << times, focus)))
            yield None
        times += 1
    grids: list[FoundGrid] = []
    for _, grid in sorted(scored, reverse=True):
        if not any(_is_same(grid.area, other.area) for other in grids):
            grids.append(grid)
    return grids[: min(max(bounds.pixels // _PIXELS_PER_GRID, _FEWEST_GRIDS), _MOST_GRIDS)]


def _area_of(tiles: set[Place], step: int, side: int, bounds: Area) -> Area:
    box, (x, y) = box_of(tiles), bounds[:2]
    over = side - step
    return Area(
        x + box.left * step, y + box.top * step, x + box.right * step + over, y + box.bottom * step + over
    )


def _is_same(one: Area, other: Area) -> bool:
    return one.within(other).pixels > 0.6 * max(one.pixels, other.pixels)


def _scores_by_pitch(tile: Plane) -> dict[int, float]:
    upright, level = finish(find_edges([tile]))
    across, down = _peaks(upright, _MOST_PITCH), _peaks(level, int(_MOST_OBLONG * _MOST_PITCH))
    scores: dict[int, float] = {}
    for (pitch, peak), (other, other_peak) in product(across.items(), down.items()):
        if 1 / _MOST_OBLONG < other / pitch < _MOST_OBLONG:
            weight = 1 if abs(other - pitch) <= 1 else _OBLONG_WEIGHT
            scores[pitch] = max(weight * min(peak, other_peak), scores.get(pitch, 0))
    return scores


def _peaks(edges: Edges, longest: int) -> dict[int, float]:
    """As a fraction of all the edges, since text has many. Long edges count twice, since text has few."""
    every, long = (finish(each.meetings(longest + _REACH)) for each in (edges, edges.at_least(_LONG)))
    peaks = {
        pitch: sum(met[pitch] - max(met[pitch - _REACH], met[pitch + _REACH]) for met in (every, long))
        / (every[0] + _FEW_EDGES)
        for pitch in range(_LEAST_PITCH, longest + 1)
        if every[pitch] >= max(every[pitch - 1], every[pitch + 1])
    }
    return {pitch: peak for pitch, peak in peaks.items() if peak > 0}


def _joined(tiles: dict[Place, dict[int, float]]) -> list[tuple[float, int, Place, set[Place]]]:
    """The best few groups of tiles that touch and share a pitch, each with its score, pitch and best tile."""
    found: list[tuple[float, int, Place, set[Place]]] = []
    taken: set[Place] = set()
    peaks = [(score, pitch, place) for place, scores in tiles.items() for pitch, score in scores.items()]
    for score, pitch, place in sorted(peaks, reverse=True):
        if score < _WEAKEST or len(found) == _FEWEST_GRIDS:
            break
        if place not in taken:
            alike = (each for each, scores in tiles.items() if scores.get(pitch, 0) > _JOINS * score)
            group = next(group for group in groups_of(alike) if place in group)
            found.append((score, pitch, place, group))
            taken |= group
    return found
