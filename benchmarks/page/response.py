"""From releasing a button to the page's answer, with the processor slowed: new boards and hints."""

from playwright.sync_api import Page

from tools.pyodide_page import saved_game

from ..figures import p95
from .bare_grid import FIRST_SQUARE, BareGrid
from .rig import SLOWED, new_page, rig, settled, slow_down
from .timing import SENTENCE, Timing, report, timed_click

BOARDS = 60
HINTS = 60


def _compare(what: str, pairs: list[tuple[Timing, Timing]]) -> None:
    ours = report(what, [timing for timing, _ in pairs])
    grid = report("A move on the bare grid, in turns", [timing for _, timing in pairs])
    print(f"p95 against the grid's: {p95(ours) / p95(grid):.2f}")


def _new_boards(page: Page, bare: BareGrid) -> list[tuple[Timing, Timing]]:
    timings = []
    for _ in range(BOARDS):
        page.keyboard.press("n")
        timings.append((timed_click(page, f"#s{FIRST_SQUARE}"), bare.any_move()))
    return timings


def _hints(page: Page, bare: BareGrid) -> list[tuple[Timing, Timing]]:
    """The first press of each hint, which does all the thinking."""
    timings: list[tuple[Timing, Timing]] = []
    page.keyboard.press("n")
    while len(timings) < HINTS:
        if saved_game(page).over:
            page.keyboard.press("n")
        timings.append((timed_click(page, "#hint", SENTENCE), bare.any_move()))
        answer = page.locator("[data-hint=safe], [data-hint=guess]")
        while not answer.count():
            page.keyboard.press("h")
        while answer.count() and not saved_game(page).over:
            answer.first.click()
        page.keyboard.press("Escape")
    return timings


def main() -> None:
    with rig() as (browser, server):
        page, bare = new_page(browser), BareGrid(browser)
        slow_down(page)
        print(f"On Expert, slowed {SLOWED} times:")
        settled(page, server.url + "?difficulty=expert")
        _compare("A hint", _hints(page, bare))
        settled(page, server.url + "?mode=no-guess&difficulty=expert")
        _compare("First click to open no-guess board", _new_boards(page, bare))
