"""What the characters of a typed board or position mean."""

from ..messages import InputError, msg
from .grid import Grid, grid_of, mask_of, squares
from .text import Row, read_rows, unknown_character

DIGITS = "012345678"
DOTS = ".-_·"
BLOCKS = "#■□▢█▓▒░⬛⬜🟦🟩"
MINES = "*xXmMbB@×✱✹●💣💥fFpP!⚑🚩"  # flags too
_SAFE = DOTS + "□⬜"
_EITHER = "oO#■█⬛•"  # mines among dots, but safe squares among stars
_COVERS = BLOCKS + "?hHuU"


def read_mines(text: str) -> tuple[Grid, int]:
    """A board's grid and mines. Numbers on the safe squares must be right."""
    rows = read_rows(text, DIGITS + "9" + MINES + _SAFE + _EITHER)
    grid, characters = _laid_out(rows)
    used = set(characters)
    if used == {"0", "1"}:
        return grid, _where(characters, "1")
    mine_characters = MINES + "9"
    if either := [character for character in _EITHER if character in used]:
        has_mines, has_safe = bool(used & set(mine_characters)), bool(used & set(_SAFE + "0"))
        if len(either) > 1 or (has_mines and has_safe) or len(used) == 1:
            raise unknown_character(rows[characters.index(either[0]) // grid.width], either[0])
        if not has_mines:
            mine_characters = either[0]
    mines = _where(characters, mine_characters)
    # A 0 is not checked, since many programs write it on every safe square.
    for square in squares(_where(characters, DIGITS[1:])):
        if int(characters[square]) != (grid.neighbours(square) & mines).bit_count():
            raise InputError(
                msg(
                    "Line {line}: the {number} does not match the mines around it. A board shows every mine.",
                    line=rows[square // grid.width].line,
                    number=characters[square],
                )
            )
    return grid, mines


def read_numbers(text: str) -> tuple[Grid, int, bytes]:
    """A position's grid, opened squares and numbers. Flags and question marks are just hidden squares."""
    rows = read_rows(text, DIGITS + DOTS + MINES + _COVERS + "•")
    grid, characters = _laid_out(rows)
    opened = _where(characters, DIGITS)
    dots, covers = _where(characters, DOTS), _where(characters, _COVERS)
    # Where blocks are the hidden squares, dots stand for the blanks, which touch only opened squares.
    if dots and covers and "0" not in characters and not grid.dilate(dots) & ~(opened | dots):
        if not covers & ~_where(characters, "?"):
            first = next(squares(dots))
            raise InputError(
                msg(
                    "Line {line}: “{character}” may be hidden or blank. Write 0 for blank and ? for hidden.",
                    line=rows[first // grid.width].line,
                    character=characters[first],
                )
            )
        opened |= dots
    return grid, opened, bytes(max(DIGITS.find(character), 0) for character in characters)


def _laid_out(rows: list[Row]) -> tuple[Grid, str]:
    return grid_of(len(rows[0].squares), len(rows)), "".join(row.squares for row in rows)


def _where(characters: str, wanted: str) -> int:
    return mask_of(square for square, character in enumerate(characters) if character in wanted)
