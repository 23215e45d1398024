"""Reasons as data, simplest first: one number, two numbers, several numbers, the count of mines."""

from typing import Any, Self

from ..rules.clues import Clues
from ..rules.grid import Place, mask_of, squares
from ..work import Work, finish
from .budget import DEFAULT, Meter, OutOfSteps
from .census import count_regions, join
from .numbers import Digits, Rule, digits_of, matching, rules_of
from .pairs import decisive_pairs, name_pattern
from .proofs import local_test, nearest_clash, shrink, total_test
from .reasons.proof import Kind, Proof
from .sweep import Region, count, split


class Deduction(Proof):
    """A proof that knows its position, so it can print its sentence and give its squares by (column, row).

    The position is not part of the tuple. One made without it is a bare tuple of masks.
    """

    position: Clues | None = None

    def on(self, position: Clues | None) -> Self:
        self.position = position
        return self

    def _replace(self, **changes: Any) -> Self:
        return super()._replace(**changes).on(self.position)

    def _places(self, mask: int) -> list[Place]:
        if self.position is None:
            raise ValueError("this deduction was made without a position")
        return [self.position.grid.position(square) for square in squares(mask)]

    @property
    def clue_squares(self) -> list[Place]:
        return self._places(self.clues)

    @property
    def safe_squares(self) -> list[Place]:
        return self._places(self.safe)

    @property
    def mine_squares(self) -> list[Place]:
        return self._places(self.mines)

    @property
    def known_safe_squares(self) -> list[Place]:
        return self._places(self.known_safe)

    @property
    def known_mine_squares(self) -> list[Place]:
        return self._places(self.known_mines)

    def __str__(self) -> str:
        from .reasons.spelling import spelled  # here, so that solving loads no words

        return repr(self) if self.position is None else spelled(self.position, self)

    def __repr__(self) -> str:
        if self.position is None:
            return super().__repr__()
        parts = {"clues": self.clue_squares, "safe": self.safe_squares, "mines": self.mine_squares}
        shown = "".join(f" {name}={places}" for name, places in parts.items() if places)
        return f"<Deduction {self.pattern or self.kind.name}{shown}>"


class _Reasoner:
    """Finds deductions from the squares proven so far. Each method needs the simpler ones to be exhausted."""

    def __init__(self, clues: Clues, mines: int, safe: int, budget: int) -> None:
        self.clues = clues
        self.digits: Digits = digits_of(clues.numbers)
        self.mines = mines & clues.hidden
        self.safe = safe & clues.hidden
        self.meter = Meter(budget)

    @property
    def undecided(self) -> int:
        return self.clues.hidden & ~(self.mines | self.safe)

    def deduction(self, kind: Kind, numbers: int, safe: int, mines: int) -> Deduction:
        around = self.clues.hidden if kind is Kind.MINE_COUNT else self.clues.grid.dilate(numbers)
        return Deduction(kind, numbers, safe, mines, self.safe & around, self.mines & around).on(self.clues)

    def decisive_numbers(self) -> int:
        grid, undecided = self.clues.grid, self.undecided
        full = matching(grid, self.digits, self.mines) | matching(grid, self.digits, self.mines | undecided)
        return full & self.clues.opened & grid.dilate(undecided)

    def one_number(self, square: int) -> Deduction | None:
        """What a decisive number proves, unless others have proven it since."""
        around = self.clues.grid.neighbours(square)
        mines, safe = around & self.mines, around & self.safe
        if not (new := around & self.clues.hidden ^ mines ^ safe):
            return None
        if mines.bit_count() == self.clues.numbers[square]:
            return Deduction(Kind.ONE_NUMBER, 1 << square, new, 0, safe, mines).on(self.clues)
        return Deduction(Kind.ONE_NUMBER, 1 << square, 0, new, safe, mines).on(self.clues)

    def two_numbers(self, rules: dict[int, Rule]) -> Work[list[Deduction]]:
        found = []
        for pair in decisive_pairs(self.clues.grid, rules):
            if pair is None:
                yield None
                continue
            lesser, greater, mines, safe = pair
            deduction = self.deduction(Kind.TWO_NUMBERS, 1 << lesser | 1 << greater, safe, mines)
            pattern, line = name_pattern(self.clues.grid, rules, lesser, greater)
            found.append(deduction._replace(pattern=pattern, pattern_clues=line))
        return sorted(
            found, key=lambda each: (each.pattern is None, each.known_mines.bit_count(), each.clues)
        )

    def several_numbers(self, rules: dict[int, Rule], region: Region) -> Work[list[Deduction]]:
        """A reason for each square that the region proves."""
        members = {square: rule for square, rule in rules.items() if rule[0] & region.squares}
        mines, safe = region.proven()
        found: dict[int, Deduction] = {}
        covered = 0
        for box in region.boxes:
            if not box & (mines | safe) & ~covered:
                continue
            square = box & -box
            clashes = local_test(members, self.meter, [(square, 0 if square & mines else 1)])
            try:
                near = yield from nearest_clash(members, square, clashes)
                numbers, minimal = yield from shrink(near, clashes)
                smaller = yield from count([members[number] for number in numbers], self.meter)
            except OutOfSteps:
                whole = self.deduction(Kind.SEVERAL_NUMBERS, mask_of(members), safe, mines)
                return list(found.values()) or [whole._replace(minimal=False)]
            assert smaller is not None
            its_mines, its_safe = smaller.proven()
            used = mask_of(numbers)
            found[used] = self.deduction(Kind.SEVERAL_NUMBERS, used, its_safe, its_mines)._replace(
                minimal=minimal
            )
            # A short reason will do for all that it proves; inside a long one there may be shorter.
            if len(numbers) <= 4 or len(found) >= 4:
                covered |= its_mines | its_safe
        return list(found.values())

    def mine_count(self, rules: dict[int, Rule], mines: int, safe: int) -> Work[list[Deduction]]:
        """A reason for a safe square and one for a mine, out of those that the total is known to prove."""
        undecided, left = self.undecided, self.clues.mines - self.mines.bit_count()
        outside = undecided & ~self.clues.grid.dilate(self.clues.opened)
        found: list[Deduction] = []
        for targets, opposite in ((safe, 1), (mines, 0)):
            if not targets or (found and found[0].mines):
                continue
            # The squares that no number touches are usually the easiest to argue about.
            square = 1 << next(squares(targets & outside or targets))
            clashes = total_test(rules, self.meter, undecided, left, [(square, opposite)])
            needy_first = sorted(rules, key=lambda number: (-rules[number][1], rules[number][0].bit_count()))
            try:
                numbers, minimal = yield from shrink(needy_first, clashes)
                regions = yield from count_regions(map(rules.__getitem__, numbers), self.meter, {})
                census = yield from join(regions or [], undecided, left, self.meter)
            except OutOfSteps:
                whole = self.deduction(Kind.MINE_COUNT, mask_of(rules), safe, mines)
                return found or [whole._replace(minimal=False)]
            assert census is not None
            deduction = self.deduction(Kind.MINE_COUNT, mask_of(numbers), census.safe, census.mines)
            found.append(deduction._replace(minimal=minimal))
        return found

    def beyond_one_number(self, wanted: int) -> Work[list[Deduction]]:
        """The simplest deductions. Regions with no `wanted` square are not searched."""
        rules = rules_of(self.clues, self.mines, self.safe)
        found = yield from self.two_numbers(rules)
        if found:
            return found
        for group in sorted(split(dict.fromkeys(rules.values())), key=len):
            if any(mask & wanted for mask, _ in group):
                try:
                    region = yield from count(group, self.meter)
                except OutOfSteps:
                    continue
                if region:
                    found += yield from self.several_numbers(rules, region)
        return _fewest_numbers_first(found)


def _fewest_numbers_first(found: list[Deduction]) -> list[Deduction]:
    return sorted(found, key=lambda deduction: (deduction.clues.bit_count(), deduction.clues))


def find_deductions(
    clues: Clues, mines: int = 0, safe: int = 0, budget: int = DEFAULT, *, counting: bool = True
) -> Work[list[Deduction]]:
    """The deductions of the simplest kind that proves something beyond the proven `mines` and `safe`.

    They are alternatives: none leans on another. An empty list means that nothing more can be proven within
    the budget. The position must be possible, as one from a real game is; `analyse` checks that.
    Without `counting`, the mine total is never read.
    """
    reasoner = _Reasoner(clues, mines, safe, budget)
    if decisive := reasoner.decisive_numbers():
        simple = []
        for done, square in enumerate(squares(decisive), 1):
            simple.append(reasoner.one_number(square))
            if not done % 500:
                yield None
        return [deduction for deduction in simple if deduction]
    found = yield from reasoner.beyond_one_number(clues.hidden)
    if found or not counting:
        return found
    rules = rules_of(clues, reasoner.mines, reasoner.safe)
    left = clues.mines - reasoner.mines.bit_count()
    try:
        regions = yield from count_regions(rules.values(), reasoner.meter, {})
        census = yield from join(regions or [], reasoner.undecided, left, reasoner.meter)
    except OutOfSteps:
        return []
    if census is None:
        return []
    return _fewest_numbers_first((yield from reasoner.mine_count(rules, census.mines, census.safe)))


def next_deductions(clues: Clues, mines: int = 0, safe: int = 0, budget: int = DEFAULT) -> list[Deduction]:
    return finish(find_deductions(clues, mines, safe, budget))


def explaining(
    clues: Clues, mines: int, safe: int, budget: int = DEFAULT, *, counting: bool = True
) -> Work[list[Deduction]]:
    """One reason for each of the proven `mines` and `safe`. Each leans only on earlier ones.

    Without `counting` the mine total is never read, and the numbers alone must prove them.
    """
    reasoner = _Reasoner(clues, 0, 0, budget)
    chain: list[Deduction] = []

    def accept(deduction: Deduction) -> None:
        chain.append(deduction)
        reasoner.mines |= deduction.mines
        reasoner.safe |= deduction.safe

    while wanted := (mines | safe) & reasoner.undecided:
        if decisive := reasoner.decisive_numbers():
            for square in squares(decisive):
                if deduction := reasoner.one_number(square):
                    accept(deduction)
                    if not len(chain) % 200:
                        yield None
            continue
        yield None
        found = yield from reasoner.beyond_one_number(wanted)
        if not found and not counting:  # the budget is spent
            numbers = clues.opened & clues.grid.dilate(reasoner.undecided)
            whole = reasoner.deduction(Kind.SEVERAL_NUMBERS, numbers, safe & wanted, mines & wanted)
            found = [whole._replace(minimal=False)]
        elif not found:
            rules = rules_of(clues, reasoner.mines, reasoner.safe)
            found = yield from reasoner.mine_count(rules, mines & wanted, safe & wanted)
            found = _fewest_numbers_first(found)[:1]
        # What one deduction proves may give its neighbours a simpler reason, so they wait a round.
        disturbed = 0
        for deduction in found:
            if not (around := clues.grid.dilate(deduction.clues)) & disturbed:
                accept(deduction)
                disturbed |= around
    return chain
