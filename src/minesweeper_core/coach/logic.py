"""The simplest logic that proves a square, from the opened numbers and the mine total alone."""

from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from ..messages import msg
from ..rules.clues import Clues
from ..solver.analysis import analysing
from ..solver.budget import PAGE, Meter, OutOfSteps
from ..solver.numbers import digits_of, rules_of, settle
from ..solver.pairs import decisive_pairs, name_pattern
from ..solver.sweep import count, split
from ..work import Work


class Logic(StrEnum):
    """The kinds of reasoning that prove a square, simplest first. The values are stored and printed."""

    ONE_NUMBER = "one-number"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    TWO_NUMBERS = "two-numbers"
    SEVERAL_NUMBERS = "several-numbers"
    MINE_COUNT = "mine-count"
    GUESS = "guess"


RANK = {logic: rank for rank, logic in enumerate(Logic)}
PATTERNS = (Logic.ONE_ONE, Logic.ONE_TWO, Logic.ONE_TWO_ONE, Logic.ONE_TWO_TWO_ONE)
LOGIC_NAMES = {
    Logic.ONE_NUMBER: msg("One number"),
    **{pattern: msg("The {pattern} pattern", pattern=pattern.value) for pattern in PATTERNS},
    Logic.TWO_NUMBERS: msg("Two numbers"),
    Logic.SEVERAL_NUMBERS: msg("Several numbers"),
    Logic.MINE_COUNT: msg("The mine count"),
    Logic.GUESS: msg("A guess"),
}


class Pair(NamedTuple):
    """What two numbers prove. `line` has the numbers of their pattern, if they form one."""

    logic: Logic
    line: int
    mines: int
    safe: int


class Proven(NamedTuple):
    """The `safe` squares that some logic proves. If `chained`, it takes one pair of numbers after another."""

    logic: Logic
    safe: int
    chained: bool = False


class LogicClassifier:
    """Finds the simplest logic that proves a square. Reasoning from single numbers is always allowed.

    `mines` and `safe` are all that single numbers prove. Those of an earlier position are a head start.
    """

    def __init__(self, clues: Clues, mines: int = 0, safe: int = 0) -> None:
        self.clues = clues
        self._digits = digits_of(clues.numbers)
        self.mines, self.safe = self._settled(mines, safe & clues.hidden)

    def _settled(self, mines: int, safe: int) -> tuple[int, int]:
        while (proven := settle(self.clues, self._digits, mines, safe)) != (mines, safe):
            mines, safe = proven
        return proven

    @cached_property
    def pairs(self) -> list[Pair]:
        """Simplest first."""
        grid, rules = self.clues.grid, rules_of(self.clues, self.mines, self.safe)
        pairs = []
        for lesser, greater, mines, safe in filter(None, decisive_pairs(grid, rules)):
            pattern, line = name_pattern(grid, rules, lesser, greater)
            pairs.append(Pair(Logic(pattern or Logic.TWO_NUMBERS), line, mines, safe))
        return sorted(pairs, key=lambda pair: RANK[pair.logic])

    def safe_after(self, pair: Pair) -> int:
        """The safe squares that follow from one pair."""
        return self._settled(self.mines | pair.mines, self.safe | pair.safe)[1]

    def _proven_by_pairs(self) -> Work[tuple[int, int]]:
        """The mines and safe squares that any run of pairs proves."""
        mines, safe = self.mines, self.safe
        found = [(pair.mines, pair.safe) for pair in self.pairs]
        while found:
            for its_mines, its_safe in found:
                mines, safe = mines | its_mines, safe | its_safe
            mines, safe = self._settled(mines, safe)
            yield None
            pairs = decisive_pairs(self.clues.grid, rules_of(self.clues, mines, safe))
            found = [pair[2:] for pair in pairs if pair]
        return mines, safe

    def simplest_proof(
        self, targets: int | None = None, *, hardest: Logic = Logic.MINE_COUNT
    ) -> Work[Proven]:
        """The simplest way to prove all the `targets` safe, or without them any square.

        Beyond two numbers, logic harder than `hardest` is not tried.
        """

        def enough(safe: int) -> bool:
            return bool(safe) if targets is None else not targets & ~safe

        if enough(self.safe):
            return Proven(Logic.ONE_NUMBER, self.safe)
        # A pair that shows the very square is a likelier reading than a distant one that leads to it.
        for pair in self.pairs if targets else ():
            if enough(self.safe | pair.safe):
                return Proven(pair.logic, self.safe | pair.safe)
        for pair in self.pairs:
            if enough(following := self.safe_after(pair)):
                return Proven(pair.logic, following)
            yield None
        mines, safe = yield from self._proven_by_pairs()
        if enough(safe):
            return Proven(Logic.TWO_NUMBERS, safe, chained=True)
        if RANK[hardest] < RANK[Logic.SEVERAL_NUMBERS]:
            return Proven(Logic.GUESS, 0)
        meter, counting = Meter(PAGE), hardest is Logic.MINE_COUNT
        for group in sorted(split(dict.fromkeys(rules_of(self.clues, mines, safe).values())), key=len):
            if len(group) > 2 and (targets is None or any(mask & targets for mask, _ in group)):
                try:
                    region = yield from count(group, meter)
                except OutOfSteps:
                    counting = False
                else:
                    safe |= region.proven()[1] if region else 0
        if enough(safe):
            return Proven(Logic.SEVERAL_NUMBERS, safe)
        if counting and enough(safe := (yield from analysing(self.clues, PAGE)).safe_mask):
            return Proven(Logic.MINE_COUNT, safe)
        return Proven(Logic.GUESS, 0)
