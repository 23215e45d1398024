"""Small boards for the help, drawn with the real board's styles."""

from gettext import NullTranslations

from ...rules.board import Board
from ...rules.grid import squares
from .html import Element, tag
from .speech import MARK_NAMES
from .words import STATE_NAMES

_LOOKS = {".": "hidden", "F": "flag", "s": "hidden", "m": "hidden"}
_THUMBNAIL_COLUMNS, _THUMBNAIL_ROWS = 4, 3
_MARKS = {"s": "safe", "m": "mine"}


def diagram(rows: str, catalogue: NullTranslations) -> Element:
    """Rows apart by spaces: digits, `.` hidden, `F` flagged, `s` shown safe and `m` shown as a mine."""

    def square(character: str) -> Element:
        digit = character in "12345678" and tag("span", character)
        look = _LOOKS.get(character, character)
        return tag("span", digit, class_="square", data_state=look, data_hint=_MARKS.get(character))

    def spoken(character: str) -> str:
        name = MARK_NAMES[_MARKS[character]] if character in _MARKS else STATE_NAMES.get(character)
        return name.render(catalogue) if name else character

    lines = [tag("div", [*map(square, row)]) for row in rows.split()]
    description = "; ".join(", ".join(map(spoken, row)) for row in rows.split())
    return tag("div", lines, class_="diagram", role="img", aria_label=description)


def thumbnail(board: Board, opened: int, flags: int, focus: int) -> Element:
    """The few squares round the `focus`. It only decorates a name."""
    grid = board.grid

    def window(places: list[int], length: int, limit: int) -> range:
        first = max(0, min((min(places) + max(places) + 2 - length) // 2, limit - length))
        return range(first, min(first + length, limit))

    def square(at: int) -> Element:
        number = board.numbers[at] if opened >> at & 1 else 0
        state = str(number) if opened >> at & 1 else "flag" if flags >> at & 1 else "hidden"
        return tag("span", number > 0 and tag("span", number), class_="square", data_state=state)

    places = [grid.position(at) for at in squares(focus or opened)]
    columns = window([column for column, _ in places], _THUMBNAIL_COLUMNS, grid.width)
    rows = window([row for _, row in places], _THUMBNAIL_ROWS, grid.height)
    lines = [tag("span", [square(grid.square(column, row)) for column in columns]) for row in rows]
    return tag("span", lines, class_="diagram thumbnail", aria_hidden="true")
