"""Plays a whole game. The board only answers moves: each one is chosen from the clues."""

from collections.abc import Callable
from typing import NamedTuple

from ..rules.board import Board
from ..rules.clues import Clues
from ..work import finish
from .budget import DEFAULT
from .census import Cache
from .guess import choose_from_survey
from .numbers import digits_of, settle
from .survey import Survey, survey_position

_MOST_CACHED = 2_000


# Given a position with no safe square, its survey and the game's cache: the square to open, or None to stop.
Guesser = Callable[[Clues, Survey, Cache], int | None]


class Outcome(NamedTuple):
    won: bool
    guesses: int  # guesses made, not counting the first move


def play(board: Board, start: int, budget: int = DEFAULT) -> Outcome:
    """Open `start`, then every proven square, and the best guess when there is none."""

    def best(clues: Clues, survey: Survey, cache: Cache) -> int:
        return finish(choose_from_survey(clues, survey, budget, cache)).square

    return play_with(best, board, 1 << start, budget)


def play_with(guesser: Guesser, board: Board, move: int, budget: int = DEFAULT) -> Outcome:
    """Open the squares of `move`, then every proven square, and leave each guess to `guesser`."""
    cache: Cache = {}
    opened = mines = guesses = 0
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
        survey = finish(survey_position(clues, budget, mines, cache=cache))
        mines, move = survey.mines, survey.safe
        if not move:
            if (square := guesser(clues, survey, cache)) is None:
                break
            guesses += 1
            move = 1 << square
    return Outcome(False, guesses)
