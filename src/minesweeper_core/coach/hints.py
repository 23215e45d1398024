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
from .wording import Scene, scenes_of

_MOST_ANSWERS = 5  # presses after the first two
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
    answers = _answers(clues, flags, plan)
    if wrong:
        sentences, marks = answers[-1]
        count = sum(marks.get(square) == "safe" for square in squares(wrong))
        removal = nmsg("Remove the wrong flag.", "Remove the wrong flags.", count)
        answers[-1] = Remark((*sentences, removal), marks)
    return (remark(news), _pointer(clues, flags & ~known, plan), *answers)


def is_reduced(clues: Clues, found: Deduction) -> bool:
    """Whether its numbers only form their pattern once known mines are taken off them."""
    faces = [str(clues.numbers[square]) for square in squares(found.pattern_clues)]
    return found.pattern not in ("-".join(faces), "-".join(reversed(faces)))


def _pointer(clues: Clues, doubtful: int, plan: Plan) -> Remark:
    """Where to look, and for what. The `doubtful` flags are those that the hint does not rely on."""
    last = plan[-1].deduction
    sentences: list[Message] = []
    numbers = last.pattern_clues or last.clues
    if last.kind is Kind.MINE_COUNT:
        sentences.append(msg("Count the mines that are left to find."))
    if numbers.bit_count() == 1 and clues.numbers[numbers.bit_length() - 1]:
        sentences.append(msg("Look at the ringed {number}.", number=clues.numbers[numbers.bit_length() - 1]))
    elif numbers:
        sentences.append(
            nmsg("Look at the ringed square.", "Look at the ringed numbers.", numbers.bit_count())
        )
    if last.pattern and is_reduced(clues, last):
        sentences.append(
            msg("Subtract the mines that they already touch, and they read {pattern}.", pattern=last.pattern)
        )
    elif last.pattern:
        sentences.append(msg("They form the {pattern} pattern.", pattern=last.pattern))
    if len(plan) > 1:
        sentences.append(msg("First find the mines that nearby numbers prove."))
    if doubtful & (clues.hidden if last.kind is Kind.MINE_COUNT else clues.grid.dilate(numbers)):
        sentences.append(msg("Do not count flags that are unproven."))
    return remark(*sentences, clue=numbers)


def _answers(clues: Clues, flags: int, plan: Plan) -> list[Remark]:
    """The plan's steps in order. What each one proves stays marked in those that follow."""
    *earlier, last = plan
    told = scenes_of(clues, last, last=True)
    # Mines that one number shows by itself lean on nothing, so they can all come first.
    plain = [
        step
        for step in earlier
        if step.deduction.kind is Kind.ONE_NUMBER and step.deduction.mines and not step.deduction.known_safe
    ]
    rest = [step for step in earlier if step not in plain]
    middle = [scene for step in rest[:_MOST_ANSWERS] for scene in scenes_of(clues, step, last=False)]
    leans_on_safe = any(step.deduction.known_safe for step in plan)
    if leans_on_safe or bool(plain) + len(middle) + len(told) > _MOST_ANSWERS:
        given = msg("Other numbers prove the marked squares, in several steps.")
        scenes = [Scene((given,), safe=last.deduction.known_safe, mine=last.deduction.known_mines)]
    elif len(plain) > 1:
        numbers = mines = 0
        for step in plain:
            numbers |= step.deduction.clues
            mines |= step.deduction.mines
        each = msg(
            "Each ringed number touches only as many unopened squares as it shows, so they are all mines."
        )
        scenes = [Scene((each,), numbers, mine=mines), *middle]
    else:
        scenes = [scene for step in plain for scene in scenes_of(clues, step, last=False)] + middle
    remarks = []
    mines = safe = 0
    for scene in scenes + told:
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
