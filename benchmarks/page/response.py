"""From releasing a button to the page's answer, with the processor slowed: new boards and hints."""

import statistics

from playwright.sync_api import Page

from tools.pyodide_page import saved_game

from ..figures import p95
from .bare_grid import FIRST_SQUARE, BareGrid
from .rig import SLOWED, new_page, rig, settled, slow_down
from .timing import SENTENCE, Timing, report, timed_click

BOARDS = 150
HINTS = 150
OPENINGS = 9


def _compare(what: str, limit: float, pairs: list[tuple[Timing, Timing]]) -> None:
    ours = report(what, [timing for timing, _ in pairs])
    grid = report("A move on the bare grid, in turns", [timing for _, timing in pairs])
    print(f"p95 against the grid's: {p95(ours) / p95(grid):.2f} (limit {limit})")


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


def _whole_board(page: Page, url: str, width: int, height: int) -> Timing:
    timings = []
    settled(page, f"{url}?mode=classic&width={width}&height={height}&mines=1")
    for _ in range(OPENINGS):
        page.keyboard.press("n")
        timings.append(timed_click(page, "#s0"))
    changed, drawn = map(statistics.median, zip(*timings, strict=True))
    return changed, drawn


def main() -> None:
    with rig() as (browser, server):
        page, bare = new_page(browser), BareGrid(browser)
        slow_down(page)
        print(f"On Expert, slowed {SLOWED} times:")
        settled(page, server.url + "?difficulty=expert")
        _compare("A hint", 2.5, _hints(page, bare))
        settled(page, server.url + "?mode=no-guess&difficulty=expert")
        _compare("First click to open no-guess board", 3.5, _new_boards(page, bare))
        small, large = _whole_board(page, server.url, 30, 16), _whole_board(page, server.url, 100, 100)
        for label, expert, largest in zip(("changed", "drawn"), small, large, strict=True):
            print(
                f"Opening a whole board, until {label}: 30x16 {expert:.0f} ms, 100x100 {largest:.0f} ms, "
                f"ratio {largest / expert:.1f} (limit 25)"
            )
