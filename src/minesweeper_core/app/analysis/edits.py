"""The player's work on positions: the edits, the way back and forth through them, and the last five."""

from ...formats.position_code import decode, encode
from ...messages import InputError, msg
from ...rules.game import HIDDEN
from ...rules.grid import MAX_SIDE, Grid
from ...rules.position import Position
from ..engine.address import typed_number
from ..engine.documents import Document, typed
from ..store.document_type import DocumentType

_MOST_UNDOS = 500
_MOST_POSITIONS = 5


def _fields(codes: list[str]) -> Document:
    return {"codes": list(dict.fromkeys(codes))[:_MOST_POSITIONS]}


def with_newest(document: Document, code: str, replacing: str) -> Document:
    return _fields([code, *(each for each in document.get("codes", ()) if each != replacing)])


# Newest first, as the codes of their links.
POSITIONS: DocumentType[list[Position]] = DocumentType(
    "positions",
    lambda document: [decode(typed(code, str)) for code in typed(document["codes"], list)],
    list,
    lambda document, older: _fields([*document.get("codes", ()), *map(encode, older)]),
)


class EditHistory:
    def __init__(self, position: Position) -> None:
        self.position = position
        self._past: list[Position] = []
        self._future: list[Position] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, position: Position, *, same_stroke: bool = False) -> bool:
        """Make an edit. Like `undo` and `redo`, it returns whether the position has changed."""
        if position == self.position:
            return False
        if not same_stroke:
            self._past = [*self._past[1 - _MOST_UNDOS :], self.position]
        self.position, self._future = position, []
        return True

    def undo(self) -> bool:
        return self._step_history(self._past, self._future)

    def redo(self) -> bool:
        return self._step_history(self._future, self._past)

    def _step_history(self, source: list[Position], target: list[Position]) -> bool:
        if not source:
            return False
        target.append(self.position)
        self.position = source.pop()
        return True


def typed_total(text: str, area: int) -> int | None:
    """Parse the mine total from a form. An empty field means that it is unknown."""
    if not text.strip():
        return None
    if (total := typed_number(text)) is None or total > area:
        raise InputError(msg("The mine total must be empty, or a whole number from 0 to {most}.", most=area))
    return total


def total_from_counter(text: str, position: Position) -> int | None:
    """The mine total, from what the other game shows as its mines left. An empty field means unknown."""
    typed, flags = text.strip().replace("−", "-"), position.flags.bit_count()
    if not typed:
        return None
    left, most = typed_number(typed.removeprefix("-")), position.picture.count(HIDDEN)
    if left is None or not -flags <= (left := -left if typed[0] == "-" else left) <= most:
        raise InputError(
            msg(
                "Mines left must be empty, or a whole number from {least} to {most}.", least=-flags, most=most
            )
        )
    return left + flags


def resized(position: Position, width: str, height: str, mines: str) -> Position:
    """The position at the size typed into a form. The top left corner stays, and new squares are hidden."""
    across, down = typed_number(width) or 0, typed_number(height) or 0
    if not (1 <= across <= MAX_SIDE and 1 <= down <= MAX_SIDE):
        raise InputError(
            msg("Width and height must be whole numbers from {least} to {most}.", least=1, most=MAX_SIDE)
        )
    rows = position.grid.rows(position.picture).split()[:down]
    picture = "".join(row[:across].ljust(across, HIDDEN) for row in rows).ljust(across * down, HIDDEN)
    total = typed_total(mines, across * down)
    if position.cut and total is not None:
        raise InputError(
            msg("Only a whole board has a mine total. First turn off the sides where it runs on.")
        )
    return Position(across, picture, total).with_cut(position.cut)


def with_blanks(position: Position, square: int) -> Position:
    """The hidden squares that are joined to this one become blanks. Numbers enclose every blank area."""
    grid, area, before = position.grid, 1 << square, 0
    hidden = grid.everything & ~(position.opened | position.flags)
    while area != before:
        before, area = area, grid.dilate(area) & hidden | area
    return position._replace(
        picture="".join("0" if area >> at & 1 else each for at, each in enumerate(position.picture))
    )


def line_between(grid: Grid, start: int, end: int) -> list[int]:
    """The squares on a straight line, with both of its ends."""
    (x, y), (end_x, end_y) = grid.position(start), grid.position(end)
    steps = max(abs(end_x - x), abs(end_y - y), 1)
    return [
        grid.square(x + round((end_x - x) * at / steps), y + round((end_y - y) * at / steps))
        for at in range(steps + 1)
    ]
