"""The form of the fitted weights: a weighted sum of traits, and a few more that count only above zero."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from .traits import GuessTraits, OutcomeTraits

UNIT = 100_000  # a table holds whole numbers, of which this many make 1


class Network(NamedTuple):
    """Each field has an entry for each sum. The first sum counts whole, and the others by their sign."""

    signs: list[float]
    constants: list[float]
    of_guess: list[list[float]]
    of_outcome: list[list[float]]

    @classmethod
    def parse(cls, table: str) -> "Network":
        """A line has a name, then its weight in each sum. A network for a glance has no outcome's traits."""
        rows = {name: list(map(int, row)) for name, *row in map(str.split, table.strip().splitlines())}

        def columns(names: Sequence[str]) -> list[list[float]]:
            return [[rows[name][at] / UNIT for name in names] for at in range(len(rows["sign"]))]

        outcomes = OutcomeTraits._fields if OutcomeTraits._fields[0] in rows else ()
        constants = [weight / UNIT for weight in rows["constant"]]
        return cls(list(map(float, rows["sign"])), constants, columns(GuessTraits._fields), columns(outcomes))

    def sums(self, guess: GuessTraits) -> list[float]:
        """The guess's part, which all its outcomes share."""
        pairs = zip(self.constants, self.of_guess, strict=True)
        return [sum(map(mul, weights, guess), constant) for constant, weights in pairs]

    def worth(self, sums: list[float], outcome: Sequence[float] = ()) -> float:
        """The chance of winning if the guess is safe, over that of an ordinary guess in its position."""
        total = sum(map(mul, self.of_outcome[0], outcome), sums[0])
        for at in range(1, len(sums)):
            if (value := sum(map(mul, self.of_outcome[at], outcome), sums[at])) > 0:
                total += self.signs[at] * value
        return total


class Weights(NamedTuple):
    """`glance` judges a guess before any counting, and `look` judges each number that it could show."""

    glance: Network
    look: Network
