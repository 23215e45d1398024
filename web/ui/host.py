"""The browser as the app's host: its clocks, randomness, storage and address."""

import json
import os
import zlib

from pyodide.ffi import JsException
from pyscript import window

from minesweeper_core.app.model.host import Visit

from .browser import Js, page


class BrowserHost:
    def __init__(self) -> None:
        self._performance = window.performance

    def now(self) -> float:
        return float(self._performance.now())

    def unix_time(self) -> int:
        return max(0, int(window.Date.now() // 1000))

    def today(self) -> str:
        return self.local_time(self.unix_time())[:10]

    def local_time(self, unix_time: int) -> str:
        # The offset is asked for each time, since the device may have travelled.
        ms = unix_time * 1000.0
        local = window.Date.new(ms - window.Date.new(ms).getTimezoneOffset() * 60_000)
        return str(local.toISOString())[:19].replace("T", " ")

    def seed(self) -> int:
        return int.from_bytes(os.urandom(8))

    def catalogue(self, language: str) -> bytes | None:
        packed = page.catalogue(language)
        return zlib.decompress(packed.to_bytes()) if packed else None


class LocalStorage:
    _last_written = ""  # one for the page, as its twin in loader/storage.js is

    def __init__(self, storage: Js) -> None:
        self._storage = storage
        self._prefix = str(page.storagePrefix)
        self._texts = page.lastWritten

    def get(self, key: str) -> str | None:
        text = self._texts.read(self._prefix + key)
        return self._last_written if text is True else text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> bool:
        try:
            self._texts.write(self._prefix + key, text)
        except JsException:
            return False
        LocalStorage._last_written = text
        return True

    def remove(self, key: str) -> None:
        self._storage.removeItem(self._prefix + key)

    def keys(self) -> list[str]:
        names = window.Object.keys(self._storage).to_py()
        return [name.removeprefix(self._prefix) for name in names if name.startswith(self._prefix)]


def open_storage() -> LocalStorage | None:
    """Where site data is blocked, merely reading `localStorage` throws."""
    try:
        storage = LocalStorage(window.localStorage)
        storage.get("settings")
    except (JsException, AttributeError):
        return None
    return storage


def this_visit() -> Visit:
    location, navigator = window.location, window.navigator
    query = window.URLSearchParams.new(location.search)
    return Visit(
        site=window.URL.new(".", location.href).href,
        query={pair[0]: pair[1] for pair in query.entries()},
        fragment=location.hash,
        language=page.browserLanguage,
        rejected_colours=tuple(page.rejectedColours),
        touch=window.matchMedia("(any-pointer: coarse)").matches,
        mouse=window.matchMedia("(any-pointer: fine)").matches or not navigator.maxTouchPoints,
        can_vibrate=hasattr(navigator, "vibrate"),
        installs_by_hand=is_ios(navigator) and not getattr(navigator, "standalone", False),
        **json.loads(page.handOver()),
    )


def is_ios(navigator: Js) -> bool:
    """An iPad calls itself a Mac, but no Mac has a touch screen."""
    agent = navigator.userAgent
    ios = "iPhone" in agent or "iPad" in agent or ("Macintosh" in agent and navigator.maxTouchPoints > 1)
    return bool(ios)
