"""The manifest's screenshots and a link's preview: a real game in the site's own colours, as SVG."""

from xml.etree import ElementTree

from minesweeper_core import Game
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.sizes import DIFFICULTIES, Size
from minesweeper_core.rules.text.palettes import colours
from minesweeper_core.rules.text.svg import DIGITS, draw

# Pixels across and down, and the difficulty. The first two are as web/manifest.json states them.
SCREENSHOTS = {"narrow": (720, 1280, "beginner"), "wide": (1280, 720, "expert")}
_SEED = 12
_BAR = 150  # pixels above the board
_FACE = (
    '<rect width="24" height="24" rx="7.5" fill="#ffd166"/>'
    '<path d="M8.7 8.7v2.4M15.3 8.7v2.4M8 15q4 3 8 0" fill="none" stroke="#3b2a05" stroke-width="1.7"/>'
)


def screenshot(width: int, height: int, difficulty: str) -> str:
    game, palette = _half_played(DIFFICULTIES[difficulty]), colours()
    across = min(0.92 * width, (height - _BAR - 30) * game.width / game.height)
    down = across * game.height / game.width
    left, top = (width - across) / 2, (height - down + _BAR - 30) / 2
    board = ElementTree.fromstring(draw(game.picture(), game.width))
    board.attrib.update(x=f"{left}", y=f"{top}", width=f"{across}", height=f"{down}")
    bar = [_at(-12, _FACE)]
    for x, number in (-56, game.mines_left), (26, len(game.moves)):
        for at, digit in enumerate(str(number)):
            stroke = f'<path d="{DIGITS[digit]}" fill="none" stroke="{palette["ink"]}" stroke-width="2.4"/>'
            bar.append(_at(x + 9.5 * at, stroke))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" stroke-linecap="round" '
        f'stroke-linejoin="round"><rect width="{width}" height="{height}" fill="{palette["page"]}"/>'
        f'<g transform="translate({width / 2} {top - 110}) scale(3.5)">{"".join(bar)}</g>'
        f"{ElementTree.tostring(board, encoding='unicode')}</svg>"
    )


def preview(icon: str) -> str:
    """1200 by 630, as chat apps want it."""
    game, palette = _half_played(Size(9, 9, 19)), colours()
    board = ElementTree.fromstring(draw(game.picture(), game.width))
    board.attrib.update(x="610", y="50", width="530", height="530")
    name = f'<text x="305" y="450" text-anchor="middle" font-size="80" fill="{palette["ink"]}">'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 630" stroke-linecap="round">'
        f'<rect width="1200" height="630" fill="{palette["page"]}"/>'
        f'<g transform="translate(195 130)"><svg width="220" height="220">{icon}</svg></g>'
        f"{name}Minesweeper</text>"
        f"{ElementTree.tostring(board, encoding='unicode')}</svg>"
    )


def _half_played(size: Size) -> Game:
    """Opened outward from the middle, with the mines flagged that are well inside."""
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


def _at(x: float, content: str) -> str:
    return f'<g transform="translate({x})">{content}</g>'
