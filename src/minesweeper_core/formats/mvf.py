"""MVF, the replays of Minesweeper Clone, in its three layouts. They hold samples of the mouse, not events."""

from collections.abc import Iterable, Iterator
from math import cos, sin, sqrt

from .cursor import Cursor
from .limits import MAX_EVENTS, too_long
from .recording import (
    CHEAT,
    DENSITY,
    KNOWN_LAYOUT,
    STANDARD,
    Event,
    MouseAction,
    Origin,
    Recording,
    board_of,
    cut_short,
    decode_name,
    encoding_of,
    moment,
    unsupported_version,
)

NAME = "MVF"

_PROGRAM = "Minesweeper Clone"
_SIGNATURE, _NO_BANNER = b"\x11\x4d", b"\0\0"
_YEAR_DIGIT = 27  # the last of the banner's "2004-2005"
_MODES = {1: STANDARD, 2: DENSITY, 3: KNOWN_LAYOUT, 4: CHEAT}
_OLD_SIZES = (b"\x08\x08", b"\x10\x10", b"\x1e\x10")
_SHORTEST_TAIL = 13
_LEFT, _MIDDLE, _RIGHT = 1, 2, 4
_PRESSES = {_LEFT: MouseAction.LEFT_DOWN, _RIGHT: MouseAction.RIGHT_DOWN, _MIDDLE: MouseAction.MIDDLE_DOWN}
_RELEASES = {_LEFT: MouseAction.LEFT_UP, _RIGHT: MouseAction.RIGHT_UP, _MIDDLE: MouseAction.MIDDLE_UP}

Sample = tuple[int, int, int, int]  # milliseconds, the buttons held, x and y


def recognises(data: bytes) -> bool:
    if data.startswith(_SIGNATURE):
        return True
    if data.startswith(_NO_BANNER) and len(data) > 40:
        month, day, century, _, hour, _, _, level, mode = data[7:16]
        return 1 <= month <= 12 and day <= 31 and century == 7 and hour < 24 and level <= 5 and mode in _MODES
    # The oldest layout has no signature, and starts as an MBF file does.
    mines = int.from_bytes(data[2:4])
    return data.startswith(_OLD_SIZES) and 0 < mines < 256 and len(data) >= 14 + 2 * mines + _SHORTEST_TAIL


def read(data: bytes) -> Recording:
    if data.startswith(_NO_BANNER):
        return _read_scrambled(Cursor(NAME, data, 7), is_097=True)
    if not data.startswith(_SIGNATURE):
        return _read_old(Cursor(NAME, data))
    digit = Cursor(NAME, data, _YEAR_DIGIT).take(1)
    if digit in b"67":
        return _read_scrambled(Cursor(NAME, data, 71), is_097=False)
    if digit not in b"58":
        raise unsupported_version(NAME, decode_name(data[_YEAR_DIGIT - 3 : _YEAR_DIGIT + 1]))
    recording = _read_scrambled(Cursor(NAME, data, 74), is_097=True)
    # A hacked build of Clone shows the mines beforehand, so its games count as cheated.
    return recording._replace(mode=KNOWN_LAYOUT) if digit == b"8" else recording


def _read_scrambled(cursor: Cursor, *, is_097: bool) -> Recording:
    month, day, year, hour, minute, second, _, mode = cursor.fields(">BBHBBBBB")
    cursor.skip(13 if is_097 else 3)  # the figures, which we work out ourselves
    marks, width, height, count = cursor.fields(">BBBH")
    board = board_of(width, height, ((column - 1, row - 1) for column, row in cursor.pairs(count)))
    name = cursor.take(cursor.number())
    key, count, size = cursor.number(2), cursor.number(3), 5 if is_097 else 6
    if count > MAX_EVENTS:
        raise too_long()
    samples = map(_sample_097 if is_097 else _sample_2006, _unscrambled(cursor.take(count * size), key, size))
    origin = Origin(_PROGRAM, moment(year, month, day or 1, hour, minute, second), encoding_of(name))
    return Recording(
        board,
        _events(samples),
        question_marks=bool(marks),
        mode=_MODES.get(mode, STANDARD),
        player=decode_name(name),
        origin=origin,
    )


def _unscrambled(data: bytes, key: int, size: int) -> Iterator[int]:
    """Each sample as one number, with its bits in their plain order."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))[:size]
    digits = "".join(f"{round(abs(value) * 10**8):08}"[:8] for value in values)
    order = sorted(range(8 * size), key=digits.__getitem__)
    # For each byte of a sample, the plain bits that each of its values stands for.
    tables = [[0] for _ in range(size)]
    for place in range(8 * size):
        plain = 1 << order.index(place)
        tables[place // 8] += [bits | plain for bits in tables[place // 8]]
    for at in range(0, len(data), size):
        yield sum(map(list.__getitem__, tables, data[at : at + size]))


def _held_buttons(bits: int) -> int:
    return (_RIGHT if bits & 1 else 0) | bits & _MIDDLE | (_LEFT if bits & 4 else 0)


def _sample_097(bits: int) -> Sample:
    return (
        1000 * (bits >> 28 & 1023) + 10 * (bits >> 21 & 127),
        _held_buttons(bits),
        bits >> 12 & 511,
        bits >> 3 & 511,
    )


def _sample_2006(bits: int) -> Sample:
    return bits >> 25 & 0x3FFFFF, _held_buttons(bits), (bits >> 14 & 2047) - 32, (bits >> 3 & 2047) - 32


def _read_old(cursor: Cursor) -> Recording:
    width, height, count = cursor.fields(">BBH")
    board = board_of(width, height, cursor.pairs(count))
    (marks,) = cursor.fields(">Bx")
    tail = Cursor(NAME, cursor.data, _old_tail(cursor))
    samples_end = tail.at
    seconds, hundredths = tail.fields(">HB")
    if seconds > 999 or hundredths > 99:
        raise tail.damaged(back=3)
    name = tail.take(100).rstrip(b" \0") if tail.end - samples_end > _SHORTEST_TAIL else b""
    final = 1000 * seconds + 10 * hundredths
    samples: list[Sample] = []
    while cursor.at + 8 <= samples_end and len(samples) <= MAX_EVENTS:
        seconds, hundredths, held, x, y = cursor.fields(">BBBHHx")
        ms = 1000 * seconds + 10 * hundredths
        if ms > final or (samples and ms < samples[-1][0]):
            break
        samples.append((ms, held, x, y))
    if not samples:
        raise cursor.damaged()
    # The last release is not always recorded.
    samples.append((final, 0, *samples[-1][2:]))
    origin = Origin(_PROGRAM, None, encoding_of(name))
    return Recording(
        board, _events(samples), question_marks=bool(marks), player=decode_name(name), origin=origin
    )


def _old_tail(cursor: Cursor) -> int:
    """Where the final time is. The tail ends in 22 check bytes, or in 10 digits with or without a name."""
    data = cursor.data
    if not (data[-1:].isdigit() or data[-22:-21].isdigit()):
        length = 125
    else:
        length = 113 if data[-13:-10] == b"   " else _SHORTEST_TAIL
    if len(data) - length < cursor.at:
        raise cut_short(NAME)
    return len(data) - length


def _events(samples: Iterable[Sample]) -> list[Event]:
    events: list[Event] = []
    place, before = None, 0
    for ms, held, x, y in samples:
        if (x, y) != place:
            events.append(Event(ms, MouseAction.MOVE, x, y))
        if held != before:
            events += [Event(ms, kind, x, y) for button, kind in _PRESSES.items() if button & held & ~before]
            events += [Event(ms, kind, x, y) for button, kind in _RELEASES.items() if button & before & ~held]
        if len(events) > MAX_EVENTS:
            raise too_long()
        place, before = (x, y), held
    return events
