"""A position with no safe square, made ready for weighing guesses, and the squares worth weighing."""

from typing import NamedTuple

from ..rules.clues import Clues
from ..rules.grid import Grid, squares
from ..work import Work
from .budget import Meter, OutOfSteps
from .census import Cache, Census, suppose
from .swaps import weigh_swaps

_MOST_CANDIDATES = 16
# A rough worth of a guess is its chance of being safe, times 1 adjusted by these.
_FOR_EXCUSED_RISK = 0.83
_FOR_EACH_NEIGHBOUR = -0.0125
_FOR_TOUCHING_NO_NUMBER = -0.04
_TOLERANCE = 0.85  # of the best rough worth
_CORNER = 3  # neighbours


class Dilemma(NamedTuple):
    """Every undecided square of `census` is in doubt.

    `excused` is the part of a square's risk that a 50/50 would bring anyway. All the risk of `forced` is so.
    """

    clues: Clues
    census: Census
    odds: dict[int, float]
    excused: dict[int, float]
    forced: int | None


def framing(clues: Clues, census: Census, steps: int, cache: Cache) -> Work[Dilemma]:
    """Raises OutOfSteps if even the odds cannot be had."""
    if census.mines:  # taking them out cuts regions apart
        census = (yield from suppose(census, Meter(steps), cache, mines=census.mines)) or census
    odds = {}
    for chance, box in census.odds:
        odds.update(dict.fromkeys(squares(box), chance))
    yield None
    try:
        forced, excused = yield from weigh_swaps(clues, census, odds, Meter(steps))
    except OutOfSteps:
        forced, excused = None, {}
    return Dilemma(clues, census, odds, excused, forced)


def is_mute(grid: Grid, census: Census, doubtful: int, square: int) -> bool:
    """A quick test, which misses some, that the square's number is known already."""
    around = grid.neighbours(square) & doubtful
    if not around:
        return True
    around |= doubtful & 1 << square
    if around & census.outside:
        return False
    for region in census.regions:
        if region.squares & around == around:
            if len(region.ways) == 1 and region.squares & doubtful == around:
                return True
            return any(mask & doubtful == around for mask, _ in region.rules)
    return False


def shortlist(dilemma: Dilemma) -> list[int]:
    """The squares that are fairly safe and have few unknown neighbours, the most promising first."""
    clues, census, odds, excused, _ = dilemma
    grid, undecided, outside = clues.grid, census.undecided, census.outside
    near = grid.dilate(undecided ^ outside)
    far = undecided & ~near
    third_rank = grid.dilate(near & undecided) & far
    inland = grid.not_first_column & grid.not_last_column
    enclosed = far & inland << grid.width & inland >> grid.width & ~grid.dilate(grid.everything ^ undecided)
    # Far from the numbers, squares with as many neighbours are alike, so one stands for all but corners.
    seen = set()
    ranked = []
    for square in squares(undecided ^ enclosed | enclosed & -enclosed):
        touching = (grid.neighbours(square) & undecided).bit_count()
        if far >> square & 1 and touching > _CORNER:
            if (kind := (touching, third_rank >> square & 1)) in seen:
                continue
            seen.add(kind)
        worth = (
            1
            + _FOR_EXCUSED_RISK * excused.get(square, 0)
            + _FOR_EACH_NEIGHBOUR * touching
            + _FOR_TOUCHING_NO_NUMBER * (outside >> square & 1)
        )
        ranked.append((-(1 - odds[square]) * worth, square))
    chosen: list[int] = []
    least = 0.0
    for rank, square in sorted(ranked):
        if -rank < least or len(chosen) == _MOST_CANDIDATES:
            break
        if not is_mute(grid, census, undecided, square):
            least = least or -rank * _TOLERANCE
            chosen.append(square)
    return chosen
