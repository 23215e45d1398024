"""A browser and a server for the page's benchmarks."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import launch_options
from tools.server import Server
from tools.site.assemble import PACKAGED_SITE

SLOWED = 4
# Notes the moment at which Python begins to answer input.
WATCH_START = """new MutationObserver(() => {
  if (document.documentElement.hasAttribute("data-ready")) window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""


@contextmanager
def rig() -> Iterator[tuple[Browser, Server]]:
    server = Server(PACKAGED_SITE)
    try:
        with sync_playwright() as playwright:
            yield playwright.chromium.launch(**launch_options(playwright)), server
    finally:
        server.stop()


def new_page(browser: Browser, *, touch: bool = False) -> Page:
    page = browser.new_context(viewport={"width": 1440, "height": 900}, has_touch=touch).new_page()
    page.set_default_timeout(120_000)
    page.add_init_script(WATCH_START)
    return page


def start_ms(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(url)
    return float(page.wait_for_function("window.readyAt", polling=100).json_value())


def settled(page: Page, url: str) -> Page:
    """Started, with the cache filled, so that nothing else is running."""
    start_ms(page, url)
    page.wait_for_selector("html[data-offline=ready]", state="attached")
    return page


def slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})


def processes_of(browser: Browser) -> list[int]:
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [each["id"] for each in found]


def megabytes(processes: list[int]) -> int:
    """The memory that they take together. It needs Linux."""
    usage = "".join(Path(f"/proc/{each}/smaps_rollup").read_text() for each in processes)
    return sum(map(int, re.findall(r"(?m)^Pss: +([0-9]+)", usage))) * 1024 // 10**6
