"""LeetCode's boards: lists of quoted letters. `B` is an opened blank there, and `E` a hidden safe square."""

import re

from ...messages import InputError
from ...rules.text.diagram.lines import listed_rows
from ..reading import Reading, Request, Want
from .common import NUMBERS, board_of, position_of

NAME = "LeetCode"

_BOARD = NUMBERS | {"M": "*", "X": "*", "E": ".", "B": "."}
_POSITION = NUMBERS | {"M": ".", "X": ".", "E": ".", "B": "0"}


def read(text: str, request: Request) -> list[Reading]:
    # Other programs write M for a mine too, among dots or zeros.
    if not re.search(r"\[\s*+\[\s*+[\"']", text) or re.search(r"([\"'])[-0._ *?#F]\1", text):
        return []
    rows = [(row.line, row.cells) for row in listed_rows(text)]
    used = {cell for _, cells in rows for cell in cells}
    is_certain = bool(used & {"E", "M"})
    if not (is_certain or used >= {"B", "X"}):
        return []
    try:
        board = board_of(rows, _BOARD)
    except InputError:
        if is_certain:
            raise
        return []  # not LeetCode's: in other programs B is a bomb, and X a hidden square
    position = position_of(rows, _POSITION, board.size.mines)
    if position.opened and board.safe & ~position.opened:
        return [Reading(NAME, position), Reading(NAME, board)]
    return [Reading(NAME, position if request.want is Want.POSITION and position.opened else board)]
