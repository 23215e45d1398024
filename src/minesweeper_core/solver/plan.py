"""The order in which the sweep decides squares, and how each decision changes its state.

A *box* is the squares that lie in exactly the same rules. A *state* is how many mines each half-decided
rule still needs: one int with a five-bit lane for each such rule. A lane's top bit is a guard, which a
subtraction clears when it goes below zero. So one expression checks every rule at once.
"""

from collections.abc import Sequence
from math import comb

from ..work import Work
from .budget import Meter
from .numbers import Rule

_BATCH = 100  # rules between pauses
_LANE = 5
_GUARD = 16
_CHOICES = [[(mines, comb(size, mines)) for mines in range(size + 1)] for size in range(9)]

# The box, its choices of (mines, ways), the needs of the rules that it starts, what one mine in it takes
# from a state, and the squares that each rule has left afterwards.
Stage = tuple[int, list[tuple[int, int]], int, int, int]


def _steps_per_rule(mask: int) -> int:
    """The steps that planning takes for each rule: masks are longer on a larger board."""
    return 24 + (mask.bit_length() >> 8)


def _boxes(rules: Sequence[Rule], meter: Meter) -> Work[dict[tuple[int, ...], int]]:
    """Each box, by the indexes of its rules."""
    owners: dict[int, tuple[int, ...]] = {}
    for index, (mask, _) in enumerate(rules):
        if not index % _BATCH and meter.spend(min(len(rules) - index, _BATCH) * _steps_per_rule(mask)):
            yield None
        owner = (index,)
        while mask:
            square = mask.bit_length() - 1
            mask ^= 1 << square
            owners[square] = owners.get(square, ()) + owner
    boxes: dict[tuple[int, ...], int] = {}
    for square, indexes in owners.items():
        boxes[indexes] = boxes.get(indexes, 0) | 1 << square
    return boxes


def plan(rules: Sequence[Rule], meter: Meter) -> Work[tuple[list[Stage], int]]:
    """The stages and the guard bits. Finishing the most nearly decided rule first keeps states few."""
    boxes = yield from _boxes(rules, meter)
    inside: list[list[tuple[int, ...]]] = [[] for _ in rules]
    for indexes in boxes:
        for index in indexes:
            inside[index].append(indexes)
    room = [mask.bit_count() for mask, _ in rules]
    units = [0] * len(rules)
    free: list[int] = []
    started: list[int] = []
    stages = []
    fresh = 1
    guards = rooms = first = rounds = 0
    while boxes:
        if not (rounds := (rounds + 1) % _BATCH):
            yield None
        if started:
            current = min(started, key=room.__getitem__)
        else:
            while not room[first]:
                first += 1
            current = first
        for indexes in inside[current]:
            if not (box := boxes.pop(indexes, 0)):
                continue
            size = most = box.bit_count()
            needs = taken = 0
            finished = []
            for index in indexes:
                need = rules[index][1]
                if not (unit := units[index]):
                    if free:
                        unit = free.pop()
                    else:
                        unit = fresh
                        fresh <<= _LANE
                        guards += unit * _GUARD
                    units[index] = unit
                    started.append(index)
                    needs += need * unit
                    rooms += room[index] * unit
                taken += unit
                if need < most:
                    most = need
                room[index] -= size
                if not room[index]:
                    started.remove(index)
                    finished.append(unit)
            free += finished
            rooms -= size * taken
            stages.append((box, _CHOICES[size][: most + 1], needs, taken, rooms))
    return stages, guards
