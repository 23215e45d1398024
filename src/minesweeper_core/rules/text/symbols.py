"""What the characters of a typed board or position mean."""

from typing import NamedTuple

from ...messages import InputError, msg
from ..grid import Grid, mask_of, squares
from .diagram.cells import SPACE
from .diagram.lines import unknown_character
from .diagram.rows import Rectangle, read_rectangle

DIGITS = "012345678"
DOTS = SPACE + ".-_·"
BLOCKS = "■□▢█▓▒░⬛⬜🟦🟩◼◻◾◽▪▫🔲🔳"
FLAGS = "fFpP!⚑🚩"
MINES = "*xXmMbB@×✱✹●💣💥" + FLAGS
_CROSSES = "xX×"  # hidden squares to some, flags to others
_SAFE = DOTS + "□⬜◻◽▫🟦"
_EITHER = "oO#■█⬛•◼◾▪"  # mines among dots, but safe squares among stars
_COVERS = BLOCKS + "#hHuU"


class Sketch(NamedTuple):
    """One way to read a typed position. `picture` has a digit, `.` or `F` for each square."""

    width: int
    picture: str
    total: int | None
    blank: str  # the character that was taken for an opened 0
    line: int  # where that character first is


def read_mines(text: str) -> tuple[Grid, int]:
    """A board's grid and mines. Numbers on the safe squares must be right."""
    rectangle = read_rectangle(text, DIGITS + "9" + MINES + _SAFE + _EITHER)
    grid, characters = rectangle.grid, rectangle.characters
    used = set(characters)
    if used == {"0", "1"}:
        return grid, _mask_showing(characters, "1")
    mine_characters = MINES + "9"
    if either := [character for character in _EITHER if character in used]:
        has_mines, has_safe = bool(used & set(mine_characters)), bool(used & set(_SAFE + "0"))
        if len(either) > 1 or (has_mines and has_safe) or len(used) == 1:
            raise unknown_character(rectangle.line_of(characters.index(either[0])), either[0])
        if not has_mines:
            mine_characters = either[0]
    # With nothing but crosses and one other kind of mine, the crosses are the safe squares.
    if used <= set(MINES) and len(used) == 2 and len(others := used - set(_CROSSES)) == 1:
        mine_characters = others.pop()
    mines = _mask_showing(characters, mine_characters)
    if mines == grid.everything and len(used) > 1:
        raise unknown_character(rectangle.rows[0].line, characters[0])
    if mines == grid.everything and any(" " in row.text for row in rectangle.rows):
        raise InputError(msg("This board has no safe square. Write a dot for each, as spaces are skipped."))
    # A 0 is not checked, since many programs write it on every safe square.
    for square in squares(_mask_showing(characters, DIGITS[1:])):
        if int(characters[square]) != (grid.neighbours(square) & mines).bit_count():
            raise InputError(
                msg(
                    "Line {line}: the {number} does not match the mines around it. A board shows every mine.",
                    line=rectangle.line_of(square),
                    number=characters[square],
                )
            )
    return grid, mines


def read_numbers(text: str) -> tuple[Grid, int, bytes]:
    """A position's grid, opened squares and numbers. Flags and question marks are just hidden squares."""
    rectangle = _position(text)
    sketch, *others = _sketches(rectangle, None)
    if others:
        raise InputError(
            msg(
                "Line {line}: “{character}” may be hidden or blank. Write 0 for blank and ? for hidden.",
                line=others[-1].line,
                character=others[-1].blank,
            )
        )
    numbers = bytes(max(DIGITS.find(character), 0) for character in sketch.picture)
    return rectangle.grid, _mask_showing(sketch.picture, DIGITS), numbers


def read_sketches(text: str, blank: str | None = None) -> list[Sketch]:
    """Each way to read a position that the text leaves open. Naming the `blank` leaves one."""
    return _sketches(_position(text, blank or ""), blank and blank.replace(" ", SPACE))


def _position(text: str, blank: str = "") -> Rectangle:
    return read_rectangle(text, DIGITS + DOTS + MINES + _COVERS + "?•" + blank)


def _sketches(rectangle: Rectangle, blank: str | None) -> list[Sketch]:
    grid, characters = rectangle.grid, rectangle.characters

    def sketch(blank: str) -> Sketch:
        shown = characters.replace(blank, "0")
        flags = FLAGS
        # Mines and crosses are flags only where something else is the hidden square.
        if set(shown) - set(DIGITS + MINES) and _could_be_flags(grid, shown, _CROSSES):
            flags = MINES
        elif set(shown) - set(DIGITS + MINES) or set(shown) & set(_CROSSES):
            flags = "".join(mine for mine in MINES if mine not in _CROSSES)
        picture = "".join(each if each in DIGITS else "F" if each in flags else "." for each in shown)
        line = rectangle.line_of(max(characters.find(blank), 0))
        return Sketch(grid.width, picture, rectangle.total, blank, line)

    return [sketch(each) for each in ([blank] if blank else _blank_candidates(grid, characters))]


def _blank_candidates(grid: Grid, characters: str) -> list[str]:
    """The characters that may be the opened 0. With "0" among them, all the others may be hidden."""
    used = set(characters)
    opened = _mask_showing(characters, DIGITS)
    if "0" in used or not opened or len(used - set(DIGITS)) < 2:
        return ["0"]
    possible = [each for each in DOTS + BLOCKS if each in used and _has_room(grid, characters, each)]
    # A blank opens its neighbours, so it touches no hidden square.
    enclosed = [
        each
        for each in possible
        if not grid.dilate(mask := _mask_showing(characters, each)) & ~(opened | mask)
        and not (each in BLOCKS and used <= set(DIGITS + MINES + "?" + each))
    ]
    dots = [each for each in enclosed if each in DOTS]
    if SPACE in dots:
        return [SPACE]
    if dots and used & set(_COVERS):
        return dots
    if len(used & set(DOTS + _COVERS)) > 1 and enclosed:
        return enclosed
    # Nobody marks a square that no number touches, or flags more than a number needs.
    if dots and (marked := _mask_showing(characters, _CROSSES + "?")):
        are_marks = not marked & ~grid.dilate(opened) and _could_be_flags(grid, characters, _CROSSES)
        return ["0", *dots] if are_marks else dots
    if dots and not _could_be_flags(grid, characters, MINES):
        return ["0", *dots]
    if len(used & set(BLOCKS)) > 1:
        return ["0", *possible]
    if not _could_be_flags(grid, characters, _CROSSES + "#"):
        return ["0", *(each for each in possible if each in DOTS)]
    return ["0"]


def _has_room(grid: Grid, characters: str, blank: str) -> bool:
    """Whether every number keeps enough hidden neighbours once this character is opened."""
    hidden = grid.everything ^ _mask_showing(characters, DIGITS + blank)
    numbers = squares(_mask_showing(characters, DIGITS[1:]))
    return all(int(characters[at]) <= (grid.neighbours(at) & hidden).bit_count() for at in numbers)


def _could_be_flags(grid: Grid, characters: str, marks: str) -> bool:
    """Whether no number has too many of these marks."""
    marked, opened = _mask_showing(characters, marks), _mask_showing(characters, DIGITS)
    numbers = squares(opened & grid.dilate(marked))
    return all((grid.neighbours(at) & marked).bit_count() <= int(characters[at]) for at in numbers)


def _mask_showing(characters: str, wanted: str) -> int:
    return mask_of(square for square, character in enumerate(characters) if character in wanted)
