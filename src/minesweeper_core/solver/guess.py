"""Chooses the square to open next: a safe one, or else the guess most likely to win the game."""

from contextlib import suppress
from typing import NamedTuple

from ..messages import InputError, msg
from ..rules.clues import Clues
from ..rules.grid import Place, squares
from ..work import Work, finish
from .analysis import check_clues
from .budget import DEFAULT, Meter, OutOfSteps
from .census import Cache
from .dilemma import Dilemma, framing
from .endgame import perfect_move
from .lookahead import scoring
from .survey import Survey, surveying
from .weights import WEIGHTS

MOST_LAYOUTS = 1_000  # for a search of the whole game tree
SHARES = 8  # each way of choosing gets the budget over this, so one that fails leaves the next its turn


class Choice(NamedTuple):
    """A square to open and its chance of being a mine, which is an estimate unless `exact`."""

    square: int
    odds: float
    exact: bool


def _resolving(dilemma: Dilemma, steps: int, cache: Cache) -> Work[int | None]:
    """The guess most likely to win. None if no square tells anything, so that the safest is as good."""
    square = dilemma.forced
    if square is None:
        with suppress(OutOfSteps):
            square = yield from perfect_move(dilemma.clues.grid, dilemma.census, MOST_LAYOUTS, Meter(steps))
    if square is None and (scores := (yield from scoring(dilemma, WEIGHTS, Meter(steps), cache))):
        square = scores[0][1]
    return square


def safest(clues: Clues, survey: Survey) -> int:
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
        steps, cache = budget // SHARES, {} if cache is None else cache
        with suppress(OutOfSteps):
            dilemma = yield from framing(clues, survey.census, steps, cache)
            square = yield from _resolving(dilemma, steps, cache)
    if square is None:
        square = safest(clues, survey)
    odds = next(chance for chance, box in survey.odds if box >> square & 1)
    return Choice(square, odds, survey.census is not None)


def choosing(clues: Clues, budget: int = DEFAULT) -> Work[Choice]:
    """`best_move`, in slices. `budget.PAGE` suits a player who is waiting."""
    cache: Cache = {}
    survey = yield from surveying(clues, budget, cache=cache)
    return (yield from guessing(clues, survey, budget, cache))


def best_move(clues: Clues, budget: int = DEFAULT) -> Place:
    """The (column, row) to open. Raises InputError if the position is impossible or already won."""
    check_clues(clues)
    return clues.grid.position(finish(choosing(clues, budget)).square)
