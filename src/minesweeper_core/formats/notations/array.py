"""Metasweeper's and ms_toollib's positions: rows of numbers, where 10 is hidden and 11 is a flag."""

import re
from contextlib import suppress

from ...messages import InputError
from ...rules.text.diagram import margins
from ...rules.text.diagram.lines import listed_rows, read_lines
from ...rules.text.diagram.rows import check_one_board
from ..reading import TEXT, Reading, Request
from .common import NUMBERS, board_of, position_of

NAME = "ms_toollib"

# 12 is known to be safe. After a loss 14 is a wrong flag, and 15 and 16 are mines.
_MEANINGS = NUMBERS | dict.fromkeys(("10", "12", "15", "16"), ".") | dict.fromkeys(("11", "14"), "F")


def read(text: str, _: Request) -> list[Reading]:
    if re.search(r"\[\s*+[\"']", text):
        return []
    lines = read_lines(text)
    rows = listed_rows(text)
    if not rows:
        # Without brackets, 10 and 11 may be coordinates or a size.
        if margins.without_coordinates(bare := margins.without_borders(lines)) != bare:
            return []
        rows = [row for row in bare if not margins.has_word(row.text, set())]
        if len(rows) < 2 or any(len(row.cells) < 2 or len(row.cells) != len(rows[-1].cells) for row in rows):
            return []
    cells = {cell for row in rows for cell in row.cells}
    if not (
        any(len(cell) == 2 for cell in cells) and all(re.fullmatch("[0-9]|1[0-9]", cell) for cell in cells)
    ):
        return []
    check_one_board(rows)
    total, named = margins.stated_total(lines), [(row.line, row.cells) for row in rows]
    position = position_of(named, _MEANINGS, total)
    # Others write 10 for a mine. If every number then fits, nothing would be left to open in the position.
    with suppress(InputError):
        board = board_of(named, NUMBERS | {"10": "*"})
        if total in (None, board.size.mines) and board.grid.dilate(board.safe) == board.grid.everything:
            return [Reading(TEXT, board), Reading(NAME, position)]
    return [Reading(NAME, position)]
