"""From pressing Next to the next puzzle on the screen, at every level, slowed, with a full store."""

from playwright.sync_api import Page

from minesweeper_core import Clues, analyse
from tools.pyodide_page import run_python

from ..figures import spread
from .history import FILL
from .rig import SLOWED, new_page, rig, settled, slow_down

PUZZLES = 96
_RUN = 24  # answered rightly, then as many wrongly, so that the level sweeps up and down
_THINKING_MS = 300  # far less than anyone takes

_ROWS = """() => {
  const rows = [];
  for (const { dataset: { row, col, state } } of document.querySelectorAll("[role=gridcell]"))
    (rows[row] ??= [])[col] = { hidden: ".", flag: "F" }[state] ?? state;
  return rows.map((row) => row.join(""));
}"""
# The timer after a frame's callback runs once that frame has been painted.
_NEXT_MS = """() => new Promise((done) => {
  const began = performance.now();
  document.getElementById("next-puzzle").click();
  const look = () => document.getElementById("puzzle").dataset.status === "open"
    ? setTimeout(() => done(performance.now() - began)) : requestAnimationFrame(look);
  requestAnimationFrame(look);
})"""


def answer(page: Page, *, rightly: bool) -> None:
    rows = page.evaluate(_ROWS)
    text = "\n".join(rows)
    mines = int(page.inner_text("#mines-left")) + text.count("F")
    safe = analyse(Clues.parse(text.replace("F", "."), mines)).safe
    hidden = {(x, y) for y, row in enumerate(rows) for x, shown in enumerate(row) if shown == "."}
    column, row = min(safe if rightly else hidden - safe or safe)
    page.click(f'[role=gridcell][data-col="{column}"][data-row="{row}"]')
    page.wait_for_selector("#puzzle:not([data-status=open])")


def main() -> None:
    times, levels = [], set()
    with rig() as (browser, server):
        page = settled(new_page(browser), server.url)
        run_python(page, FILL)
        settled(page, server.url + "?mode=puzzles")
        slow_down(page)
        for number in range(PUZZLES):
            page.wait_for_timeout(_THINKING_MS)
            answer(page, rightly=number // _RUN % 2 == 0)
            times.append(page.evaluate(_NEXT_MS))
            levels.add(page.get_attribute("#puzzle", "data-level"))
    print(
        f"The next puzzle, over {len(levels)} levels, slowed {SLOWED} times: "
        f"{spread(times, 0)} (limit: p95 150 ms)"
    )
