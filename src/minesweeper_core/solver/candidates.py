"""Prepares a position with no safe square for weighing guesses, and picks the squares worth weighing."""

from collections import defaultdict
from typing import NamedTuple

from ..rules.clues import Clues
from ..rules.grid import Grid, squares
from ..work import Work
from .budget import Meter, OutOfSteps
from .census import Cache, Census, suppose
from .swaps import unavoidable_risks

_MOST_CANDIDATES = 10
# A quick estimate of a guess is its `survival`, lowered by these fractions.
_FOR_EACH_NEIGHBOUR = -0.0125
_FOR_TOUCHING_NO_NUMBER = -0.04
_LEAST_OF_BEST_ESTIMATE = 0.85  # a square whose estimate is below this fraction of the best is dropped
_CORNER = 3  # neighbours


class GuessPosition(NamedTuple):
    """Every undecided square of `census` may be a mine and may be safe."""

    clues: Clues
    census: Census
    odds: dict[int, float]
    unavoidable_risk: dict[int, float]  # the part of a square's odds that a 50/50 would bring anyway


def without_mines(census: Census, meter: Meter, cache: Cache) -> Work[Census]:
    """The census without its proven mines, which often splits it into smaller regions."""
    return (census.mines and (yield from suppose(census, meter, cache, mines=census.mines))) or census


def prepare_guess(clues: Clues, census: Census, meter: Meter) -> Work[GuessPosition]:
    """Work out each square's odds and unavoidable risk. `census` comes from `without_mines`."""
    # Listing the squares that touch no number would be slow on a large board.
    outside_odds = next((chance for chance, box in census.odds if box == census.outside), 0.0)
    odds: dict[int, float] = defaultdict(lambda: outside_odds)
    for chance, box in census.odds:
        odds.update(dict.fromkeys(squares(box & ~census.outside), chance))
    yield None
    try:
        unavoidable = yield from unavoidable_risks(clues, census, odds, meter)
    except OutOfSteps:
        unavoidable = {}
    return GuessPosition(clues, census, odds, unavoidable)


def survival(position: GuessPosition, square: int) -> float:
    """The chance that a guess is safe, among the layouts that a 50/50 would not lose anyway."""
    return (1 - position.odds[square]) / (1 - position.unavoidable_risk.get(square, 0.0))


def tells_nothing(grid: Grid, census: Census, doubtful: int, square: int) -> bool:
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


def shortlist(position: GuessPosition) -> list[int]:
    """The squares that are fairly safe and have few unknown neighbours, the most promising first."""
    clues, census, _, _ = position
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
        factor = 1 + _FOR_EACH_NEIGHBOUR * touching + _FOR_TOUCHING_NO_NUMBER * (outside >> square & 1)
        ranked.append((-survival(position, square) * factor, square))
    chosen: list[int] = []
    least = 0.0
    for rank, square in sorted(ranked):
        if -rank < least or len(chosen) == _MOST_CANDIDATES:
            break
        if not tells_nothing(grid, census, undecided, square):
            least = least or -rank * _LEAST_OF_BEST_ESTIMATE
            chosen.append(square)
    return chosen
