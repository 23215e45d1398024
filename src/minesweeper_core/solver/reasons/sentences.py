"""Sentences about the ringed numbers and the dashed squares, each in the form that fits what is ringed.

`twin` says that the other ringed number shows the same digit, so "the ringed 2" would not tell them apart.
Two values are never printed: `about` has the numbers that a sentence means, where others are ringed too, and
`counts` names the mark that its singular or plural must follow.
"""

from ...messages import Message, msg, nmsg
from ...rules.clues import Clues
from .arguments import Comparison, Group


def lone_digit(clues: Clues, numbers: int) -> int | None:
    """What the number shows, if the mask has just one."""
    return clues.numbers[numbers.bit_length() - 1] if numbers.bit_count() == 1 else None


def so_safe(safe: int) -> Message:
    return nmsg(
        "So the ticked square is safe.", "So the ticked squares are safe.", safe.bit_count(), counts="safe"
    )


def ruled_out(safe: int) -> Message:
    return nmsg(
        "The dashed square is already proven safe.",
        "The dashed squares are already proven safe.",
        safe.bit_count(),
    )


def needs(clues: Clues, group: Group, twin: bool = False) -> Message:
    """The group has all its missing mines in the dashed squares."""
    number = lone_digit(clues, group.numbers)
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
            about=group.numbers,
        )
    return nmsg(
        "The ringed {number} still needs {count} mine, which must be in the dashed squares.",
        "The ringed {number} still needs {count} mines, which must be in the dashed squares.",
        group.need,
        number=number,
        about=group.numbers,
    )


def allows(clues: Clues, group: Group, twin: bool = False) -> Message:
    """The group limits the mines in the dashed squares."""
    number = lone_digit(clues, group.numbers)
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
            about=group.numbers,
        )
    return nmsg(
        "The ringed {number} allows only {count} mine in the dashed squares.",
        "The ringed {number} allows only {count} mines in the dashed squares.",
        group.need,
        number=number,
        about=group.numbers,
    )


def completes(clues: Clues, group: Group, twin: bool = False) -> Message:
    """The mines in the dashed squares are all that the group needs."""
    number = lone_digit(clues, group.numbers)
    if number is None:
        return msg(
            "Now other numbers are ringed. Between them they touch all the dashes, "
            "and get their last mines there."
        )
    if twin:
        return nmsg(
            "The ringed {number} by a tick touches those squares too, so it gets its last mine there.",
            "The ringed {number} by a tick touches those squares too, "
            "so it gets its last {count} mines there.",
            group.need,
            number=number,
            about=group.numbers,
        )
    return nmsg(
        "The ringed {number} touches those squares too, so it gets its last mine there.",
        "The ringed {number} touches those squares too, so it gets its last {count} mines there.",
        group.need,
        number=number,
        about=group.numbers,
    )


def overflows(clues: Clues, comparison: Comparison, twin: bool = False) -> Message:
    """The needy group must fill its squares outside the dashes."""
    number = lone_digit(clues, comparison.needy.numbers)
    count, need = comparison.mines.bit_count(), comparison.needy.need
    if number is None:
        return nmsg(
            "Now other numbers are ringed. They still need {need} mines in all, "
            "so their square outside the dashes is a mine.",
            "Now other numbers are ringed. They still need {need} mines in all, "
            "so their {count} squares outside the dashes are mines.",
            count,
            need=need,
        )
    if twin:
        return nmsg(
            "The other {number} still needs {need}, so its square outside the dashes is a mine.",
            "The other {number} still needs {need}, so its {count} squares outside the dashes are mines.",
            count,
            number=number,
            about=comparison.needy.numbers,
            need=need,
        )
    return nmsg(
        "The ringed {number} still needs {need}, so its square outside the dashes is a mine.",
        "The ringed {number} still needs {need}, so its {count} squares outside the dashes are mines.",
        count,
        number=number,
        about=comparison.needy.numbers,
        need=need,
    )


def rest_completes(clues: Clues, group: Group, twin: bool) -> Message:
    """After `overflows` of one number: its other mines are all that this limiting number needs."""
    number = lone_digit(clues, group.numbers)
    if twin:
        return nmsg(
            "Its other mine fills the first {number}.",
            "Its other mines fill the first {number}.",
            group.need,
            number=number,
            about=group.numbers,
        )
    return nmsg(
        "Its other mine fills the {number}.",
        "Its other mines fill the {number}.",
        group.need,
        number=number,
        about=group.numbers,
    )


def dashes_complete(clues: Clues, group: Group) -> Message:
    """The same as `rest_completes`, where the rings have been on other numbers meanwhile."""
    number = lone_digit(clues, group.numbers)
    if number is None:
        return nmsg(
            "The dashed squares then hold {count} mine, which is all that the ringed numbers need.",
            "The dashed squares then hold {count} mines, which is all that the ringed numbers need.",
            group.need,
        )
    return nmsg(
        "The dashed squares then hold {count} mine, which is all that the ringed {number} needs.",
        "The dashed squares then hold {count} mines, which is all that the ringed {number} needs.",
        group.need,
        number=number,
    )
