"""Tells a space that is a square from a space between squares, in rows whose ends are marked."""

import re

SPACE = "␣"  # takes the place of a space that is a square

_MINES = set("*xX💣")
_MINES_AND_COUNTS = _MINES | set("12345678")


def counts_up(labels: list[str]) -> bool:
    """Whether these are 0, 1, 2... or 1, 2, 3..., perhaps by their last digit, or a, b, c..."""
    labels = [label.rstrip(":)").lower() for label in labels]
    places = range(len(labels))
    return len(labels) > 2 and (
        any(labels == [str((at + first) % wrap) for at in places] for first in (0, 1) for wrap in (10, 1000))
        or labels[:26] == [chr(ord("a") + at) for at in places[:26]]
    )


def with_spaces(rows: list[str], *, quoted: bool) -> list[str] | None:
    """What stands between each row's quotes or bars, as squares. None if no space in it is a square."""
    if any("|" in row for row in rows):
        return _between_bars(rows)
    if len(set(map(len, rows))) > 1 or not any(" " in row for row in rows):
        return None
    used = set("".join(rows)) - {" "}
    if not used <= _MINES:
        patterns = {re.sub(r"\S", "x", row) for row in rows if row.strip() or used <= _MINES_AND_COUNTS}
        if len(patterns) == 1 and not _could_be_blanks(rows, quoted):
            return None
        if counts_up(rows[0].split()):
            return None
        columns = {at for row in rows for at, character in enumerate(row) if character != " "}
        for stride in (4, 3, 2):
            if len(columns) > 1 and len({column % stride for column in columns}) == 1:
                rows = [row[min(columns) % stride :: stride] for row in rows]
                break
    return [row.replace(" ", SPACE) for row in rows]


def _could_be_blanks(rows: list[str], quoted: bool) -> bool:
    """Whether spaces that fill whole columns are zeros: they touch only numbers, and are not padding."""
    text = "\n".join(rows)
    if "0" in text or re.search(r" [^\d\s]|[^\d\s] ", text):
        return False
    is_padded = all(re.fullmatch(r" \S+ ", row) for row in rows)
    return bool(re.search(r"\S\S", text)) and (quoted or not is_padded)


def _between_bars(rows: list[str]) -> list[str] | None:
    table = [row.split("|") for row in rows]
    if len(set(map(len, table))) > 1:
        return None
    # Doubled bars, as in a chat's spoilers, have nothing at all between them.
    columns = [[cell.strip() for cell in column] for column in zip(*table, strict=True) if any(column)]
    cells = [list(row) for row in zip(*columns, strict=True)]
    if not cells or counts_up(cells[0][1:]) or any(len(cell) > 1 for row in cells for cell in row):
        return None
    return [" ".join(cell or SPACE for cell in row) for row in cells] if not all(map(all, cells)) else None
