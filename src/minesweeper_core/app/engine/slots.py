"""A slot is a place for one saved game: each mode and size has its own."""

from binascii import crc32
from collections.abc import Callable
from typing import NamedTuple

from ...rules.board import Board
from ...rules.grid import MAX_SIDE
from ...rules.sizes import DIFFICULTIES, JOURNEY_BOARDS, Size, playable

CLASSIC, NO_GUESS, DAILY = "classic", "no-guess", "daily"
DEALT_MODES = (CLASSIC, NO_GUESS, DAILY)  # those that the picker, a URL and the statistics offer
SHARED = "shared"  # a board that the game did not deal: from a link, a file or a review
CHALLENGE = "challenge"  # a shared board with a time to race
JOURNEY = "journey"  # one of its fixed boards
PUZZLES = "puzzles"  # asked for as a mode, but a scene of its own

_PRACTICE = "p"  # begins the tag of a slot for practice; other shared tags are hexadecimal


class UnknownNameError(ValueError):
    """Well formed, but with a name that this version does not know. Such data is kept as it is."""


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


# The modes that have a slot for each board, and what tells their boards apart.
_TAGS: dict[str, Callable[[Size, str], bool]] = {
    DAILY: lambda size, tag: is_date(tag) and size in DIFFICULTIES.values(),
    SHARED: lambda _, tag: tag.isalnum(),
    CHALLENGE: lambda _, tag: tag.isalnum(),
    JOURNEY: lambda _, tag: 1 <= int(tag) <= JOURNEY_BOARDS,
}


class Slot(NamedTuple):
    mode: str
    size: Size
    tag: str = ""  # a daily's date, a Journey board's number, or a shared board's fingerprint

    @property
    def is_shared(self) -> bool:
        """Whether its board came from outside or from the Journey, and was not dealt."""
        return self.mode not in DEALT_MODES

    @property
    def is_practice(self) -> bool:
        return self.mode == SHARED and self.tag.startswith(_PRACTICE)

    @property
    def key(self) -> str:
        return ".".join(filter(None, (self.mode, size_key(self.size), self.tag)))

    @classmethod
    def parse(cls, key: str) -> "Slot":
        mode, size, *tag = key.split(".", 2)
        if mode not in DEALT_MODES and mode not in _TAGS:
            raise UnknownNameError(mode)
        slot = cls(mode, parse_size(size), *tag)
        fits = _TAGS[mode](slot.size, slot.tag) if mode in _TAGS else not tag and playable(*slot.size)
        if not fits or slot.key != key:
            raise ValueError(f"no slot is called {key}")
        return slot


FIRST_SLOT = Slot(CLASSIC, DIFFICULTIES["beginner"])


def practice_slot(board: Board, purpose: str = "") -> Slot:
    """For a board that the player plays again, from a replay or after a daily."""
    slot = slot_of(board, purpose)
    return slot._replace(tag=_PRACTICE + slot.tag)


def slot_of(board: Board, purpose: str = "") -> Slot:
    """A board that the game did not deal gets a slot of its own, so that no game in progress is touched."""
    fingerprint = crc32(f"{board.mines:x} {board.start} {purpose}".encode())
    return Slot(SHARED, board.size, f"{fingerprint:08x}")
