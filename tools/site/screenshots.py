"""The manifest's screenshots: a real game, in the site's own colours and icons, as SVG."""

import re

from minesweeper_core import Game
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.grid import squares
from minesweeper_core.rules.game import FLAG, HIDDEN
from minesweeper_core.rules.sizes import DIFFICULTIES

from .node import PROJECT

# Pixels across and down, and the difficulty. The first two are as web/manifest.json states them.
SCREENSHOTS = {"narrow": (720, 1280, "beginner"), "wide": (1280, 720, "expert")}
_SEED = 12
# The renderer has no fonts. Each digit is one stroke on a square of 24.
_DIGITS = {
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


def screenshot(width: int, height: int, difficulty: str) -> str:
    game, colours = _half_played(difficulty), _light_colours()
    across, down = game.size.width, game.size.height + 3
    scale = min(width / (across + 1), height / (down + 1)) / 24
    left, top = (width - 24 * across * scale) / 2, (height - 24 * down * scale) / 2
    parts = [_at(across / 2 - 1, 0, _FACE.format(**colours), 2)]
    for column, number in (0, game.mines_left), (across - 3, len(game.moves)):
        first = 0.7 - 0.2 * len(str(number))
        digits = "".join(
            _at(first + 0.4 * at, 0, _digit(each, colours["ink"])) for at, each in enumerate(str(number))
        )
        card = f'<rect width="48" height="24" rx="7" fill="{colours["card"]}"/>'
        parts.append(_at(column, 0.25, card + digits, 1.5))
    for square, character in enumerate(game.picture()):
        column, row = game.grid.position(square)
        parts.append(_at(column, row + 3, _square(character, colours)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" stroke-linecap="round" '
        f'stroke-linejoin="round"><rect width="{width}" height="{height}" fill="{colours["page"]}"/>'
        f'<g transform="translate({left:.1f} {top:.1f}) scale({scale:.3f})">{"".join(parts)}</g></svg>'
    )


_FACE = (
    '<rect x="2" y="2" width="20" height="20" rx="7" fill="{face}"/>'
    '<path d="M9 9v2M15 9v2M8.5 15q3.5 2.6 7 0" fill="none" stroke="{ink}" stroke-width="1.5"/>'
)


def _half_played(difficulty: str) -> Game:
    """Opened outward from the middle, with the mines flagged that are well inside."""
    size = DIFFICULTIES[difficulty]
    start = size.height // 2 * size.width + size.width // 2
    board = classic_board(size, start, Chance(_SEED))
    game, near = Game(board), 1 << start
    while game.opened.bit_count() < board.safe.bit_count() / 2:
        for square in squares(near & board.safe & ~game.opened):
            game.open(*game.grid.position(square))
        near = game.grid.dilate(near)
    for square in squares(board.mines & game.grid.dilate(game.opened)):
        if (game.grid.neighbours(square) & game.opened).bit_count() > 3:
            game.mark(*game.grid.position(square))
    return game


def _light_colours() -> dict[str, str]:
    """The first colour that the style sheet gives each name is the light theme's."""
    sheet = (PROJECT / "web" / "styles" / "themes.css").read_text(encoding="utf-8")
    return dict(reversed(re.findall(r"--([\w-]+):[^;#]*(#[0-9a-f]+)", sheet)))


def _square(character: str, colours: dict[str, str]) -> str:
    fill = colours["hidden" if character in (HIDDEN, FLAG) else "opened"]
    tile = f'<rect x=".8" y=".8" width="22.4" height="22.4" rx="3.6" fill="{fill}"/>'
    if character == FLAG:
        icon = (PROJECT / "web" / "icons" / "flag.svg").read_text(encoding="utf-8")
        return f'{tile}<g fill="{colours["flag"]}">{re.sub("</?svg[^>]*>", "", icon)}</g>'
    return tile if character in (HIDDEN, "0") else tile + _digit(character, colours[f"n{character}"])


def _digit(digit: str, colour: str) -> str:
    return f'<path d="{_DIGITS[digit]}" fill="none" stroke="{colour}" stroke-width="2.1"/>'


def _at(column: float, row: float, content: str, scale: float = 1) -> str:
    return f'<g transform="translate({24 * column:g} {24 * row:g}) scale({scale})">{content}</g>'
