"""Chooses the square to open next."""

from typing import NamedTuple

from ..messages import InputError, msg
from ..rules.clues import Clues
from ..rules.grid import Position, squares
from ..work import Work, finish
from .budget import DEFAULT
from .survey import surveying


class Choice(NamedTuple):
    """A square to open and its chance of being a mine, which is an estimate unless `exact`."""

    square: int
    odds: float
    exact: bool


def choosing(clues: Clues, budget: int = DEFAULT) -> Work[Choice]:
    """`best_move`, in slices. `budget.PAGE` suits a player who is waiting."""
    survey = yield from surveying(clues, budget)
    if survey.safe:
        return Choice(next(squares(survey.safe)), 0.0, True)
    if not survey.odds:
        raise InputError(msg("Every safe square is already open."))
    odds, mask = min(survey.odds)
    return Choice(next(squares(mask)), odds, survey.census is not None)


def best_move(clues: Clues, budget: int = DEFAULT) -> Position:
    """A safe square if there is one, else the guess most likely to win the game."""
    return clues.grid.position(finish(choosing(clues, budget)).square)
