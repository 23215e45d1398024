"""MBF: a width, a height and the mines' positions. It has no signature and no moves."""

import struct

from ..rules.board import Board
from ..rules.grid import squares
from .cursor import Cursor
from .recording import board_of

NAME = "MBF"


def recognises(data: bytes) -> bool:
    return (
        len(data) == 4 + 2 * int.from_bytes(data[2:4])
        and max(data[4::2], default=0) < data[0]
        and max(data[5::2], default=0) < data[1]
    )


def read(data: bytes) -> Board:
    cursor = Cursor(NAME, data)
    width, height, count = cursor.fields(">BBH")
    positions = cursor.pairs(count)
    if cursor.at != cursor.end:
        raise cursor.damaged()
    return board_of(width, height, positions)


def write(board: Board) -> bytes:
    positions = b"".join(bytes(board.grid.position(square)) for square in squares(board.mines))
    return struct.pack(">BBH", *board.size) + positions
