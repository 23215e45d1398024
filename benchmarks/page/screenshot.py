"""Reads other programs' screenshots in the page: how many are right and as the command's, and how quickly."""

from io import BytesIO

from playwright.sync_api import Page

from minesweeper_core.app.analysis.picture_view import with_reading
from minesweeper_core.app.shell.html import render
from minesweeper_core.cli.pictures import read_screenshot
from minesweeper_core.messages import ENGLISH
from minesweeper_core.screenshot.reading import BoardReading

from ..screenshots import PHONE_PICTURES, REAL, compare, real_pictures
from .rig import new_page, rig, settled

_WATCH = """() => {
  window.tasks = [50];  // the browser reports no shorter ones
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((each) => each.duration)))
    .observe({ type: "longtask" });
  window.began = performance.now();
}"""
_DRAWS = """(markup) => {
  const wanted = Object.assign(document.createElement("div"), { innerHTML: markup });
  const [ours, theirs] = [document.getElementById("screenshot-view"), wanted].map((view) => [
    view.querySelector("canvas").dataset.crop.split(" ").map((each) => Number(each).toFixed(2)),
    [...view.querySelectorAll("path")].map((each) => each.getAttribute("d")),
    view.textContent,
  ]);
  return JSON.stringify(ours) === JSON.stringify(theirs);
}"""


def shows(page: Page, reading: BoardReading) -> bool:
    """Whether the page has drawn just this reading: its box, squares and doubts."""
    return bool(page.evaluate(_DRAWS, render(with_reading(reading, None), ENGLISH)))


def main() -> None:
    if not REAL.exists():
        print("The real screenshots are not part of this repository, and are absent.")
        return
    same, right, pictures = 0, 0, dict(real_pictures())
    with rig() as (browser, server):
        page = settled(new_page(browser), server.url)
        page.click("#menu")
        for name, drawn in pictures.items():
            page.evaluate(_WATCH)
            page.set_input_files("#screenshot-file", REAL / name)
            page.wait_for_selector("#screenshot-confirm")
            ms, longest = page.evaluate("[performance.now() - began, Math.max(...tasks)]")
            if name in PHONE_PICTURES:
                print(f"{name}: read in {ms / 1000:.1f} s, with no task over {longest:.0f} ms")
            reading = read_screenshot(BytesIO((REAL / name).read_bytes()))
            if shows(page, reading):
                same, right = same + 1, right + compare(reading, drawn).right
            page.keyboard.press("Escape")
    print(f"The page reads {same} of {len(pictures)} just as the command does, and {right} of those right")
