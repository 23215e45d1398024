"""The memory that thirty embeds in one article take, once each has been played. It needs Linux."""

from playwright.sync_api import Browser, Page

from .rig import megabytes, new_page, processes_of, rig

EMBEDS = 30
_DIAGRAM = "<mine-sweeper><pre>.....\n11211\n00000</pre></mine-sweeper>"
_GAME = "<mine-sweeper></mine-sweeper>"


def _report(moment: str, browser: Browser, page: Page) -> None:
    awake = sum(each.locator("html[data-ready]").count() for each in page.frames)
    print(f"{moment}: {awake} awake, {megabytes(processes_of(browser))} MB for the whole browser")


def main() -> None:
    with rig() as (browser, server):
        page = new_page(browser)
        page.goto(f"{server.url}example.html")
        page.evaluate("(markup) => (document.body.innerHTML = markup)", (_GAME + _DIAGRAM) * (EMBEDS // 2))
        page.wait_for_timeout(3000)
        _report("None played", browser, page)
        for at in range(EMBEDS):
            page.locator("mine-sweeper").nth(at).scroll_into_view_if_needed()
            frame = page.frame_locator(f"mine-sweeper >> nth={at} >> iframe")
            frame.locator("#s2").click()
            frame.locator("html[data-ready]").wait_for(state="attached")
            page.wait_for_timeout(1000)
        _report("All played", browser, page)
        page.wait_for_timeout(30_000)
        _report("Half a minute later", browser, page)
