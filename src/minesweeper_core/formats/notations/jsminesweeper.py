"""JSMinesweeper's `?analysis=` links: a size, a total, then runs of equal squares in base 62."""

import re
from itertools import groupby

from ...rules.grid import grid_of, mask_of
from ...rules.position import Position
from ..reading import Reading, Request
from .common import altered, cut_short, pieces

NAME = "JSMinesweeper"

# The digits of each kind's run lengths.
# I is a sure mine, H hidden, F a flag, and O a flag that changes no number.
_GROUPS = dict(
    zip(
        "012345678IHFO",
        "abcdefghij klmnopq rstuv wxyzA BCDE FGH IJK L M NOPQ RSTUVWXYZ0 12345678 9".split(),  # noqa: SIM905
        strict=True,
    )
)
_ALPHABET = "".join(_GROUPS.values())
_KINDS = {digit: kind for kind, digits in _GROUPS.items() for digit in digits}
_HEADER_LENGTH = 8
_LONGEST_RUN = 14  # digits


def read(text: str, _: Request) -> list[Reading]:
    code = ""
    for piece in pieces(re.split("(?i)analysis=", text, maxsplit=1)[1])[:200]:
        code += piece
        if position := _position(code):
            return [Reading(NAME, position)]
    raise cut_short(NAME)


def _position(code: str) -> Position | None:
    """None if the code ends before the board does."""
    if len(code) <= _HEADER_LENGTH:
        return None
    grid = grid_of(_decode_number(code[:2], _ALPHABET), _decode_number(code[2:4], _ALPHABET))
    total = _decode_number(code[4:_HEADER_LENGTH], _ALPHABET)
    kinds = ""
    for kind, run in groupby(code[_HEADER_LENGTH:], _KINDS.__getitem__):
        digits = "".join(run)
        length = (
            len(digits) if len(_GROUPS[kind]) == 1 else _decode_number(digits[:_LONGEST_RUN], _GROUPS[kind])
        )
        if len(kinds) + length > grid.area or total > grid.area:
            raise altered(NAME)
        kinds += kind * length
    if len(kinds) < grid.area:
        return None
    # Numbers are stored less the mines that are already known.
    known = mask_of(square for square, kind in enumerate(kinds) if kind in "FI")
    picture = [
        str(int(kind) + (grid.neighbours(square) & known).bit_count())
        if kind.isdigit()
        else ".F"[kind in "FO"]
        for square, kind in enumerate(kinds)
    ]
    if any(square.isdigit() and int(square) > 8 for square in picture):
        raise altered(NAME)
    return Position(grid.width, "".join(picture), total)


def _decode_number(digits: str, alphabet: str) -> int:
    value = 0
    for digit in digits:
        value = value * len(alphabet) + alphabet.index(digit)
    return value
