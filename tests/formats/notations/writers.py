"""Each notation, written from its description with no code of the package.

A board is rows of `*` and counts. A view is rows of counts, `.` for hidden and `F` for a flag.
"""

import json
import string
from base64 import b64encode
from hashlib import sha1
from itertools import groupby

KEYCAPS = {digit: digit + "\ufe0f\u20e3" for digit in "012345678"}
NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]


def spelled(rows, table, gap=""):
    return [gap.join(table.get(each, each) for each in row) for row in rows]


def lines(rows, table, gap=""):
    return "\n".join(spelled(rows, table, gap))


def nested(rows, table):
    return [[table.get(each, each) for each in row] for row in rows]


def bits(board):
    return "".join("01"[each == "*"] for row in board for each in row)


def total(board):
    return bits(board).count("1")


NUMBERS = {digit: int(digit) for digit in "012345678"}
SPACES = dict.fromkeys("012345678", " ")


def framed(rows):
    rule = "+" + "-" * len(rows[0]) + "+"
    return "\n".join([rule, *(f"|{row}|" for row in rows), rule])


def metasweeper(board, view, emoji=False):
    table = KEYCAPS | {"*": "💣", ".": "⬜", "F": "🚩"} if emoji else {".": "U"}
    header = (
        f"# MINESWEEPER-BOARD v0.1\n# Render: {'emoji' if emoji else 'ascii'}\n\ncomment: 10 mines: [real]\n"
    )
    header += f"rows: {len(board)}\ncolumns: {len(board[0])}\nmines: {total(board)}\n"
    return f"{header}\n[real]\n{lines(board, table)}\n\n# seen\n[view]\n{lines(view, table)}\n"


def msonline(board, view):
    def entry(real, seen):
        number = -9 if real == "*" else int(real)
        return number if seen == "." else [number, int(seen != "F"), int(seen == "F"), 0]

    edge = [0] * (len(board[0]) + 2)
    grid = [edge, *([0, *map(entry, real, seen), 0] for real, seen in zip(board, view, strict=True)), edge]
    sizes = {"numRows": len(board), "numCols": len(board[0]), "numMines": total(board)}
    return b64encode(json.dumps({"version": 1, **sizes, "gridObj": grid}).encode()).decode()


def discord(board, zero="||:zero:||", mine="||:bomb:||"):
    table = {str(count): f"||:{name}:||" for count, name in enumerate(NAMES)} | {"0": zero, "*": mine}
    return f"Here are {total(board)} :bomb: for you\n{lines(board, table)}\nGood luck!"


def mbf_hex(board, gap):
    mines = [(x, y) for y, row in enumerate(board) for x, each in enumerate(row) if each == "*"]
    data = bytes([len(board[0]), len(board), 0, len(mines), *(part for mine in mines for part in mine)])
    return data.hex(gap) if gap else data.hex().upper()


def ptt(board):
    width, height = len(board[0]), len(board)
    length = len(str(max(width, height)))
    size = {(9, 9): "1"}.get((width, height), f"{width:0{length}}{height:0{length}}")
    padded = bits(board) + "0000"
    digits = string.digits + string.ascii_lowercase
    return f"b={size}&m=" + "".join(digits[int(padded[at : at + 5], 2)] for at in range(0, width * height, 5))


def tatham(board, view, mode):
    def masked(data, seed):
        stream = b"".join(sha1(seed + str(count).encode()).digest() for count in range(9))
        return bytes(a ^ b for a, b in zip(data, stream, strict=False))

    area, width = len(bits(board)), len(board[0])
    data = int(bits(board) + "0" * (-area % 8), 2).to_bytes((area + 7) // 8)
    if mode == "m":
        first, second = data[: len(data) // 2], data[len(data) // 2 :]
        first = masked(first, second)
        data = first + masked(second, first)
    row, column = divmod("".join(view).index("0"), width)
    return f"{width}x{len(board)}:{column},{row},{mode}{data.hex()[: (area + 3) // 4]}"


def jsminesweeper(board, view):
    alphabet = string.ascii_lowercase + string.ascii_uppercase + string.digits
    groups, at = {}, 0
    for kind, size in zip("012345678I.FO", (10, 7, 5, 5, 4, 3, 3, 1, 1, 4, 10, 8, 1), strict=True):
        groups[kind], at = alphabet[at : at + size], at + size

    def number(value, digits):
        return (number(value // len(digits), digits) + digits[value % len(digits)]) if value else ""

    def reduced(x, y):
        flags = sum(row[max(x - 1, 0) : x + 2].count("F") for row in view[max(y - 1, 0) : y + 2])
        return str(int(view[y][x]) - flags) if view[y][x].isdigit() else view[y][x]

    size = (len(view[0]), len(view), total(board))
    code = "".join(number(value, alphabet).rjust(n, "a") for value, n in zip(size, (2, 2, 4), strict=True))
    for kind, run in groupby(reduced(x, y) for y in range(size[1]) for x in range(size[0])):
        length = len(list(run))
        code += groups[kind] * length if len(groups[kind]) == 1 else number(length, groups[kind])
    return f"https://example.org/JSMinesweeper/?board={'x'.join(map(str, size))}&analysis={code}"


def leetcode(board, view):
    def letter(real, seen):
        return "M" if real == "*" else {"0": "B", ".": "E"}.get(seen, seen)

    return str([list(map(letter, *rows)) for rows in zip(board, view, strict=True)])


def hyperskill(view):
    rule = "—│" + "—" * len(view[0]) + "│"
    rows = [f"{at}│{row}│" for at, row in enumerate(spelled(view, {"0": "/", "F": "*"}), 1)]
    return "\n".join([" │" + "1234567890123"[: len(view[0])] + "│", rule, *rows, rule])


def labelled(view):
    edge = ["   " + "".join(f"{column:3}" for column in range(len(view[0]))), "    " + "---" * len(view[0])]
    rows = list(enumerate(reversed(spelled(view, {".": " ", "F": "#"}, "  "))))[::-1]
    return "\n".join([*edge, *(f"{at:2} | {row} | {at}" for at, row in rows), *edge[::-1]])


BOARDS = {
    "matrix": lambda board, _: str(nested(board, dict.fromkeys(NUMBERS, 0) | {"*": 1})),
    "counts": lambda board, _: json.dumps(nested(board, NUMBERS | {"*": -1}), separators=(",", ":")),
    "an item a line": lambda board, _: json.dumps(nested(board, NUMBERS | {"*": -1}), indent=1),
    "quoted spaces": lambda board, _: json.dumps(spelled(board, SPACES)),
    "quoted spaces, a row a line": lambda board, _: json.dumps(spelled(board, SPACES), indent=2),
    "quoted counts": lambda board, _: json.dumps(spelled(board, {"0": " "}), indent=2),
    "a space an item": lambda board, _: json.dumps(nested(board, SPACES)),
    "framed spaces": lambda board, _: framed(spelled(board, SPACES)),
    "framed counts": lambda board, _: framed(spelled(board, {"0": " "})),
    "metasweeper": metasweeper,
    "metasweeper emoji": lambda board, view: metasweeper(board, view, emoji=True),
    "discord": lambda board, _: discord(board),
    "discord spaces": lambda board, _: discord(board, "||   ||", "||:boom:||"),
    "discord squares": lambda board, _: discord(board, ":blue_square:", ":triangular_flag_on_post:"),
    "spoilers": lambda board, _: lines(board, {k: f"||{v}||" for k, v in (KEYCAPS | {"*": "💣"}).items()}),
    "hex": lambda board, _: mbf_hex(board, " "),
    "hex run": lambda board, _: mbf_hex(board, ""),
    "ptt": lambda board, _: ptt(board),
    "llamasweeper": lambda board, _: "https://llamasweeper.com/#/game/zini-explorer?" + ptt(board),
    "tatham": lambda board, view: tatham(board, view, "m"),
    "tatham link": lambda board, view: "https://example.org/#" + tatham(board, view, "u").replace(":", "%3A"),
    "leetcode": leetcode,
    "minesweeperonline": msonline,
}
# Each with whether it holds the total.
POSITIONS = {
    "quoted": (lambda _, view: json.dumps(nested(view, {".": "?"})), False),
    "crosses": (lambda _, view: lines(view, {"0": ".", ".": "x", "F": "*"}), False),
    "codingame": (lambda _, view: lines(view, {"0": ".", ".": "?", "F": "?"}, " "), False),
    "tatham": (lambda _, view: lines(view, {"0": "-", ".": "?", "F": "*"}), False),
    "two blocks": (lambda _, view: lines(view, KEYCAPS | {"0": "⬛", ".": "⬜", "F": "🚩"}), False),
    "medium squares": (lambda _, view: lines(view, {".": "◼"}, " "), False),
    "framed": (lambda _, view: framed(spelled(view, {"0": " ", ".": "#"})), False),
    "array": (lambda _, view: str(nested(view, NUMBERS | {".": 10, "F": 11})).replace("],", "],\n"), False),
    "bare array": (lambda _, view: lines(view, {".": "10", "F": "11"}, "\t"), False),
    "hyperskill": (lambda _, view: hyperskill(view), False),
    "labelled": (lambda _, view: labelled(view), False),
    "count line": (lambda board, view: f"{total(board)}\n" + lines(view, {".": "x", "F": "!"}, " "), True),
    "mine file": (
        lambda board, view: f"{len(view[0])}x{len(view)}x{total(board)}\n" + lines(view, {".": "H"}),
        True,
    ),
    "metasweeper": (metasweeper, True),
    "metasweeper emoji": (lambda board, view: metasweeper(board, view, emoji=True), True),
    "jsminesweeper": (jsminesweeper, True),
    "leetcode": (leetcode, True),
    "minesweeperonline": (msonline, True),
}
