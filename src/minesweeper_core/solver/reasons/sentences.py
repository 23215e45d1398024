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
        "Other numbers show that the dashed square has no mine.",
        "Other numbers show that the dashed squares have no mine.",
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
        return msg("The numbers ringed now touch those squares too, so they get their last mines there.")
    if twin:
        return nmsg(
            "The other {number} touches those squares too, so it gets its last mine there.",
            "The other {number} touches those squares too, so it gets its last {count} mines there.",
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
    count, need, shared = comparison.mines.bit_count(), comparison.needy.need, comparison.limiting.need
    if number is None:
        return nmsg(
            "The numbers ringed now still need {need} mines in all, "
            "so they have {shared} there and their other square is a mine.",
            "The numbers ringed now still need {need} mines in all, "
            "so they have {shared} there and their {count} other squares are mines.",
            count,
            need=need,
            shared=shared,
        )
    if twin:
        return nmsg(
            "The other {number} still needs {need} mines, "
            "so it has {shared} there and its other square is a mine.",
            "The other {number} still needs {need} mines, "
            "so it has {shared} there and its {count} other squares are mines.",
            count,
            number=number,
            about=comparison.needy.numbers,
            need=need,
            shared=shared,
        )
    return nmsg(
        "The ringed {number} still needs {need} mines, "
        "so it has {shared} there and its other square is a mine.",
        "The ringed {number} still needs {need} mines, "
        "so it has {shared} there and its {count} other squares are mines.",
        count,
        number=number,
        about=comparison.needy.numbers,
        need=need,
        shared=shared,
    )
