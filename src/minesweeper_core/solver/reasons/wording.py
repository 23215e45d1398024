"""Puts one deduction into words. A `Passage` is a few sentences, with their marks as masks."""

from typing import NamedTuple

from ...messages import Message, msg, nmsg
from ...rules.clues import Clues
from ...work import Work
from ..numbers import Rule
from .arguments import Comparison, Link, are_apart, compare, follow, group_of, rules_in, surplus
from .proof import Kind, Step
from .sentences import (
    allows,
    completes,
    dashes_complete,
    lone_digit,
    needs,
    overflows,
    rest_completes,
    ruled_out,
    so_safe,
)

MOST_LINKS = 6


class Passage(NamedTuple):
    sentences: tuple[Message, ...]
    clue: int = 0
    area: int = 0
    safe: int = 0
    mine: int = 0
    is_link: bool = False  # one of a supposition's chain, which is told whole however long the rest is


def _one_number(clues: Clues, step: Step) -> Passage:
    found = step.deduction
    number = clues.numbers[found.clues.bit_length() - 1]
    if found.mines and found.known_safe | found.known_mines:
        rest = nmsg(
            "The ringed {number} still needs {count} mine and has only {count} square left for it, "
            "so that square is a mine.",
            "The ringed {number} still needs {count} mines and has only {count} squares left for them, "
            "so those squares are mines.",
            found.mines.bit_count(),
            number=number,
        )
        sentences = (ruled_out(found.known_safe), rest) if found.known_safe else (rest,)
        return Passage(sentences, found.clues, found.known_safe, mine=found.mines | found.known_mines)
    if found.mines:
        sentence = nmsg(
            "The ringed {count} touches only {count} unopened square, so that square is a mine.",
            "The ringed {count} touches only {count} unopened squares, so they are all mines.",
            number,
        )
    elif number:
        sentence = nmsg(
            "The ringed {count} already touches {count} mine and can have no more.",
            "The ringed {count} already touches {count} mines and can have no more.",
            number,
        )
    else:
        sentence = msg("The ringed square is blank, which means that it touches no mine.")
    if found.mines:
        return Passage((sentence,), found.clues, mine=found.mines | found.known_mines)
    safe = found.safe | found.known_safe
    return Passage((sentence, so_safe(safe)), found.clues, safe=safe)


def _two_numbers(clues: Clues, comparison: Comparison, step: Step, brief: bool) -> list[Passage]:
    """A pair that proves both a mine and a safe square takes a passage for each, unless `brief`."""
    (needy, limiting), rings, area, mines = (
        comparison,
        step.deduction.clues,
        comparison.shared,
        comparison.mines,
    )
    twin = lone_digit(clues, needy.numbers) == lone_digit(clues, limiting.numbers)
    safe = comparison.safe if comparison.safe & step.goal else 0
    if not mines:
        return [
            Passage(
                (needs(clues, needy, twin), completes(clues, limiting, twin), so_safe(safe)),
                rings,
                area,
                safe,
            )
        ]
    if twin and not brief:
        return _two_groups(clues, comparison, step.goal)
    first = Passage(
        (allows(clues, limiting, twin), overflows(clues, comparison, twin)), rings, area, mine=mines
    )
    if not safe:
        return [first]
    if brief:
        sentences = *first.sentences, rest_completes(clues, limiting, twin), so_safe(safe)
        return [first._replace(sentences=sentences, safe=safe)]
    return [
        first,
        Passage((dashes_complete(clues, limiting), so_safe(safe)), limiting.numbers, area, safe, mines),
    ]


def _two_groups(clues: Clues, comparison: Comparison, goal: int) -> list[Passage]:
    """The dashes stay where they are while the rings go from one group to the other."""
    (needy, limiting), area, mines = comparison, comparison.shared, comparison.mines
    if mines:
        passages = [
            Passage((allows(clues, limiting),), limiting.numbers, area),
            Passage((overflows(clues, comparison),), needy.numbers, area, mine=mines),
        ]
    else:
        passages = [Passage((needs(clues, needy),), needy.numbers, area)]
    if comparison.safe & goal:
        sentences = (dashes_complete if mines else completes)(clues, limiting), so_safe(comparison.safe)
        passages.append(Passage(sentences, limiting.numbers, area, comparison.safe, mines))
    return passages


def _every_layout_sentence(clues: Clues, step: Step) -> Passage:
    found = step.deduction
    safe, mines = found.safe & step.goal, found.mines & step.goal
    if safe:
        sentences = [msg("However mines are placed to fit the ringed numbers, none lands on a tick.")]
        sentences += [msg("One always lands on each mine marker.")] * bool(mines)
    else:
        sentences = [
            msg("However mines are placed to fit the ringed numbers, one lands on each mine marker.")
        ]
    if found.kind is Kind.MINE_COUNT:
        sentences.insert(0, _mines_left(clues.mines - found.known_mines.bit_count()))
    return Passage(tuple(sentences), found.clues, 0, safe, mines)


def _supposed_square(step: Step) -> tuple[int, bool]:
    """The square to suppose the opposite of, and whether it is really safe. 0 if one is not enough."""
    if safe := step.deduction.safe & step.goal:
        return safe & -safe, True
    return step.goal if step.goal.bit_count() == 1 else 0, False


def _suppose_sentence(is_safe: bool) -> Message:
    if is_safe:
        return msg("Suppose the dashed square were a mine.")
    return msg("Suppose the dashed square were safe.")


def _supposition_passages(clues: Clues, step: Step, rules: dict[int, Rule], brief: bool) -> list[Passage]:
    """Suppose the opposite, show what follows, and name the number that breaks."""
    square, is_safe = _supposed_square(step)
    safe, mine = (square, 0) if is_safe else (0, square)
    clash = follow(clues.grid, rules, mines=safe, safe=mine) if square else None
    if clash is None:
        return [_every_layout_sentence(clues, step)]
    numbers, broken = step.deduction.clues, 1 << clash.number
    number = clues.numbers[clash.number]
    if brief:
        if is_safe and step.deduction.known_safe:  # those have ticks too
            sentence = msg(
                "The dashed square is safe: with a mine there, the ringed numbers cannot all be right."
            )
            return [Passage((sentence,), numbers, square)]
        if is_safe:
            sentence = msg(
                "The ticked square is safe: with a mine there, the ringed numbers cannot all be right."
            )
            return [Passage((sentence,), numbers, safe=square)]
        sentence = msg(
            "The dashed square is a mine: without one there, the ringed numbers cannot all be right."
        )
        return [Passage((sentence,), numbers, square)]
    if clash.too_many:
        but = msg("But then the ringed {number} has too many mines.", number=number)
    else:
        but = msg("But then the ringed {number} has too few squares left for its mines.", number=number)
    ending = so_safe(square) if is_safe else msg("So the square that we began with is a mine.")
    if len(clash.links) > MOST_LINKS:
        return [_every_layout_sentence(clues, step)]
    return [
        Passage((_suppose_sentence(is_safe),), numbers, square),
        *(
            Passage((_link_sentence(clues, link),), link.numbers, link.squares, is_link=True)
            for link in clash.links
        ),
        Passage((but, ending), broken, clash.forced & clues.grid.dilate(broken) & ~square, safe, mine),
    ]


def _link_sentence(clues: Clues, link: Link) -> Message:
    number = lone_digit(clues, link.numbers)
    if number is None and link.are_mines:
        return msg("Then the ringed numbers together would need a mine on each dashed square.")
    if number is None:
        return msg("Then the ringed numbers together would allow no mine on any dashed square.")
    if link.are_mines:
        return msg("Then the ringed {number} would need a mine on each dashed square.", number=number)
    return msg(
        "Then the ringed {number} would be complete, with no mine on any dashed square.", number=number
    )


def _mines_left(left: int) -> Message:
    return nmsg(
        "Apart from those found earlier, {count} mine is left.",
        "Apart from those found earlier, {count} mines are left.",
        left,
    )


def _miscount_sentence(is_safe: bool, too_few: bool) -> Message:
    """What goes wrong with the mines that are left, if the dashed square is supposed to be the opposite."""
    if is_safe and too_few:
        return msg("If one were on the dashed square, too few would be left for the ringed numbers.")
    if is_safe:
        return msg(
            "If one were on the dashed square, the ringed numbers would need fewer, "
            "and the rest could go nowhere."
        )
    if too_few:
        return msg("If the dashed square were safe, the ringed numbers would need more mines than are left.")
    return msg(
        "If the dashed square were safe, the ringed numbers would need fewer, and the rest could go nowhere."
    )


def _mine_count(clues: Clues, step: Step, rules: dict[int, Rule], brief: bool) -> Work[list[Passage]]:
    found = step.deduction
    left = clues.mines - found.known_mines.bit_count()
    if not left:
        nothing_left = msg("Every mine on the board has a flag or a mine marker."), so_safe(found.safe)
        return [Passage(nothing_left, safe=found.safe)]
    count = _mines_left(left)
    group = group_of(rules, found.clues)
    others = clues.hidden & ~(found.known_mines | found.known_safe | group.squares)
    if others & found.safe & step.goal:
        if are_apart(rules):
            reason = needs(clues, group)
        else:
            reason = msg(
                "Even if one mine counts for several numbers, "
                "the ringed numbers need them all in the dashed squares."
            )
        return [Passage((count, reason, so_safe(others)), found.clues, group.squares, safe=others)]
    if others & found.mines and not step.goal & ~others:
        limit = (allows(clues, group._replace(need=left - others.bit_count())),) if rules else ()
        ending = nmsg(
            "That leaves {count} mine for the only other hidden square, so it is a mine.",
            "That leaves {count} mines for the {count} other hidden squares, so they are all mines.",
            others.bit_count(),
        )
        if brief or not limit:
            return [Passage((count, *limit, ending), found.clues, group.squares, mine=others)]
        # The new markers wait, or they would seem to belong to those that are not counted.
        counted = Passage((count, *limit), found.clues, group.squares)
        return [counted, counted._replace(sentences=(ending,), mine=others)]
    square, is_safe = _supposed_square(step)
    if square and (spare := (yield from surplus(rules, square, is_safe, others, left))):
        reason = _miscount_sentence(is_safe, spare < 0)
        if not is_safe:
            sentences = count, reason, msg("So the dashed square is a mine.")
            return [Passage(sentences, found.clues, square, mine=square)]
        if brief:
            return [Passage((count, reason, msg("So the dashed square is safe.")), found.clues, square)]
        # Other squares may have ticks, so dashes single this one out.
        return [
            Passage((count, reason), found.clues, square),
            Passage((so_safe(square),), found.clues, safe=square),
        ]
    return [_every_layout_sentence(clues, step)]


def narrate_proof(clues: Clues, step: Step, *, last: bool, brief: bool = False) -> Work[list[Passage]]:
    """The `last` step of a plan may prove any part of its goal. A `brief` account is one passage."""
    found = step.deduction
    if found.kind is Kind.ONE_NUMBER:
        return [_one_number(clues, step)]
    if not found.minimal:
        sentence = msg("The marks are certain, but the proof is too long to show.")
        return [Passage((sentence,), safe=found.safe & step.goal, mine=found.mines & step.goal)]
    rules = rules_in(clues, found)
    if found.kind is Kind.MINE_COUNT:
        passages = yield from _mine_count(clues, step, rules, brief)
    elif (comparison := compare(rules, step.goal, whole=not last)) and found.kind is Kind.TWO_NUMBERS:
        passages = _two_numbers(clues, comparison, step, brief)
    elif comparison and not brief:
        passages = _two_groups(clues, comparison, step.goal)
    else:
        passages = _supposition_passages(clues, step, rules, brief)
    if not last and step.goal & ~(passages[-1].safe | passages[-1].mine):
        return [_every_layout_sentence(clues, step)]
    return passages
