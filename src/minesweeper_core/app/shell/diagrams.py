"""Small boards for the help, drawn with the real board's styles."""

from gettext import NullTranslations

from .html import Element, tag
from .speech import MARK_NAMES
from .words import STATE_NAMES

_LOOKS = {".": "hidden", "F": "flag", "s": "hidden", "m": "hidden"}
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
