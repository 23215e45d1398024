"""Metasweeper's `.board` files and clipboard text: a header, then `[real]`, `[view]` or both."""

import re

from ...rules.text.diagram.lines import second_board
from ..reading import Reading, Request
from .common import NUMBERS, Rows, altered, board_of, cut_short, position_of

NAME = "Metasweeper"

_REAL = NUMBERS | dict.fromkeys("*💣", "*")
_VIEW = NUMBERS | dict.fromkeys("U?X@⬜❓💥💣", ".") | dict.fromkeys("F#🚩❌", "F")


def read(text: str, _: Request) -> list[Reading]:
    header: dict[str, int] = {}
    sections: dict[str, list[tuple[int, str]]] = {}
    rows: list[tuple[int, str]] | None = None
    for number, line in enumerate(text.split("\n"), 1):
        bare = "".join(line.split())
        if bare.lower() in ("[real]", "[view]"):
            if bare.lower() in sections:
                raise second_board(number)
            rows = sections[bare.lower()] = []
        elif bare and rows is not None and len(rows) < header.get("rows", 0):
            rows.append((number, bare))  # it may begin with "#", for a wrong flag
        elif field := re.fullmatch("(rows|columns|mines):([0-9]{1,5})", bare.lower()):
            header[field[1]] = int(field[2])
        elif rows and len(bare) == len(rows[0][1]) and set(bare) <= {*_REAL, *_VIEW} and bare[0] != "#":
            raise altered(NAME)  # a row too many
    if not header.get("rows"):
        return []
    for rows in sections.values():
        _check_size(rows, header)

    readings = []
    total = header.get("mines")
    if "[real]" in sections:
        board = board_of(sections["[real]"], _REAL)
        if total not in (None, board.size.mines):
            raise altered(NAME)
        total = board.size.mines
        readings.append(Reading(NAME, board))
    if "[view]" in sections:
        readings.append(Reading(NAME, position_of(sections["[view]"], _VIEW, total)))
    return readings


def _check_size(rows: Rows, header: dict[str, int]) -> None:
    if len(rows) < header["rows"]:
        raise cut_short(NAME)
    if header.get("columns") not in (None, *(len(row) for _, row in rows)):
        raise altered(NAME)
