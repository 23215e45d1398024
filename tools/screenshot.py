"""Takes the README's picture: the odds on a desktop, and a hint in the Journey on a phone."""

from base64 import b64encode

from playwright.sync_api import Browser, sync_playwright

from .chromium import launch_options
from .server import Server
from .site.assemble import PACKAGED_SITE
from .site.node import PROJECT

_MARCH_2027 = 1_803_902_400_000
_HINTS_FOLLOWED = 14


def _picture(browser: Browser, url: str, width: int, *, phone: bool) -> str:
    page = browser.new_page(
        viewport={"width": width, "height": 640},
        has_touch=phone,
        is_mobile=phone,
        color_scheme="dark" if phone else "light",
        reduced_motion="reduce",
    )
    page.add_init_script(f"Date.now = () => {_MARCH_2027}")
    page.goto(url)
    page.wait_for_selector("html[data-ready] #board[data-status=playing]")
    safe, mines = page.locator("[data-hint=safe]"), page.locator("[data-hint=mine]")
    for turn in range(3 if phone else _HINTS_FOLLOWED):
        while turn and mines.count():
            mines.first.click(button="right")
        while turn and safe.count():
            safe.first.click()
        while not safe.count():
            page.click("#hint")
    if not phone:
        page.keyboard.press("Escape")
        page.keyboard.press("o")
        page.wait_for_selector(".legend")
    page.evaluate("document.activeElement.blur()")
    page.mouse.move(0, 0)
    return f'<img src="data:image/png;base64,{b64encode(page.screenshot()).decode()}">'


def main() -> None:
    server = Server(PACKAGED_SITE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        desktop = _picture(browser, server.url + "?mode=daily&difficulty=expert", 1280, phone=False)
        phone = _picture(browser, server.url + "?mode=journey&level=54", 360, phone=True)
        page = browser.new_page(viewport={"width": 1656, "height": 640})
        style = "body { display: flex; gap: 16px; margin: 0 } img { border-radius: 14px }"
        page.set_content(f"<style>{style}</style>{desktop}{phone}")
        page.screenshot(path=PROJECT / "docs" / "screenshot.png", omit_background=True)
    server.stop()


if __name__ == "__main__":
    main()
