"""A hint: one remark for each press, from whether a safe move exists to the move and its reason.

Among chains whose hardest steps are alike it takes the least effort: 3 for each number to read, and 1 for
each square of distance from the last move.
"""

from collections.abc import Sequence

from ..messages import Message, msg, nmsg
from ..rules.clues import Clues
from ..rules.grid import squares
from ..solver.analysis import Analysis, analysing
from ..solver.budget import PAGE
from ..solver.guess import choose_from_survey
from ..solver.reasons.proof import Kind, Proof
from ..solver.reasons.sentences import lone_digit
from ..work import Work
from .explanations import explain_plan
from .plans import Plan, plan_proof
from .remarks import Remark, percent, remark

_MOST_RINGED_STEPS = 5
_BEST_START = 3  # the column and row from which most games are won
_SAFE_SQUARE = msg("There is a safe square to open.")
_WRONG_FLAG = msg("One of your flags is on a safe square.")


def _first_remark(analysis: Analysis, flags: int) -> Remark:
    if analysis.safe_mask:
        return remark(_WRONG_FLAG if flags & analysis.safe_mask else _SAFE_SQUARE)
    if analysis.exact:
        return remark(msg("No square is certain to be safe, so you have to guess."))
    return remark(msg("No safe square was found."), too_hard())


def hinting(clues: Clues, flags: int, near: int | None) -> Work[tuple[Remark, ...]]:
    """`near` is the square of the last move. The last remark's marks are what to do."""
    if not clues.opened:
        grid = clues.grid
        start = grid.square(min(_BEST_START, grid.width // 2), min(_BEST_START, grid.height // 2))
        opening = msg("The first square that you open is always safe. The ticked one is a good start.")
        return _with_removal([remark(opening, safe=1 << start)._replace(goal=1 << start, only_at=0)], flags)
    if clues.hidden.bit_count() == clues.mines:
        return (remark(msg("Every safe square is already open.")),)
    analysis = yield from analysing(clues, PAGE)
    yield None
    news = _first_remark(analysis, flags)
    if not analysis.safe_mask:
        return _with_removal([news, *(yield from _guess_remarks(analysis))], flags)
    known, wrong = flags & analysis.mine_mask, flags & analysis.safe_mask
    plan = yield from plan_proof(clues, known, wrong or analysis.safe_mask, near)
    answers = yield from explain_plan(clues, flags, plan)
    return _with_removal([news, where_to_look(clues, flags & ~known, plan), *answers], flags)


def _with_removal(remarks: list[Remark], flags: int) -> tuple[Remark, ...]:
    """Say to remove any flag that is in the way of what the last remark asks for."""
    *earlier, last = remarks
    if not (in_the_way := (last.marked("safe") | last.marked("guess")) & flags):
        return tuple(remarks)
    if last.only_at is None:
        count = in_the_way.bit_count()
        removal = nmsg("Remove the wrong flag.", "Remove the wrong flags.", count, removal=True)
    else:  # nothing proves that flag wrong
        removal = msg("Remove its flag first.", removal=True)
    joined = last._replace(sentences=(*last.sentences, removal))
    return (*earlier, joined) if joined.fits else (*remarks, last._replace(sentences=(removal,)))


def remaining(remarks: Sequence[Remark], opened: int, flags: int) -> tuple[Remark, ...]:
    """What is still true, and still to do, of a hint after a move. Nothing once the hint is over.

    Give the remark on show and all that follow it. The first one returned is the one to show now.
    """
    if not remarks or not (last := remarks[-1]).goal & ~opened or last.only_at not in (None, opened):
        return ()
    done = opened
    for each in remarks:
        done |= each.mines & flags
    left = [each for each in remarks if not each.goal or each.goal & ~done]
    wrong = bool(last.marked("safe") & flags)
    if any(each.marked("area") & opened for each in left):
        left = []  # the argument was about squares that are now open
    left = [_remark_after_move(each, opened, flags, wrong) for each in left]
    if not (left := [each for each in left if each.sentences]):
        safe = nmsg("The ticked square is safe.", "The ticked squares are safe.", 1, counts="safe")
        left = [remark(safe, safe=last.marked("safe") & ~opened)._replace(goal=last.goal)]
    return _with_removal(left, flags)


def _remark_after_move(said: Remark, opened: int, flags: int, wrong: bool) -> Remark:
    sentences = []
    for sentence in said.sentences:
        doubtful = sentence.values.get("doubtful")
        if sentence == _WRONG_FLAG and not wrong:
            sentences.append(_SAFE_SQUARE)
        elif "removal" not in sentence.values and not (isinstance(doubtful, int) and not doubtful & flags):
            sentences.append(sentence)
    redrawn = remark(
        *sentences,
        clue=said.marked("clue"),
        area=said.marked("area"),
        guess=said.marked("guess"),
        safe=said.marked("safe") & ~opened,
        mine=said.mines & ~flags,
    )
    return said._replace(sentences=redrawn.sentences, marks=redrawn.marks)


def is_reduced(clues: Clues, found: Proof) -> bool:
    """Whether its numbers only form their pattern once known mines are taken off them."""
    faces = [str(clues.numbers[square]) for square in squares(found.pattern_clues)]
    return found.pattern not in ("-".join(faces), "-".join(reversed(faces)))


def where_to_look(clues: Clues, doubtful: int, plan: Plan, *, for_mine: bool = False) -> Remark:
    """Where to look, and for what. The `doubtful` flags are those that the hint does not rely on."""
    last = plan[-1].deduction
    counting = last.kind is Kind.MINE_COUNT
    numbers = last.clues if len(plan) > 1 else last.pattern_clues or last.clues
    if len(plan) <= _MOST_RINGED_STEPS:
        for step in plan:
            numbers |= step.deduction.clues
    sentences = [msg("Count the mines that are left to find.")] if counting else []
    if number := lone_digit(clues, numbers):
        sentences.append(msg("Look at the ringed {number}.", number=number))
    elif number == 0:
        sentences.append(msg("Look at the ringed square."))
    elif numbers:
        sentences.append(msg("Look at the ringed numbers."))
    if len(plan) > 1:
        if last.known_mines and not for_mine:
            sentences.append(msg("Find the certain mines first, and a safe square follows."))
    elif last.pattern and is_reduced(clues, last):
        reduced = msg("Subtract their flags, and they form the {pattern} pattern.", pattern=last.pattern)
        sentences.append(reduced)
    elif last.pattern:
        sentences.append(msg("They form the {pattern} pattern.", pattern=last.pattern))
    if doubtful := doubtful & (clues.hidden if counting else clues.grid.dilate(numbers)):
        sentences.append(msg("One or more flags here are unproven, and do not count.", doubtful=doubtful))
    return remark(*sentences, clue=numbers)


def too_hard() -> Message:
    return msg("This position is too complex to check in full, so the odds are estimates.")


def _guess_remarks(analysis: Analysis) -> Work[list[Remark]]:
    choice = yield from choose_from_survey(analysis.clues, analysis.survey, PAGE)
    risk = percent(choice.odds)
    sentences = [msg("The starred square is the best guess. Its chance of a mine is {risk}%.", risk=risk)]
    if risk > percent(min(chance for chance, _ in analysis.survey.odds)):
        sentences.append(msg("Another square is safer for now, but this one is more likely to win the game."))
    star = 1 << choice.square
    advice = remark(*sentences, guess=star)._replace(goal=star, only_at=analysis.clues.opened)
    if not choice.win_chance:
        return [advice]
    joined = advice._replace(sentences=(*advice.sentences, choice.win_chance.sentence))
    return [joined] if joined.fits else [remark(choice.win_chance.sentence), advice]
