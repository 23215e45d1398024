"""Reads a rectangle of characters: the text form of boards and positions."""

from collections.abc import Mapping

from ..messages import InputError, msg


def read_rows(text: str, meanings: Mapping[str, str]) -> list[str]:
    """Rows of equal length, with each character replaced by its meaning."""
    rows = text.split()
    if not rows or any(len(row) != len(rows[0]) or set(row) - set(meanings) for row in rows):
        raise InputError(msg("This is not a rectangle of squares."))
    return ["".join(meanings[character] for character in row) for row in rows]
