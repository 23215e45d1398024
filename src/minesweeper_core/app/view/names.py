"""What modes, sizes, grades and quantities are called."""

from ...messages import Message, msg, nmsg
from ...rules.sizes import Size
from ..core.names import DIFFICULTY_NAMES

HELP_COSTS_BEST_TIME = msg("With help, this board sets no best time.")
WEEKDAYS = (msg("Mon"), msg("Tue"), msg("Wed"), msg("Thu"), msg("Fri"), msg("Sat"), msg("Sun"))
GRADE_NAMES = {
    "any": msg("Any"),
    "gentle": msg("Gentle"),
    "tricky": msg("Tricky"),
    "fiendish": msg("Fiendish"),
}


def labelled(name: Message, value: Message | str) -> Message:
    return msg("{name}: {value}.", name=name, value=value)


def as_sentence(words: Message) -> Message:
    """A heading with a full stop, so that speech pauses after it."""
    return msg("{words}.", words=words)


def dimensions(size: Size) -> Message:
    return nmsg(
        "{width} × {height}, {count} mine",
        "{width} × {height}, {count} mines",
        size.mines,
        width=size.width,
        height=size.height,
    )


def size_name(size: Size) -> Message:
    return dimensions(size) if size.difficulty == "custom" else DIFFICULTY_NAMES[size.difficulty]


def percent(fraction: float) -> Message:
    return msg("{number}%", number=round(100 * fraction))
