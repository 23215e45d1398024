"""Everything that a position proves, and the odds of the rest: cheap rules first, then counting."""

from typing import NamedTuple

from ..rules.clues import Clues
from ..rules.grid import mask_of
from ..work import Work
from .budget import DEFAULT, Meter, OutOfSteps
from .census import Cache, Census, join
from .clash import blame_numbers, blame_total
from .estimate import estimate
from .numbers import Rule, broken, digits_of, rules_of, settle
from .pairs import decisive_pairs
from .sweep import Region, count, split

# With more rules than this, pairs are worth reading first: what they prove cuts regions apart.
_MANY_RULES = 120


class Survey(NamedTuple):
    """`odds` has (chance, mask) for the squares in doubt. Without a census they are estimates."""

    mines: int
    safe: int
    odds: list[tuple[float, int]]
    census: Census | None


def simplify(clues: Clues, mines: int, safe: int, pairs: bool) -> Work[tuple[int, int, dict[int, Rule]]]:
    """Apply the cheap rules until they prove no more. Gives the mines, the safe squares and what is left."""
    digits = digits_of(clues.numbers)
    while True:
        rounds = 0
        while (proven := settle(clues, digits, mines, safe)) != (mines, safe):
            mines, safe = proven
            if not (rounds := (rounds + 1) % 64):
                yield None
        rules = rules_of(clues, mines, safe)
        suspects = broken(clues, digits, mines, safe)
        for square, (mask, need) in rules.items():
            if not 0 < need < mask.bit_count():
                suspects |= 1 << square
        if suspects:
            raise (yield from blame_numbers(clues, suspects & -suspects, DEFAULT))
        if not pairs and len(rules) <= _MANY_RULES:
            return mines, safe, rules
        for found in decisive_pairs(clues.grid, rules):
            if found is None:
                yield None
            else:
                mines |= found[2] & ~safe
                safe |= found[3] & ~mines
        if proven == (mines, safe):
            return mines, safe, rules


def count_regions(
    clues: Clues, rules: dict[int, Rule], meter: Meter, cache: Cache
) -> Work[tuple[list[Region], list[Rule]]]:
    """The regions that could be counted, and the rules of the others."""
    regions = []
    uncounted = []
    # Smallest first, so that one tangle does not starve the rest.
    for group in sorted(split(dict.fromkeys(rules.values())), key=len):
        key = tuple(group)
        try:
            region = cache.get(key) or (yield from count(key, meter))
        except OutOfSteps:
            uncounted += group
            continue
        if region is None:
            members = set(group)
            suspects = mask_of(square for square, rule in rules.items() if rule in members)
            raise (yield from blame_numbers(clues, suspects, DEFAULT))
        cache[key] = region
        regions.append(region)
    return regions, uncounted


def _possible_totals(regions: list[Region], undecided: int) -> tuple[int, int]:
    least = sum(region.least for region in regions)
    outside = undecided.bit_count() - sum(region.squares.bit_count() for region in regions)
    return least, least + sum(len(region.ways) - 1 for region in regions) + outside


def survey_position(
    clues: Clues, budget: int, mines: int = 0, safe: int = 0, cache: Cache | None = None
) -> Work[Survey]:
    """`mines` and `safe` are already proven. A cache keeps the counts of regions that a move left alone."""
    meter = Meter(budget)
    mines, safe, rules = yield from simplify(clues, mines, safe, pairs=False)
    regions, uncounted = yield from count_regions(clues, rules, meter, {} if cache is None else cache)
    undecided = clues.hidden ^ mines ^ safe
    found = mines.bit_count()
    if not uncounted:
        try:
            census = yield from join(regions, undecided, clues.mines - found, meter)
        except OutOfSteps:
            pass
        else:
            if census is None:
                least, most = _possible_totals(regions, undecided)
                raise blame_total(clues.mines, found + least, found + most)
            return Survey(mines | census.mines, safe | census.safe, census.odds, census)

    least, most = _possible_totals(regions, undecided)
    least, most = found + least, found + most
    # Rules that share no square each take their own mines and their own safe squares.
    taken = 0
    for mask, need in uncounted:
        if not mask & taken:
            taken |= mask
            least += need
            most -= mask.bit_count() - need
    if not least <= clues.mines <= most:
        raise blame_total(clues.mines, least, most)
    for region in regions:
        region_mines, region_safe = region.proven()
        mines |= region_mines
        safe |= region_safe
    mines, safe, rules = yield from simplify(clues, mines, safe, pairs=True)
    left = clues.mines - mines.bit_count()
    undecided = clues.hidden ^ mines ^ safe
    if not 0 <= left <= undecided.bit_count():
        raise blame_total(clues.mines, mines.bit_count(), (mines | undecided).bit_count())
    odds = yield from estimate(list(dict.fromkeys(rules.values())), undecided, left)
    return Survey(mines, safe, odds, None)
