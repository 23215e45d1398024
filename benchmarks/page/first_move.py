"""A first visit on a slow link: how soon a tap opens a square, and what the whole visit costs."""

import statistics

from playwright.sync_api import Browser, Page

from tools.server import Server, SlowLink
from tools.site.assemble import PACKAGED_SITE

from .rig import new_page, rig

BITS_A_SECOND, DELAY = 1_600_000, 0.150
ROUNDS = 5
WATCH_OPENING = """new MutationObserver(() => {
  if (document.querySelector("#s40[data-state='0']")) window.openedAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""


def first_move(browser: Browser, server: Server) -> tuple[Page, SlowLink, float, int]:
    """Taps as soon as there is a board, in a new profile. Gives the time and the bytes until it opened."""
    link = server.link = SlowLink(BITS_A_SECOND, DELAY)
    server.requests.clear()
    page = new_page(browser, touch=True)
    page.add_init_script(WATCH_OPENING)
    page.goto(server.url, wait_until="commit")
    page.tap("#s40")
    ms = float(page.wait_for_function("window.openedAt", polling=10).json_value())
    return page, link, ms, link.sent


def main() -> None:
    # Compressing is not the link's time.
    for file in filter(lambda path: path.is_file(), PACKAGED_SITE.rglob("*")):
        SlowLink.body(file)
    with rig() as (browser, server):
        # The whole visit comes first, since a page that is closed midway can still send a request.
        page, link, ms, sent = first_move(browser, server)
        ready = float(page.wait_for_function("window.readyAt", polling=100).json_value()) / 1000
        page.wait_for_selector("html[data-offline=ready]", state="attached")
        requests, times, sizes = server.requests.copy(), [ms], [sent]
        while len(times) < ROUNDS:
            page.context.close()
            page, _, ms, sent = first_move(browser, server)
            times.append(ms)
            sizes.append(sent)
    median, worst = statistics.median(times) / 1000, max(times) / 1000
    print(f"First opened square: median {median:.2f} s, worst {worst:.2f} s of {ROUNDS}")
    print(f"Sent by then: at most {max(sizes) / 1e6:.2f} MB")
    print(f"Pyodide ready: {ready:.1f} s; the median is {median / ready:.3f} of that")
    print(
        f"Whole first visit: {link.sent / 1e6:.3f} MB on the wire, "
        f"{len(requests)} files in {requests.total()} requests"
    )
