"""What the numbers prove when nobody knows how many mines the board has. Then there are no odds."""

from itertools import combinations
from typing import NamedTuple

from ..rules.clues import Clues
from ..rules.grid import MAX_SIDE
from ..rules.position import SIDES, Position
from ..work import Work, finish
from .budget import DEFAULT, Meter
from .clash import ImpossiblePosition
from .deductions import Deduction, explaining
from .survey import count_regions, simplify, survey_position

_QUICK = 20_000  # steps, for a check that does not pause


class Certainties(NamedTuple):
    """`safe` and `mines` hold whatever the total is. Unless `complete`, the numbers may prove more."""

    clues: Clues
    safe: int
    mines: int
    complete: bool

    def explaining(self, budget: int = DEFAULT) -> Work[list[Deduction]]:
        """A reason for every proven square. Each leans only on those before it."""
        return explaining(self.clues, self.mines, self.safe, budget, counting=False)


def proving(clues: Clues, budget: int = DEFAULT) -> Work[Certainties]:
    """`prove`, in slices."""
    mines, safe, rules = yield from simplify(clues, 0, 0, pairs=False)
    regions, uncounted = yield from count_regions(clues, rules, Meter(budget), {})
    for region in regions:
        its_mines, its_safe = region.proven()
        mines |= its_mines
        safe |= its_safe
    if uncounted:
        mines, safe, _ = yield from simplify(clues, mines, safe, pairs=True)
    return Certainties(clues, safe, mines, not uncounted)


def prove(clues: Clues, budget: int = DEFAULT) -> Certainties:
    """It never reads `clues.mines`. Raises ImpossiblePosition, with the numbers that clash."""
    return finish(proving(clues, budget))


def is_possible(position: Position) -> bool:
    """False if a quick search shows that no layout fits the numbers, and the total if there is one."""
    try:
        finish((proving if position.mines is None else survey_position)(position.clues, _QUICK))
    except ImpossiblePosition:
        return False
    return True


def sides_that_explain(position: Position) -> str:
    """The fewest further sides whose cutting makes an impossible position possible. It may be none."""
    free = [side for side in SIDES if side not in position.cut]
    if max(position.width, position.height) > MAX_SIDE - 2 or is_possible(position._replace(mines=None)):
        return ""
    choices = ("".join(sides) for count in range(1, len(free) + 1) for sides in combinations(free, count))
    return next((sides for sides in choices if is_possible(position.with_cut(position.cut + sides))), "")
