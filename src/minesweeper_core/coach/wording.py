"""Puts one deduction into words. A `Scene` is a remark in the making, with its marks still as masks."""

from typing import NamedTuple

from ..messages import Message, msg, nmsg
from ..rules.clues import Clues
from ..solver.deductions import Kind
from ..solver.numbers import Rule
from .arguments import Comparison, Group, are_apart, compare, follow, group_of, rules_in
from .plans import Plan, Step
from .remarks import Remark, remark


class Scene(NamedTuple):
    sentences: tuple[Message, ...]
    clue: int = 0
    area: int = 0
    safe: int = 0
    mine: int = 0

    def drawn(self, flags: int, *, mine: int = 0, safe: int = 0) -> Remark:
        """With more squares marked. A mine that has its flag needs no mark."""
        mine = (mine | self.mine) & ~flags
        return remark(*self.sentences, clue=self.clue, area=self.area, safe=safe | self.safe, mine=mine)


def so_safe(safe: int) -> Message:
    return nmsg("So the ticked square is safe.", "So the ticked squares are safe.", safe.bit_count())


def _face(clues: Clues, numbers: int) -> int | None:
    """What the number shows, if the mask has just one."""
    return clues.numbers[numbers.bit_length() - 1] if numbers.bit_count() == 1 else None


def _one_number(clues: Clues, step: Step) -> Scene:
    found = step.deduction
    number = clues.numbers[found.clues.bit_length() - 1]
    if found.mines and found.known_safe:
        sentence = msg(
            "Leave out the ticked squares, and the ringed {number} has just enough room for its mines.",
            number=number,
        )
    elif found.mines:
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
    sentences = (sentence, so_safe(found.safe | found.known_safe)) if found.safe else (sentence,)
    return Scene(sentences, found.clues, 0, found.safe, found.mines)


def _needs(clues: Clues, group: Group, twin: bool = False) -> Message:
    """The group has all its missing mines in the dashed squares."""
    number = _face(clues, group.numbers)
    if number is None:
        return nmsg(
            "Together, the ringed numbers still need {count} mine, in the dashed squares.",
            "Together, the ringed numbers still need {count} mines, all in the dashed squares.",
            group.need,
        )
    if twin:
        return nmsg(
            "One ringed {number} still needs {count} mine, which must be in the dashed squares.",
            "One ringed {number} still needs {count} mines, which must be in the dashed squares.",
            group.need,
            number=number,
        )
    return nmsg(
        "The ringed {number} still needs {count} mine, which must be in the dashed squares.",
        "The ringed {number} still needs {count} mines, which must be in the dashed squares.",
        group.need,
        number=number,
    )


def _allows(clues: Clues, group: Group, twin: bool = False) -> Message:
    """The group limits the mines in the dashed squares."""
    number = _face(clues, group.numbers)
    if number is None:
        return nmsg(
            "Together, the ringed numbers allow only {count} mine in the dashed squares.",
            "Together, the ringed numbers allow only {count} mines in the dashed squares.",
            group.need,
        )
    if twin:
        return nmsg(
            "One ringed {number} allows only {count} mine in the dashed squares.",
            "One ringed {number} allows only {count} mines in the dashed squares.",
            group.need,
            number=number,
        )
    return nmsg(
        "The ringed {number} allows only {count} mine in the dashed squares.",
        "The ringed {number} allows only {count} mines in the dashed squares.",
        group.need,
        number=number,
    )


def _completes(clues: Clues, group: Group, twin: bool = False) -> Message:
    """The mines in the dashed squares are all that the group needs."""
    number = _face(clues, group.numbers)
    if number is None:
        return msg("The numbers ringed now touch the dashed squares too, and get all their mines there.")
    if twin:
        return msg("The other {number} touches them too, so it can have no more.", number=number)
    return msg("The ringed {number} touches those squares too, so it can have no more.", number=number)


def _overflows(clues: Clues, comparison: Comparison, twin: bool = False) -> Message:
    """The needy group must fill its squares outside the dashes."""
    number = _face(clues, comparison.needy.numbers)
    count, need, shared = comparison.mines.bit_count(), comparison.needy.need, comparison.limiting.need
    if number is None:
        return nmsg(
            "The numbers ringed now still need {need} in all: {shared} there, and {count} on their only other square.",  # noqa: E501
            "The numbers ringed now still need {need} in all: {shared} there, and {count} on their {count} other squares.",  # noqa: E501
            count,
            need=need,
            shared=shared,
        )
    if twin:
        return nmsg(
            "The other {number} still needs {need}: {shared} there, and {count} on its only other square.",
            "The other {number} still needs {need}: {shared} there, and {count} on its {count} other squares.",
            count,
            number=number,
            need=need,
            shared=shared,
        )
    return nmsg(
        "The ringed {number} still needs {need}: {shared} there, and {count} on its only other square.",
        "The ringed {number} still needs {need}: {shared} there, and {count} on its {count} other squares.",
        count,
        number=number,
        need=need,
        shared=shared,
    )


def _two_numbers(clues: Clues, comparison: Comparison, ticked: int) -> Scene:
    needy, limiting = comparison
    twin = _face(clues, needy.numbers) == _face(clues, limiting.numbers)
    if comparison.mines:
        sentences = [_allows(clues, limiting, twin), _overflows(clues, comparison, twin)]
        if comparison.safe:
            sentences.append(msg("That completes both numbers."))
    else:
        sentences = [_needs(clues, needy, twin), _completes(clues, limiting, twin)]
    if comparison.safe:
        sentences.append(so_safe(comparison.safe | ticked))
    numbers = needy.numbers | limiting.numbers
    return Scene(tuple(sentences), numbers, comparison.shared, comparison.safe, comparison.mines)


def _two_groups(clues: Clues, comparison: Comparison, goal: int) -> list[Scene]:
    """The dashes stay where they are while the rings go from one group to the other."""
    (needy, limiting), area, mines = comparison, comparison.shared, comparison.mines
    if mines:
        scenes = [
            Scene((_allows(clues, limiting),), limiting.numbers, area),
            Scene((_overflows(clues, comparison),), needy.numbers, area, mine=mines),
        ]
    else:
        scenes = [Scene((_needs(clues, needy),), needy.numbers, area)]
    if comparison.safe & goal:
        sentences = _completes(clues, limiting), so_safe(comparison.safe)
        scenes.append(Scene(sentences, limiting.numbers, area, comparison.safe, mines))
    return scenes


def _all_layouts_agree(step: Step) -> Scene:
    found = step.deduction
    sentence = msg("Every way of placing the mines that fits the ringed numbers agrees with the marks.")
    return Scene((sentence,), found.clues, 0, found.safe & step.goal, found.mines & step.goal)


def _supposition(clues: Clues, step: Step, rules: dict[int, Rule]) -> Scene:
    """Suppose the opposite, and name the number that breaks."""
    found = step.deduction
    safe = found.safe & step.goal
    square = safe & -safe or step.goal
    clash = follow(rules, square, 0) if safe else follow(rules, 0, square)
    if clash is None or square.bit_count() > 1 or found.known_safe:
        return _all_layouts_agree(step)
    number = clues.numbers[clash.number]
    if clash.too_many:
        ending = msg("Follow the ringed numbers, and a {number} gets too many mines.", number=number)
    else:
        ending = msg("Follow the ringed numbers, and a {number} gets too few mines.", number=number)
    if safe:
        return Scene((msg("Suppose the ticked square were a mine."), ending), found.clues, safe=square)
    return Scene((msg("Suppose the dashed square were safe."), ending), found.clues, square, mine=square)


def _mine_count(clues: Clues, step: Step, rules: dict[int, Rule]) -> Scene:
    found = step.deduction
    left = clues.mines - found.known_mines.bit_count()
    if not found.minimal:
        return _all_layouts_agree(step)
    if not left:
        sentences = msg("Every mine on the board is flagged or marked."), so_safe(found.safe)
        return Scene(sentences, safe=found.safe)
    count = nmsg("Only {count} mine is left to find.", "Only {count} mines are left to find.", left)
    group = group_of(rules, found.clues)
    others = clues.hidden & ~(found.known_mines | found.known_safe | group.squares)
    if group.need == left and are_apart(rules) and others & step.goal:
        ending = msg("That leaves none for the ticked squares.")
        return Scene((count, _needs(clues, group), ending), found.clues, group.squares, safe=others)
    if group.need + others.bit_count() == left and not step.goal & ~others:
        limit = (_allows(clues, group),) if rules else ()
        ending = msg("They only fit if every marked square is a mine.")
        return Scene((count, *limit, ending), found.clues, group.squares, mine=others)
    agreed = _all_layouts_agree(step)
    return agreed._replace(sentences=(count, *agreed.sentences))


def scenes_of(clues: Clues, step: Step, *, last: bool, brief: bool = False) -> list[Scene]:
    """The `last` step of a plan may prove any part of its goal. A `brief` account is one scene."""
    found = step.deduction
    if found.kind is Kind.ONE_NUMBER:
        return [_one_number(clues, step)]
    rules = rules_in(clues, found)
    if found.kind is Kind.MINE_COUNT:
        return [_mine_count(clues, step, rules)]
    comparison = compare(rules, step.goal, whole=not last)
    if comparison and found.kind is Kind.TWO_NUMBERS:
        return [_two_numbers(clues, comparison, found.known_safe)]
    if comparison and not brief:
        return _two_groups(clues, comparison, step.goal)
    return [_supposition(clues, step, rules)]


def summary(clues: Clues, flags: int, plan: Plan, *lead: Message, guess: int = 0) -> Remark:
    """One remark: the `lead`, then the plan's last step, with all that it leans on marked."""
    step = plan[-1]
    found = step.deduction
    (scene,) = scenes_of(clues, step, last=True, brief=True)
    scene = scene._replace(sentences=(*lead, *scene.sentences))
    return scene.drawn(flags, mine=found.known_mines, safe=found.known_safe)
