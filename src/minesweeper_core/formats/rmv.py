"""RMV, the replays of Viennasweeper, in versions 1 and 2."""

from .cursor import Cursor
from .limits import MAX_EVENTS, too_long
from .recording import (
    MOUSE_ACTIONS,
    USUAL_SIDE,
    Event,
    MouseAction,
    Origin,
    Recording,
    board_of,
    checked_mode,
    decode_name,
    encoding_of,
    unsupported_version,
)

NAME = "RMV"

_SIGNATURE = b"*rmv"
_WINDOW_LEFT, _WINDOW_TOP = 12, 56  # version 1 measures from the window's corner
_TIMESTAMP, _SHORT_MOVE = 0, 28
_MOUSE = range(1, 8)
_ENDINGS = (15, 16, 17)
_PICTURES = (*range(9, 15), *range(18, 28))


def recognises(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def read(data: bytes) -> Recording:
    cursor = Cursor(NAME, data)
    if cursor.take(len(_SIGNATURE)) != _SIGNATURE:
        raise cursor.damaged(back=len(_SIGNATURE))
    version = cursor.number(2)
    if version == 1:
        lengths = cursor.fields(">4x6HI2x")
        _, program, names, layout, flags, properties, records = map(cursor.section, lengths)
    elif version == 2:
        lengths = cursor.fields(">6x6HI2x")
        program, names, layout, flags, properties, _, records = map(cursor.section, lengths)
    else:
        raise unsupported_version(NAME, version)

    started, width, height, count = layout.fields(">IBBH")
    board = board_of(width, height, layout.pairs(count))
    question_marks, mode = properties.fields(">BxBx")
    checked_mode(NAME, mode)
    side = properties.fields(">2xB")[0] if version == 2 else USUAL_SIDE
    if not side:
        raise properties.damaged(back=1)
    early_flags = [
        Event(0, MouseAction.EARLY_FLAG, column * side + side // 2, row * side + side // 2)
        for column, row in (flags.pairs(flags.number(2)) if flags.at < flags.end else ())
    ]
    events = _events(records, version)
    # Recording starts with the release of the first click.
    first_press = [event._replace(kind=MouseAction.LEFT_DOWN) for event in events[:1]]
    events = early_flags + first_press + events
    name = _player(names)
    origin = Origin(decode_name(program.take(program.end - program.at)), started or None, encoding_of(name))
    return Recording(board, events, side, bool(question_marks), False, mode, decode_name(name), origin)


def _player(names: Cursor) -> bytes:
    """The name, or else the nickname. The fields after them include a secret token."""
    count = names.number(2) if names.at < names.end else 0
    fields = [names.take(names.number()) for _ in range(min(count, 2))]
    return next(filter(decode_name, fields), b"")


def _events(cursor: Cursor, version: int) -> list[Event]:
    events: list[Event] = []
    for _ in range(MAX_EVENTS + 1):
        code = cursor.number()
        if code in _MOUSE:
            ms_and_buttons, x, y = cursor.fields(">Ihh")
            if version == 1:
                x, y = x - _WINDOW_LEFT, y - _WINDOW_TOP
            events.append(Event(ms_and_buttons >> 8, MOUSE_ACTIONS[code - 1], x, y))
        elif code == _SHORT_MOVE and version == 2 and events:
            delay, nibbles = cursor.take(2)
            ms, _kind, x, y = events[-1]
            events.append(
                Event(ms + delay, MouseAction.MOVE, x + _signed(nibbles >> 4), y + _signed(nibbles & 15))
            )
        elif code in _PICTURES:
            cursor.skip(2)
        elif code == _TIMESTAMP and version == 1:
            cursor.skip(4)
        elif code in _ENDINGS:
            return events
        else:
            raise cursor.damaged(back=1)
    raise too_long()


def _signed(nibble: int) -> int:
    return nibble - 16 if nibble > 7 else nibble
