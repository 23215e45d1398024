"""Makes boards that stay hard: it swaps a mine with a safe square, and keeps each swap that helps."""

from itertools import pairwise
from typing import NamedTuple

from ..rules.board import Board
from ..rules.sizes import Size
from ..solver.census import Cache
from ..work import Work, finish
from .chance import Chance
from .field import Field, field_of
from .repair import repair_layout
from .scatter import pick, scatter
from .shortcut import has_coin_toss
from .stalls import QUARTERS, Hardness, Stall, has_short_reasons, stalls_from


class Demand(NamedTuple):
    squares_per_stall: int
    deep: int

    def of(self, size: Size) -> Hardness:
        safe = size.width * size.height - size.mines
        return Hardness(-(-safe // self.squares_per_stall), self.deep, QUARTERS)


RELENTLESS = Demand(squares_per_stall=8, deep=2)

# Larger boards take too long to make. On smaller or emptier ones, the numbers give too much away.
SQUARES = range(64, 257)
PERCENT_MINES = range(15, 36)

_MOST_SWAPS = 200_000
_IDLE_SWAPS = 500  # after this many without a gain, the search starts again
_SQUARES_PER_BLANK = 30  # blanks open many squares for free, so the first layout has few
_SPREADING_TRIES_PER_MINE = 8
_MOST_STALLS_BEHIND = 1  # a replay that falls further behind the last is not played out
_MOST_CACHED = 2_000


def nearest_size(size: Size) -> Size:
    """The size itself if it can be Relentless, or else one that can, with as near a shape and density."""
    sides = [size.width, size.height]
    while (area := sides[0] * sides[1]) not in SQUARES:
        is_small = area < SQUARES[0]
        sides[sides.index(min(sides) if is_small else max(sides))] += 1 if is_small else -1
    mines = round(size.mines * area / (size.width * size.height))
    least, most = -(-area * PERCENT_MINES[0] // 100), area * PERCENT_MINES[-1] // 100
    return Size(sides[0], sides[1], min(max(mines, least), most))


def relentless_board(
    size: Size, start: int, chance: Chance, demand: Demand = RELENTLESS
) -> Work[Board | None]:
    """None if the search gives up. It yields how near it has come."""
    field = field_of(size.width, size.height)
    swaps, progress = 0, 0.0
    while swaps < _MOST_SWAPS:
        search, idle = _Search(field, size, field.padded_bit(start), chance, demand.of(size)), 0
        while idle < _IDLE_SWAPS:
            if search.progress == 1:
                return field.board(search.mines, start)
            swaps, idle = swaps + 1, 0 if search.try_swap() else idle + 1
            progress = max(progress, search.progress)
            yield progress
    return None


def _spread_layout(field: Field, free: int, count: int, chance: Chance) -> int:
    mines = scatter(free, count, chance)
    for _ in range(_SPREADING_TRIES_PER_MINE * count):
        touched = field.dilate(mines).bit_count()
        if (field.grid.area - touched) * _SQUARES_PER_BLANK <= field.grid.area:
            break
        moved = mines ^ pick(mines, chance) ^ pick(free ^ mines, chance)
        mines = moved if field.dilate(moved).bit_count() >= touched else mines
    return mines


class _Search:
    """Its layout never needs a guess, nor a step that a hint could not tell whole."""

    def __init__(self, field: Field, size: Size, start: int, chance: Chance, wanted: Hardness) -> None:
        self._field, self._chance, self._wanted = field, chance, wanted
        self._free = field.everything ^ field.dilate(start)
        self._safe = field.grid.area - size.mines
        self._undecided = field.everything ^ start
        self._cache: Cache = {}
        spread = _spread_layout(field, self._free, size.mines, chance)
        mines = finish(repair_layout(field, spread, start, chance, pairs=True))
        self._keep(mines, list(stalls_from(field, mines, self._undecided, self._cache)))

    def _keep(self, mines: int, stalls: list[Stall]) -> None:
        self.mines, self._stalls, self._score = mines, stalls, self._score_of(stalls)
        self.progress = self._points(Hardness.of(stalls, self._safe)) / self._points(self._wanted)

    def _points(self, hardness: Hardness) -> int:
        stalls, deep, quarters = map(min, hardness, self._wanted)
        return stalls + 2 * deep + quarters

    def _score_of(self, stalls: list[Stall]) -> float:
        """Long runs without a stall cost a little, which guides the swaps that gain no stall yet."""
        moments = [0, *(stall.opened for stall in stalls), self._safe]
        runs = sum([(later - earlier) ** 2 for earlier, later in pairwise(moments)])
        # On a small board the opening alone can fill the first quarter.
        late = max(moments[1] + 1 - self._safe / QUARTERS, 0)
        return self._points(Hardness.of(stalls, self._safe)) - 20 * runs / self._safe**2 - late / 2

    def try_swap(self) -> bool:
        """Whether it gained anything. A swap that loses nothing is kept too."""
        field, chance, before = self._field, self._chance, self._score
        mine, safe = pick(self.mines, chance), self._free ^ self.mines
        swap = mine | pick((safe & field.within(mine, 2) if chance.below(4) else 0) or safe, chance)
        mines = self.mines ^ swap
        stalls = None if has_coin_toss(field, mines) else self._replay(mines, field.dilate(swap))
        if stalls is None or self._score_of(stalls) < before:
            return False
        new = [each for each in stalls if each.is_deep and not any(each is old for old in self._stalls)]
        if all(has_short_reasons(field, mines, each) for each in new):
            self._keep(mines, stalls)
        return self._score > before

    def _replay(self, mines: int, changed: int) -> list[Stall] | None:
        """Only the part of the game that sees the `changed` squares. None if it goes badly."""
        old = self._stalls
        stalls = [each for each in old if not changed & ~(each.undecided | self.mines)]
        undecided = stalls[-1].undecided ^ stalls[-1].proved if stalls else self._undecided
        places = {each.undecided: at for at, each in enumerate(old)}
        if len(self._cache) > _MOST_CACHED:
            self._cache.clear()
        for stall in stalls_from(self._field, mines, undecided, self._cache):
            if not stall.undecided & changed and stall.undecided in places:
                return stalls + old[places[stall.undecided] :]
            ahead = len(stalls) + _MOST_STALLS_BEHIND
            if not stall.proved or (ahead < len(old) and old[ahead].opened <= stall.opened):
                return None
            stalls.append(stall)
        return stalls
