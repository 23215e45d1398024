"""A hint: one remark for each press, from whether a safe move exists to the move and its reason."""

from ..messages import Message, msg, nmsg
from ..rules.clues import Clues
from ..rules.grid import squares
from ..solver.analysis import Analysis, analysing
from ..solver.budget import PAGE
from ..solver.deductions import Deduction, Kind
from ..solver.guess import choosing
from ..work import Work
from .plans import Plan, planning
from .remarks import Remark, percent, remark
from .sentences import face
from .wording import Scene, narrating

_MOST_ANSWERS = 5  # presses after the first two
_MOST_RINGED_STEPS = 5
_BEST_START = 3  # the column and row from which most games are won


def hinting(clues: Clues, flags: int, near: int | None) -> Work[tuple[Remark, ...]]:
    """`near` is the square of the last move. The last remark's marks are what to do."""
    if not clues.opened:
        grid = clues.grid
        start = grid.square(min(_BEST_START, grid.width // 2), min(_BEST_START, grid.height // 2))
        opening = msg("The first square that you open is always safe. The ticked one is a good start.")
        return (remark(opening, safe=1 << start),)
    if clues.hidden.bit_count() == clues.mines:
        return (remark(msg("Every safe square is already open.")),)
    analysis = yield from analysing(clues, PAGE)
    yield None
    if not analysis.safe_mask:
        return (yield from _guessing(analysis, flags))
    known, wrong = flags & analysis.mine_mask, flags & analysis.safe_mask
    plan = yield from planning(clues, known, wrong or analysis.safe_mask, near)
    news = msg("One of your flags is on a safe square.") if wrong else msg("There is a safe square to open.")
    answers = yield from _answering(clues, flags, plan)
    if wrong:
        sentences, marks = answers[-1]
        count = sum(marks.get(square) == "safe" for square in squares(wrong))
        removal = nmsg("Remove the wrong flag.", "Remove the wrong flags.", count)
        if (joined := Remark((*sentences, removal), marks)).fits:
            answers[-1] = joined
        else:
            answers.append(Remark((removal,), marks))
    return (remark(news), _pointer(clues, flags & ~known, plan), *answers)


def is_reduced(clues: Clues, found: Deduction) -> bool:
    """Whether its numbers only form their pattern once known mines are taken off them."""
    faces = [str(clues.numbers[square]) for square in squares(found.pattern_clues)]
    return found.pattern not in ("-".join(faces), "-".join(reversed(faces)))


def _pointer(clues: Clues, doubtful: int, plan: Plan) -> Remark:
    """Where to look, and for what. The `doubtful` flags are those that the hint does not rely on."""
    last = plan[-1].deduction
    counting = last.kind is Kind.MINE_COUNT
    numbers = last.clues if len(plan) > 1 else last.pattern_clues or last.clues
    if len(plan) <= _MOST_RINGED_STEPS:
        for step in plan:
            numbers |= step.deduction.clues
    sentences = [msg("Count the mines that are left to find.")] if counting else []
    if number := face(clues, numbers):
        sentences.append(msg("Look at the ringed {number}.", number=number))
    elif number == 0:
        sentences.append(msg("Look at the ringed square."))
    elif numbers:
        sentences.append(msg("Look at the ringed numbers."))
    if len(plan) > 1:
        if last.known_mines:
            sentences.append(msg("Find the certain mines first, and a safe square follows."))
    elif last.pattern and is_reduced(clues, last):
        reduced = msg("Subtract their flags, and they form the {pattern} pattern.", pattern=last.pattern)
        sentences.append(reduced)
    elif last.pattern:
        sentences.append(msg("They form the {pattern} pattern.", pattern=last.pattern))
    if doubtful & (clues.hidden if counting else clues.grid.dilate(numbers)):
        sentences.append(msg("One or more flags here are unproven, and do not count."))
    return remark(*sentences, clue=numbers)


def _is_plain(found: Deduction) -> bool:
    """Mines that one number shows by itself lean on nothing, so they can all be told first."""
    return found.kind is Kind.ONE_NUMBER and not (found.safe or found.known_safe)


def _preparing(clues: Clues, steps: Plan, room: int) -> Work[list[Scene] | None]:
    """The steps that lead up to the last, or None if they take more than `room` scenes."""
    plain = [step for step in steps if _is_plain(step.deduction)]
    scenes = []
    if len(plain) > 1:
        numbers = mines = 0
        for step in plain:
            numbers |= step.deduction.clues
            mines |= step.deduction.mines
        each = msg("Each ringed number touches only as many unopened squares as it shows, so all are mines.")
        scenes.append(Scene((each,), numbers, mine=mines))
        steps = [step for step in steps if not _is_plain(step.deduction)]
    for step in steps:
        found = step.deduction
        around = clues.hidden if found.kind is Kind.MINE_COUNT else clues.grid.dilate(found.clues)
        unknown = 0 if _is_plain(found) else around & ~found.known_mines
        told = yield from narrating(clues, step, last=False)
        scenes += [scene._replace(unknown=unknown) for scene in told]
        if len(scenes) > room:
            return None
    return scenes


def _answering(clues: Clues, flags: int, plan: Plan) -> Work[list[Remark]]:
    """The plan's steps in order. What each one proves stays marked in those that follow."""
    *earlier, last = plan
    ending = yield from narrating(clues, last, last=True)
    scenes = None
    if not any(step.deduction.known_safe for step in plan):
        scenes = yield from _preparing(clues, earlier, _MOST_ANSWERS - len(ending))
    if scenes is None:
        given = msg("A longer chain of reasoning proves these marks. Take them as known.")
        scenes = [Scene((given,), safe=last.deduction.known_safe, mine=last.deduction.known_mines)]
    remarks = []
    mines = safe = 0
    for scene in scenes + ending:
        remarks.append(scene.drawn(flags, mine=mines, safe=safe))
        mines |= scene.mine
        safe |= scene.safe
    return remarks


def too_hard() -> Message:
    return msg("This position is too complex to check in full, so the odds are estimates.")


def _guessing(analysis: Analysis, flags: int) -> Work[tuple[Remark, ...]]:
    choice = yield from choosing(analysis.clues, PAGE)
    risk = percent(choice.odds)
    sentences = [msg("The starred square is the best guess. Its chance of a mine is {risk}%.", risk=risk)]
    if risk > percent(min(chance for chance, _ in analysis.survey.odds)):
        sentences.append(msg("Another square is safer for now, but this one is more likely to win the game."))
    if flags >> choice.square & 1:
        sentences.append(msg("Remove its flag first."))
    if analysis.exact:
        news = remark(msg("No square is certain to be safe, so you have to guess."))
    else:
        news = remark(msg("No safe square was found."), too_hard())
    return news, remark(*sentences, guess=1 << choice.square)
