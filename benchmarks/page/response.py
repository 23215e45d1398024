"""From releasing a button to the page's answer, with the processor slowed: new boards and hints."""

import statistics

from playwright.sync_api import Browser, Page

from tools.pyodide_page import saved_game

from ..figures import p95
from .bare_grid import FIRST_SQUARE, BareGrid
from .rig import SLOWED, new_page, rig, settled, slow_down
from .timing import SENTENCE, Timing, report, timed_click

BOARDS = 150
HINTS = 150
OPENINGS = 9
ENDING_MS = 2000  # until a win's motion is over, and takes no time from the other page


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


def _whole_boards(browser: Browser, url: str) -> list[Timing]:
    """The medians of 30x16 and of 100x100, taken in turns."""
    timings: dict[Page, list[Timing]] = {}
    for size in "width=30&height=16", "width=100&height=100":
        page = settled(new_page(browser), f"{url}?mode=classic&{size}&mines=1")
        slow_down(page)
        timings[page] = []
    for _ in range(OPENINGS):
        for page, taken in timings.items():
            page.keyboard.press("n")
            taken.append(timed_click(page, "#s0"))
            page.wait_for_timeout(ENDING_MS)
    return [
        (statistics.median(changed), statistics.median(drawn))
        for changed, drawn in (zip(*taken, strict=True) for taken in timings.values())
    ]


def main() -> None:
    with rig() as (browser, server):
        page, bare = new_page(browser), BareGrid(browser)
        slow_down(page)
        print(f"On Expert, slowed {SLOWED} times:")
        settled(page, server.url + "?difficulty=expert")
        _compare("A hint", 2.5, _hints(page, bare))
        settled(page, server.url + "?mode=no-guess&difficulty=expert")
        _compare("First click to open no-guess board", 3.5, _new_boards(page, bare))
        small, large = _whole_boards(browser, server.url)
        for label, expert, largest in zip(("changed", "drawn"), small, large, strict=True):
            print(
                f"Opening a whole board, until {label}: 30x16 {expert:.0f} ms, 100x100 {largest:.0f} ms, "
                f"ratio {largest / expert:.1f} (limit 25)"
            )
