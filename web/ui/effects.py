"""The one-off things that the app can ask of the browser. Each function is named as its effect is."""

import asyncio
from collections.abc import Coroutine

from pyodide.ffi import JsException
from pyscript import document, window

from minesweeper_core.app.address import GAME_PARAMETERS

from . import zooming
from .browser import element, page, to_js

_background: set[asyncio.Future[None]] = set()
_last_download: list[str] = []


def in_background(work: Coroutine[None, None, None]) -> None:
    task = asyncio.ensure_future(work)
    _background.add(task)
    task.add_done_callback(_background.discard)


def say(text: str) -> None:
    """A new element is spoken even when its words are the same as the last."""
    line = document.createElement("p")
    line.textContent = text
    element("speech").replaceChildren(line)


def focus(square: int) -> None:
    element(f"s{square}").focus(preventScroll=True)
    zooming.bring_into_view(square)


def focus_on(name: str) -> None:
    if target := element(name):
        target.focus(preventScroll=True)


def reveal(square: int) -> None:
    """Scroll to a square, and take the focus along if it is on the board."""
    if element("board").contains(document.activeElement):
        focus_on(f"s{square}")
    zooming.bring_into_view(square, centre=True)
    page.layout.arrange()


def zoom(way: str) -> None:
    zooming.step(way)


def sound(name: str) -> None:
    from .sound import play

    play(name)


def vibrate(ms: int) -> None:
    if hasattr(window.navigator, "vibrate"):
        window.navigator.vibrate(ms)


def tell_host(kind: str, detail: dict[str, object]) -> None:
    page.tellHost(kind, to_js(detail))


def forget_address() -> None:
    """The player has left the game that the URL names, so a reload must not go back to it."""
    url = window.URL.new(window.location.href)
    for name in list(url.searchParams.keys()):
        if name.lower() in GAME_PARAMETERS:
            url.searchParams.delete(name)
    url.hash = ""
    window.history.replaceState(None, "", url.href)


def keep_fragment(fragment: str) -> None:
    window.history.replaceState(None, "", fragment)


def update() -> None:
    page.offline.reloadIntoNewest()


def install() -> None:
    if page.installPrompt:
        page.installPrompt.prompt()
        page.installPrompt = None
        window.dispatchEvent(window.Event.new("appinstalled"))


def ask_to_persist() -> None:
    """Firefox would interrupt with a question, and does not evict as Safari does."""
    storage = getattr(window.navigator, "storage", None)
    if storage and hasattr(storage, "persist") and "Firefox" not in window.navigator.userAgent:
        storage.persist().catch(lambda _: None)


def download(name: str, data: bytes) -> None:
    if _last_download:
        window.URL.revokeObjectURL(_last_download.pop())
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(window.Blob.new(to_js([data])))
    link.download = name
    link.click()
    _last_download.append(link.href)


def copy(text: str, copied: str, failed: str) -> None:
    in_background(_copy(text, copied, failed))


def share(text: str, copied: str, failed: str) -> None:
    async def by_sheet() -> None:
        try:
            await window.navigator.share(to_js({"url" if text.startswith("http") else "text": text}))
        except (JsException, AttributeError) as error:
            if getattr(error, "name", "") != "AbortError":
                await _copy(text, copied, failed)

    in_background(by_sheet())


async def _copy(text: str, copied: str, failed: str) -> None:
    outcome = copied
    try:
        await window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        outcome = failed
        if field := document.querySelector("#dialog [readonly]"):
            field.select()
    if line := element("share-outcome"):
        line.textContent = outcome
