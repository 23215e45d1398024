"""EVF, the replays of Metasweeper. Versions 0 to 4 are read, and 4 is written."""

import struct

from ..rules.grid import grid_of
from ..stats.figures import GameFigures
from .cursor import Cursor
from .limits import MAX_EVENTS, too_long
from .recording import (
    MOUSE_ACTIONS,
    PROGRAM,
    USUAL_SIDE,
    Event,
    MouseAction,
    Origin,
    Recording,
    board_of_bits,
    checked_mode,
    damaged,
    decode_name,
    encoding_of,
    unsupported_version,
)

NAME = "EVF"
NEWEST = 4

_HEADER = ">BBBBBHBHH"
_WON, _NO_FLAGS, _CONVERTED = 0x80, 0x10, 0x08
_MARKS_OFF = 0x80
_LATEST_START = 2**32  # seconds; a later one is damage
_SIDES = range(5, 256)
_MOUSE = range(1, 13)
_END, _WAIT, _NUMBER_METRIC, _TEXT_METRIC = 0, 255, 200, 201
_OUTCOMES = (81, 82, 83, 99)
_PICTURES = range(100, 122)


def recognises(data: bytes) -> bool:
    """There is no signature, so this asks whether the header makes sense, in any likely version."""
    if len(data) < 24 or data[0] > 8:
        return False
    summary = data[1]
    # Versions before 3 lack the byte of settings.
    height, width, mines, side = struct.unpack_from(">BBHB", data, 3 if data[0] >= 3 else 2)
    return summary & 0x07 == 0 and mines < width * height and side in _SIDES


def read(data: bytes) -> Recording:
    cursor = Cursor(NAME, data)
    version = cursor.number()
    if version > NEWEST:
        raise unsupported_version(NAME, version)
    summary = cursor.number()
    # The bit for question marks is ignored: the programs that write it disagree on its sense.
    cursor.skip(version >= 3)
    sizes_at = cursor.at
    height, width, count, side, mode, _ = cursor.fields(">BBHBHH")
    grid = grid_of(width, height)
    checked_mode(NAME, mode)
    if side not in _SIDES:
        raise damaged(NAME, sizes_at + 4)
    if version < 4:
        cursor.skip(3)  # the time
        program, player, _, _, start, *_ = [cursor.string() for _ in range(8 if version >= 2 else 7)]
        microseconds = int(start) if start.isdigit() and len(start) < 19 else 0
    else:
        (microseconds,) = cursor.fields(">6xQ8x")  # between the time and country, and the end
        program, *_, player, _, _ = [cursor.string() for _ in range(6 if summary & _CONVERTED else 4)]
        cursor.skip(cursor.number(2))  # the device
    length = (grid.area + 7) // 8
    board = board_of_bits(grid, cursor.number(length), 8 * length)
    if board.size.mines != count:
        raise damaged(NAME, sizes_at + 2)
    events = _absolute_events(cursor) if version < 4 else _relative_events(cursor)
    origin = Origin(decode_name(program), microseconds / 1e6 or None, encoding_of(player))
    return Recording(board, events, side, mode=mode, player=decode_name(player), origin=origin)


def _absolute_events(cursor: Cursor) -> list[Event]:
    events: list[Event] = []
    for _ in range(MAX_EVENTS + 1):
        code = cursor.number()
        if code in (0, 255):  # the end, with a checksum or without
            return events
        if code not in _MOUSE:
            raise cursor.damaged(back=1)
        ms_high, ms_low, x, y = cursor.fields(">BHHH")
        events.append(Event(ms_high << 16 | ms_low, MOUSE_ACTIONS[code - 1], x, y))
    raise too_long()


def _relative_events(cursor: Cursor) -> list[Event]:
    for _ in range(cursor.number(2)):  # the names of custom metrics
        cursor.string()
    events: list[Event] = []
    ms = x = y = 0
    for _ in range(MAX_EVENTS + 1):
        code = cursor.number()
        if code in _MOUSE:
            delay, right, down = cursor.fields(">Bhh")
            ms, x, y = ms + delay, x + right, y + down
            events.append(Event(ms, MOUSE_ACTIONS[code - 1], x, y))
        elif code == _END:
            return events
        elif code == _WAIT:
            ms += cursor.number(2)
        elif code in _OUTCOMES:
            ms += cursor.number()
        elif code in _PICTURES:
            ms += cursor.fields(">B2x")[0]
        elif code == _NUMBER_METRIC:
            ms += cursor.fields(">B10x")[0]
        elif code == _TEXT_METRIC:
            ms += cursor.fields(">B2x")[0]
            cursor.string()
        else:
            raise cursor.damaged(back=1)
    raise too_long()


def write(recording: Recording, figures: GameFigures, started: float | None = None) -> bytes:
    """The events must be plain ones, in order of time. `started` serves if the origin has no time."""
    if recording.side not in _SIDES:
        recording = recording.scaled(USUAL_SIDE)
    board = recording.board
    width, height, mines = board.size
    # The bits for "official" and "fair" stay clear, since nothing here can vouch for a game.
    summary = (_WON if figures.won else 0) | (0 if figures.right else _NO_FLAGS)
    programs = [PROGRAM]
    if origin := recording.origin:
        summary |= _CONVERTED
        programs = [origin.program, PROGRAM, origin.encoding]
    times = (origin and origin.started, started)
    start = next((round(1e6 * time) for time in times if time and 0 < time < _LATEST_START), 0)
    header = (NEWEST, summary, _MARKS_OFF, height, width, mines, recording.side, recording.mode, figures.bbbv)
    bitmap_length = (board.grid.area + 7) // 8
    bits = f"{board.mines:0{8 * bitmap_length}b}"[::-1]
    return b"".join(
        (
            struct.pack(_HEADER, *header),
            struct.pack(">I2sQQ", figures.ms, b"XX", start, start + 1000 * figures.ms),
            *(text.encode() + b"\0" for text in (*programs, recording.player, "", "")),
            bytes(2),  # no device
            int(bits, 2).to_bytes(bitmap_length),
            bytes(2),  # no custom metrics
            _records(recording),
            bytes([_END]),
            bytes(2),  # no checksum
        )
    )


def _records(recording: Recording) -> bytes:
    right, bottom = recording.board.width * recording.side, recording.board.height * recording.side
    events = recording.events
    # ms_toollib wants a movement or one of these presses first.
    if not events or events[0].kind not in (MouseAction.MOVE, MouseAction.LEFT_DOWN, MouseAction.RIGHT_DOWN):
        events = [
            events[0]._replace(kind=MouseAction.MOVE) if events else Event(0, MouseAction.MOVE, 0, 0),
            *events,
        ]
    records = bytearray()
    last_ms, last_x, last_y = events[0].ms, 0, 0
    for ms, kind, x, y in events:
        if not (0 <= x < right and 0 <= y < bottom):
            x, y = right, bottom
        delay = ms - last_ms
        while delay > 0xFF:
            wait = min(delay, 0xFFFF)
            records += struct.pack(">BH", _WAIT, wait)
            delay -= wait
        records += struct.pack(">BBhh", MOUSE_ACTIONS.index(kind) + 1, delay, x - last_x, y - last_y)
        last_ms, last_x, last_y = ms, x, y
    return bytes(records)
