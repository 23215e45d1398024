"""What surrounds the squares of a diagram: borders, coordinates, titles, notes and the mine total."""

import re
from collections.abc import Sequence
from itertools import groupby

from .cells import counts_up
from .lines import DELIMITER, Row

_BORDER = r"[-=+:|~\s\u2500-\u257f]+"
_DATE = r"(?:19|20)\d\d[-/]\d\d?[-/]\d\d?|\d\d?[-/]\d\d?[-/](?:19|20)\d\d|\d\d?:\d\d(?::\d\d)?"
_NUMBER = r"^(?:19|20)\d\d$|9"
_ORNAMENT = r"^([*#=_-]{2,40}+)(.*?)\1$"
_SIZE = r"#?\s*([0-9]{1,3})\s*([x×,; ])\s*([0-9]{1,3})(?:\s*[x×,;/ ]\s*([0-9]{1,4}))?[,;\s]*"
# A line gives the total only if it says nothing else: "Mines left: 3" does not.
_TOTAL = (
    r"(?:total )?(?:mines?|bombs?|mine (?:count|total))(?: total)? ?[:=]? ?([0-9]{1,5})"
    r"|(?:total ?:? ?)?([0-9]{1,5}) (?:mines?|bombs?)(?: (?:in )?total| in all)?"
)
_TOTAL_IN_SENTENCE = (
    r"(?<![0-9.])([0-9]{1,5}) (?:mines|bombs)(?: (?:in )?total| in all| on the board)?(?:[,.;:)]|$)"
)
_PART_OF_TOTAL = r"left|remain|flag|found|more|other|last|least|most|about|near|next|touch|need"
_SIZE_AND_TOTAL = r"(?<![0-9])([0-9]{1,3}) ?[x×] ?([0-9]{1,3})\b\D{1,20}([0-9]{1,4}) mines?\W*$"


def without_borders(lines: list[Row]) -> list[Row]:
    lines_with_content = [row for row in lines if not re.fullmatch(_BORDER, row.text)]
    # A line of dashes alone is a row of squares, unless the other rows use dots instead.
    dotted = [row.squares for row in lines_with_content if "." in row.text and not has_word(row.text, set())]
    dashes_are_squares = not dotted or any("-" in squares for squares in dotted)

    if dashes_are_squares and _is_ruled(lines):
        dashes_are_squares = False

    def is_squares(row: Row) -> bool:
        ruled = len(row.cells) > 1 and len(row.cells[0]) > 1
        return dashes_are_squares and set(row.squares) == {"-"} and not ruled

    kept, rules = [], 0
    for row in lines:
        if not re.fullmatch(_BORDER, row.text) or is_squares(row):
            kept.append(row._replace(block=row.block + rules))
        elif set(row.text.strip()) <= set("-=~"):  # this border separates two boards, as an empty line does
            rules += 1
    return kept


def _is_ruled(lines: list[Row]) -> bool:
    """Whether the only dashes are two lines around rows that have no use for them."""
    rules = [at for at, row in enumerate(lines) if set(row.squares) == {"-"}]
    if len(rules) != 2 or not (inside := [row.squares for row in lines[rules[0] + 1 : rules[1]]]):
        return False
    used = set("".join(inside))
    return "-" not in used and ("0" in inside[0] + inside[-1] or bool(used & set("_?HUoO□⬜")))


def without_coordinates(lines: list[Row]) -> list[Row]:
    # A run that counts up beyond 4 must be coordinates. A shorter one could be squares, and needs evidence.
    def certain(labels: list[str]) -> bool:
        return len(labels) > 5 or labels[-1] not in ("2", "3", "4")

    for at, row in enumerate(lines[:10]):
        ruler = row.cells if len(row.cells) > 1 else list(row.squares)
        below = lines[at + 1 :]
        has_ruler = bool(below) and counts_up(ruler)
        rows = below if has_ruler else lines[at:]
        labels = [each.cells[0] for each in rows]
        if counts_up(labels) and all(len(each.cells) > 1 for each in rows):
            bare = [each._replace(cells=each.cells[1:]) for each in rows]
            if (
                certain(labels)
                or all(len(each.cells[0]) > 2 for each in bare)
                or (has_ruler and len(ruler) == len(bare[0].squares))
            ):
                return lines[:at] + bare
        if has_ruler and certain(ruler) and len(ruler) == len(below[0].squares):
            return lines[:at] + below
        if not (has_word(row.text, set()) or has_ruler):
            break  # coordinates come before the first row, with only titles above them
    return lines


def is_size(row: Row, rows: list[Row]) -> bool:
    """Whether the line is a heading such as "30x16/99" or "9 9" that agrees with the rows."""
    match = re.fullmatch(_SIZE, row.text.strip().lower()) if len(row.text) < 300 else None
    width = len(rows[0].squares)
    if not match or (len(row.squares) == width and match[2] not in "x×"):
        return False
    return sorted((int(match[1]), int(match[3]))) == sorted((width, len(rows)))


def has_word(text: str, usual: set[str]) -> bool:
    return any(not usual.issuperset(word) for word in re.findall(r"[^\W\d_]{2,}", text))


def is_prose(row: Row, width: int, used: set[str], usual: set[str]) -> bool:
    """Whether a line above or below the rows is surely prose, and not a damaged row.

    `used` is the characters of the intact rows, and `usual` is those that any row might have.
    """
    squares = row.squares
    if not has_word(row.text, usual) and not re.search(_DATE, row.text):
        return not mostly(squares, usual) and len(squares) != width
    if abs(len(squares) - width) <= 1 and len(set(squares)) <= 2 < len(squares):
        return False  # still a row, written in other letters
    if len(squares) == width and squares.isupper() and len(row.cells) in (1, width) and used & set(squares):
        return False  # still a row, with capitals that no intact row uses
    if len(row.cells) == width > 2 and mostly(row.cells, usual):
        return False  # still a row, though one cell holds a word
    ends = (row._replace(cells=cells).squares for cells in (row.cells[:width], row.cells[-width:]))
    if len(row.cells) > width > 2 and any(len(end) == width and usual.issuperset(end) for end in ends):
        return False  # still a row, with a word before or after it
    bare = "".join(re.sub(_ORNAMENT, r"\2", re.sub(_DATE, "", row.text).strip()).split())
    bare = re.sub(DELIMITER, "", bare)
    if mostly(bare, used) and 2 * sum(character in used for character in bare) >= max(width, 4):
        return False  # still a row, with a word among its squares
    # It is still a row if it holds a full run of squares, with a long remark before or after.
    runs = ("".join(run) for inside, run in groupby(bare, usual.__contains__) if inside)
    return not any(len(run) - width in (0, 1) and width > 2 and not re.search(_NUMBER, run) for run in runs)


def mostly(parts: Sequence[str], wanted: set[str]) -> bool:
    return 2 * sum(part in wanted for part in parts) >= len(parts)


def stated_total(notes: list[Row], rows: list[Row] | None = None) -> int | None:
    """The mine total, if the notes around the rows give one and only one."""
    totals = {named_total(note) for note in notes}
    totals |= {_total_in_note(note, rows) for note in notes} if rows else set()
    totals.discard(None)
    return totals.pop() if len(totals) == 1 else None


def named_total(row: Row) -> int | None:
    """The total of a line such as "Mines: 10" or "10 mines"."""
    match = re.fullmatch(_TOTAL, " ".join(row.cells).lower().strip("#/.: ")) if len(row.text) < 300 else None
    return int(match[1] or match[2]) if match else None


def _total_in_note(row: Row, rows: list[Row]) -> int | None:
    """The total of a line such as "30x16/99" or "This board has 99 mines", unless it names another size."""
    text = row.text.strip().lower()[:300]
    if (match := re.fullmatch(_SIZE, text)) and match[4] and is_size(row, rows):
        return int(match[4])
    match = re.search(_SIZE_AND_TOTAL, text)
    if match and sorted((int(match[1]), int(match[2]))) == sorted((len(rows[0].squares), len(rows))):
        return int(match[3])
    stated = [] if match or re.search(_PART_OF_TOTAL, text) else re.findall(_TOTAL_IN_SENTENCE, text)
    return int(stated[0]) if len(stated) == 1 else None
