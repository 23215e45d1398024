"""Joins counted regions and the squares that no number touches under the mine total. All in integers."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import comb
from operator import mul
from typing import NamedTuple

from ..work import Work
from .budget import Meter
from .numbers import Rule
from .sweep import Region, count, recount, split

Cache = dict[tuple[Rule, ...], Region | None]

_ALMOST_CERTAIN = 1 - 2**-53
_ALMOST_NEVER = 5e-324


class Census(NamedTuple):
    """Every layout of `left` mines in `undecided`, which is the regions and `outside`.

    `mines` and `safe` are the squares on which they all agree, and `odds` has each other box.
    """

    regions: Sequence[Region]
    undecided: int
    outside: int
    left: int
    layouts: int
    mines: int
    safe: int
    odds: list[tuple[float, int]]


def count_regions(rules: Iterable[Rule], meter: Meter, cache: Cache) -> Work[list[Region] | None]:
    """Count each region that the cache lacks. None if rules clash."""
    regions = []
    for group in split(rules):
        key = tuple(group)
        if (region := cache.get(key)) is None:
            region = cache[key] = yield from count(key, meter)
            if region is None:
                return None
        regions.append(region)
    return regions


@lru_cache(maxsize=1024)
def _combinations(squares: int, mines: int) -> int:
    return comb(squares, mines)


def _outside_ways(squares: int, mines: int, span: int) -> list[int]:
    """The ways to put `mines`, then one fewer, and so on, in the squares."""
    ways = [0] * span
    most = min(mines, squares)
    if most >= 0:
        current = _combinations(squares, most)
        for held in range(most, max(mines - span, -1), -1):
            ways[mines - held] = current
            current = current * held // (squares - held + 1)
    return ways


def _multiply_polynomials(first: list[int], second: list[int]) -> list[int]:
    if len(first) == 1:
        return [first[0] * ways for ways in second]
    result = [0] * (len(first) + len(second) - 1)
    for offset, factor in enumerate(second):
        for at, ways in enumerate(first, offset):
            result[at] += ways * factor
    return result


def join(regions: Sequence[Region], undecided: int, left: int, meter: Meter) -> Work[Census | None]:
    """Weigh each region's layouts by the ways to place the other mines. None if the total cannot be met."""
    outside, spare, factor = undecided, left, 1
    # Each region's odds, unless it always holds the same count of mines, depend on all the others.
    fixed, varying = [], []
    before = [[1]]
    for region in regions:
        outside ^= region.squares
        spare -= region.least
        if len(region.ways) == 1:
            fixed.append(region)
            factor *= region.ways[0]
        else:
            so_far = before[-1]
            # The budget pays here for the backward pass below too, which has the longest integers.
            size = 2 + (so_far[len(so_far) // 2].bit_length() * undecided.bit_count() >> 17)
            if meter.spend(len(so_far) * len(region.ways) * size):
                yield None
            varying.append(region)
            before.append(_multiply_polynomials(so_far, region.ways))

    inside = before.pop()
    room = outside.bit_count()
    after = _outside_ways(room, spare, len(inside))
    weighted = list(map(mul, inside, after))
    layouts = sum(weighted)
    if not layouts:
        return None

    shares = []  # a box, its mines summed over some layouts, and the count of those layouts
    if room:
        shares.append((outside, sum(map(mul, weighted, range(spare, -1, -1))), layouts))
    for region in reversed(varying):
        so_far, ways = before.pop(), region.ways
        if len(so_far) > 32:
            yield None
        weights = [sum(map(mul, so_far, after[extra:])) for extra in range(len(ways))]
        for box, tally in zip(region.boxes, region.tallies, strict=True):
            shares.append((box, sum(map(mul, tally, weights)), layouts))
        after = [sum(map(mul, ways, after[at : at + len(ways)])) for at in range(len(so_far))]
    for region in fixed:
        for box, tally in zip(region.boxes, region.tallies, strict=True):
            shares.append((box, tally[0], region.ways[0]))

    mines = safe = 0
    odds = []
    for box, held, among in shares:
        among *= box.bit_count()
        if not held:
            safe |= box
        elif held == among:
            mines |= box
        else:
            # Rounding must not pass a doubt off as a certainty.
            chance = held / among or _ALMOST_NEVER
            odds.append((chance if chance < 1 else _ALMOST_CERTAIN, box))
    if meter.spend(3 * len(shares) + 20):
        yield None
    return Census(regions, undecided, outside, left, layouts * factor, mines, safe, odds)


def suppose(
    census: Census, meter: Meter, cache: Cache, *, safe: int = 0, mines: int = 0, rule: Rule = (0, 0)
) -> Work[Census | None]:
    """The census if these squares were decided so and one more rule held. None if that cannot be."""
    decided = safe | mines
    untouched = []
    rules = {rule: None} if rule[0] else {}
    for region in census.regions:
        if not region.squares & (decided | rule[0]):
            untouched.append(region)
            continue
        for mask, need in region.rules:
            if mask & decided:
                need -= (mask & mines).bit_count()
                mask &= ~decided
                if not 0 <= need <= mask.bit_count():
                    return None
            if mask:
                rules[mask, need] = None
    regions = yield from count_regions(rules, meter, cache)
    if regions is None:
        return None
    return (
        yield from join(
            untouched + regions, census.undecided ^ decided, census.left - mines.bit_count(), meter
        )
    )


def chance_of(census: Census, meter: Meter, *, safe: int, mines: int) -> Work[float]:
    """The share of the layouts that have these squares so. Much cheaper than the whole census of them."""
    decided = safe | mines
    inside, spare = [1], census.left - (mines & census.outside).bit_count()
    for region in census.regions:
        ways = region.ways
        if region.squares & decided and not any(ways := (yield from recount(region, safe, mines, meter))):
            return 0.0
        if meter.spend(len(inside) * len(ways)):
            yield None
        inside, spare = _multiply_polynomials(inside, ways), spare - region.least
    after = _outside_ways((census.outside & ~decided).bit_count(), spare, len(inside))
    layouts: int = sum(map(mul, inside, after))
    return layouts / census.layouts
