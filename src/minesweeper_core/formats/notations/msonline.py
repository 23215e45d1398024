"""The Export text of minesweeperonline.com: base 64 of a JSON object that holds a game in progress."""

import json
import re
from base64 import b64decode
from typing import Any

from ..reading import Reading, Request
from .common import MSONLINE_START, NUMBERS, altered, board_of, cut_short, position_of

NAME = "minesweeperonline.com"


def read(text: str, _: Request) -> list[Reading]:
    # Mail wraps it and may quote it.
    code = re.split(
        r"[^0-9A-Za-z+/]", re.sub(r" ?\n[> ]*+(?=\S)", "", text[text.index(MSONLINE_START) :]), maxsplit=1
    )[0]
    try:
        game, _end = json.JSONDecoder().raw_decode(b64decode(code + "A" * (-len(code) % 4)).decode("latin-1"))
    except (ValueError, RecursionError):
        raise cut_short(NAME) from None
    if "gridObj" not in game:
        return []
    try:
        # The grid has a border of one entry all round.
        rows = [[_square(entry) for entry in row[1:-1]] for row in game["gridObj"][1:-1]]
        stated = game["numCols"], game["numRows"], game["numMines"]
    except (KeyError, TypeError, ValueError):
        raise altered(NAME) from None
    if not (rows and rows[0]):
        raise altered(NAME)
    board = board_of([(1, [real for real, _seen in row]) for row in rows], NUMBERS | {"*": "*"})
    if board.size != stated:
        raise altered(NAME)
    view = [(1, [seen for _real, seen in row]) for row in rows]
    position = position_of(view, NUMBERS | {"F": "F", ".": ".", "*": "."}, stated[2])
    return [Reading(NAME, board), *[Reading(NAME, position)] * bool(position.opened)]


def _square(entry: Any) -> tuple[str, str]:
    """What it is, and what the player sees. A number below zero is a mine, and a bare number is hidden."""
    number, is_open, is_flagged = entry[:3] if isinstance(entry, list) else (entry, False, False)
    real = "*" if number < 0 else str(number)
    return real, real if is_open else "F" if is_flagged else "."
