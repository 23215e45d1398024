"""What every replay file reduces to: a layout and what the mouse did over it."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

from ..messages import InputError, msg
from ..rules.board import Board
from ..rules.grid import Grid, grid_of
from ..rules.text.decoding import printable

PROGRAM = "minesweeper-core"
USUAL_SIDE = 16

# Modes go by their EVF numbers. Up to the last plain one, the layout and the usual rules give the game.
STANDARD, KNOWN_LAYOUT, CHEAT, DENSITY = range(4)
_LAST_PLAIN_MODE = 10


class MouseAction(StrEnum):
    """The values are the community's abbreviations."""

    MOVE = "mv"
    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    EARLY_FLAG = "pf"
    BOTH_DOWN = "cc"
    LEFT_CHANGED = "l"
    RIGHT_CHANGED = "r"
    MIDDLE_CHANGED = "m"
    SHIFT_LEFT_DOWN = "sc"
    MARKS_SWITCHED = "mt"


# EVF numbers the first twelve kinds in this order from 1, and RMV the first seven.
MOUSE_ACTIONS = tuple(MouseAction)


class Event(NamedTuple):
    ms: int
    kind: MouseAction
    x: int  # pixels from the board's top left; the pointer may be outside
    y: int


class Origin(NamedTuple):
    """Who played a game that another program recorded, and when."""

    program: str = ""
    started: float | None = None  # in seconds since 1970
    encoding: str = "utf-8"  # how the file encodes the player's name


class Recording(NamedTuple):
    board: Board
    events: list[Event]
    side: int = USUAL_SIDE  # the side of a square, in pixels
    question_marks: bool = False
    left_click_chords: bool = False
    mode: int = STANDARD
    player: str = ""
    origin: Origin | None = None

    def scaled(self, side: int) -> "Recording":
        """The recording for squares of another size, with every event still on its square."""
        if side == self.side:
            return self
        events = [
            Event(ms, kind, x * side // self.side, y * side // self.side) for ms, kind, x, y in self.events
        ]
        return self._replace(events=events, side=side)


def damaged(format_name: str, offset: int) -> InputError:
    return InputError(
        msg("This {format} file is damaged at byte {offset}.", format=format_name, offset=offset)
    )


def cut_short(format_name: str) -> InputError:
    return InputError(msg("This {format} file is cut short.", format=format_name))


def unsupported_version(format_name: str, version: object) -> InputError:
    return InputError(
        msg("{format} version {version} is not supported.", format=format_name, version=version)
    )


def unsupported_mode(format_name: str, mode: str) -> InputError:
    return InputError(
        msg("This {format} replay is in mode {mode}, which is not supported.", format=format_name, mode=mode)
    )


def checked_mode(format_name: str, mode: int) -> int:
    if mode > _LAST_PLAIN_MODE:
        name = " (recursive)" if mode <= 16 else " (no rules)" if mode == 0xFFFF else ""
        raise unsupported_mode(format_name, f"{mode}{name}")
    return mode


def board_of(width: int, height: int, positions: Iterable[tuple[int, int]]) -> Board:
    """The board with a mine at each position, of which none may repeat or lie outside."""
    grid, mines = grid_of(width, height), 0
    for column, row in positions:
        mine = 1 << grid.square(column, row)
        if mines & mine:
            raise InputError(
                msg("This file has two mines at column {column}, row {row}.", column=column, row=row)
            )
        mines |= mine
    return Board(grid, mines)


def board_of_bits(grid: Grid, bits: int, length: int) -> Board:
    """The board whose mines are the highest of these `length` bits, row by row."""
    return Board(grid, int(f"{bits:0{length}b}"[: grid.area][::-1], 2))


def moment(*parts: int) -> float | None:
    """A year, month, day, hour, minute and second, in seconds since 1970. Files name no time zone."""
    try:
        year, month, day, hour, minute, second = parts
        return datetime(year, month, day, hour, minute, second, tzinfo=UTC).timestamp()
    except ValueError:
        return None


def written_moment(text: str) -> float | None:
    """As `moment`, from a date that starts with its year or its day, and then a time."""
    match = re.search(
        r"([0-9]{1,4})[-./]([0-9]{1,2})[-./]([0-9]{1,4})\D" + ":".join(["([0-9]{1,2})"] * 3), text
    )
    if not match:
        return None
    first, month, last, *clock = map(int, match.groups())
    return moment(max(first, last), month, min(first, last), *clock)


def decode_name(name: bytes) -> str:
    return printable(name[:1000].decode(encoding_of(name), "replace"))


def encoding_of(name: bytes) -> str:
    """Older files use the player's Windows code page without naming it. Most are Chinese or Western."""
    name = name[:1000]
    # GBK also accepts an accented letter followed by a plain one, so it needs more evidence than GB 2312.
    mostly_high = 4 * sum(byte > 127 for byte in name) >= 3 * len(name)
    for encoding in ("utf-8", "gbk" if mostly_high else "gb2312"):
        try:
            name.decode(encoding)
        except (UnicodeDecodeError, LookupError):  # a cut-down Python may lack the Chinese codecs
            continue
        return encoding
    return "cp1252"
