"""Scores a guess by what each number that it could show would leave.

A score is the chance that the guess is safe, times its worth if so.
"""

from ..work import Work
from .budget import Meter, OutOfSteps
from .census import Cache, suppose
from .dilemma import Dilemma, shortlist
from .network import Weights
from .traits import Gauge, OutcomeTraits

_RARE = 0.004  # numbers this unlikely hardly change a score
_SURPRISE = 0.035  # a close look seldom finds a guess this much better than it seemed at a glance
_MOST_LOOKS = 10
_DIGITS = 9  # of a score. Further ones differ between Pythons, and must not break a tie
_STEPS_TO_SCORE = 300  # and a few more for each box

# How many of the guess's undecided neighbours are mines, and what that leaves.
Outcomes = dict[int, OutcomeTraits]


def outcomes_of(dilemma: Dilemma, gauge: Gauge, square: int, meter: Meter, cache: Cache) -> Work[Outcomes]:
    census = dilemma.census
    around = dilemma.clues.grid.neighbours(square) & census.undecided
    outcomes = {}
    unseen = 1.0
    for number in range(around.bit_count() + 1):
        if unseen < _RARE:
            break
        after = yield from suppose(census, meter, cache, safe=1 << square, rule=(around, number))
        if after is not None:
            chance = after.layouts / census.layouts / (1 - dilemma.odds[square])
            unseen -= chance
            if chance > _RARE:
                outcomes[number] = gauge.outcome(square, number, chance, after)
                if meter.spend(_STEPS_TO_SCORE + 3 * len(after.odds)):
                    yield None
    return outcomes


def scoring(dilemma: Dilemma, weights: Weights, meter: Meter, cache: Cache) -> Work[list[tuple[float, int]]]:
    """Scores and squares, best first, of the guesses that the budget reaches and that tell something."""
    if not (candidates := shortlist(dilemma)):
        return []
    gauge, (glance, look) = Gauge(dilemma), weights
    traits = {square: gauge.guess(square) for square in candidates}
    glances = [
        (round((1 - guess.risk) * glance.worth(glance.sums(guess)), _DIGITS), square)
        for square, guess in traits.items()
    ]
    glances.sort(key=lambda scored: -scored[0])
    yield None
    scores: list[tuple[float, int]] = []
    try:
        for first_sight, square in glances:
            if scores and (first_sight + _SURPRISE <= max(scores)[0] or len(scores) == _MOST_LOOKS):
                break
            outcomes = (yield from outcomes_of(dilemma, gauge, square, meter, cache)).values()
            if len(outcomes) > 1:
                sums = look.sums(traits[square])
                worth = sum(each.chance * look.worth(sums, each) for each in outcomes)
                worth /= sum(each.chance for each in outcomes)
                scores.append((round((1 - traits[square].risk) * worth, _DIGITS), square))
    except OutOfSteps:
        scores = scores or glances
    return sorted(scores, key=lambda scored: -scored[0])
