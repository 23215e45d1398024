"""What a position is worth after a safe guess: a few named terms, each with a weight.

A *useful* square is a proven safe one that can show more than one number. The *outside* is the undecided
squares that touch no number. After changing a term, run `python -m tools.guessing.tune`.
"""

from operator import mul
from typing import NamedTuple

from ..rules.grid import Grid, squares
from .candidates import GuessPosition, tells_nothing
from .census import Census

_ENOUGH_USEFUL = 8
# A new number beside n outside squares proves nothing about (n + first) / (n + second) of the time.
_PROVES_NOTHING = 0.5, 2.5


class Terms(NamedTuple):
    next_risk: float  # the lowest risk among the guesses that would then tell something
    next_risk_if_stuck: float  # the same, where no square is useful
    second_risk_if_stuck: float  # the second lowest
    next_risk_per_useful: float  # the lowest, over the count of useful squares
    risk_if_nothing_proven: float  # the third lowest, times the chance that no useful square proves more
    risk_if_no_opening: float  # the outside's, times the chance that no useful square clears its neighbours
    useful: float  # their count, over the count that is enough
    cheap_guesses: float  # by how much squares beside numbers are safer than the outside, summed
    doubt_left_nearby: float  # the variance of squares within two of the guess that no safe square touches
    alone: float  # 1 over the count of squares that touch the same numbers as the guess
    on_edge: float
    may_be_avoidable: float  # the risk that was taken for unavoidable, where that is not all of it


WEIGHTS = Terms(
    next_risk=0.168,
    next_risk_if_stuck=-0.658,
    second_risk_if_stuck=-0.253,
    next_risk_per_useful=-0.555,
    risk_if_nothing_proven=-0.261,
    risk_if_no_opening=-0.132,
    useful=0.034,
    cheap_guesses=0.058,
    doubt_left_nearby=-0.01,
    alone=0.007,
    on_edge=-0.004,
    may_be_avoidable=-0.173,
)


def worth(terms: Terms) -> float:
    total: float = sum(map(mul, terms, WEIGHTS))
    return 1 + total


def _lowest_risks(grid: Grid, census: Census, doubtful: int) -> list[float]:
    """The three lowest among squares worth guessing."""
    risks: list[float] = []
    for chance, box in sorted(census.odds):
        if box == census.outside:
            return [*risks, chance, chance, chance][:3]
        for square in squares(box):
            if not tells_nothing(grid, census, doubtful, square):
                risks.append(chance)
                if len(risks) == 3:
                    return risks
    return [*risks, 0.5, 0.5, 0.5][:3] if doubtful else [0.0, 0.0, 0.0]


def _useful_squares(grid: Grid, census: Census, doubtful: int, reached: int) -> tuple[int, float, float]:
    """Their count, the chance that none proves more, and the chance that none has all neighbours alike."""
    odds = [(chance, box) for chance, box in census.odds if box & reached]
    count, nothing_proven, no_opening = 0, 1.0, 1.0
    for square in squares(census.safe & grid.dilate(reached)):
        if not tells_nothing(grid, census, doubtful, square):
            around = grid.neighbours(square) & doubtful
            unknown = (around & census.outside).bit_count()
            nothing_proven *= (unknown + _PROVES_NOTHING[0]) / (unknown + _PROVES_NOTHING[1])
            all_safe = all_mines = 1.0
            for chance, box in odds:
                for _ in range((box & around).bit_count()):
                    all_safe, all_mines = all_safe * (1 - chance), all_mines * chance
            no_opening *= 1 - all_safe - all_mines
            if (count := count + 1) == _ENOUGH_USEFUL:
                break
    return count, nothing_proven, no_opening


def _cheapness(census: Census, usual: float) -> float:
    return sum([usual - chance for chance, box in census.odds if chance < usual and box != census.outside])


def terms_after(position: GuessPosition, guess: int, after: Census) -> Terms:
    """`after` is the position once `guess` has shown one number."""
    grid, before = position.clues.grid, position.census
    doubtful = after.undecided & ~(after.safe | after.mines)
    reached = grid.dilate(after.safe) & doubtful
    useful, nothing_proven, no_opening = _useful_squares(grid, after, doubtful, reached)
    first, second, third = _lowest_risks(grid, after, doubtful)
    outside = before.outside
    usual = position.odds[outside.bit_length() - 1] if outside else before.left / before.undecided.bit_count()
    neighbours = grid.neighbours(guess)
    nearby = grid.dilate(neighbours) & ~(after.outside | reached)
    alike = next(box for _, box in before.odds if box >> guess & 1)
    unavoidable = position.unavoidable_risk.get(guess, 0.0)
    return Terms(
        next_risk=first,
        next_risk_if_stuck=0.0 if useful else first,
        second_risk_if_stuck=0.0 if useful else second,
        next_risk_per_useful=first / useful if useful else 0.0,
        risk_if_nothing_proven=nothing_proven * third,
        risk_if_no_opening=no_opening * usual,
        useful=useful / _ENOUGH_USEFUL,
        cheap_guesses=_cheapness(after, usual) - _cheapness(before, usual),
        doubt_left_nearby=sum(
            [p * (1 - p) * (box & nearby).bit_count() for p, box in after.odds if box & nearby]
        ),
        alone=0.0 if alike == outside else 1 / alike.bit_count(),
        on_edge=neighbours.bit_count() < 8,
        may_be_avoidable=unavoidable if unavoidable < position.odds[guess] else 0.0,
    )
