"""Game IDs of Simon Tatham's Mines: `WxH:X,Y,mHEX`, with the first click and a scrambled bitmap."""

import re
from hashlib import sha1

from ...rules.grid import grid_of
from ..reading import Reading, Request
from ..recording import board_of_bits
from .common import altered, cut_short, no_layout, unwrapped

NAME = "Tatham"

_SIZE = r"(?<![0-9])([0-9]{1,3})x([0-9]{1,3})(?:[a-zA-Z][a-zA-Z0-9]{0,20})?"


def read(text: str, _: Request) -> list[Reading]:
    text = re.sub("%([0-9a-fA-F]{2})", lambda escape: chr(int(escape[1], 16)), text)
    found = re.search(_SIZE + r":(?:([0-9]{1,3}),([0-9]{1,3}),)?([mu])", text)
    if not found:
        if re.search(_SIZE + r"(#\S|:r[0-9])", text):  # a seed, which only that program can deal from
            raise no_layout()
        if re.search(_SIZE + r":[0-9]{1,3},", text):
            raise cut_short(NAME)
        return []
    grid = grid_of(int(found[1]), int(found[2]))
    digits = unwrapped(text[found.end() :], -(-grid.area // 4), NAME)
    if not re.fullmatch("[0-9a-fA-F]+", digits):
        raise altered(NAME)
    data = bytes.fromhex(digits + "0" * (len(digits) % 2))
    if found[5] == "m":
        data = _unscrambled(data, grid.area)
    board = board_of_bits(grid, int.from_bytes(data), 8 * len(data))
    if found[3]:
        board.start = grid.square(int(found[3]), int(found[4]))
        if board.mines >> board.start & 1:
            raise altered(NAME)
    return [Reading(NAME, board)]


def _unscrambled(data: bytes, bits: int) -> bytes:
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    spare = -bits % 8
    second = _masked(second, first)
    second = second[:-1] + bytes([second[-1] >> spare << spare])
    return _masked(first, second) + second


def _masked(data: bytes, seed: bytes) -> bytes:
    blocks = (sha1(b"%s%d" % (seed, count), usedforsecurity=False) for count in range(len(data) // 20 + 1))
    return bytes(
        byte ^ mask for byte, mask in zip(data, b"".join(each.digest() for each in blocks), strict=False)
    )
