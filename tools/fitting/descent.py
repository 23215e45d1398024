"""Fits a network to samples by gradient descent (Adam), and writes it as a table.

Only differences between the guesses of one position decide a move, so that is nearly all that is fitted.
Their shared error, which is most of the noise, drops out.
"""

import numpy as np

from minesweeper_core.solver.network import UNIT
from minesweeper_core.solver.traits import GuessTraits, OutcomeTraits

from .samples import Array, Samples

_RATE = 0.01  # at first; it falls to nothing
_WARM_UP = 30  # steps
_DECAY = 0.03
_MOMENTUM, _MEMORY = 0.9, 0.99
_SPREAD = 0.05  # of worths, roughly
_LEVEL = 0.02  # how much the error that a position's guesses share still counts
# A guess whose score is this far behind the best counts for less, by a factor of e, down to the floor.
_FOCUS, _FLOOR = 0.04, 0.07
_LEAST_WINS = 0.02

_RISK, _CHANCE = GuessTraits._fields.index("risk"), OutcomeTraits._fields.index("chance")


def _firsts(owners: Array) -> Array:
    return np.flatnonzero(np.diff(owners, prepend=-1))


class _Batch:
    def __init__(self, samples: Samples, guesses: Array, outcomes: Array | None) -> None:
        self.guesses, self.outcomes = guesses, outcomes
        self.tries, self.safe = samples.tries, 1 - samples.guesses[:, _RISK]
        self.position, self.guess = samples.position_of_guess, samples.guess_of_outcome
        self.first_guesses, self.first_outcomes = _firsts(self.position), _firsts(self.guess)
        chances = samples.outcomes[:, _CHANCE]
        self.chances = chances / np.add.reduceat(chances, self.first_outcomes)[self.guess]
        self.rates = samples.wins / samples.tries
        self.ordinary = np.maximum(self.mean(self.rates, self.tries), _LEAST_WINS)

    def mean(self, values: Array, weights: Array) -> Array:
        """For each guess, over all those of its position."""
        totals = np.add.reduceat(values * weights, self.first_guesses)
        means: Array = (totals / np.add.reduceat(weights, self.first_guesses))[self.position]
        return means

    def gradients(self, of_guess: Array, of_outcome: Array, constants: Array, outputs: Array) -> list[Array]:
        sums = self.guesses @ of_guess + constants
        if self.outcomes is not None:
            sums = sums[self.guess] + self.outcomes @ of_outcome
        counted = (sums > 0).astype(np.float32)
        counted[:, 0] = 1
        sums *= counted
        worths = 1 + _SPREAD * (sums @ outputs)
        if self.outcomes is not None:
            worths = np.add.reduceat(self.chances * worths, self.first_outcomes)

        scores = self.safe * worths
        behind = np.maximum.reduceat(scores, self.first_guesses)[self.position] - scores
        weights = self.tries * (_FLOOR + np.exp(-behind / _FOCUS))
        errors = self.ordinary * worths - self.rates
        slopes = (errors - (1 - _LEVEL) * self.mean(errors, weights)) * weights * self.ordinary

        if self.outcomes is not None:
            slopes = slopes[self.guess] * self.chances
        by_sum = by_guess = counted * slopes[:, None]
        for_outcomes = of_outcome
        if self.outcomes is not None:
            for_outcomes = self.outcomes.T @ by_sum * outputs
            by_guess = np.add.reduceat(by_sum, self.first_outcomes)
        return [self.guesses.T @ by_guess * outputs, for_outcomes, by_guess.sum(0) * outputs, slopes @ sums]


def _scale(tables: list[Array]) -> tuple[Array, Array]:
    whole = np.concatenate([table[::4] for table in tables]).astype(np.float64)
    return whole.mean(0).astype(np.float32), (whole.std(0) + 1e-3).astype(np.float32)


def fit(data: list[Samples], *, sums: int, epochs: int, glance: bool, seed: int) -> str:
    """The table of a network with this many sums. One for a `glance` sees no outcomes."""
    guess_mean, guess_spread = _scale([each.guesses for each in data])
    outcome_mean, outcome_spread = _scale([each.outcomes for each in data])
    batches = [
        _Batch(
            each,
            (each.guesses - guess_mean) / guess_spread,
            None if glance else (each.outcomes - outcome_mean) / outcome_spread,
        )
        for each in data
    ]
    names = GuessTraits._fields + (() if glance else OutcomeTraits._fields)
    known = len(GuessTraits._fields)
    chance = np.random.default_rng(seed)
    first = chance.normal(0, 0.5 / len(names) ** 0.5, (len(names), sums))
    outputs = np.r_[0.5, chance.normal(0, 0.1, sums - 1)]
    weights = [each.astype(np.float32) for each in (first[:known], first[known:], np.zeros(sums), outputs)]
    _descend(weights, [batches[at] for _ in range(epochs) for at in chance.permutation(len(batches))])

    # Fold the scaling of the traits and of each sum into the weights, which leaves a sum only its sign.
    mean, spread = (
        np.r_[guess_mean, outcome_mean][: len(names)],
        np.r_[guess_spread, outcome_spread][: len(names)],
    )
    rows = np.concatenate(weights[:2]) / spread[:, None]
    signs = np.r_[1, np.sign(weights[3][1:])]
    factors = _SPREAD * weights[3] * signs
    constants = (weights[2] - mean @ rows) * factors
    constants[0] += 1
    table = {"sign": signs, "constant": constants * UNIT} | dict(
        zip(names, rows * factors * UNIT, strict=True)
    )
    return "\n".join(
        f"{name:<20}" + "".join(f" {round(each):6}" for each in row) for name, row in table.items()
    )


def _descend(weights: list[Array], batches: list[_Batch]) -> None:
    means, squares = [np.zeros_like(each) for each in weights], [np.zeros_like(each) for each in weights]
    for step, batch in enumerate(batches, 1):
        rate = _RATE * min(1, step / _WARM_UP) * (1 - step / len(batches))
        for weight, slope, mean, square in zip(
            weights, batch.gradients(*weights), means, squares, strict=True
        ):
            mean += (1 - _MOMENTUM) * (slope - mean)
            square += (1 - _MEMORY) * (slope * slope - square)
            weight -= rate * (mean / (np.sqrt(square / (1 - _MEMORY**step)) + 1e-6) + _DECAY * weight)
