"""What the bars call a size, a mode and the face."""

from ...messages import Message, msg
from ...rules.sizes import Size
from .model.slots import CLASSIC, DAILY, NO_GUESS, SHARED, Slot

DIFFICULTY_NAMES = {
    "beginner": msg("Beginner"),
    "intermediate": msg("Intermediate"),
    "expert": msg("Expert"),
    "custom": msg("Custom"),
}
MODE_NAMES = {
    CLASSIC: msg("Classic"),
    NO_GUESS: msg("No guess"),
    DAILY: msg("Daily"),
    SHARED: msg("Shared board"),
}
NEW_GAME = msg("New game")
FACE_LABELS = {"won": msg("You won. New game"), "lost": msg("You lost. New game")}
ENDINGS = {"won": msg("You won!"), "lost": msg("You hit a mine.")}


def short_size_name(size: Size) -> Message | str:
    """A size's name without its count of mines, for the difficulty button."""
    return (
        f"{size.width} × {size.height}" if size.difficulty == "custom" else DIFFICULTY_NAMES[size.difficulty]
    )


def mode_name(slot: Slot, today: str) -> Message | str:
    """The mode's name, or the date for a daily that is not today's."""
    return slot.tag if slot.mode == DAILY and slot.tag != today else MODE_NAMES[slot.mode]
