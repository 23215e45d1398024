"""Trials as arrays: the solver's own traits of each guess and outcome, beside how the guess fared."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from minesweeper_core.rules.clues import Clues
from minesweeper_core.solver.budget import DEFAULT, Meter
from minesweeper_core.solver.census import Cache
from minesweeper_core.solver.dilemma import framing
from minesweeper_core.solver.lookahead import Outcomes, outcomes_of
from minesweeper_core.solver.survey import surveying
from minesweeper_core.solver.traits import Gauge, GuessTraits, OutcomeTraits
from minesweeper_core.work import finish

from .trials import Trial

Array = NDArray[Any]


class Samples(NamedTuple):
    """Guesses are in the order of their positions, and outcomes in the order of their guesses."""

    guesses: Array
    position_of_guess: Array
    tries: Array
    wins: Array
    outcomes: Array
    guess_of_outcome: Array


def _measure(trial: Trial, mines: int) -> list[tuple[GuessTraits, Outcomes]]:
    clues, meter = Clues.parse(trial.position, mines), Meter(100 * DEFAULT)
    cache: Cache = {}
    census = finish(surveying(clues, DEFAULT, cache=cache)).census
    assert census is not None, "a trial is made only of a position that was counted"
    dilemma = finish(framing(clues, census, DEFAULT, cache))
    gauge = Gauge(dilemma)
    return [
        (gauge.guess(square), finish(outcomes_of(dilemma, gauge, square, meter, cache)))
        for square in trial.guesses
    ]


def samples_of(trials: list[Trial], mines: int) -> Samples:
    """Of the guesses that can show more than one number, since the solver takes no other."""
    guesses: list[GuessTraits] = []
    outcomes: list[OutcomeTraits] = []
    positions, owners, tries, wins = [], [], [], []
    measured = {}  # games from a corner often begin alike
    for index, trial in enumerate(trials):
        if trial.position not in measured:
            measured[trial.position] = _measure(trial, mines)
        for (guess, shown), tried, won in zip(measured[trial.position], trial.tries, trial.wins, strict=True):
            if len(shown) > 1 and any(tried):
                owners += [len(guesses)] * len(shown)
                outcomes += shown.values()
                guesses.append(guess)
                positions.append(index)
                tries.append(sum(tried))
                wins.append(sum(won))
    return Samples(
        np.array(guesses, np.float32),
        np.unique(positions, return_inverse=True)[1],
        np.array(tries, np.float32),
        np.array(wins, np.float32),
        np.array(outcomes, np.float32),
        np.array(owners),
    )
