"""Shrinks a contradiction to the few numbers that it needs.

A square is proven by supposing the opposite and finding a clash, so reasons and errors both end up here.
"""

from collections.abc import Callable, Sequence

from ..work import Work
from .budget import Meter, OutOfSteps
from .numbers import Rule
from .sweep import totals

Clashes = Callable[[Sequence[int]], Work[bool]]  # whether the numbers on these squares clash


def local_test(rules: dict[int, Rule], meter: Meter, supposed: Sequence[Rule] = ()) -> Clashes:
    def clashes(numbers: Sequence[int]) -> Work[bool]:
        return not (yield from totals([*supposed, *map(rules.__getitem__, numbers)], meter))

    return clashes


def total_test(
    rules: dict[int, Rule], meter: Meter, undecided: int, left: int, supposed: Sequence[Rule] = ()
) -> Clashes:
    """As `local_test`, where `undecided` must also hold exactly `left` mines."""

    def clashes(numbers: Sequence[int]) -> Work[bool]:
        chosen = [*supposed, *map(rules.__getitem__, numbers)]
        outside = undecided
        for mask, _ in chosen:
            outside &= ~mask
        possible = yield from totals(chosen, meter)
        return not (possible & (2 << left) - 1) >> max(left - outside.bit_count(), 0)

    return clashes


def nearest_clash(rules: dict[int, Rule], near: int, clashes: Clashes) -> Work[list[int]]:
    """Widen around the squares `near` until the numbers clash. Nearest first; empty if they never do."""
    chosen: list[int] = []
    waiting = dict(rules)
    tested = 0
    while ring := [number for number, (mask, _) in waiting.items() if mask & near]:
        for number in ring:
            near |= waiting.pop(number)[0]
        chosen += ring
        # Along a chain, testing after every ring would take quadratic time.
        if 4 * len(chosen) > 5 * tested:
            tested = len(chosen)
            if (yield from clashes(chosen)):
                return chosen
    return chosen if tested < len(chosen) and (yield from clashes(chosen)) else []


def shrink(numbers: list[int], clashes: Clashes) -> Work[tuple[list[int], bool]]:
    """Drop numbers, last first, while the rest still clash. Also whether the budget saw that through."""
    end = len(numbers)
    run = max(end // 4, 1)
    try:
        while end:
            start = max(end - run, 0)
            fewer = numbers[:start] + numbers[end:]
            if (yield from clashes(fewer)):
                numbers, end = fewer, start
                run += run // 2 if run > 1 else end > 8
            elif end - start > 1:
                run = (end - start) // 2
            else:
                end = start
    except OutOfSteps:
        return numbers, False
    return numbers, True
