"""Finds a line of argument that a person can follow for a deduction that the solver has already made."""

from typing import NamedTuple

from ..rules.clues import Clues
from ..rules.grid import squares
from ..solver.deductions import Deduction
from ..solver.numbers import Rule

_MOST_DIVIDED = 10  # the ways to divide the numbers in two double with each one


class Group(NamedTuple):
    """Some numbers, their undecided squares, and the sum of the mines that they still need."""

    numbers: int
    squares: int
    need: int


class Comparison(NamedTuple):
    """`needy` gets all its mines only by filling its own squares and taking all that `limiting` allows.

    No two numbers of `needy` share a square, so their needs add up.
    """

    needy: Group
    limiting: Group

    @property
    def shared(self) -> int:
        return self.needy.squares & self.limiting.squares

    @property
    def mines(self) -> int:
        return self.needy.squares & ~self.limiting.squares

    @property
    def safe(self) -> int:
        return self.limiting.squares & ~self.needy.squares


def rules_in(clues: Clues, deduction: Deduction) -> dict[int, Rule]:
    """What each of the deduction's numbers still asks for."""
    undecided = clues.hidden & ~(deduction.known_mines | deduction.known_safe)
    rules = {}
    for square in squares(deduction.clues):
        around = clues.grid.neighbours(square)
        rules[square] = (
            around & undecided,
            clues.numbers[square] - (around & deduction.known_mines).bit_count(),
        )
    return rules


def group_of(rules: dict[int, Rule], numbers: int) -> Group:
    covered = need = 0
    for square in squares(numbers):
        covered |= rules[square][0]
        need += rules[square][1]
    return Group(numbers, covered, need)


def are_apart(rules: dict[int, Rule]) -> bool:
    """Whether no two of the numbers share a square."""
    covered = 0
    for mask, _ in rules.values():
        if mask & covered:
            return False
        covered |= mask
    return True


def compare(rules: dict[int, Rule], goal: int, *, whole: bool) -> Comparison | None:
    """Divide the numbers into two groups that prove some of `goal`, or with `whole` all of it."""
    if len(rules) > _MOST_DIVIDED:
        return None
    everyone = 0
    groups = [Group(0, 0, 0)]
    for square, (mask, need) in rules.items():
        everyone |= 1 << square
        groups += [
            Group(group.numbers | 1 << square, group.squares | mask, group.need + need)
            for group in groups
            if not group.squares & mask
        ]
    for needy in groups[1:]:
        found = Comparison(needy, group_of(rules, everyone ^ needy.numbers))
        proven = (found.mines | found.safe) & goal
        if needy.need - found.limiting.need == found.mines.bit_count() and (
            proven == goal if whole else proven
        ):
            return found
    return None


class Clash(NamedTuple):
    """A number that a supposition breaks, and the mines that the other numbers force on the way."""

    number: int
    too_many: bool
    forced: int


def follow(rules: dict[int, Rule], mines: int, safe: int) -> Clash | None:
    """Suppose these mines and safe squares, and read one number at a time until one cannot be met."""
    supposed = mines
    while True:
        forcing = None
        for square, (mask, need) in rules.items():
            free = mask & ~(mines | safe)
            need -= (mask & mines).bit_count()
            if not 0 <= need <= free.bit_count():
                return Clash(square, need < 0, mines ^ supposed)
            if free and need in (0, free.bit_count()):
                forcing = forcing or (free, need)
        if forcing is None:
            return None
        if forcing[1]:
            mines |= forcing[0]
        else:
            safe |= forcing[0]
