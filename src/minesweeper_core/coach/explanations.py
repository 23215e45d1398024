"""Draws a plan on the board: step by step, or summed up in one remark."""

from collections.abc import Iterator
from itertools import chain

from ..messages import Message, msg
from ..rules.clues import Clues
from ..solver.reasons.proof import Kind, Step
from ..solver.reasons.sentences import ruled_out, so_safe
from ..solver.reasons.wording import Passage, narrate_proof
from ..work import Work
from .plans import Plan, depends_on
from .remarks import Remark, remark

MOST_STEPS = 6  # remarks in one proof, beside the links of a supposition


def _remark_with_marks(passage: Passage, flags: int, mines: int, safe: int, goal: int) -> Remark:
    """A remark with more `mines` and `safe` squares marked. A flagged mine needs no mark."""
    known, mines = mines, mines | passage.mine
    said = remark(
        *passage.sentences,
        clue=passage.clue,
        area=passage.area,
        safe=safe | passage.safe,
        mine=mines & ~flags,
    )
    return said._replace(mines=mines, goal=goal, known_mines=known)


def _grouped_steps(steps: Plan) -> Iterator[Plan]:
    """The steps in an order that holds, with those together that read one number each in the same way."""
    while steps:
        unproven = 0
        for step in steps:
            unproven |= step.goal
        ready = [step for step in steps if not depends_on(step.deduction) & unproven]
        # Harder steps go first, so that more single numbers are ready to share a turn.
        harder = [step for step in ready if step.deduction.kind is not Kind.ONE_NUMBER]
        turn = harder[:1] or [step for step in ready if step.deduction.mines] or ready
        yield turn
        steps = [step for step in steps if step not in turn]


def _joined_passage(steps: Plan) -> Passage:
    numbers = mines = safe = left_out = 0
    for found, _ in steps:
        numbers |= found.clues
        if found.mines:
            mines |= found.mines | found.known_mines
            left_out |= found.known_safe
        else:
            safe |= found.safe | found.known_safe
    if safe:
        sentence = msg("Each ringed number already touches all its mines.")
        return Passage((sentence, so_safe(safe)), numbers, safe=safe)
    sentence = msg(
        "Each ringed number has just enough squares left for its mines, so those squares are mines."
    )
    return Passage(
        (ruled_out(left_out), sentence) if left_out else (sentence,), numbers, left_out, mine=mines
    )


def _undecided(clues: Clues, step: Step) -> int:
    """The squares that the step's words treat as open questions, whatever else has proven them."""
    found = step.deduction
    if found.kind is Kind.ONE_NUMBER:
        return 0
    around = clues.hidden if found.kind is Kind.MINE_COUNT else clues.grid.dilate(found.clues)
    return around & ~(found.known_mines | found.known_safe)


def explain_plan(clues: Clues, flags: int, plan: Plan) -> Work[list[Remark]]:
    """The plan's steps in order. What each one proves stays marked in those that follow."""
    *earlier, last = plan
    remarks: list[Remark] = []
    mines = safe = told = 0
    for turn in chain(_grouped_steps(earlier), [[last]]):
        step = turn[0]
        if len(turn) > 1:
            passages = [_joined_passage(turn)]
        else:
            passages = yield from narrate_proof(clues, step, last=step is last)
        goal = passages[-1].safe or passages[-1].mine
        for each in turn:
            mines |= each.deduction.known_mines & flags
        told += sum(not passage.is_link for passage in passages)
        if told > MOST_STEPS:
            return (yield from _cut_short(clues, flags, last))
        decided = ~_undecided(clues, step)
        proven_mines = proven_safe = 0
        for passage in passages:
            remarks.append(
                _remark_with_marks(passage, flags, mines & decided | proven_mines, safe & decided, goal)
            )
            proven_mines |= passage.mine
            proven_safe |= passage.safe
        mines |= proven_mines
        safe |= proven_safe
    return remarks


def _cut_short(clues: Clues, flags: int, last: Step) -> Work[list[Remark]]:
    found = last.deduction
    given = Passage((msg("A longer chain of reasoning proves these marks. Take them as known."),))
    passages = yield from narrate_proof(clues, last, last=True)
    goal = passages[-1].safe or passages[-1].mine
    mines, safe = found.known_mines, found.known_safe
    ending = [_remark_with_marks(passage, flags, mines, safe, goal) for passage in passages]
    return [_remark_with_marks(given, flags, mines, safe, mines | safe), *ending]


def summarise_plan(clues: Clues, flags: int, plan: Plan, *lead: Message) -> Work[Remark]:
    """One remark: the `lead`, then the plan's last step, with all that it leans on marked."""
    step = plan[-1]
    (passage,) = yield from narrate_proof(clues, step, last=True, brief=True)
    passage = passage._replace(sentences=(*lead, *passage.sentences))
    return _remark_with_marks(
        passage, flags, step.deduction.known_mines, step.deduction.known_safe, step.goal
    )
