"""Endless practice: plays small random boards until the solver's simplest next step is a lesson's subject."""

from typing import NamedTuple

from ..generator.chance import Chance
from ..messages import InputError, msg
from ..rules.board import Board
from ..rules.clues import Clues
from ..rules.grid import squares
from ..solver.analysis import analyse
from ..solver.budget import PAGE, Meter
from ..solver.deductions import Deduction, find_deductions
from ..solver.numbers import rules_of
from ..solver.reasons.arguments import are_apart, group_of, rules_in
from ..solver.reasons.proof import Kind
from ..solver.sweep import count
from ..work import Work, finish
from .exercises import Exercise
from .groups import NUMBERS_IN_STEP
from .hints import is_reduced
from .lessons import LESSONS
from .small_boards import small_board

_MOST_TO_DO = 6
_CLEAR_GAP = 0.2  # the least gap between the odds of the best guess and of the other choices


class _Goal(NamedTuple):
    ringed: int
    safe: int
    mines: int = 0
    choices: int = 0


def _one_number_goal(key: str, clues: Clues, found: list[Deduction], chance: Chance) -> _Goal | None:
    def suits(each: Deduction) -> bool:
        if key == "flags":
            return bool(each.mines) and each.mines.bit_count() + each.known_mines.bit_count() > 1
        return each.safe.bit_count() > (key == "chording")

    # Passing over most chances spreads the drills from a board's opening to its end.
    if found[0].kind is not Kind.ONE_NUMBER or chance.below(3):
        return None
    if not (suitable := list(filter(suits, found))):
        return None
    chosen = suitable[chance.below(len(suitable))]
    return _Goal(chosen.clues, chosen.safe, chosen.mines)


def _pattern_goal(key: str, clues: Clues, flags: int, found: list[Deduction]) -> _Goal | None:
    """A drill's goal, if this pattern is the only logic that makes progress in the position."""
    first = max(found, key=lambda each: each.pattern_clues.bit_count())
    line = first.pattern_clues
    if not first.pattern or any(each.clues & ~line for each in found):
        return None
    if key != ("reducing" if is_reduced(clues, first) else first.pattern):
        return None
    rules = rules_of(clues, flags, 0)
    asked = [rules[square] for square in squares(line)]
    if first.pattern != "1-1" and not _is_wall(clues, line, [mask for mask, _ in asked]):
        return None
    region = finish(count(asked, Meter(PAGE)))
    assert region is not None
    mines, safe = region.proven()
    return _Goal(line, safe, mines)


def _unnamed_goal(key: str, found: list[Deduction]) -> _Goal | None:
    """A drill's goal, if the easiest step has no pattern's name and takes as many numbers as the lesson."""
    first = found[0]
    if first.kind is Kind.MINE_COUNT or first.pattern or first.clues.bit_count() not in NUMBERS_IN_STEP[key]:
        return None
    return _Goal(first.clues, first.safe, first.mines)


def _is_wall(clues: Clues, line: int, masks: list[int]) -> bool:
    """Whether each number faces three squares, all in one straight line, as the lessons describe."""
    places = [clues.grid.position(square) for mask in masks for square in squares(mask)]
    return len(places) == 3 * line.bit_count() and any(
        len(set(axis)) == 1 for axis in zip(*places, strict=True)
    )


def _counting_goal(clues: Clues, flags: int, found: list[Deduction]) -> _Goal | None:
    first = found[0]
    if first.kind is not Kind.MINE_COUNT or not first.clues:
        return None
    rules = rules_in(clues, first)
    group = group_of(rules, first.clues)
    safe = clues.hidden & ~(flags | group.squares)
    if (
        are_apart(rules)
        and group.need == clues.mines - flags.bit_count()
        and safe == analyse(clues).safe_mask
    ):
        return _Goal(first.clues, safe)
    return None


def _guess_goal(board: Board, clues: Clues, flags: int, chance: Chance) -> _Goal | None:
    """One of the safest squares, which really is safe, among two that are clearly worse."""
    rules = rules_of(clues, flags, 0).values()
    density = (clues.mines - flags.bit_count()) / (clues.hidden ^ flags).bit_count()

    def estimate(square: int) -> float:
        """By the lesson's rule of thumb, which must point the same way as the exact odds."""
        return max((need / mask.bit_count() for mask, need in rules if mask >> square & 1), default=density)

    odds = sorted(analyse(clues).survey.odds)
    best = list(squares(odds[0][1] & board.safe))
    if not best:
        return None
    chosen = best[chance.below(len(best))]
    worse = [
        square
        for risk, mask in odds
        for square in squares(mask)
        if risk >= odds[0][0] + _CLEAR_GAP and estimate(square) >= estimate(chosen) + _CLEAR_GAP / 2
    ]
    if len(worse) < 2:
        return None
    safe = choices = 1 << chosen
    for _ in range(2):
        choices |= 1 << worse.pop(chance.below(len(worse)))
    return _Goal(0, safe, 0, choices)


def drilling(key: str, chance: Chance) -> Work[Exercise]:
    """A new exercise for the lesson with this key."""
    lesson = next((lesson for lesson in LESSONS if lesson.key == key), None)
    if lesson is None:
        raise InputError(msg("There is no lesson called {key}.", key=key))
    task = lesson.steps[0].task
    while True:
        board = small_board(key, chance, dense=key in NUMBERS_IN_STEP)
        assert board.start is not None
        opened, flags = board.cascade(1 << board.start), 0
        while opened != board.safe:
            yield None
            clues = Clues.of(board, opened)
            found = yield from find_deductions(clues, flags, 0, PAGE)
            if not found:
                goal = _guess_goal(board, clues, flags, chance) if key == "guessing" else None
            elif key in ("numbers", "flags", "chording"):
                goal = _one_number_goal(key, clues, found, chance)
            elif key in NUMBERS_IN_STEP:
                goal = _unnamed_goal(key, found)
            elif key == "counting":
                goal = _counting_goal(clues, flags, found)
            else:
                goal = _pattern_goal(key, clues, flags, found)
            if goal and 0 < (goal.safe | goal.mines).bit_count() <= _MOST_TO_DO:
                unaided = key[0].isdigit()  # finding a named pattern is half of its drill
                return Exercise(task, board, opened, flags, *goal, lesson.drill, lesson.takeaway, unaided)
            if not found:
                break
            for each in found:
                flags |= each.mines
                opened |= board.cascade(each.safe)
