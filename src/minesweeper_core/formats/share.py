"""The code in a `#board=` link: a layout and its start square, in letters and digits only.

    version (1 digit), width, height (2 each), mines, start (3 each), layout, check (5)

All are numbers in base 62. The layout is its rank among all layouts of that size and mine count,
which is as short as a code can be. The header therefore fixes the length, and a cut code is known as such.
"""

import re
from binascii import crc32
from math import comb

from ..messages import InputError, msg
from ..rules.board import Board
from ..rules.grid import MAX_SIDE, grid_of

VERSION = 1

# Chat apps trim a final "-" and read "_" as italics, so base64 will not do.
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_BASE = len(_DIGITS)
_HEADER = (1, 2, 2, 3, 3)
_HEADER_LENGTH = sum(_HEADER)
_CHECK_LENGTH = 5
_MAX_TEXT = 100_000


def encode(board: Board) -> str:
    if board.start is None:
        raise ValueError("a shared board needs a start square")
    width, height, mines = board.size
    fields = zip((VERSION, width, height, mines, board.start), _HEADER, strict=True)
    body = "".join(_written(value, length) for value, length in fields)
    body += _written(_rank(board), _layout_length(width * height, mines))
    return body + _check(body)


def decode(text: str) -> Board:
    """The board of a code, or of a link anywhere in the text."""
    text = re.sub("[\u00ad\u200b-\u200f\u2060\ufeff]", "", text[:_MAX_TEXT])
    link = re.search(r"(?:^|[#&?\s]|%23)board(?:=|%3D)(.*)", text, re.IGNORECASE | re.DOTALL)
    rest = link[1] if link else text.strip().strip("\"'`<>“”.")
    # Mail wraps long lines, so the code may go on after a space.
    pieces = re.split("[^0-9A-Za-z \t\r\n]", rest, maxsplit=1)[0].split()
    if not link and not (pieces and pieces[0][0].isdigit() and "".join(pieces) == "".join(rest.split())):
        raise InputError(msg("This is not a link to a board."))
    code = ""
    for piece in pieces[:100]:
        code += piece
        if _is_intact(code):
            return _board(code)
    if _is_cut(re.split("[\\s&>)\"']", rest.lstrip(), maxsplit=1)[0].rstrip(".…")):
        raise InputError(msg("This board link is cut short. Copy the whole link and try again."))
    raise _altered()


def _is_cut(code: str) -> bool:
    if not set(code) <= set(_DIGITS):
        return False
    if len(code) < _HEADER_LENGTH:
        return True
    # A slip in the header can also promise more than there is. Then undoing it satisfies the check.
    return len(code) < _full_length(code) and not any(
        _is_intact(code[:at] + digit + code[at + 1 :]) for at in range(_HEADER_LENGTH) for digit in _DIGITS
    )


def _altered() -> InputError:
    return InputError(msg("This board link has been altered. Ask for it again."))


def _is_intact(code: str) -> bool:
    """Every version ends in the same check, which tells a newer code from a damaged one."""
    return len(code) > _CHECK_LENGTH and _check(code[:-_CHECK_LENGTH]) == code[-_CHECK_LENGTH:]


def _board(code: str) -> Board:
    if _value(code[0]) > VERSION:
        raise InputError(msg("This board link needs a newer version of the game."))
    if len(code) != _full_length(code):
        raise _altered()
    _, width, height, count, start = _header(code)
    rank = _value(code[_HEADER_LENGTH:-_CHECK_LENGTH])
    if rank >= comb(width * height, count):
        raise _altered()
    mines = _unrank(rank, width * height, count)
    if mines >> start & 1:
        raise _altered()
    return Board(grid_of(width, height), mines, start)


def _header(code: str) -> list[int]:
    return [_value(code[sum(_HEADER[:at]) :][:length]) for at, length in enumerate(_HEADER)]


def _full_length(code: str) -> int:
    """The length that the header promises, or 0 if the header is impossible."""
    version, width, height, mines, start = _header(code)
    if version != VERSION or max(width, height) > MAX_SIDE or max(mines, start) >= width * height:
        return 0
    return _HEADER_LENGTH + _layout_length(width * height, mines) + _CHECK_LENGTH


def _layout_length(area: int, mines: int) -> int:
    layouts, length = comb(area, mines) - 1, 0
    while layouts:
        layouts //= _BASE
        length += 1
    return length


def _rank(board: Board) -> int:
    """The sum of comb(square, k) over the k-th mine, counting from 1: the combinatorial number system."""
    rank, seen, ways = 0, 0, 1  # ways is comb(square, seen)
    for square, is_mine in enumerate(board.grid.spread(board.mines)):
        if is_mine:
            rank += ways * (square - seen) // (seen + 1)
            seen += 1
            ways = ways * (square + 1) // seen
        else:
            ways = ways * (square + 1) // (square + 1 - seen)
    return rank


def _unrank(rank: int, area: int, count: int) -> int:
    mines, ways = 0, comb(area, count)  # ways is comb(square + 1, count)
    for square in reversed(range(area)):
        without = ways * (square + 1 - count) // (square + 1)
        if rank >= without:
            mines |= 1 << square
            rank, ways, count = rank - without, ways - without, count - 1
        else:
            ways = without
    return mines


def _check(body: str) -> str:
    return _written(crc32(body.encode()), _CHECK_LENGTH)


def _written(value: int, length: int) -> str:
    """The last `length` digits of the value."""
    digits = []
    for _ in range(length):
        value, digit = divmod(value, _BASE)
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _value(digits: str) -> int:
    value = 0
    for digit in digits:
        value = value * _BASE + _DIGITS.index(digit)
    return value
