"""A slot is a place for one saved game: each mode and size has its own."""

from typing import NamedTuple

from ..rules.grid import MAX_SIDE
from ..rules.sizes import DIFFICULTIES, Size, playable

CLASSIC, NO_GUESS, DAILY = MODES = ("classic", "no-guess", "daily")
SHARED = "shared"  # a board that the game did not deal: from a link, a file or a review


def size_key(size: Size) -> str:
    return "x".join(map(str, size))


def parse_size(key: str) -> Size:
    width, height, mines = map(int, key.split("x"))
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE and 0 <= mines <= width * height):
        raise ValueError(f"no board is {key}")
    return Size(width, height, mines)


def is_date(text: str) -> bool:
    from datetime import date  # here, so that a classic game starts without it

    try:
        return date.min < (day := date.fromisoformat(text)) and day.isoformat() == text
    except ValueError:
        return False


class Slot(NamedTuple):
    mode: str
    size: Size
    tag: str = ""  # a daily's date, or a shared board's fingerprint

    @property
    def key(self) -> str:
        return ".".join(filter(None, (self.mode, size_key(self.size), self.tag)))

    @classmethod
    def parse(cls, key: str) -> "Slot":
        mode, size, *tag = key.split(".", 2)
        slot = cls(mode, parse_size(size), *tag)
        if mode == SHARED:
            sound = bool(slot.tag)
        elif mode == DAILY:
            sound = is_date(slot.tag) and slot.size in DIFFICULTIES.values()
        else:
            sound = mode in MODES and not slot.tag and bool(playable(*slot.size))
        if not sound or slot.key != key:
            raise ValueError(f"no slot is called {key}")
        return slot


FIRST_SLOT = Slot(CLASSIC, DIFFICULTIES["beginner"])


def slot_for(mode: str, size: Size, today: str) -> Slot:
    """Dailies come in the three difficulties only."""
    if mode != DAILY:
        return Slot(mode, size)
    return Slot(DAILY, size if size in DIFFICULTIES.values() else FIRST_SLOT.size, today)
