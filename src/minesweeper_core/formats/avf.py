"""AVF, the replays of Minesweeper Arbiter. Its parts are found by landmarks among bytes of unknown use."""

import re

from .cursor import Cursor
from .limits import MAX_EVENTS, too_long
from .recording import (
    USUAL_SIDE,
    Event,
    MouseAction,
    Origin,
    Recording,
    board_of,
    cut_short,
    decode_name,
    encoding_of,
    unsupported_version,
    written_moment,
)

NAME = "AVF"

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_MARKS_ON = 17
_SUMMARY = rb"\[[0-3]\|[^\]]{0,300}\]"
_LONGEST_HEADER = 200_000
_CHECKSUM_LENGTH = 17
_KINDS = {
    1: MouseAction.MOVE,
    3: MouseAction.LEFT_DOWN,
    5: MouseAction.LEFT_UP,
    21: MouseAction.LEFT_UP,
    9: MouseAction.RIGHT_DOWN,
    17: MouseAction.RIGHT_UP,
    145: MouseAction.RIGHT_UP,
    33: MouseAction.MIDDLE_DOWN,
    65: MouseAction.MIDDLE_UP,
    193: MouseAction.MIDDLE_UP,
    11: MouseAction.SHIFT_LEFT_DOWN,
}


def recognises(data: bytes) -> bool:
    return (
        len(data) > 5 and data[5] in (*_LEVELS, _CUSTOM) and bool(re.search(_SUMMARY, data[:_LONGEST_HEADER]))
    )


def read(data: bytes) -> Recording:
    cursor = Cursor(NAME, data)
    version, level = cursor.fields(">B4xB")
    if version == 0:
        raise unsupported_version(NAME, "0 (FreeSweeper)")
    if level == _CUSTOM:
        last_column, last_row, count = cursor.fields(">BBH")
        width, height = last_column + 1, last_row + 1
    elif level in _LEVELS:
        width, height, count = _LEVELS[level]
    else:
        raise cursor.damaged(back=1)
    board = board_of(width, height, ((column - 1, row - 1) for row, column in cursor.pairs(count)))

    summary = re.compile(_SUMMARY).search(data, cursor.at, _LONGEST_HEADER)
    if not summary:
        raise cut_short(NAME)
    cursor.at = _first_event(data, summary.end() - 2, width)
    events = _events(cursor)
    question_marks = data[summary.start() - 2] == _MARKS_ON
    name = _player(data, cursor.at)
    origin = Origin("Minesweeper Arbiter", written_moment(summary[0].decode("latin-1")), encoding_of(name))
    return Recording(board, events, question_marks=question_marks, player=decode_name(name), origin=origin)


def _first_event(data: bytes, start: int, width: int) -> int:
    """Where the first record of the game's first second is."""
    for at in range(start, min(len(data) - 8, start + _LONGEST_HEADER)):
        code, x_high, seconds_low, _, _, _, seconds_high, _, next_code = data[at : at + 9]
        # Other readers stop at x_high 1, which fails for a first click beyond column 32.
        is_far_right = x_high <= width * USUAL_SIDE >> 8 and seconds_high == 0 and next_code in _KINDS
        if seconds_low == 1 and code in _KINDS and (x_high <= 1 or is_far_right):
            return at
    raise cut_short(NAME)


def _events(cursor: Cursor) -> list[Event]:
    events: list[Event] = []
    for _ in range(MAX_EVENTS + 1):
        code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low = cursor.fields(">BbBBBbBB")
        seconds = 256 * seconds_high + seconds_low - 1
        if seconds < 0:
            return events
        if code not in _KINDS:
            raise cursor.damaged(back=8)
        ms = 1000 * seconds + 10 * hundredths
        events.append(Event(ms, _KINDS[code], 256 * x_high + x_low, 256 * y_high + y_low))
    raise too_long()


def _player(data: bytes, start: int) -> bytes:
    checksum = data.find(b"cs=", start)
    if checksum < 0:
        return b""
    fields = data[checksum + len(b"cs=") + _CHECKSUM_LENGTH :][:2000].rstrip(b"\r\n").split(b"\r")
    # The last field is the program's banner, which a cut file lacks.
    name = fields[-2] if len(fields) > 1 else b""
    return b"" if name.startswith((b"RealTime:", b"Skin:")) else name
