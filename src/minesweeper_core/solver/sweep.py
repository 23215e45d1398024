"""Counts the ways to satisfy a set of rules, without listing them.

A *box* is the squares that lie in exactly the same rules; a *region* is rules linked by shared squares.
The sweep decides one box at a time. Its *state* is how many mines each half-decided rule still needs, and
partial layouts with equal states merge. A state is one int with a five-bit lane for each such rule. The
lane's top bit is a guard, which a subtraction clears when it goes below zero.
"""

from collections.abc import Iterable, Sequence
from math import comb
from typing import NamedTuple

from ..work import Work
from .budget import Meter, OutOfSteps
from .numbers import Rule

MOST_STATES = 12_000  # after one box; this bounds both memory and the time between pauses
_LANE = 5
_GUARD = 16
_CHOICES = [[(mines, comb(size, mines)) for mines in range(size + 1)] for size in range(9)]

# The box, its choices of (mines, ways), the needs of the rules that it starts, what one mine in it takes
# from a state, and the squares that each rule has left afterwards.
Stage = tuple[int, list[tuple[int, int]], int, int, int]


class Region(NamedTuple):
    """`ways[i]` layouts have `least + i` mines, and put `tallies[b][i]` mines in all in `boxes[b]`."""

    rules: Sequence[Rule]
    squares: int
    least: int
    ways: list[int]
    boxes: list[int]
    tallies: list[list[int]]

    def proven(self) -> tuple[int, int]:
        """The mines and the safe squares that these rules prove without the mine total."""
        mines = safe = 0
        layouts = sum(self.ways)
        for box, tally in zip(self.boxes, self.tallies, strict=True):
            if not any(tally):
                safe |= box
            elif sum(tally) == layouts * box.bit_count():
                mines |= box
        return mines, safe


def split(rules: Iterable[Rule]) -> list[list[Rule]]:
    """The rules of each region."""
    masks: list[int] = []
    groups: list[list[Rule]] = []
    seen = 0
    for rule in rules:
        mask = rule[0]
        shared = mask & seen
        seen |= mask
        group = [rule]
        at = len(masks)
        while shared:
            at -= 1
            if masks[at] & shared:
                shared &= ~masks[at]
                mask |= masks.pop(at)
                group = groups.pop(at) + group
        masks.append(mask)
        groups.append(group)
    return groups


def _boxes(rules: Sequence[Rule]) -> dict[tuple[int, ...], int]:
    """Each box, by the indexes of its rules."""
    owners: dict[int, tuple[int, ...]] = {}
    for index, (mask, _) in enumerate(rules):
        owner = (index,)
        while mask:
            square = mask.bit_length() - 1
            mask ^= 1 << square
            owners[square] = owners.get(square, ()) + owner
    boxes: dict[tuple[int, ...], int] = {}
    for square, indexes in owners.items():
        boxes[indexes] = boxes.get(indexes, 0) | 1 << square
    return boxes


def _plan(rules: Sequence[Rule]) -> tuple[list[Stage], int]:
    """The stages and the guard bits. Finishing the most nearly decided rule first keeps states few."""
    boxes = _boxes(rules)
    inside: list[list[tuple[int, ...]]] = [[] for _ in rules]
    for indexes in boxes:
        for index in indexes:
            inside[index].append(indexes)
    room = [mask.bit_count() for mask, _ in rules]
    units = [0] * len(rules)
    free: list[int] = []
    started: list[int] = []
    stages = []
    fresh, guards, rooms, first = 1, 0, 0, 0
    while boxes:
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


def _cost_of_planning(rules: Sequence[Rule]) -> int:
    return len(rules) * (16 + (rules[0][0].bit_length() >> 8)) if rules else 0


def totals(rules: Sequence[Rule], meter: Meter) -> Work[int]:
    """Bit n is set if the rules can be met with n mines in their squares. So 0 means a clash."""
    if any(not 0 <= need <= mask.bit_count() for mask, need in rules):
        return 0
    if meter.spend(_cost_of_planning(rules)):
        yield None
    stages, guards = _plan(rules)
    states = {guards: 1}
    for _, choices, needs, taken, rooms in stages:
        ceiling = rooms + 2 * guards
        following: dict[int, int] = {}
        for mines, _ in choices:
            if meter.spend(len(states) + 1):
                yield None
            change = needs - mines * taken
            for state, possible in states.items():
                state += change
                if state & ceiling - state & guards == guards:
                    following[state] = following.get(state, 0) | possible << mines
        if not following:
            return 0
        if len(following) > MOST_STATES:
            raise OutOfSteps
        states = following
    return states[guards]


def count(rules: Sequence[Rule], meter: Meter) -> Work[Region | None]:
    """Count one region, or give None if its rules clash. No rule may need under 0 or over 8 mines."""
    if meter.spend(_cost_of_planning(rules)):
        yield None
    stages, guards = _plan(rules)

    # Forwards: which states can be reached, and in how many ways.
    layers = []
    states = {guards: 1}
    for _, choices, needs, taken, rooms in stages:
        layers.append(states)
        ceiling = rooms + 2 * guards
        following: dict[int, int] = {}
        if meter.spend(len(states) * len(choices) + 8):
            yield None
        for mines, ways in choices:
            change = needs - mines * taken
            for state, before in states.items():
                state += change
                if state & ceiling - state & guards == guards:
                    following[state] = following.get(state, 0) + before * ways
        if not following:
            return None
        if len(following) > MOST_STATES:
            raise OutOfSteps
        states = following

    # From here a value is a polynomial in one int: its digit n, of `width` bits, counts the ways with n
    # mines. Shifting adds a mine, and multiplying joins two halves of a layout.
    width = states[guards].bit_length() + 3

    # Backwards: the ways to finish from each state. Dead ends drop out.
    states = {guards: 1}
    weight = 1
    for at in range(len(stages) - 1, -1, -1):
        _, choices, needs, taken, _ = stages[at]
        reached, layers[at] = layers[at], states
        following = {}
        for mines, ways in choices:
            if meter.spend(len(states) * weight):
                yield None
            change, shift = needs - mines * taken, mines * width
            for state, after in states.items():
                state -= change
                if state in reached:
                    following[state] = following.get(state, 0) + (after * ways << shift)
        states = following
        weight = 1 + (after.bit_length() >> 10)
    whole = states[guards]
    least = ((whole & -whole).bit_length() - 1) // width
    shifts = range(least * width, whole.bit_length(), width)
    digit = (1 << width) - 1
    weight = 1 + (whole.bit_length() >> 10) ** 2

    # Forwards again: join both halves around each box.
    states = {guards: 1}
    tallies = []
    for (_, choices, needs, taken, _), finishes in zip(stages, layers, strict=True):
        following = {}
        tally = 0
        for mines, ways in choices:
            if meter.spend(len(states) * weight):
                yield None
            change, shift = needs - mines * taken, mines * width
            for state, before in states.items():
                state += change
                if state in finishes:
                    if mines:
                        before = before * ways << shift
                        tally += before * finishes[state] * mines
                    following[state] = following.get(state, 0) + before
        states = following
        tallies.append([tally >> shift & digit for shift in shifts])
    boxes = [stage[0] for stage in stages]
    return Region(rules, sum(boxes), least, [whole >> shift & digit for shift in shifts], boxes, tallies)
