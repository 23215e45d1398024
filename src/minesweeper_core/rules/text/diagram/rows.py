"""Finds the rectangle of squares in a text, and refuses one that may be damaged."""

import re
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from ....messages import InputError, msg
from ...grid import Grid, grid_of
from . import margins
from .lines import Row, read_lines, second_board, uneven, unknown_character


class Rectangle(NamedTuple):
    """Rows of equal length, and the mine total if the text around them gives one."""

    rows: list[Row]
    total: int | None

    @property
    def grid(self) -> Grid:
        return grid_of(len(self.rows[0].squares), len(self.rows))

    @property
    def characters(self) -> str:
        return "".join(row.squares for row in self.rows)

    def line_of(self, square: int) -> int:
        return self.rows[square // self.grid.width].line


def read_rectangle(text: str, alphabet: str) -> Rectangle:
    """Titles, notes, borders and coordinates are left out. All else must be in the alphabet."""
    everything = margins.without_borders(read_lines(text))
    lines = [row for row in everything if margins.named_total(row) is None]
    rows, total = _under_bare_total(lines, set(alphabet)) or (_rows(lines, set(alphabet)), None)
    for row in everything:
        if rows[0].line < row.line < rows[-1].line and margins.named_total(row) is not None:
            raise second_board(row.line)
    outside = [row for row in everything if not rows[0].line <= row.line <= rows[-1].line]
    return Rectangle(rows, margins.stated_total(outside, rows) if total is None else total)


def wrong_length(line: int, found: int, other: int, width: int) -> InputError:
    return InputError(
        msg(
            "Line {line} has a row of length {found}, but line {other} has one of length {width}.",
            line=line,
            found=found,
            other=other,
            width=width,
        )
    )


def _first_under_titles(lines: list[Row], allowed: set[str]) -> int:
    return next((at for at, row in enumerate(lines) if not margins.has_word(row.text, allowed)), 0)


def _under_bare_total(lines: list[Row], allowed: set[str]) -> tuple[list[Row], int] | None:
    """The rows and the total, if the first line under any titles is the total alone."""
    at = _first_under_titles(lines, allowed)
    if len(lines) < at + 2 or not re.fullmatch("0|[1-9][0-9]{0,3}", " ".join(lines[at].cells)):
        return None
    try:
        rows = _rows(lines[:at] + lines[at + 1 :], allowed)
    except InputError:
        return None
    first, width = lines[at].cells[0], len(rows[0].squares)
    # A lone number is the total only if it cannot be a row: rows have separate cells, or are much longer.
    is_apart = all(len(row.cells) > 1 for row in rows) or len(first) < width - 1
    return (rows, int(first)) if is_apart and int(first) <= width * len(rows) else None


def _rows(lines: list[Row], allowed: set[str]) -> list[Row]:
    lines = list(margins.without_coordinates(lines))
    if len(lines) > 1 and margins.is_size(lines[0], lines[1:]):
        lines = lines[1:]
    clean = [row for row in lines if allowed.issuperset(row.squares)]
    # Size lines are dropped first, or under a title "5x4x3" would pass for a row of five squares.
    if len(clean) > 1 and margins.is_size(clean[0], clean[1:]):
        lines.remove(clean.pop(0))
    if not clean:
        for row in lines:
            if margins.mostly(row.squares, allowed) or not margins.has_word(row.text, allowed):
                _check_characters(row, allowed)
        raise InputError(msg("There are no rows of squares in this text."))

    widths = Counter(len(row.squares) for row in clean)
    width = max(widths, key=lambda length: (widths[length], length))
    whole = [row for row in clean if len(row.squares) == width]
    used = set("".join(row.squares for row in whole))
    # Above rows that show mines, a line of digits is a title. Above any others it may be a row.
    digits = any(map(str.isdigit, used)) or not used & set("*xXmMbB@💣")
    usual = used | {each for each in allowed if not each.isalpha() and (digits or not each.isdigit())}
    rows = [
        row
        for row in lines
        if whole[0].line <= row.line <= whole[-1].line
        or not (margins.is_size(row, whole) or margins.is_prose(row, width, used, usual))
    ]
    check_one_board(clean)
    for row in rows:
        _check_characters(row, allowed)
        if len(row.squares) < width == len(row.text.rstrip()) and row.text.startswith(" "):
            raise InputError(
                msg("Line {line} seems to use spaces for blank squares. Write 0 for each.", line=row.line)
            )
        if len(row.squares) != width:
            raise wrong_length(row.line, len(row.squares), whole[0].line, width)
    grid_of(width, len(rows))  # refuses a size beyond the limit
    _check_gaps(rows)
    return rows


def check_one_board(rows: list[Row]) -> None:
    blocks = [list(block) for _, block in groupby(rows, key=lambda row: row.block)]
    starts = [block[0].line for block in blocks if len(block) > 1]
    if len(starts) > 1:
        raise second_board(starts[1])


def _check_characters(row: Row, allowed: set[str]) -> None:
    for character in row.squares:
        if character not in allowed:
            raise unknown_character(row.line, character)


def _check_gaps(rows: list[Row]) -> None:
    """Refuse a space or an empty cell that stands for a square: skipping it would shift the rest."""

    def grouping(row: Row) -> list[int]:
        regular = len(row.cells) in (1, len(row.squares))
        return [] if regular else [len(cell) for cell in row.cells]

    def has_empty_cell(row: Row) -> bool:
        cells = [cell.strip() for cell in re.split("[,;]", row.text)]
        return "" in ",".join(cells).strip(",").split(",")

    def indent(row: Row) -> int:
        return len(re.findall("[,;]", row.text[: row.text.find(row.cells[0])]))

    for row in rows:
        # Spaces are allowed where all rows are split alike into blocks of five or more squares.
        blocks = grouping(row)
        odd_blocks = blocks and (min(blocks[:-1]) < 5 or any(grouping(other) != blocks for other in rows))
        if odd_blocks or has_empty_cell(row) or indent(row) != indent(rows[0]):
            raise uneven(row.line)
