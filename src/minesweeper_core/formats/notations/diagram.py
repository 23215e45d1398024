"""Plain rows of characters, which may be a board or a position. Other readers rewrite their text to this."""

import re

from ...messages import InputError
from ...rules.board import Board
from ...rules.grid import MAX_SIDE
from ...rules.position import Position
from ...rules.text.symbols import read_mines, read_sketches
from ...solver.without_total import is_possible
from ..reading import TEXT, Reading, Request, Want, no_position


def read(text: str, request: Request, name: str = TEXT) -> list[Reading]:
    if request.want is Want.LAYOUT:
        return [Reading(name, Board(*read_mines(text)))]
    if name == TEXT and (own := _own_text(text, request)):
        return [Reading(name, own)]
    if request.cut:
        return _positions(text, request, name, may_be_closed=True)
    try:
        board = Board(*read_mines(text))
    except InputError as error:
        try:
            return _positions(text, request, name, may_be_closed=True)
        except InputError:
            if request.want is Want.ANY and not set(text) & set("12345678?"):
                raise error from None
            raise
    try:
        positions = _positions(text, request, name, may_be_closed=not re.search(r"(?i)\*|xm|mx", text))
    except InputError:
        if request.want is Want.POSITION:
            raise
        positions = []
    if request.want is Want.POSITION:
        # Rows of only 0 and 1 have no hidden square, so they are a board with 1 for a mine.
        if set(positions[0].position.picture) == {"0", "1"}:
            raise no_position()
        return positions
    rivals = [each for each in positions if _is_also_position(each.position, board)]
    # If the stated total differs from the count of marks, they are flags and the text is a position.
    if any(each.position.mines not in (None, board.size.mines) for each in rivals):
        return rivals
    return [Reading(name, board), *rivals]


def _own_text(text: str, request: Request) -> Position | None:
    """A possible position, written exactly as the game writes one. Such a text has no other reading."""
    lines = [line.strip() for line in text.strip().split("\n")]
    match = re.fullmatch(r"(?:Mines: ([0-9]{1,5})\s++)?((?:[0-8.F]++\n?)++)", "\n".join(lines))
    rows = match[2].split() if match else []
    if not match or request.blank or len(set(map(len, rows))) > 1 or max(len(rows), len(rows[0])) > MAX_SIDE:
        return None
    position = Position(len(rows[0]), "".join(rows), int(match[1]) if match[1] else None).with_cut(
        request.cut
    )
    return position if position.cut or (position.opened and is_possible(position)) else None


def _positions(text: str, request: Request, name: str, *, may_be_closed: bool) -> list[Reading]:
    sketches = read_sketches(text, request.blank)
    positions = [
        Position(sketch.width, sketch.picture, sketch.total).with_cut(request.cut) for sketch in sketches
    ]
    if not (may_be_closed or positions[0].opened):
        raise no_position()
    found = list(zip(positions, sketches, strict=True))
    if len(found) > 1:
        found = [each for each in found if is_possible(each[0])] or found[:1]
    return [Reading(name, position, sketch.blank) for position, sketch in found]


def _is_also_position(position: Position, board: Board) -> bool:
    """Whether a text that is a sound board is also a position with something left to find."""
    has_numbers = bool(set(position.picture) & set("12345678"))
    is_beyond_numbers = has_numbers and board.grid.dilate(position.opened) != board.grid.everything
    if not (board.safe & ~position.opened or is_beyond_numbers):
        return False
    if not position.opened:
        return position.mines not in (None, board.size.mines) and not board.mines & ~position.flags
    return is_possible(position)
