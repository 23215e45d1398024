"""Boards posted to Discord, as emoji names such as `:one:`, each usually hidden in a `||spoiler||`."""

import re

from ...rules.board import Board
from ...rules.grid import mask_of, squares
from ...rules.text.decoding import printable
from ...rules.text.diagram.lines import unknown_character
from ..reading import Reading, Request
from . import diagram

NAME = "Discord"

_COUNTS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_MEANINGS = {
    **{f":{name}:": str(count) for count, name in enumerate(_COUNTS)},
    **dict.fromkeys((":bomb:", ":boom:"), "*"),
    **dict.fromkeys(("", ":blue_square:"), "0"),
    ":triangular_flag_on_post:": "F",
    ":white_large_square:": "⬜",
    ":black_large_square:": "⬛",
}
_SQUARE = r"\|\|([^|]{1,40}+)\|\||(:\w{1,40}+:|\S)"


def read(text: str, request: Request) -> list[Reading]:
    lines, shown = [], []
    for number, line in enumerate(text.split("\n"), 1):
        found = list(re.finditer(_SQUARE, line))
        names = [(each[1] or each[2]).strip(" `") for each in found if each[0] != "`"]
        loose = sum(len(each[0]) == 1 and each[0].isalpha() for each in found)
        # Prose may have an emoji or two of its own.
        if loose and loose >= sum(len(each[0]) > 1 for each in found):
            lines.append("")
            continue
        for name in names:
            if len(name) > 1 and name not in _MEANINGS:
                raise unknown_character(number, printable(name))
        lines.append("".join(_MEANINGS.get(name, name) for name in names))
        shown += [not each[1] for each in found if each[0] != "`"]
    if not any(lines):
        return []
    readings = diagram.read("\n".join(lines), request, NAME)
    board = readings[0].content
    if isinstance(board, Board) and len(shown) == board.grid.area and not all(shown):
        # The area without spoilers is where the player is meant to start.
        opened = board.safe & mask_of(square for square, is_shown in enumerate(shown) if is_shown)
        board.start = next(squares(opened & board.blanks or opened), None)
    return readings
