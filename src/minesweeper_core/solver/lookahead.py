"""Scores a guess by what each number that it could show would leave.

A score is the guess's `survival` times its worth: 1, plus a weighted sum of the terms in score.py.
"""

from ..work import Work
from .budget import Meter, OutOfSteps
from .candidates import GuessPosition, shortlist, survival
from .census import Cache, Census, suppose
from .score import Terms, terms_after, worth

_RARE = 0.01  # numbers this unlikely hardly change a score
_MOST_WORTH = 1.02  # few outcomes are worth more, so a guess that would need more is dropped half-way
_DIGITS = 9  # scores are rounded, since further digits differ between Pythons and would break ties
_STEPS_TO_SCORE = 150  # what scoring one position takes from the budget, plus three for each box

# The chance of a number if the square is safe, and the terms of the position that it leaves.
Outcome = tuple[float, Terms]


def _fewest_mines(census: Census, around: int, safe: int) -> int:
    """A quick lower bound on the mines in `around`, which saves counting numbers that cannot show."""
    elsewhere = ~(around | 1 << safe)
    rules = (rule for region in census.regions if region.squares & around for rule in region.rules)
    return max([0, *(need - (mask & elsewhere).bit_count() for mask, need in rules)])


def outcomes_of(
    position: GuessPosition, square: int, to_beat: float, meter: Meter, cache: Cache
) -> Work[list[Outcome]]:
    """What each number on a square would leave. Empty if it has only one, or cannot reach `to_beat`."""
    census = position.census
    around = position.clues.grid.neighbours(square) & census.undecided
    outcomes = []
    unseen, so_far = 1.0, 0.0
    for number in range(_fewest_mines(census, around, square), around.bit_count() + 1):
        if so_far + unseen * _MOST_WORTH <= to_beat:
            return []
        if unseen < _RARE:
            break
        if after := (yield from suppose(census, meter, cache, safe=1 << square, rule=(around, number))):
            chance = after.layouts / census.layouts / (1 - position.odds[square])
            terms = terms_after(position, square, after)
            outcomes.append((chance, terms))
            unseen, so_far = unseen - chance, so_far + chance * worth(terms)
            if meter.spend(_STEPS_TO_SCORE + 3 * len(after.odds)):
                yield None
    return outcomes if len(outcomes) > 1 else []


def mean_terms(outcomes: list[Outcome]) -> Terms:
    total = sum(chance for chance, _ in outcomes)
    weighted = ([chance * term for term in terms] for chance, terms in outcomes)
    return Terms(*(sum(column) / total for column in zip(*weighted, strict=True)))


def best_scoring(position: GuessPosition, meter: Meter, cache: Cache) -> Work[int | None]:
    """The best of the guesses that the budget reaches. None if none tells anything."""
    candidates = shortlist(position)
    best, best_score = None, 0.0
    try:
        for square in candidates:
            chance = survival(position, square)
            if outcomes := (yield from outcomes_of(position, square, best_score / chance, meter, cache)):
                score = round(chance * worth(mean_terms(outcomes)), _DIGITS)
                if score > best_score:
                    best, best_score = square, score
    except OutOfSteps:
        return candidates[0] if best is None else best
    return best
