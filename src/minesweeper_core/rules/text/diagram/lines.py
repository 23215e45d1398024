"""Cuts a text into lines that may be rows, be they typed one a line or written as a program's list."""

import re
from itertools import islice
from typing import NamedTuple

from ....messages import InputError, msg, untranslated_error
from ...grid import MAX_SIDE
from .cells import SPACE, with_spaces
from .cut import without_cut

# Many times what the largest board takes with quotes, padding and notes.
MAX_CHARACTERS = 500_000
MAX_LINES = 1_000

DELIMITER = r"[,;|\t]"

_PLAIN_FORMS: dict[int, str | None] = {
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\u20e3\x1a")),
    **dict.fromkeys(map(ord, "\xa0\u2007\u202f\u3000"), " "),
    **dict.fromkeys(map(ord, "“”"), '"'),
    **dict.fromkeys(map(ord, "‘’"), "'"),
    **dict.fromkeys(map(ord, "│┃║"), "|"),
    ord("…"): "...",
}
_PUNCTUATION = dict.fromkeys(map(ord, "\"'`[]{}"), " ")
_STRING = r"\"([^\"\n]*+)\"|'([^'\n]*+)'"
_INNER_LIST = r"[\[{(]([^\[\]{}()]*+)[\]})]"
_QUOTED = r"(?m)^(?:[ \t]*+> ?)++"  # as mail and forums mark a reply's lines
_TABLE_RULE = r"\s*+(?:\| ?:?--?:? ?)++\|\s*+"
_MATRIX_CELLS = {"-1": "*", "-2": "."}  # a mine and a hidden square, as programs print them
_WORDS = {"true": "1", "false": "0"}

Line = tuple[int, str]  # its number, counted from 1 as editors do, and its text


class Row(NamedTuple):
    line: int
    text: str
    cells: list[str]
    block: int  # how many empty lines or plain rules came before it

    @property
    def squares(self) -> str:
        if all(len(cell) == 1 or cell in _MATRIX_CELLS for cell in self.cells):
            return "".join(_MATRIX_CELLS.get(cell, cell) for cell in self.cells)
        return "".join(self.cells)


def plain(text: str) -> str:
    """With ordinary characters in place of their typographic forms, and one kind of line ending."""
    if not isinstance(text, str):
        raise untranslated_error(
            f"A board or position is read from a string, not from {type(text).__name__}."
        )
    if len(text) > MAX_CHARACTERS:
        raise _too_long()
    text = re.sub(r"(?:\\u[0-9a-fA-F]{4})++", _unescaped, text)
    return re.sub(_QUOTED, "", "\n".join(text.translate(_PLAIN_FORMS).splitlines()))


def _unescaped(escapes: re.Match[str]) -> str:
    """JSON writes emoji as escapes, which are UTF-16."""
    return bytes.fromhex(escapes[0].replace("\\u", "")).decode("utf-16-be", "replace")


def uneven(line: int) -> InputError:
    return InputError(msg("Line {line} needs exactly one character for each square.", line=line))


def unknown_character(line: int, character: str) -> InputError:
    shown = f"“{character}”" if character.isprintable() else f"U+{ord(character[0]):04X}"
    return InputError(
        msg("Line {line}: it is not clear what kind of square {character} is.", line=line, character=shown)
    )


def read_lines(text: str) -> list[Row]:
    """The lines that are not empty."""
    text = without_cut(plain(text))
    lines = _list_of_lists(text) or _list_of_strings(text) or _delimited(_without_rule(_numbered(text, 1)))
    rows = _rows(lines)
    if len(rows) == 1 and len(parts := _parts(rows[0])) > 1:
        return _rows([(rows[0].line, part) for part in parts if part.strip()])
    return rows


def listed_rows(text: str) -> list[Row]:
    """The rows of a list of lists in a `plain` text, without the notes around it."""
    return _rows(_list_of_lists(text, notes=False))


def _too_long() -> InputError:
    return InputError(msg("This text is too long for a board of {most} squares a side.", most=MAX_SIDE))


def _numbered(text: str, first: int) -> list[Line]:
    return list(enumerate(text.split("\n"), first))


def _rows(lines: list[Line]) -> list[Row]:
    rows: list[Row] = []
    block, has_floats = 0, False
    for number, line in lines:
        text = line.translate(_PUNCTUATION)
        if cells := re.sub(DELIMITER, " ", text).split():
            if len(cells) > 1 and all(re.fullmatch(r"-?[0-9]{1,2}\.0+", cell) for cell in cells):
                cells, has_floats = [cell.partition(".")[0] for cell in cells], True
            rows.append(Row(number, text, cells, block))
            if len(rows) > MAX_LINES:
                raise _too_long()
        elif "|" not in line:
            block += 1
    for row in rows if has_floats else ():
        if len(row.cells) > 1 and all(re.fullmatch(r"-?[0-9]{1,2}\.[0-9]+", cell) for cell in row.cells):
            raise unknown_character(row.line, next(cell for cell in row.cells if float(cell) % 1)[:20])
    return rows


def _parts(row: Row) -> list[str]:
    """The rows of a single line, as in "01. / 01.", "0 1; 0 0" or "01. 01."."""
    for separator in ("/", "\\n"):
        if separator in row.text:
            return row.text.split(separator)
    if ";" in row.text and re.search(r"[^\s;][ ,]+[^\s;]", row.text):
        return row.text.split(";")
    return row.cells if all(len(cell) > 1 and cell not in _MATRIX_CELLS for cell in row.cells) else []


def _amid_notes(text: str, items: list[re.Match[str]], rows: list[str], notes: bool = True) -> list[Line]:
    """A row for each item of a list, and perhaps the lines before and after the list."""
    if len(items) > MAX_LINES:
        raise _too_long()
    end = items[0].start()
    line = text.count("\n", 0, end) + 1
    lines = _numbered(text[:end], 1)[:-1] if notes else []
    for item, row in zip(items, rows, strict=True):
        gap = text[end : item.start()]
        line += gap.count("\n")
        if re.search(r"[^\s,;\[\]{}()]", re.sub("(#|//).*", "", gap) if "\n" in gap else gap):
            raise uneven(line)
        if re.search(r"[\]})][\s,]*+[\[{(]", gap):  # the end of one board and the start of another
            raise second_board(line)
        lines.append((line, row))
        line += item[0].count("\n")
        end = item.end()
    if re.match(r"[\s,]*+[\[{(\"'](?!\w+\":)", text[end:]):  # the text ends inside a row, so it was cut short
        raise uneven(line + text[end:].rstrip().count("\n"))
    return lines + _numbered(text[end:], line)[1:] if notes else lines


def _list_of_lists(text: str, *, notes: bool = True) -> list[Line]:
    """Each inner list is a row, wherever the lines break."""
    opening = re.search(r"[\[{(]\s*+[\[{(]|\A\s*+\[(?=[^\[\]\n, ]++[, ]++[^\[\]\n]++\][ ,]*+\[)", text)
    if not opening:
        return []
    depth, end = 0, len(text)
    for bracket in re.compile(r"[\[\]{}()]").finditer(text, opening.start()):
        depth += 1 if bracket[0] in "[{(" else -1
        if not depth and len(opening[0].strip()) > 1:
            end = bracket.end()
            break
    lists = list(re.compile(_INNER_LIST).finditer(text, opening.start(), end))
    if not lists or (len(lists) == 1 and re.search(r"[\"'][^\"',]{2}|[A-Za-z]{2}", lists[0][1])):
        return []

    def square(item: re.Match[str]) -> str:
        return _WORDS.get(item[0].lower()) or f" {(item[1] or item[2] or '').strip() or SPACE} "

    rows = [re.sub(rf"(?i){_STRING}|\btrue\b|\bfalse\b", square, each[1]) for each in lists]
    if all(
        re.fullmatch(r"(?:[\s,]*+-?[0-9]{1,2}\.0*+)++[\s,]*+", row) for row in rows
    ):  # numbers such as 1.0, from a matrix of floats
        rows = [re.sub(r"\.0*", "", row) for row in rows]
    if len(lists) > 1 and all(re.fullmatch(rf"\s*+(?:{_STRING})\s*+", each[1]) for each in lists):
        strings = [each[1].strip()[1:-1] for each in lists]
        rows = with_spaces(strings, quoted=True) or rows
    lines = _amid_notes(text, lists, [row.replace("\n", " ") for row in rows], notes)
    if len(opening[0].strip()) > 1 and re.search(
        r"[^\s,\]})]", re.sub(r"(#|//).*|dtype=\w+", "", text[lists[-1].end() : end])
    ):
        raise uneven(text.count("\n", 0, end) + 1)
    # A second list after the first would otherwise pass for notes, or for more rows.
    if rest := re.compile(r"[\[{(]\s*+[\[{(]").search(text, end):
        raise second_board(text.count("\n", 0, rest.start()) + 1)
    return lines


def second_board(line: int) -> InputError:
    return InputError(msg("A second board seems to start at line {line}. Give one at a time.", line=line))


def _list_of_strings(text: str) -> list[Line]:
    """Each string in brackets is a row, if they are longer than a square."""
    lists = list(islice(re.finditer(rf"\[(?:\s*+(?:{_STRING})\s*+,?)++\s*+\]", text), 2))
    if len(lists) != 1:
        return []
    items = list(re.compile(_STRING).finditer(text, *lists[0].span()))
    strings = [item[0][1:-1] for item in items]
    if not any(len(string) > 1 and string not in _MATRIX_CELLS for string in strings):
        return []
    if len(set(map(len, strings))) > 1 and any(" " in string for string in strings):
        return _amid_notes(text, items, [string.replace(" ", SPACE) for string in strings])
    return _amid_notes(text, items, with_spaces(strings, quoted=True) or strings)


def _without_rule(lines: list[Line]) -> list[Line]:
    """Markdown's line under a table's first row may have one dash a cell, like a row of squares."""
    table = [line for line in lines if line[1].lstrip().startswith("|")]
    if len(table) < 3 or not re.fullmatch(_TABLE_RULE, table[1][1]):
        return lines
    rule = table.pop(1)
    others = "".join(text for _, text in table)
    has_no_use = "-" not in others and re.search("[#?_HUx■□⬜]", others)
    return [line for line in lines if line != rule] if has_no_use or ":" in rule[1] else lines


def _delimited(lines: list[Line]) -> list[Line]:
    """The lines, with the spaces kept in rows that stand between quotes or bars."""
    for ends, quoted in ((r"\s*+\"([^\"]++)\"[\s,]*+", True), (r"\s*+\|(.*)\|\s*+", False)):
        inside = {
            at: match[1]
            for at, (_, line) in enumerate(lines)
            if (match := re.fullmatch(ends, line)) and not re.search(r"[-=]{3}[+|]|\|[ :]*+---", line)
            if "|" in match[1]
            or len(set(re.findall("[A-Za-z]", line))) < 3  # a row of squares, and not a title
        }
        if len(inside) > 1 and (rows := with_spaces(list(inside.values()), quoted=quoted)):
            for at, row in zip(inside, rows, strict=True):
                lines[at] = lines[at][0], row
            break
    return lines
