"""From releasing a button to the page's answer, with the processor slowed: moves, new boards and hints."""

import statistics

from playwright.sync_api import Page

from minesweeper_core.rules.grid import squares
from tools.pyodide_page import saved_game

from ..figures import spread
from .rig import SLOWED, new_page, rig, settled, slow_down

GAMES = 3
BOARDS = 60
HINTS = 150
OPENINGS = 9

# Times the next release: until the watched part changes, and until the frame that shows it is drawn.
_WATCH = """([selector, options]) => { window.answer = new Promise((resolve) => {
  let released;
  addEventListener("pointerup", (event) => { released = event.timeStamp; }, { capture: true, once: true });
  const observer = new MutationObserver(() => {
    observer.disconnect();
    const changed = performance.now() - released;
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve([changed, performance.now() - released]);
      channel.port2.postMessage(null);
    });
  });
  observer.observe(document.querySelector(selector), options);
}); }"""
_SQUARES = "#board", {"subtree": True, "attributeFilter": ["data-state"]}
_SENTENCE = "#hint-text", {"childList": True}
Timing = tuple[float, float]


def _timed_click(page: Page, target: str, watched: object = _SQUARES) -> Timing:
    box = page.locator(target).bounding_box()
    assert box
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.wait_for_timeout(50)  # about as long as a quick player's press
    page.evaluate(_WATCH, watched)
    page.mouse.up()
    changed, drawn = page.evaluate("window.answer")
    return changed, drawn


def _report(what: str, target: str, timings: list[Timing]) -> None:
    print(f"{what} ({target})")
    for label, times in zip(("changed", "drawn"), zip(*timings, strict=True), strict=True):
        print(f"  until {label:<8}{spread(times)}")


def _moves(page: Page) -> list[Timing]:
    timings = []
    for _ in range(GAMES):
        page.keyboard.press("n")
        timings.append(_timed_click(page, "#s93"))
        while not (game := saved_game(page)).over:
            assert game.board
            timings.append(_timed_click(page, f"#s{next(squares(game.board.safe & ~game.opened))}"))
    return timings


def _new_boards(page: Page) -> list[Timing]:
    timings = []
    for _ in range(BOARDS):
        page.keyboard.press("n")
        timings.append(_timed_click(page, "#s93"))
    return timings


def _hints(page: Page) -> list[Timing]:
    """The first press of each hint, which does all the thinking."""
    timings: list[Timing] = []
    while len(timings) < HINTS:
        if saved_game(page).over:
            page.keyboard.press("n")
        timings.append(_timed_click(page, "#hint", _SENTENCE))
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
        timings.append(_timed_click(page, "#s0"))
    changed, drawn = map(statistics.median, zip(*timings, strict=True))
    return changed, drawn


def main() -> None:
    with rig() as (browser, server):
        page = new_page(browser)
        slow_down(page)
        print(f"On Expert, slowed {SLOWED} times:")
        _report("A move", "p95 limit 50, aim 16", _moves(settled(page, server.url + "?difficulty=expert")))
        page.keyboard.press("n")
        _report("A hint", "p95 aim 100", _hints(page))
        settled(page, server.url + "?mode=no-guess&difficulty=expert")
        _report("First click to open no-guess board", "p95 aim 150", _new_boards(page))
        small, large = _whole_board(page, server.url, 30, 16), _whole_board(page, server.url, 100, 100)
        for label, expert, largest in zip(("changed", "drawn"), small, large, strict=True):
            print(
                f"Opening a whole board, until {label}: 30x16 {expert:.0f} ms, 100x100 {largest:.0f} ms, "
                f"ratio {largest / expert:.1f} (limit 25)"
            )
