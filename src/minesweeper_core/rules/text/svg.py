"""A picture of a board as a standalone SVG, in the art and colours of the page's light theme.

It has no style sheet, id or script, so any number of them can share a document.
"""

from collections.abc import Mapping

from .palettes import colours, mixed

_SIDE = 24  # a square's side in the drawing's units, as in web/icons
_MARGIN = 5
_PIXELS = 32  # a square's side on screen, unless the picture would be too wide
_WIDEST = 960

_COLOURS = colours()
_INK, _HIDDEN, _POLE = (_COLOURS[name] for name in ("ink", "hidden", "on-hidden"))
_WHITE, _RED, _GREEN, _CLUE = "#fff", "#d12f35", "#0b5c2a", _COLOURS["clue"]
# Odds tint a hidden square from the first of these towards the second.
_LEAST_RISK, _MOST_RISK = "#c9ecd3", "#f59a97"
# Each is one stroke, so that a picture needs no font to show a board.
DIGITS = {
    "0": "M12 7c-4.4 0-4.4 10 0 10s4.4-10 0-10",
    "1": "M9.8 8.6 12.5 7v10",
    "2": "M9 9.6c.3-3.5 6-3.5 5.9.2C14.8 12 10.5 14.5 9 17h6.2",
    "3": "M9.2 8.6c1.5-2.8 6.6-1.7 5.3 1.7q-.7 1.5-2.9 1.6c5 .2 3.9 5.2.3 5.2q-2.1 0-2.9-1.7",
    "4": "M13.8 17V7l-5.3 7.5h7.2",
    "5": "M14.7 7H9.8l-.5 4.6c6.3-2.4 7.2 5.5 2.6 5.5q-2 0-2.8-1.6",
    "6": "M14.4 7.8C9 4.8 7 17 12.1 17c4.2 0 3.9-6.2.1-6.2Q9.7 10.9 9 13",
    "7": "M9 7h6l-4 10",
    "8": "M12 11.7c-3.8 0-3.6-4.7 0-4.7s3.8 4.7 0 4.7c-4.3 0-4.3 5.3 0 5.3s4.3-5.3 0-5.3",
    "9": "M9.6 16.2C15 19.2 17 7 11.9 7c-4.2 0-3.9 6.2-.1 6.2Q14.3 13.1 15 11",
}


def _tile(colour: str, top: float = 0.8, height: float = 22.4) -> str:
    return f'<rect x=".8" y="{top}" width="22.4" height="{height}" rx="5" fill="{colour}"/>'


def _shape(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def _line(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _label(text: str, colour: str, size: float = 14.4) -> str:
    # Not every viewer knows `dominant-baseline`, so the baseline is placed by hand.
    return f'<text x="12" y="{12 + 0.36 * size:.1f}" font-size="{size}" fill="{colour}">{text}</text>'


def _mine(colour: str) -> str:
    ball = "M12 6.6a5.4 5.4 0 1 0 .01 0zM10.1 8.9a1.3 1.3 0 1 0 .01 0z"
    spikes = "M12 4v3m0 10v3M4 12h3m10 0h3M6.6 6.6l1.6 1.6m7.6 7.6 1.6 1.6m0-10.8-1.6 1.6m-7.6 7.6-1.6 1.6"
    return f'<path d="{ball}" fill="{colour}" fill-rule="evenodd"/>' + _line(spikes, colour, 2)


_COVERED = _tile(_COLOURS["hidden-edge"]) + _tile(_HIDDEN, height=21)
_FLAG = _line("M7.6 5.4v13.2", _POLE, 2) + _shape(
    "M9 5.4c3.2-1.7 5.4 1.6 9.2.1v7.4c-3.8 1.5-6-1.8-9.2-.1z", _COLOURS["flag"]
)
_STAR = "m12 4 2.3 5.2 5.7.6-4.3 3.8 1.3 5.6-5-2.9-5 2.9 1.3-5.6L4 9.8l5.7-.6z"

# By the characters of `Game.picture`.
_SQUARES = {
    "0": "",
    **{digit: _line(DIGITS[digit], _COLOURS[f"n{digit}"], 2.4) for digit in "12345678"},
    ".": _COVERED,
    "F": _COVERED + _FLAG,
    "?": _COVERED + _label("?", _POLE),
    "*": _tile(_COLOURS["dimmed"]) + _mine(_INK),
    "X": _tile(_RED) + _mine(_WHITE),
    "W": f'{_COVERED}<g opacity=".45">{_FLAG}</g>' + _line("M5 5l14 14M19 5 5 19", _POLE, 2.4),
}
# These fill a hidden square. On any other they shrink to a badge, so that it still shows.
_BADGES = {
    "safe": _tile("#9bedb5") + _line("m6.5 12.5 4 4 7-8.5", _GREEN, 2.8),
    "mine": _tile("#ffe9e7") + _mine(_RED),
    "guess": _tile("#ffc53d") + _shape(_STAR, "#3b2a05"),
}
_OUTLINES = {
    "clue": f'<circle cx="12" cy="12" r="11" fill="none" stroke="{_CLUE}" stroke-width="2"/>',
    "area": f'<g stroke-dasharray="2 3.75">{_line("M1.7 1.7h20.6v20.6H1.7z", _POLE, 1.6)}</g>',
    "start": f'<rect x="1.7" y="1.7" width="20.6" height="20.6" rx="2.8" fill="none" stroke="{_GREEN}"'
    ' stroke-width="2"/>',
}


def _chance(odds: float) -> str:
    """A percentage that is rounded, but never to a certainty."""
    percent = round(100 * odds) if odds in (0, 1) else min(max(round(100 * odds), 1), 99)
    text = "100" if percent == 100 else f'{percent}<tspan font-size="6">%</tspan>'
    return _tile(mixed(_LEAST_RISK, _MOST_RISK, odds)) + _label(text, _INK, 9)


def _square(character: str, mark: str | None, odds: float | None) -> str:
    bare = character in ".?"
    art = _chance(odds) if bare and odds is not None else _SQUARES[character]
    if mark is None:
        return art
    if mark in _OUTLINES:
        return art + _OUTLINES[mark]
    return _BADGES[mark] if bare else f'{art}<g transform="translate(11 11) scale(.54)">{_BADGES[mark]}</g>'


def _grid_lines(width: int, height: int) -> str:
    upright = [f"M{_MARGIN + _SIDE * at} {_MARGIN}v{_SIDE * height}" for at in range(1, width)]
    level = [f"M{_MARGIN} {_MARGIN + _SIDE * at}h{_SIDE * width}" for at in range(1, height)]
    return "".join([*upright, *level])


def draw(
    picture: str,
    width: int,
    *,
    marks: Mapping[int, str] | None = None,
    odds: Mapping[int, float] | None = None,
) -> str:
    """Draw what `Game.picture` gives: one character a square, with no line breaks.

    Both tables are by square. A mark is `safe`, `mine`, `guess`, `clue`, `area` or `start`. Odds run from
    0 to 1, and show on hidden squares that have no flag.
    """
    marks, odds = marks or {}, odds or {}
    across, down = (_SIDE * side + 2 * _MARGIN for side in (width, len(picture) // width))
    scale = min(_PIXELS / _SIDE, _WIDEST / max(across, down))
    rows = "\n".join(picture[at : at + width] for at in range(0, len(picture), width))
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {across} {down}" role="img"'
        f' width="{round(across * scale)}" height="{round(down * scale)}"'
        ' font-family="system-ui, Segoe UI, Helvetica, Arial, sans-serif" font-weight="700"'
        ' text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">',
        f"<desc>{rows}</desc>",
        f'<rect x=".5" y=".5" width="{across - 1}" height="{down - 1}" rx="9" fill="{_COLOURS["opened"]}"'
        f' stroke="{_COLOURS["line"]}"/>',
        _line(_grid_lines(width, len(picture) // width), _COLOURS["grid"], 0.7),
    ]
    for square, character in enumerate(picture):
        x, y = _MARGIN + _SIDE * (square % width), _MARGIN + _SIDE * (square // width)
        art = _square(character, marks.get(square), odds.get(square))
        lines.append(f'<g transform="translate({x} {y})">{art}</g>')
    return "\n".join([*lines, "</svg>\n"])
