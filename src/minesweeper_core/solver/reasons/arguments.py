"""Finds a line of argument that a person can follow for a deduction that the solver has already made."""

from typing import NamedTuple

from ...rules.clues import Clues
from ...rules.grid import Grid, squares
from ...work import Work
from ..budget import PAGE, Meter, OutOfSteps
from ..numbers import Rule
from ..pairs import decisive_pairs
from ..sweep import totals
from .proof import Proof

_MOST_DIVIDED = 10  # the ways to divide the numbers in two double with each one
_MOST_FOLLOWED = 30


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


def rules_in(clues: Clues, deduction: Proof) -> dict[int, Rule]:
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


class Link(NamedTuple):
    """Under a supposition, the `numbers` make the `squares` all mines, or else all safe."""

    numbers: int
    squares: int
    are_mines: bool


class Clash(NamedTuple):
    """The number that a supposition breaks. The `links` lead there, in order. They make the `forced` squares
    mines if it then has `too_many`, and otherwise safe."""

    number: int
    too_many: bool
    forced: int
    links: list[Link]


def follow(grid: Grid, rules: dict[int, Rule], mines: int, safe: int) -> Clash | None:
    """Suppose these mines and safe squares, and read the numbers, singly or in pairs, until one breaks."""
    links: list[Link] = []
    while len(rules) <= _MOST_FOLLOWED:
        rest = {}
        for square, (mask, need) in rules.items():
            free, need = mask & ~(mines | safe), need - (mask & mines).bit_count()
            if not 0 <= need <= free.bit_count():
                return Clash(square, need < 0, mines if need < 0 else safe, links)
            if free:
                rest[square] = free, need
        for square, (free, need) in rest.items():
            if need in (0, free.bit_count()):
                links.append(Link(1 << square, free, need > 0))
                mines, safe = (mines | free, safe) if need else (mines, safe | free)
                break
        else:
            if (pair := next(filter(None, decisive_pairs(grid, rest)), None)) is None:
                break
            both = 1 << pair[0] | 1 << pair[1]
            links += [Link(both, pair[at], at == 2) for at in (2, 3) if pair[at]]
            mines, safe = mines | pair[2], safe | pair[3]
    return None


def surplus(rules: dict[int, Rule], square: int, mined: bool, others: int, left: int) -> Work[int]:
    """With `square` supposed `mined` or not: 1 if `left` mines are too many to fit, -1 if too few, else 0."""
    try:
        possible = yield from totals([(square, int(mined)), *rules.values()], Meter(PAGE))
    except OutOfSteps:
        return 0
    if possible and not possible & (2 << left) - 1:
        return -1
    return int(0 < possible.bit_length() <= left - (others & ~square).bit_count())
