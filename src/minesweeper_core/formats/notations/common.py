"""What the readers share: turning rows of a notation's names into boards and positions, and refusals."""

import re
from collections.abc import Mapping, Sequence

from ...messages import InputError, msg
from ...rules.board import Board
from ...rules.grid import grid_of
from ...rules.position import Position
from ...rules.text.decoding import printable
from ...rules.text.diagram.lines import unknown_character
from ...rules.text.diagram.rows import wrong_length
from ...rules.text.symbols import read_mines

NUMBERS = {digit: digit for digit in "012345678"}
MSONLINE_START = "eyJ2ZXJzaW9uIj"  # {"version" in base 64

Rows = Sequence[tuple[int, Sequence[str]]]  # each row's line number, and the names of its squares


def position_of(rows: Rows, meanings: Mapping[str, str], total: int | None = None) -> Position:
    return Position(len(rows[0][1]), "".join(_translated(rows, meanings)), total)


def board_of(rows: Rows, meanings: Mapping[str, str]) -> Board:
    """`meanings` turns each sign into `*`, `.` or a digit. The digits must agree with the mines."""
    above = "\n" * (rows[0][0] - 1)  # so that an error names the right line
    return Board(*read_mines(above + "\n".join(_translated(rows, meanings))))


def _translated(rows: Rows, meanings: Mapping[str, str]) -> list[str]:
    first, width = rows[0][0], len(rows[0][1])
    for line, names in rows:
        for name in names:
            if name not in meanings:
                raise unknown_character(line, printable(name, 30) or name[:1])
        if len(names) != width:
            raise wrong_length(line, len(names), first, width)
    grid_of(width, len(rows))  # refuses a size beyond the limit
    return ["".join(meanings[name] for name in names) for _, names in rows]


def cut_short(name: str) -> InputError:
    return InputError(msg("This text from {source} is cut short. Copy all of it and try again.", source=name))


def altered(name: str) -> InputError:
    return InputError(msg("This text from {source} is damaged: its parts do not agree.", source=name))


def no_layout() -> InputError:
    return InputError(
        msg("This link or ID holds no layout or position. Export the game there, or paste its rows.")
    )


def pieces(text: str) -> list[str]:
    """The letters and digits that a text starts with, and those that mail may have wrapped to later lines."""
    return re.split(r"[^0-9A-Za-z\n]", re.sub(r" ?\n[> ]*+", "\n", text), maxsplit=1)[0].split("\n")


def unwrapped(text: str, length: int, name: str) -> str:
    """The code of a known length that the text starts with."""
    code = ""
    for piece in pieces(text):
        code += piece
        if len(code) >= length or not piece:
            break
    if len(code) != length:
        raise cut_short(name) if len(code) < length else altered(name)
    return code
