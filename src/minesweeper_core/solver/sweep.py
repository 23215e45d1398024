"""Counts the ways to satisfy a set of rules, without listing them.

A *region* is rules linked by shared squares. The sweep decides one box of it at a time, in the order that
`plan` gives, and partial layouts that reach the same state merge.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

from ..rules.grid import squares
from ..work import Work
from .budget import Meter, OutOfSteps
from .numbers import Rule
from .plan import Stage, plan

MOST_STATES = 12_000  # the limit after any one box, which bounds memory and the time between pauses


class Region(NamedTuple):
    """`ways[i]` layouts have `least + i` mines, and put `tallies[b][i]` mines in all in `boxes[b]`."""

    rules: Sequence[Rule]
    squares: int
    least: int
    ways: list[int]
    boxes: list[int]
    tallies: list[list[int]]
    plan: tuple[list[Stage], int]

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


def _reachable_states(stages: list[Stage], guards: int, meter: Meter) -> Work[list[dict[int, int]]]:
    """The states before each stage and after the last, each with a bit for every count of mines so far."""
    layers = [{guards: 1}]
    for _, choices, needs, taken, rooms in stages:
        states = layers[-1]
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
        if len(following) > MOST_STATES:
            raise OutOfSteps
        layers.append(following)
        if not following:
            break
    return layers


def totals(rules: Sequence[Rule], meter: Meter) -> Work[int]:
    """Bit n is set if the rules can be met with n mines in their squares. So 0 means a clash."""
    if any(not 0 <= need <= mask.bit_count() for mask, need in rules):
        return 0
    stages, guards = yield from plan(rules, meter)
    return (yield from _reachable_states(stages, guards, meter))[-1].get(guards, 0)


def _subsets(mask: int, size: int) -> list[int]:
    bits = [1 << square for square in squares(mask)]
    if 2 * size > len(bits):
        return [mask - sum(spared) for spared in combinations(bits, len(bits) - size)]
    return [sum(chosen) for chosen in combinations(bits, size)]


def list_layouts(rules: Sequence[Rule], outside: int, left: int, meter: Meter) -> Work[list[int]]:
    """Every mask of `left` mines in the rules' squares and `outside`. Count first: they must be few."""
    stages, guards = yield from plan(rules, meter)
    layers = yield from _reachable_states(stages, guards, meter)
    # Walking back through reached states meets no dead end. A key is a state and the mines before it.
    endings = {
        (guards, inside): _subsets(outside, left - inside)
        for inside in squares(layers.pop().get(guards, 0))
        if 0 <= left - inside <= outside.bit_count()
    }
    for (box, choices, needs, taken, _), reached in zip(stages[::-1], layers[::-1], strict=False):
        if meter.spend(sum(map(len, endings.values())) // 2 + 4 * len(endings)):
            yield None
        longer: dict[tuple[int, int], list[int]] = {}
        for mines, _ in choices:
            subsets = _subsets(box, mines)
            for (state, held), masks in endings.items():
                state -= needs - mines * taken
                if held >= mines and reached.get(state, 0) >> held - mines & 1:
                    joined = [mask | subset for subset in subsets for mask in masks]
                    longer.setdefault((state, held - mines), []).extend(joined)
        endings = longer
    return endings.get((guards, 0), [])


def count(rules: Sequence[Rule], meter: Meter) -> Work[Region | None]:
    """Count one region, or give None if its rules clash. No rule may need under 0 or over 8 mines."""
    stages, guards = yield from plan(rules, meter)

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
    by_mines = [whole >> shift & digit for shift in shifts]
    return Region(rules, sum(boxes), least, by_mines, boxes, tallies, (stages, guards))


def recount(region: Region, safe: int, mines: int, meter: Meter) -> Work[list[int]]:
    """How many layouts the region has for each count of mines, if these squares are safe and these mines."""
    stages, guards = region.plan
    width = max(region.ways).bit_length() + len(region.ways).bit_length()
    decided = safe | mines
    states = {guards: 1}
    for box, choices, needs, taken, rooms in stages:
        if box & decided:
            given, free = (box & mines).bit_count(), (box & ~decided).bit_count()
            choices = [(held, comb(free, held - given)) for held, _ in choices if 0 <= held - given <= free]
        if meter.spend(len(states) * len(choices) + 2):
            yield None
        ceiling = rooms + 2 * guards
        following: dict[int, int] = {}
        for held, ways in choices:
            change, shift = needs - held * taken, held * width
            for state, before in states.items():
                state += change
                if state & ceiling - state & guards == guards:
                    following[state] = following.get(state, 0) + (before * ways << shift)
        if not (states := following):
            return [0] * len(region.ways)
    whole, digit = states[guards] >> region.least * width, (1 << width) - 1
    return [whole >> extra * width & digit for extra in range(len(region.ways))]
