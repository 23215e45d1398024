"""Names each kind of square, so that the names cost least and break the rules least."""

from typing import NamedTuple

from ..rules.game import FLAG, HIDDEN
from ..rules.grid import Place
from ..work import Work
from .extent import Box
from .kinds import BLANK, UNSEEN, Kind
from .picture import lanes

OUTSIDE = " "  # the name of the line next to a side where the board ends
_IMPOSSIBLE, _UNUSUAL = 6.0, 3.0  # what a square costs that breaks a rule, or a habit of players
_ROUNDS = 3  # how often the simple deductions are repeated
_CLEAR_LEAD = 1.5
_SWEEPS = 4


class Naming(NamedTuple):
    names: list[str]  # the name that each kind of square is given
    doubtful: set[Place]


class _Board:
    """The box and a line all round it, as big integers with a byte for each square."""

    def __init__(self, box: Box, kinds: list[Kind]) -> None:
        self.kinds, width = kinds, box.size[0] + 2
        self.row, self.ones = 8 * width, lanes(1, width * (box.size[1] + 2))
        self.masks = [
            sum(1 << 8 * ((y - box.top + 1) * width + x - box.left + 1) for x, y in kind.places)
            for kind in kinds
        ]

    def count_around(self, mask: int) -> int:
        """In each square, how many of its neighbours are in the mask."""
        wide = mask + (mask << 8) + (mask >> 8)
        return wide + (wide << self.row) + (wide >> self.row) - mask

    def above(self, one: int, other: int) -> int:
        """1 in each square where `one` is greater than `other`."""
        return (one + 127 * self.ones - other) >> 7 & self.ones

    def beside(self, mask: int) -> int:
        """1 in each square that touches the mask."""
        return self.above(self.count_around(mask), 0)

    def masks_by_name(self, names: list[str]) -> dict[str, int]:
        named = dict.fromkeys((*"012345678", FLAG, HIDDEN, UNSEEN, OUTSIDE), 0)
        for name, mask in zip(names, self.masks, strict=True):
            named[name] |= mask
        return named

    def faults(self, named: dict[str, int]) -> tuple[float, int]:
        """What they cost, and their squares."""
        digits = sum(named[digit] for digit in "12345678")
        numbers = sum(int(digit) * named[digit] for digit in "12345678")
        covered = named[FLAG] | named[HIDDEN]
        unusual = named[BLANK] & self.beside(covered)
        unusual |= digits & self.above(self.count_around(named[FLAG]), numbers)
        room, mines, impossible = covered | named[UNSEEN], 0, 0
        for _ in range(_ROUNDS):
            most = self.count_around(room)
            impossible |= digits & self.above(numbers, most)
            mines |= room & self.beside(digits & ~impossible & ~self.above(most, numbers))
            least = self.count_around(mines)
            impossible |= digits & self.above(least, numbers)
            room &= mines | ~self.beside(digits & ~impossible & ~self.above(numbers, least))
        unusual |= named[FLAG] & ~room
        return _IMPOSSIBLE * impossible.bit_count() + _UNUSUAL * unusual.bit_count(), impossible | unusual

    def cost(self, names: list[str]) -> float:
        own = sum(kind.costs[name] for kind, name in zip(self.kinds, names, strict=True))
        return own + self.faults(self.masks_by_name(names))[0]

    def choices(self, names: list[str], at: int, within: float) -> list[tuple[float, str]]:
        """The names of one kind with what each would cost, the best first. Those far behind are left out."""
        named, mask, found = self.masks_by_name(names), self.masks[at], list[tuple[float, str]]()
        named[names[at]] ^= mask
        for name, cost in sorted(self.kinds[at].costs.items(), key=lambda each: each[1]):
            if found and cost > min(found)[0] + within:
                break
            found.append((cost + self.faults(named | {name: named[name] | mask})[0], name))
        return sorted(found)

    def improved(self, names: list[str], order: list[int]) -> Work[list[str]]:
        names = list(names)
        for _ in range(_SWEEPS):
            before = list(names)
            for at in order:
                names[at] = self.choices(names, at, 0)[0][1]
                yield None
            if names == before:
                break
        return names


def name_kinds(box: Box, kinds: list[Kind]) -> Work[Naming]:
    board, order = _Board(box, kinds), sorted(range(len(kinds)), key=lambda at: -len(kinds[at].places))
    cheapest = [min(kind.costs, key=kind.costs.__getitem__) for kind in kinds]
    # One wrong name can be covered up by another, so the search has two starts.
    covered = [HIDDEN if kind.is_patch else name for kind, name in zip(kinds, cheapest, strict=True)]
    tries = [
        (yield from board.improved(cheapest, sorted(order, key=lambda at: kinds[at].is_patch))),
        (yield from board.improved(covered, sorted(order, key=lambda at: not kinds[at].is_patch))),
    ]
    names, doubtful = min(tries, key=board.cost), set()
    for at in order:
        # An overruled patch gets another try, with the other kinds named to suit it.
        if kinds[at].is_patch and kinds[at].costs[names[at]] > kinds[at].costs[cheapest[at]] + _IMPOSSIBLE:
            again = [*names[:at], cheapest[at], *names[at + 1 :]]
            again = yield from board.improved(again, [each for each in order if each != at])
            names = min(names, again, key=board.cost)
    for at, kind in enumerate(kinds):
        best, *others = board.choices(names, at, _CLEAR_LEAD)
        rivals = [cost for cost, name in others if {name, names[at]} != {FLAG, HIDDEN}]
        is_overruled = not kind.is_patch and kind.costs[names[at]] > kind.costs[cheapest[at]] + _IMPOSSIBLE
        if is_overruled or any(cost < best[0] + _CLEAR_LEAD for cost in rivals):
            doubtful.update(kind.places)
        doubtful.update(place for place, clear in kind.clear.items() if names[at] not in clear)
        yield None
    return Naming(names, doubtful)
