"""A picture of a board as a standalone SVG, in the art and colours of the page's light theme.

It has no style sheet, id or script, so any number of them can share a document.
"""

from collections.abc import Mapping

_SIDE = 24  # of a square, as in web/icons
_MARGIN = 6
_PIXELS = 32  # of a square on screen, unless that would pass the widest
_WIDEST = 960

_PAGE, _INK, _WHITE, _RED, _GREEN, _PURPLE = "#f2f4fa", "#171e2e", "#fff", "#c4121f", "#12803c", "#7226d1"
_COVERED = "#9db8f2"
_DIGITS = ("#1d5bd0", "#187a38", "#c92a2a", "#5b2fb5", "#96450b", "#087180", _INK, "#5d6578")
# Odds tint a hidden square from the first of these towards the second.
_LEAST_RISK, _MOST_RISK = (0xC4, 0xD5, 0xF2), (0xF2, 0x8B, 0x82)


def _tile(colour: str) -> str:
    return f'<rect x=".7" y=".7" width="22.6" height="22.6" rx="3.6" fill="{colour}"/>'


def _shape(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def _line(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _label(text: str, colour: str, size: float = 14.4) -> str:
    # Not every viewer knows `dominant-baseline`, so the baseline is placed by hand.
    return f'<text x="12" y="{12 + 0.36 * size:.1f}" font-size="{size}" fill="{colour}">{text}</text>'


def _mine(colour: str) -> str:
    return (
        f'<path d="M11.2 6.9a6.3 6.3 0 1 0 .01 0zM8.9 9.6a1.4 1.4 0 1 0 .01 0z" fill="{colour}"'
        f' fill-rule="evenodd"/><g stroke-linecap="butt">{_line("m15 9.4 1.3-1.3", colour, 3.4)}</g>'
        + _line("M16.3 8.1c.2-1.8 1-2.9 2.6-3", colour, 1.3)
    )


def _pennant(pole: str, cloth: str) -> str:
    edge = f'stroke="{cloth}" stroke-width="1.4"'
    return f'<path d="M9.6 5.3 18 9.3l-8.4 4z" fill="{cloth}" {edge}/>' + _line("M7.8 5.4v13.4", pole, 2)


_STAR = "m12 4 2.3 5.2 5.7.6-4.3 3.8 1.3 5.6-5-2.9-5 2.9 1.3-5.6L4 9.8l5.7-.6z"

# By the characters of `Game.picture`.
_SQUARES = {
    "0": _tile(_WHITE),
    **{str(number): _tile(_WHITE) + _label(str(number), ink) for number, ink in enumerate(_DIGITS, 1)},
    ".": _tile(_COVERED),
    "F": _tile(_COVERED) + _pennant(_INK, _RED),
    "?": _tile(_COVERED) + _label("?", _INK),
    "*": _tile("#d3dae8") + _mine(_INK),
    "X": _tile("#c01f2b") + _mine(_WHITE),
    "W": _tile(_COVERED) + _pennant("#73819e", "#73819e") + _line("M5 5l14 14M19 5 5 19", _INK, 2.4),
}
# These fill a hidden square. On any other they shrink to a badge, so that it still shows.
_BADGES = {
    "safe": _tile(_GREEN) + _line("m6.5 12.5 4 4 7-8.5", _WHITE, 2.8),
    "mine": _tile("#ffe9e7") + _mine(_RED),
    "guess": _tile("#ffc53d") + _shape(_STAR, "#3b2a05"),
}
_OUTLINES = {
    "clue": f'<circle cx="12" cy="12" r="11" fill="none" stroke="{_PURPLE}" stroke-width="2"/>',
    "area": f'<g stroke-dasharray="2 3.75">{_line("M1.7 1.7h20.6v20.6H1.7z", _PURPLE, 1.6)}</g>',
    "start": f'<rect x="1.7" y="1.7" width="20.6" height="20.6" rx="2.8" fill="none" stroke="{_GREEN}"'
    ' stroke-width="2"/>',
}


def _chance(odds: float) -> str:
    """A percentage that is rounded, but never to a certainty."""
    percent = round(100 * odds) if odds in (0, 1) else min(max(round(100 * odds), 1), 99)
    blend = zip(_LEAST_RISK, _MOST_RISK, strict=True)
    tint = "".join(f"{round(low + (high - low) * odds):02x}" for low, high in blend)
    text = "100" if percent == 100 else f'{percent}<tspan font-size="6">%</tspan>'
    return _tile(f"#{tint}") + _label(text, _INK, 9)


def _square(character: str, mark: str | None, odds: float | None) -> str:
    bare = character in ".?"
    art = _chance(odds) if bare and odds is not None else _SQUARES[character]
    if mark is None:
        return art
    if mark in _OUTLINES:
        return art + _OUTLINES[mark]
    return _BADGES[mark] if bare else f'{art}<g transform="translate(11 11) scale(.54)">{_BADGES[mark]}</g>'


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
        f'<rect width="{across}" height="{down}" rx="9" fill="{_PAGE}"/>',
    ]
    for square, character in enumerate(picture):
        x, y = _MARGIN + _SIDE * (square % width), _MARGIN + _SIDE * (square // width)
        art = _square(character, marks.get(square), odds.get(square))
        lines.append(f'<g transform="translate({x} {y})">{art}</g>')
    return "\n".join([*lines, "</svg>\n"])
