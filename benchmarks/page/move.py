"""A move on Expert with the processor slowed, in turns with the same move on a bare JavaScript grid."""

from statistics import median

from playwright.sync_api import Page

from tools.pyodide_page import SEEDED, saved_game

from ..figures import p95
from .bare_grid import FIRST_SQUARE, BareGrid
from .rig import SLOWED, new_page, rig, settled, slow_down
from .timing import Timing, report, timed_click

GAMES = 2


def _game(page: Page, bare: BareGrid) -> list[tuple[Timing, Timing]]:
    page.keyboard.press("n")
    first = timed_click(page, f"#s{FIRST_SQUARE}")
    board = saved_game(page).board
    assert board
    game = bare.start(board)
    pairs = [(first, bare.open(FIRST_SQUARE))]
    while not game.over:
        square = bare.next_square()
        pairs.append((timed_click(page, f"#s{square}"), bare.open(square)))
    return pairs


def main() -> None:
    with rig() as (browser, server):
        page, bare = new_page(browser), BareGrid(browser)
        page.add_init_script(SEEDED)
        settled(page, server.url + "?difficulty=expert")
        slow_down(page)
        games = [_game(page, bare) for _ in range(GAMES)]
    print(f"On Expert, with motion on, slowed {SLOWED} times:")
    ours = report("A move", [timing for game in games for timing, _ in game])
    grid = report("The bare grid", [timing for game in games for _, timing in game])
    wins = report("The winning move", [game[-1][0] for game in games])
    print(f"Median against the grid's: {median(ours) / median(grid):.2f}")
    print(f"p95 against the grid's: {p95(ours) / p95(grid):.2f}")
    print(f"The slowest winning move against the grid's median: {max(wins) / median(grid):.2f}")
