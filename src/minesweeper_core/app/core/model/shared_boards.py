"""A board that the game did not deal gets a slot of its own, so that no game in progress is touched."""

from binascii import crc32

from ....rules.board import Board
from .slots import SHARED, Slot


def slot_of(board: Board, purpose: str = "") -> Slot:
    fingerprint = crc32(f"{board.mines:x} {board.start} {purpose}".encode())
    return Slot(SHARED, board.size, f"{fingerprint:08x}")
