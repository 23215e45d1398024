"""Fits the weights in solver/score.py by least squares, and prints them.

The guesses come from seeded Expert games. They are judged by version 1.1's networks, which were fitted to
play-outs: playing each guess out afresh would take days in Python. Judge the result with the duel.
"""

import argparse
from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from minesweeper_core.cli.matches import STARTS, Setup
from minesweeper_core.cli.workers import cores, results_of
from minesweeper_core.rules.clues import Clues
from minesweeper_core.rules.sizes import DIFFICULTIES
from minesweeper_core.solver.budget import DEFAULT, Meter, OutOfSteps
from minesweeper_core.solver.candidates import prepare_guess, shortlist, survival, without_mines
from minesweeper_core.solver.census import Cache
from minesweeper_core.solver.endgame import MOST_LAYOUTS
from minesweeper_core.solver.lookahead import mean_terms, outcomes_of
from minesweeper_core.solver.play import play_with
from minesweeper_core.solver.score import Terms
from minesweeper_core.solver.survey import Survey
from minesweeper_core.work import Work, finish
from tools.releases import SECOND, import_release

_CLOSE = 0.03  # a guess that trails the best by this much counts 1/e as much
_ROUNDS = 2_000


class Guess(NamedTuple):
    """Its score is `survival`, plus `terms` times the weights. `judged` is the score to match."""

    survival: float
    terms: list[float]
    judged: float


def _judged_scores(clues: Clues) -> tuple[int, dict[int, float]]:
    """The judge's own choice, and its scores unless it had no need of any."""
    judge, lookahead = import_release(SECOND), import_release(SECOND, ".solver.lookahead")
    vars(lookahead).update(_SURPRISE=1, _MOST_LOOKS=None)  # so that it scores every candidate
    scores: dict[int, float] = {}

    def scoring(*given: object) -> Work[object]:
        found = yield from lookahead.scoring(*given)
        scores.update((square, score) for score, square in found)
        return found

    vars(import_release(SECOND, ".solver.guess")).update(scoring=scoring)
    return clues.grid.square(*judge.best_move(judge.Clues.parse(str(clues), clues.mines))), scores


def positions_of(seed: int) -> list[list[Guess]]:
    """For each position of one game that needs a score, its rival guesses."""
    rule = list(STARTS)[seed % len(STARTS)]
    setup, found = Setup(DIFFICULTIES["expert"], rule, STARTS[rule]), []

    def guess(clues: Clues, survey: Survey, cache: Cache) -> int | None:
        if survey.census is None or survey.census.layouts <= MOST_LAYOUTS:
            return None
        chosen, scores = _judged_scores(clues)
        meter, guesses = Meter(DEFAULT), []
        try:
            position = finish(prepare_guess(clues, finish(without_mines(survey.census, meter, cache)), meter))
            for square in filter(scores.__contains__, shortlist(position) if scores else ()):
                if outcomes := finish(outcomes_of(position, square, 0, meter, cache)):
                    chance = survival(position, square)
                    guesses.append(
                        Guess(chance, [chance * term for term in mean_terms(outcomes)], scores[square])
                    )
        except OutOfSteps:
            return None
        found.append(guesses)
        return chosen

    play_with(guess, setup.board(seed), 1 << setup.square)
    return [guesses for guesses in found if len(guesses) > 1]


def fit(positions: list[list[Guess]]) -> list[float]:
    """Only differences within a position decide a guess, so each row is taken from its position's mean."""
    count = len(positions[0][0].terms)
    sums = [[0.0] * (count + 1) for _ in range(count)]  # the normal equations
    for guesses in positions:
        best = max(guess.judged for guess in guesses)
        shares = [exp((guess.judged - best) / _CLOSE) for guess in guesses]
        rows = [[*guess.terms, guess.judged - guess.survival] for guess in guesses]
        means = [_dot(shares, column) / sum(shares) for column in zip(*rows, strict=True)]
        for share, row in zip(shares, rows, strict=True):
            centred = [value - mean for value, mean in zip(row, means, strict=True)]
            for first in range(count):
                for second, value in enumerate(centred):
                    sums[first][second] += share * centred[first] * value
    weights = [0.0] * count
    for _ in range(_ROUNDS):
        for at, (*row, wanted) in enumerate(sums):
            weights[at] += (wanted - _dot(row, weights)) / row[at]
    return weights


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return sum(one * other for one, other in zip(first, second, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.guessing.tune", description=__doc__)
    parser.add_argument("--games", type=int, default=4_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    import_release(SECOND)  # unpacked once, before the workers need it
    with results_of(
        positions_of, range(arguments.seed, arguments.seed + arguments.games), cores(), 20
    ) as games:
        positions = [position for game in games for position in game]
    print(f"From {len(positions):,} positions:", Terms(*(round(weight, 3) for weight in fit(positions))))


if __name__ == "__main__":
    main()
