"""One small game in every format, laid out by writers that share no code with the package."""

import math
import struct

ROWS = ["...*.", ".....", "*....", "....*"]
WIDTH, HEIGHT = 5, 4
MINES = [(3, 0), (0, 2), (4, 3)]

# Milliseconds, kind, column and row. A flag, a chord with both buttons, and three openings that win.
GAME = [
    (0, "lc", 0, 0),
    (0, "lr", 0, 0),
    (200, "mv", 2, 0),
    (500, "rc", 3, 0),
    (600, "rr", 3, 0),
    (1000, "lc", 2, 1),
    (1010, "rc", 2, 1),
    (1100, "lr", 2, 1),
    (1110, "rr", 2, 1),
    (70_000, "lc", 4, 0),
    (70_100, "lr", 4, 0),
    (70_200, "mc", 3, 1),
    (70_300, "mr", 3, 1),
    (300_000, "lc", 0, 3),
    (300_250, "lr", 0, 3),
]
FIGURES = {"ms": 300_250, "bbbv": 6, "bbbv_solved": 6, "left": 3, "right": 1, "double": 2, "won": True}

CODES = {kind: code for code, kind in enumerate("mv lc lr rc rr mc mr pf cc l r m".split(), 1)}  # noqa: SIM905


def pixels(game, side):
    return [(ms, kind, column * side + 3, row * side + 5) for ms, kind, column, row in game]


def mbf():
    return bytes([WIDTH, HEIGHT, 0, len(MINES), *(part for mine in MINES for part in mine)])


def rawvf(game=GAME, header="Player: Ann\n", side=16):
    rows = "\n".join(ROWS).replace(".", "0")
    events = "".join(f"{ms / 1000:.2f} {kind} 9 9 ({x} {y}) (l)\n" for ms, kind, x, y in pixels(game, side))
    text = f"RawVF_Version: Rev5\n{header}Width: 5\nHeight: 4\nBoard:\n{rows}\nEvents:\n0.00 start\n"
    return f"{text}{events}number1 2 2\nwon\n".encode()


def avf(game=GAME, name=b"Ann", marks=False, version=52, width=WIDTH):
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 145, "mc": 33, "mr": 65, "sc": 11}
    data = bytes([version, 9, 9, 9, 9, 6, width - 1, HEIGHT - 1, 0, len(MINES)])
    data += b"".join(bytes([row + 1, column + 1]) for column, row in MINES)
    data += b"7[x7" + bytes([17 if marks else 127, 7]) + b"[3|W5H4M3|1.2.2020.10:00:00:000|B6T9,99]777"
    for ms, kind, x, y in pixels(game, 16):
        seconds = ms // 1000 + 1
        data += bytes([codes[kind], x >> 8, seconds & 255, x & 255, ms % 1000 // 10, 0, seconds >> 8, y])
    trailer = b"123cs=" + b"\r" * 17 + b"RealTime: 1.00\rSkin: 1\r" + name + b"\rThe banner"
    return data + bytes(8) + trailer


def rmv(version, game=GAME, name=b"Ann", mode=0, flags=()):
    side = 16 if version == 1 else 24
    events = b"\0four" if version == 1 else b""
    for ms, kind, x, y in pixels(game[1:], side):
        left, top = (12, 56) if version == 1 else (0, 0)
        events += bytes([CODES[kind]]) + ms.to_bytes(3) + struct.pack(">Bhh", 0, x + left, y + top)
        events += bytes([18, 0, 0]) + (bytes([28, 5, 0xE7]) if version == 2 else b"")
    sections = [
        b"A program",
        b"\0\4" + bytes([len(name)]) + name + b"\4nick\0\6secret",
        bytes(4) + mbf(),
        struct.pack(">H", len(flags)) + b"".join(map(bytes, flags)) if flags else b"",
        bytes([0, 0, mode, 3]) + (bytes([6, 0, side]) if version == 2 else b""),
    ]
    sections = [b"NAME:Ann#", *sections] if version == 1 else [*sections, bytes(2)]
    events += bytes([16]) + bytes(8)
    lengths = struct.pack(">6HIH", *map(len, sections), len(events), 2)
    start = b"*rmv" + struct.pack(">H", version) + bytes(4 if version == 1 else 6)
    return start + lengths + b"".join(sections) + events + b"ck"


def evf(version, game=GAME, name=b"Ann", mode=0, side=20):
    bitmap = int("".join(ROWS).replace(".", "0").replace("*", "1") + "0000", 2).to_bytes(3)
    summary = 0x80 if version <= 3 else 0x88
    data = struct.pack(">BBBBBHBHH", version, summary, 0, HEIGHT, WIDTH, len(MINES), side, mode, 6)
    if version <= 3:
        data = data if version == 3 else data[:2] + data[3:]
        data += bytes(3) + b"A program\0" + name + b"\0\0\0001600000000000000\0002\0XX\0"
        data += (b"device\0" if version >= 2 else b"") + bitmap
        for ms, kind, x, y in pixels(game, side):
            data += bytes([CODES[kind]]) + ms.to_bytes(3) + struct.pack(">HH", x, y)
        return data + bytes(33)
    data += bytes(4) + b"XX" + bytes(16) + b"A program\0A converter\0utf-8\0" + name + b"\0\0\0\0\2id"
    data += bitmap + b"\0\1metric\0"
    last = (0, 0, 0)
    for ms, kind, x, y in pixels(game, side):
        delay = ms - last[0]
        if delay > 255:
            # Every other kind of record carries a part of the delay.
            data += bytes([100, 1, 0, 0, 200, 1, *bytes(10), 201, 1, 0, 0, 65, 0, 81, 1])
            waits, delay = divmod(delay - 4, 250)
            data += b"".join(
                struct.pack(">BH", 255, 250 * min(waits - at, 200)) for at in range(0, waits, 200)
            )
        data += struct.pack(">BBhh", CODES[kind], delay, x - last[1], y - last[2])
        last = (ms, x, y)
    return data + bytes([82, 0, 0, 0, 0])


def mvf(year, key=4321):
    """2005 is version 0.97, and 2008 its hacked build."""
    early = year in (2005, 2008)
    data = (b"\x11Minesweeper Clone\x092004-%d" % year).ljust(74 if early else 71, b"-")
    data += struct.pack(">BBHBBBBB", 3, 4, 2010, 5, 6, 7, 4, 1) + bytes(13 if early else 3)
    data += bytes([0, WIDTH, HEIGHT, 0, len(MINES), *(part + 1 for mine in MINES for part in mine)])
    data += b"\3Ann" + key.to_bytes(2) + len(GAME).to_bytes(3)
    a, b = math.sqrt(key), math.sqrt(key + 1000)
    c, d = math.sqrt(a + 1000), math.sqrt(b + 1000)
    values = [math.cos(c + 1000), math.sin(b**0.5), math.cos(c), math.sin(a**0.5 + 1000), math.cos(d)]
    digits = "".join(f"{abs(value):.8f}"[2:] for value in values + [math.sin(d)] * (not early))
    places = [at for digit in "0123456789" for at, each in enumerate(digits) if each == digit]
    held = 0
    for ms, kind, x, y in pixels(GAME, 16):
        held ^= 0 if kind == "mv" else {"r": 1, "m": 2, "l": 4}[kind[0]]
        if early:
            plain = held | y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        else:
            plain = held | y + 32 << 3 | x + 32 << 14 | ms << 25
        scrambled = sum((plain >> bit & 1) << place for bit, place in enumerate(places))
        data += scrambled.to_bytes(len(places) // 8, "little")
    return data + bytes(32)


def old_mvf(tail):
    """Version 0.96, which has only the standard sizes. The release that wins is left out."""
    data = bytes([8, 8, 0, 1, 1, 0, 0, 0])
    states = [(0, 0, 1, 99), (0, 0, 0, 99), (0, 50, 4, 20), (0, 60, 0, 20), (1, 20, 1, 5)]
    for seconds, hundredths, held, x in states:
        data += struct.pack(">BBBHHx", seconds, hundredths, held, x, 5)
    name = b"Ann".ljust(100)
    return data + b"\0\1\x19" + {125: name + b"c" * 22, 113: name + b"7" * 10, 13: b"7" * 10}[tail]


REPLAYS = {
    "game.avf": avf(),
    "v1.rmv": rmv(1),
    "v2.rmv": rmv(2),
    "v0.evf": evf(0),
    "v2.evf": evf(2),
    "early.mvf": mvf(2005),
    "late.mvf": mvf(2007),
    "v3.evf": evf(3),
    "v4.evf": evf(4),
    "game.rawvf": rawvf(),
}
BOARDS = {"board.mbf": mbf(), "board.txt": "\n".join(ROWS).encode()}
FILES = REPLAYS | BOARDS
