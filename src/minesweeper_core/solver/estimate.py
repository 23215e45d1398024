"""Approximate odds by belief propagation, for positions too tangled to count within the budget.

Each rule tells each of its squares how much likelier a mine is there, given what the other rules say.
Only + - * / are used, in a fixed order, so that every runtime gives the same figures.
"""

from collections.abc import Sequence

from ..rules.grid import squares
from ..work import Work
from .numbers import Rule

_ROUNDS = 16
_RULES_PER_SLICE = 100
_MOST_DOUBT = 0.001  # an estimate stays this far from 0 and 1
_EXTREME = 1e6


def _clamp(ratio: float) -> float:
    return min(max(ratio, 1 / _EXTREME), _EXTREME)


def _weight_ratios(ratios: list[float], need: int) -> list[float]:
    """For each square, the weight of the others holding `need - 1` mines over that of `need`."""
    prefixes = [[1.0] + [0.0] * need]
    for ratio in ratios[:-1]:
        last = prefixes[-1]
        prefixes.append([1.0] + [last[at + 1] + ratio * last[at] for at in range(need)])
    suffix = prefixes[0][:]
    advice = []
    for ratio in reversed(ratios):
        prefix = prefixes.pop()
        if_mine, if_safe = 0.0, prefix[need]
        for at in range(need):
            if_mine += prefix[at] * suffix[need - 1 - at]
            if_safe += prefix[at] * suffix[need - at]
        advice.append(_clamp(if_mine / if_safe) if if_safe else _EXTREME)
        for at in range(need, 0, -1):
            suffix[at] += ratio * suffix[at - 1]
    return advice[::-1]


def _fit_density(evidence: list[float], outside: int, left: int, density: float) -> Work[float]:
    """The prior ratio of mine to safe that makes the odds add up to the mines left (Newton's method)."""
    for _ in range(4):
        yield None
        chance = density / (1 + density)
        expected, slope = outside * chance, outside * chance * (1 - chance)
        for ratio in evidence:
            chance = 1 - 1 / (1 + ratio * density)
            expected += chance
            slope += chance * (1 - chance)
        step = min(max((left - expected) / (slope + 1e-9), -1.0), 1.0)
        density = _clamp(density * (1 + step) if step > 0 else density / (1 - step))
    return density


def estimate(rules: Sequence[Rule], undecided: int, left: int) -> Work[list[tuple[float, int]]]:
    """The odds of every undecided square, as (chance, mask)."""
    members = []
    outside = undecided
    for index, (mask, _) in enumerate(rules):
        if not index % _RULES_PER_SLICE:
            yield None
        members.append(list(squares(mask)))
        outside &= ~mask
    evidence = {square: 1.0 for group in members for square in group}
    said = [[1.0] * len(group) for group in members]
    density = (left + 0.5) / (undecided.bit_count() - left + 0.5)

    for done in range(_ROUNDS):
        for index, (group, (_, need)) in enumerate(zip(members, rules, strict=True)):
            if not index % _RULES_PER_SLICE:
                yield done / _ROUNDS
            before = said[index]
            others = [evidence[square] / old for square, old in zip(group, before, strict=True)]
            advice = _weight_ratios([_clamp(density * ratio) for ratio in others], need)
            for at, square in enumerate(group):
                # Going only part of the way keeps loops of rules from swinging to and fro.
                chance = 0.3 * before[at] / (1 + before[at]) + 0.7 * advice[at] / (1 + advice[at])
                before[at] = chance / (1 - chance)
                evidence[square] = others[at] * before[at]
        density = yield from _fit_density(list(evidence.values()), outside.bit_count(), left, density)

    def odds(ratio: float) -> float:
        return min(max(1 - 1 / (1 + ratio * density), _MOST_DOUBT), 1 - _MOST_DOUBT)

    yield None
    result = [(odds(ratio), 1 << square) for square, ratio in evidence.items()]
    return [*result, (odds(1.0), outside)] if outside else result
