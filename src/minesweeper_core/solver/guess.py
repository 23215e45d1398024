"""Chooses the square to open next: a safe one, or else the guess most likely to win the game."""

from contextlib import suppress
from typing import NamedTuple

from ..messages import InputError, msg
from ..rules.clues import Clues
from ..rules.grid import Place, squares
from ..work import Work, finish
from .analysis import check_clues
from .budget import DEFAULT, Meter, OutOfSteps
from .candidates import prepare_guess, without_mines
from .census import Cache, Census
from .endgame import WinChance, search_sealed_region, search_whole_board
from .lookahead import best_scoring
from .survey import Survey, survey_position
from .swaps import twin_square

_SHARES = 8  # each way of choosing gets the budget over this, so one that fails leaves the next its turn


class Choice(NamedTuple):
    """A square to open and its chance of being a mine, which is an estimate unless `exact`."""

    square: int
    odds: float
    exact: bool
    win_chance: WinChance | None = None  # set only if the whole game tree was searched


def _best_guess(
    clues: Clues, census: Census, steps: int, cache: Cache
) -> Work[tuple[int | None, WinChance | None]]:
    """The best guess, and its chance of winning if known. No square if none would show anything new."""
    census = yield from without_mines(census, Meter(steps), cache)
    with suppress(OutOfSteps):
        if found := (yield from search_whole_board(clues.grid, census, Meter(steps))):
            return found
    with suppress(OutOfSteps):
        if (square := (yield from search_sealed_region(clues.grid, census, Meter(steps)))) is not None:
            return square, None
    if (square := twin_square(clues.grid, census)) is not None:
        return square, None
    position = yield from prepare_guess(clues, census, Meter(steps))
    return (yield from best_scoring(position, Meter(steps), cache)), None


def _safest_square(clues: Clues, survey: Survey) -> int:
    """Among equals, the one with fewest hidden neighbours, which is likeliest to open an area."""
    lowest = min(chance for chance, _ in survey.odds)
    tied = sum(box for chance, box in survey.odds if chance == lowest)
    undecided = clues.hidden ^ survey.mines
    return min(squares(tied), key=lambda square: (clues.grid.neighbours(square) & undecided).bit_count())


def choose_from_survey(
    clues: Clues, survey: Survey, budget: int = DEFAULT, cache: Cache | None = None
) -> Work[Choice]:
    """`choosing`, for a caller who has the position's survey (`Analysis.survey`)."""
    if survey.safe:
        return Choice(next(squares(survey.safe)), 0.0, True)
    if not survey.odds:
        raise InputError(msg("Every safe square is already open."))
    square = win_chance = None
    if survey.census:
        steps, cache = budget // _SHARES, {} if cache is None else cache
        with suppress(OutOfSteps):
            square, win_chance = yield from _best_guess(clues, survey.census, steps, cache)
    if square is None:
        square = _safest_square(clues, survey)
    odds = next(chance for chance, box in survey.odds if box >> square & 1)
    return Choice(square, odds, survey.census is not None, win_chance)


def choosing(clues: Clues, budget: int = DEFAULT) -> Work[Choice]:
    """`best_move`, in slices. `budget.PAGE` suits a player who is waiting."""
    cache: Cache = {}
    survey = yield from survey_position(clues, budget, cache=cache)
    return (yield from choose_from_survey(clues, survey, budget, cache))


def best_move(clues: Clues, budget: int = DEFAULT) -> Place:
    """The (column, row) to open. Raises InputError if the position is impossible or already won."""
    check_clues(clues)
    return clues.grid.position(finish(choosing(clues, budget)).square)
