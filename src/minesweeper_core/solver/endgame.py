"""Perfect play where few layouts remain, by searching the whole game tree.

Here a set of layouts is one int, a bit a layout, so opening a square splits a set with a few ANDs.
"""

from collections.abc import Sequence
from math import gcd
from typing import NamedTuple

from ..messages import Message, nmsg
from ..rules.grid import Grid, squares
from ..work import Work
from .budget import Meter, OutOfSteps
from .census import Census
from .numbers import bit_of_each
from .sweep import Region, list_layouts

MOST_LAYOUTS = 1_000
_MOST_SQUARES = 128  # the search goes one level deeper for each

# A square, the layouts in which it is safe, and those layouts split by the number that it shows.
_Option = tuple[int, int, list[int]]


class WinChance(NamedTuple):
    """How often the best play wins, in lowest terms."""

    wins: int
    games: int

    @property
    def sentence(self) -> Message:
        return nmsg(
            "Best play wins {count} time in {games}.",
            "Best play wins {count} times in {games}.",
            self.wins,
            games=self.games,
        )


def _guess_options(grid: Grid, layouts: list[int], undecided: int) -> list[_Option]:
    size = (undecided.bit_length() + 7) // 8
    table = b"".join([layout.to_bytes(size, "little") for layout in layouts])
    mined = {square: bit_of_each(table[square >> 3 :: size], square & 7) for square in squares(undecided)}
    options = []
    for square, fatal in mined.items():
        safe = (1 << len(layouts)) - 1 ^ fatal
        showing = [safe]
        for neighbour in squares(grid.neighbours(square) & undecided):
            mine = mined[neighbour]
            pairs = zip([*showing, 0], [0, *showing], strict=True)
            showing = [same & ~mine | fewer & mine for same, fewer in pairs]
        options.append((square, safe, [part for part in showing if part]))
    return options


class _GameTreeSearch:
    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._wins: dict[int, int] = {}
        self.square: int | None = None  # the best guess in the set that was finished last

    def wins(self, layouts: int, options: list[_Option]) -> Work[int]:
        """In how many of these layouts the best play wins."""
        if self._meter.spend(2 * len(options) + (len(options) * layouts.bit_length() >> 11) + 6):
            yield None
        known = self._wins
        guesses = []
        useful: list[_Option] = []
        for index, option in enumerate(options):
            if not (safe := option[1] & layouts):
                continue
            for part in option[2]:
                if shown := part & safe:
                    break
            if shown == safe:
                continue  # It can show only one number, now or later, so it tells nothing.
            if safe == layouts:
                # A safe square costs nothing to open, so there is no choice to weigh.
                rest = useful + options[index + 1 :]
                total = 0
                for part in option[2]:
                    if part := part & layouts:
                        total += known.get(part) or (
                            1 if part.bit_count() == 1 else (yield from self.wins(part, rest))
                        )
                known[layouts] = total
                return total
            useful.append(option)
            guesses.append((-safe.bit_count(), option))

        best, square = 1, None  # With nothing to learn, one layout can be picked and no more.
        guesses.sort()
        for survivors, option in guesses:
            if (hope := -survivors) <= best:
                break
            for part in option[2]:
                part &= layouts
                if (size := part.bit_count()) > 1:
                    hope -= size - (known.get(part) or (yield from self.wins(part, useful)))
                    if hope <= best:
                        break
            else:
                best, square = hope, option[0]
        known[layouts] = best
        self.square = square
        return best


def _search(
    grid: Grid, regions: Sequence[Region], outside: int, left: int, meter: Meter
) -> Work[tuple[int, WinChance]]:
    undecided = outside + sum(region.squares for region in regions)
    if undecided.bit_count() > _MOST_SQUARES:
        raise OutOfSteps
    rules = [rule for region in regions for rule in region.rules]
    layouts = yield from list_layouts(rules, outside, left, meter)
    options = _guess_options(grid, layouts, undecided)
    yield None
    search = _GameTreeSearch(meter)
    wins = yield from search.wins((1 << len(layouts)) - 1, options)
    safest = max(options, key=lambda option: option[1].bit_count())[0]
    common = gcd(wins, len(layouts))
    return safest if search.square is None else search.square, WinChance(
        wins // common, len(layouts) // common
    )


def search_whole_board(grid: Grid, census: Census, meter: Meter) -> Work[tuple[int, WinChance] | None]:
    """The best guess and how often it wins. None where there are too many layouts."""
    if census.layouts > MOST_LAYOUTS:
        return None
    return (yield from _search(grid, census.regions, census.outside, census.left, meter))


def search_sealed_region(grid: Grid, census: Census, meter: Meter) -> Work[int | None]:
    """The best guess in a region that touches no other undecided square and has a known count of mines.

    It is a game of its own, which has to be won some time, so its best guess is a best guess of the board.
    """
    for region in census.regions:
        sealed = len(region.ways) == 1 and grid.dilate(region.squares) & census.undecided == region.squares
        if sealed and region.ways[0] <= MOST_LAYOUTS:
            return (yield from _search(grid, [region], 0, region.least, meter))[0]
    return None
