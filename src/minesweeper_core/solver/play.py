"""Plays a whole game. The board only answers moves: each one is chosen from the clues."""

from typing import NamedTuple

from ..rules.board import Board
from ..rules.clues import Clues
from ..work import finish
from .budget import DEFAULT
from .census import Cache
from .guess import guessing
from .numbers import digits_of, settle
from .survey import surveying

_MOST_CACHED = 2_000


class Outcome(NamedTuple):
    won: bool
    guesses: int  # after the first move


def play(board: Board, start: int, budget: int = DEFAULT) -> Outcome:
    """Open `start`, then every proven square, and the best guess when there is none."""
    cache: Cache = {}
    opened = mines = guesses = 0
    move = 1 << start
    while not move & board.mines:
        opened |= board.cascade(move, opened)
        if opened == board.safe:
            return Outcome(True, guesses)
        clues = Clues.of(board, opened)
        mines, move = settle(clues, digits_of(clues.numbers), mines, 0)
        if move:
            continue
        if len(cache) > _MOST_CACHED:
            cache.clear()
        survey = finish(surveying(clues, budget, mines, cache=cache))
        mines, move = survey.mines, survey.safe
        if not move:
            guesses += 1
            move = 1 << finish(guessing(clues, survey, budget, cache)).square
    return Outcome(False, guesses)
