"""Finds the rectangle of squares in a text as people type, paste or save it.

What each character means is decided in `symbols`.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ..messages import InputError, msg
from .grid import MAX_SIDE, grid_of

# Many times what the largest board takes with quotes, padding and notes.
MAX_CHARACTERS = 500_000
MAX_LINES = 1_000

_PLAIN_FORMS: dict[int, str | None] = {
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\u20e3\x1a")),
    **dict.fromkeys(map(ord, "\"'`“”‘’[]{}"), " "),
    **dict.fromkeys(map(ord, "│┃║"), "|"),
    ord("…"): "...",
}
_DELIMITER = r"[,;|\t]"
_BORDER = r"[-=+:|~\s\u2500-\u257f]+"
_SIZE = r"#?\s*([0-9]{1,3})\s*([x×,; ])\s*([0-9]{1,3})(?:\s*[x×,;/ ]\s*[0-9]{1,4})?[,;\s]*"
_DATE = r"(?:19|20)\d\d[-/]\d\d?[-/]\d\d?|\d\d?[-/]\d\d?[-/](?:19|20)\d\d|\d\d?:\d\d(?::\d\d)?"
_NUMBER = r"^(?:19|20)\d\d$|9"
_ORNAMENT = r"^([*#=_-]{2,40}+)(.*?)\1$"


class Row(NamedTuple):
    line: int  # counted from 1, as editors do
    text: str
    cells: list[str]

    @property
    def squares(self) -> str:
        # Programs that print a board as a matrix write a mine as -1.
        if all(len(cell) == 1 or cell == "-1" for cell in self.cells):
            return "".join("*" if cell == "-1" else cell for cell in self.cells)
        return "".join(self.cells)


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else Windows-1252. It never fails."""
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        return data.decode("utf-32", "replace")
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    # In UTF-16 every other byte of mostly ASCII text is zero.
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if 4 * abs(even - odd) > min(len(data), 4096):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def printable(text: str, most: int = 100) -> str:
    """Someone else's text, made short and safe to show on one line."""
    return "".join(letter if letter.isprintable() else " " for letter in text[:most]).strip()


def read_rows(text: str, alphabet: str) -> list[Row]:
    """Rows of equal length, all in the alphabet. Titles, notes, borders and coordinates are left out."""
    lines = _without_coordinates(_without_borders(_lines(text)))
    allowed = set(alphabet)
    if len(lines) > 1 and _is_size(lines[0], lines[1:]):
        del lines[0]
    clean = [row for row in lines if allowed.issuperset(row.squares)]
    if not clean:
        for row in lines:
            if _mostly(row.squares, allowed) or not _has_word(row.text, allowed):
                _check_characters(row, allowed)
        raise InputError(msg("There are no rows of squares in this text."))

    widths = Counter(len(row.squares) for row in clean)
    width = max(widths, key=lambda length: (widths[length], length))
    whole = [row for row in clean if len(row.squares) == width]
    used = set("".join(row.squares for row in whole))
    digits = any(map(str.isdigit, used))
    usual = used | {each for each in allowed if not each.isalpha() and (digits or not each.isdigit())}
    rows = [
        row
        for row in lines
        if whole[0].line <= row.line <= whole[-1].line
        or not (_is_size(row, whole) or _is_note(row, width, used, usual))
    ]
    for row in rows:
        _check_characters(row, allowed)
        if len(row.squares) != width:
            raise InputError(
                msg(
                    "Line {line} has a row of length {found}, but line {other} has one of length {width}.",
                    line=row.line,
                    found=len(row.squares),
                    other=whole[0].line,
                    width=width,
                )
            )
    grid_of(width, len(rows))  # refuses a size beyond the limit
    _check_gaps(rows)
    return rows


def unknown_character(row: Row, character: str) -> InputError:
    shown = f"“{character}”" if character.isprintable() else f"U+{ord(character):04X}"
    return InputError(
        msg(
            "Line {line}: it is not clear what kind of square {character} is.", line=row.line, character=shown
        )
    )


def _lines(text: str) -> list[Row]:
    too_long = InputError(msg("This text is too long for a board of {most} squares a side.", most=MAX_SIDE))
    if len(text) > MAX_CHARACTERS:
        raise too_long
    lines: list[Row] = []
    for number, line in enumerate(text.translate(_PLAIN_FORMS).splitlines(), 1):
        if cells := re.sub(_DELIMITER, " ", line).split():
            lines.append(Row(number, line, cells))
            if len(lines) > MAX_LINES:
                raise too_long
    if len(lines) == 1:  # all the rows may be on one line, as in "01. / 01."
        number, line, cells = lines[0]
        if "/" in line or (len(cells) > 1 and min(map(len, cells)) > 1):
            parts = line.split("/") if "/" in line else cells
            if len(parts) > MAX_LINES:
                raise too_long
            return [row._replace(line=number) for row in _lines("\n".join([*parts, "="]))]
    return lines


def _without_borders(lines: list[Row]) -> list[Row]:
    lines_with_content = [row for row in lines if not re.fullmatch(_BORDER, row.text)]
    # A line of dashes alone is a row of squares, unless the other rows use dots instead.
    dotted = [row.squares for row in lines_with_content if "." in row.text and not _has_word(row.text, set())]
    dashes_are_squares = not dotted or any("-" in squares for squares in dotted)

    def is_squares(row: Row) -> bool:
        ruled = len(row.cells) > 1 and len(row.cells[0]) > 1
        return dashes_are_squares and set(row.squares) == {"-"} and not ruled

    return [row for row in lines if not re.fullmatch(_BORDER, row.text) or is_squares(row)]


def _counts_up(labels: list[str]) -> bool:
    """Whether these are 0, 1, 2... or 1, 2, 3..., perhaps by their last digit, or a, b, c..."""
    labels = [label.rstrip(":)").lower() for label in labels]
    places = range(len(labels))
    return len(labels) > 2 and (
        any(labels == [str((at + first) % wrap) for at in places] for first in (0, 1) for wrap in (10, 1000))
        or labels[:26] == [chr(ord("a") + at) for at in places[:26]]
    )


def _without_coordinates(lines: list[Row]) -> list[Row]:
    # No edge of a real position counts up beyond 4, so only shorter runs need other evidence.
    def certain(labels: list[str]) -> bool:
        return len(labels) > 5 or labels[-1] not in ("2", "3", "4")

    for at, row in enumerate(lines[:10]):
        ruler = row.cells if len(row.cells) > 1 else list(row.squares)
        below = lines[at + 1 :]
        has_ruler = bool(below) and _counts_up(ruler)
        rows = below if has_ruler else lines[at:]
        labels = [each.cells[0] for each in rows]
        if _counts_up(labels) and all(len(each.cells) > 1 for each in rows):
            bare = [Row(each.line, each.text, each.cells[1:]) for each in rows]
            if (
                certain(labels)
                or all(len(each.cells[0]) > 2 for each in bare)
                or (has_ruler and len(ruler) == len(bare[0].squares))
            ):
                return lines[:at] + bare
        if has_ruler and certain(ruler) and len(ruler) == len(below[0].squares):
            return lines[:at] + below
        if not (_has_word(row.text, set()) or has_ruler):
            break  # coordinates come before the first row, with only titles above them
    return lines


def _is_size(row: Row, rows: list[Row]) -> bool:
    """Whether the line is a heading such as "30x16/99" or "9 9" that agrees with the rows."""
    match = re.fullmatch(_SIZE, row.text.strip().lower()) if len(row.text) < 300 else None
    width = len(rows[0].squares)
    if not match or (len(row.squares) == width and match[2] not in "x×"):
        return False
    return sorted((int(match[1]), int(match[3]))) == sorted((width, len(rows)))


def _has_word(text: str, usual: set[str]) -> bool:
    return any(not usual.issuperset(word) for word in re.findall(r"[^\W\d_]{2,}", text))


def _is_note(row: Row, width: int, used: set[str], usual: set[str]) -> bool:
    """Whether a line above or below the rows is surely prose, and not a damaged row.

    The whole rows have the `used` characters, and the `usual` ones would not be odd among them.
    """
    squares = row.squares
    if not _has_word(row.text, usual) and not re.search(_DATE, row.text):
        return not _mostly(squares, usual) and len(squares) != width
    if abs(len(squares) - width) <= 1 and len(set(squares)) <= 2 < len(squares):
        return False  # a row in other letters
    if len(row.cells) == width > 2 and _mostly(row.cells, usual):
        return False  # a word in one cell
    bare = "".join(re.sub(_ORNAMENT, r"\2", re.sub(_DATE, "", row.text).strip()).split())
    bare = re.sub(_DELIMITER, "", bare)
    if _mostly(bare, used) and 2 * sum(character in used for character in bare) >= max(width, 4):
        return False  # a word among the squares
    # A whole row with a long remark before or after it.
    runs = ("".join(run) for inside, run in groupby(bare, usual.__contains__) if inside)
    return not any(len(run) - width in (0, 1) and width > 2 and not re.search(_NUMBER, run) for run in runs)


def _mostly(parts: Sequence[str], wanted: set[str]) -> bool:
    return 2 * sum(part in wanted for part in parts) >= len(parts)


def _check_characters(row: Row, allowed: set[str]) -> None:
    for character in row.squares:
        if character not in allowed:
            raise unknown_character(row, character)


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
        # Long rows may come in blocks of five or more, if all do so alike.
        blocks = grouping(row)
        odd_blocks = blocks and (min(blocks[:-1]) < 5 or any(grouping(other) != blocks for other in rows))
        if odd_blocks or has_empty_cell(row) or indent(row) != indent(rows[0]):
            raise InputError(msg("Line {line} needs exactly one character for each square.", line=row.line))
