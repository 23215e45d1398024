"""Reads a phone's screenshot in the page: how long it takes, and the longest that input has to wait."""

from ..screenshots import PHONE_PICTURES, REAL
from .rig import new_page, rig, settled

_WATCH = """() => {
  window.tasks = [50];  // the browser reports no shorter ones
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((each) => each.duration)))
    .observe({ type: "longtask" });
  window.began = performance.now();
}"""


def main() -> None:
    if not REAL.exists():
        print("The real screenshots are not part of this repository, and are absent.")
        return
    with rig() as (browser, server):
        for name in PHONE_PICTURES:
            page = settled(new_page(browser), server.url)
            page.click("#menu")
            page.click("#open-screenshot")
            page.evaluate(_WATCH)
            page.set_input_files("#screenshot-file", REAL / name)
            page.wait_for_selector("#screenshot-confirm")
            ms, longest = page.evaluate("[performance.now() - began, Math.max(...tasks)]")
            print(f"{name}: read in {ms / 1000:.1f} s, with no task over {longest:.0f} ms")
            page.context.close()
