"""Chooses the square to open next: a safe one, or else the guess most likely to win the game."""

from contextlib import suppress
from typing import NamedTuple

from ..messages import InputError, msg
from ..rules.clues import Clues
from ..rules.grid import Grid, Position, squares
from ..work import Work, finish
from .analysis import check_clues
from .budget import DEFAULT, Meter, OutOfSteps
from .census import Cache, Census, suppose
from .endgame import perfect_guess
from .lookahead import promising_guess
from .survey import Survey, surveying
from .swaps import weigh_swaps

MOST_LAYOUTS = 1_000  # for a search of the whole game tree
_SHARES = 8  # each way of choosing gets the budget over this, so one that fails leaves the next its turn


class Choice(NamedTuple):
    """A square to open and its chance of being a mine, which is an estimate unless `exact`."""

    square: int
    odds: float
    exact: bool


def _search(grid: Grid, census: Census, meter: Meter) -> Work[int | None]:
    """The perfect move in a part of the board that nothing else can affect, or in all that is left."""
    for region in census.regions:
        sealed = len(region.ways) == 1 and grid.dilate(region.squares) & census.undecided == region.squares
        if sealed and region.ways[0] <= MOST_LAYOUTS:
            return (yield from perfect_guess(grid, [region], 0, region.least, meter))[0]
    if census.layouts <= MOST_LAYOUTS:
        return (yield from perfect_guess(grid, census.regions, census.outside, census.left, meter))[0]
    return None


def _winning_guess(clues: Clues, census: Census, steps: int, cache: Cache) -> Work[int | None]:
    """None if the steps run out, or if every square is as good as the safest."""
    grid = clues.grid
    try:
        if census.mines:  # taking them out cuts regions apart
            census = (yield from suppose(census, Meter(steps), cache, mines=census.mines)) or census
    except OutOfSteps:
        return None
    odds = {}
    for chance, box in census.odds:
        odds.update(dict.fromkeys(squares(box), chance))
    yield None
    try:
        square, excused = yield from weigh_swaps(clues, census, odds, Meter(steps))
    except OutOfSteps:
        square, excused = None, {}
    if square is None:
        with suppress(OutOfSteps):
            square = yield from _search(grid, census, Meter(steps))
    if square is None:
        square = yield from promising_guess(grid, census, odds, excused, Meter(steps), cache)
    return square


def _safest(clues: Clues, survey: Survey) -> int:
    """Among equals, the one with fewest hidden neighbours, which is likeliest to open an area."""
    lowest = min(chance for chance, _ in survey.odds)
    tied = sum(box for chance, box in survey.odds if chance == lowest)
    undecided = clues.hidden ^ survey.mines
    return min(squares(tied), key=lambda square: (clues.grid.neighbours(square) & undecided).bit_count())


def guessing(clues: Clues, survey: Survey, budget: int = DEFAULT, cache: Cache | None = None) -> Work[Choice]:
    """`choosing`, for a caller who has the position's survey (`Analysis.survey`)."""
    if survey.safe:
        return Choice(next(squares(survey.safe)), 0.0, True)
    if not survey.odds:
        raise InputError(msg("Every safe square is already open."))
    square = None
    if survey.census:
        square = yield from _winning_guess(
            clues, survey.census, budget // _SHARES, {} if cache is None else cache
        )
    if square is None:
        square = _safest(clues, survey)
    odds = next(chance for chance, box in survey.odds if box >> square & 1)
    return Choice(square, odds, survey.census is not None)


def choosing(clues: Clues, budget: int = DEFAULT) -> Work[Choice]:
    """`best_move`, in slices. `budget.PAGE` suits a player who is waiting."""
    cache: Cache = {}
    survey = yield from surveying(clues, budget, cache=cache)
    return (yield from guessing(clues, survey, budget, cache))


def best_move(clues: Clues, budget: int = DEFAULT) -> Position:
    """The (column, row) to open. Raises InputError if the position is impossible or already won."""
    check_clues(clues)
    return clues.grid.position(finish(choosing(clues, budget)).square)
