"""Picks, out of the solver's deductions, the easiest chain from what the player knows to a wanted square."""

from ..rules.clues import Clues
from ..rules.grid import Grid, squares
from ..solver.budget import PAGE
from ..solver.deductions import Deduction, find_deductions
from ..solver.reasons.proof import Kind, Proof, Step
from ..work import Work

_SQUARES_PER_NUMBER = 3  # one more number to read is as much trouble as looking this much further away
_MOST_COMPARED = 24
_MOST_WITHOUT_PAUSE = 300  # deductions that one chain is picked from


Plan = list[Step]  # each step leans only on the known mines and on earlier steps


def distance(grid: Grid, mask: int, near: int | None) -> int:
    """King's moves from `near` to the closest square of the mask."""
    if near is None:
        return 0
    column, row = grid.position(near)
    return min((max(abs(x - column), abs(y - row)) for x, y in map(grid.position, squares(mask))), default=0)


def hardest(plan: Plan) -> Proof:
    """The step that a player is likeliest to have missed: the last of the hardest kind."""
    return max(reversed(plan), key=lambda step: step.deduction.kind).deduction


def depends_on(found: Proof) -> int:
    """A number that has all its mines needs no safe square, and one with just enough room needs no mine."""
    if found.kind is Kind.ONE_NUMBER:
        return found.known_mines if found.safe else found.known_safe
    return found.known_mines | found.known_safe


def _plan_ending_in(last: Deduction, wanted: int, known: int, rounds: list[list[Deduction]]) -> Plan:
    """`last`, after those deductions of the earlier rounds that it leans on."""
    plan = [Step(last, (last.safe | last.mines) & wanted)]
    missing = depends_on(last) & ~known
    for found in reversed(rounds):
        useful = [each for each in found if (each.safe | each.mines) & missing]
        useful.sort(key=lambda each: (each.clues.bit_count(), -(each.mines & missing).bit_count()))
        for each in useful:
            if goal := (each.safe | each.mines) & missing:
                plan.append(Step(each, goal))
                missing = missing ^ goal | depends_on(each) & ~known
    return plan[::-1]


def plan_proof(
    clues: Clues, known: int, wanted: int, near: int | None, *, are_mines: bool = False, counting: bool = True
) -> Work[Plan]:
    """A proof of some of the `wanted` squares, given the `known` mines. The solver has proven both sets.

    The wanted squares are all safe, or with `are_mines` all mines. Without `counting`, the numbers alone
    prove them and the mine total is never read.
    """
    grid = clues.grid
    mines, safe = known & ~wanted, 0
    known = mines
    rounds: list[list[Deduction]] = []
    plans: list[Plan] = []
    while found := (yield from find_deductions(clues, mines, safe, PAGE, counting=counting)):
        ends = [each for each in found if (each.safe | each.mines) & wanted]
        ends.sort(key=lambda each: distance(grid, (each.safe | each.mines) & wanted, near))
        for each in ends[:_MOST_COMPARED]:
            plans.append(_plan_ending_in(each, wanted, known, rounds))
            if sum(map(len, rounds)) > _MOST_WITHOUT_PAUSE:
                yield None
        before = mines
        for each in found:
            mines |= each.mines
        # Mines that single numbers show may lead to a safe square nearer than any found so far.
        if plans and (found[0].kind is not Kind.ONE_NUMBER or mines == before):
            break
        # A proof is easier to follow if it leans on no safe square that is still hidden.
        if mines == before:
            for each in found:
                safe |= each.safe
        rounds.append(found)
        yield None

    def trouble(plan: Plan) -> tuple[int, int, int]:
        numbers = sum(step.deduction.clues.bit_count() for step in plan)
        effort = _SQUARES_PER_NUMBER * numbers + distance(grid, plan[-1].goal, near)
        return hardest(plan).kind, effort, plan[-1].deduction.known_mines.bit_count()

    if plans:
        return min(plans, key=trouble)
    # The budget was enough to prove the square, but not to find a short reason.
    square = wanted & -wanted
    numbers = clues.opened & grid.dilate(square)
    kind = Kind.SEVERAL_NUMBERS if numbers else Kind.MINE_COUNT
    proven = (0, square) if are_mines else (square, 0)
    return [Step(Proof(kind, numbers, *proven, 0, 0, minimal=False), square)]
