"""What modes, sizes, grades and quantities are called."""

from ...messages import Message, msg, nmsg
from ...rules.sizes import Size
from ..core.names import DIFFICULTY_NAMES

HELP_COSTS_BEST_TIME = msg("With help, this board sets no best time.")
GRADE_NAMES = {
    "any": msg("Any"),
    "gentle": msg("Gentle"),
    "tricky": msg("Tricky"),
    "fiendish": msg("Fiendish"),
}


def labelled(name: Message, value: Message | str) -> Message:
    return msg("{name}: {value}.", name=name, value=value)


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


def decimal(value: float, places: int = 2) -> Message:
    whole, fraction = f"{value:.{places}f}".split(".")
    # Translators: a decimal number, such as 12.34. Use your language's decimal mark.
    return msg("{whole}.{fraction}", whole=whole, fraction=fraction)


def duration(ms: int) -> Message:
    """A time in hundredths of a second. It is cut, not rounded, so that it agrees with the timer."""
    return msg("{seconds}\u00a0s", seconds=decimal(ms // 10 / 100))


def percent(share: float) -> Message:
    return msg("{number}%", number=round(100 * share))
