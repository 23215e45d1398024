"""What the bars call a size, a mode, the face, a date and a time."""

from ...messages import Message, msg
from ...rules.sizes import Size
from .slots import CHALLENGE, CLASSIC, DAILY, JOURNEY, NO_GUESS, PUZZLES, SHARED, Slot

DIFFICULTY_NAMES = {
    "beginner": msg("Beginner"),
    "intermediate": msg("Intermediate"),
    "expert": msg("Expert"),
    "pocket": msg("Pocket"),
    "pocket-expert": msg("Pocket Expert"),
    "custom": msg("Custom"),
}
MODE_NAMES = {
    CLASSIC: msg("Classic"),
    NO_GUESS: msg("No guess"),
    DAILY: msg("Daily"),
    SHARED: msg("Shared board"),
    CHALLENGE: msg("Challenge"),
    JOURNEY: msg("Journey"),
    PUZZLES: msg("Puzzles"),
}
MONTHS = (
    *(msg("January"), msg("February"), msg("March"), msg("April"), msg("May"), msg("June")),
    *(msg("July"), msg("August"), msg("September"), msg("October"), msg("November"), msg("December")),
)
NEW_GAME = msg("New game")
FACE_LABELS = {"won": msg("You won. New game"), "lost": msg("You lost. New game")}
ENDINGS = {"won": msg("You won!"), "lost": msg("You hit a mine.")}


def short_size_name(size: Size) -> Message | str:
    """A size's name without its count of mines, for the difficulty button."""
    difficulty = size.difficulty
    return f"{size.width} × {size.height}" if difficulty == "custom" else DIFFICULTY_NAMES[difficulty]


def date_name(day: str, today: str) -> Message:
    """An ISO date in the player's language, with its year unless that is this one."""
    year, month, number = map(int, day.split("-"))
    short = msg("{month} {day}", month=MONTHS[month - 1], day=number)
    return short if day[:4] == today[:4] else msg("{date}, {year}", date=short, year=year)


def board_name(number: int) -> Message:
    """Of a board of the Journey."""
    return msg("Board {number}", number=number)


def mode_name(slot: Slot, today: str) -> Message | str:
    """The mode's name, the date for a daily that is not today's, or a Journey board's number."""
    if slot.is_practice:
        return msg("Practice")
    if slot.mode == JOURNEY:
        return board_name(int(slot.tag))
    return date_name(slot.tag, today) if slot.mode == DAILY and slot.tag != today else MODE_NAMES[slot.mode]


def decimal(value: float, places: int = 2) -> Message:
    whole, fraction = f"{value:.{places}f}".split(".")
    # Translators: a decimal number, such as 12.34. Use your language's decimal mark.
    return msg("{whole}.{fraction}", whole=whole, fraction=fraction)


def duration(ms: int) -> Message:
    """A time in hundredths of a second. It is cut, not rounded, so that it agrees with the timer."""
    return msg("{seconds}\u00a0s", seconds=decimal(ms // 10 / 100))


def minutes_and_seconds(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


def gap(one_ms: int, other_ms: int) -> Message:
    """The difference between two times, each first cut to hundredths as on the screen."""
    return duration(abs(one_ms // 10 - other_ms // 10) * 10)
