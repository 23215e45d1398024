"""Handles on the browser that the other modules share."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from pyodide.ffi import create_proxy
from pyodide.ffi import to_js as _to_js
from pyscript import document, window

Js = Any

page: Js = window.minesweeperPage  # see loader/runtime.js
_background: set[asyncio.Future[None]] = set()


def element(name: str) -> Js:
    return document.getElementById(name)


def to_js(value: object) -> Js:
    return _to_js(value, dict_converter=window.Object.fromEntries)


def listen(target: Js, kinds: str, handler: Callable[[Js], object], **options: bool) -> None:
    """Listeners are few, delegated and never removed, so their proxies cannot pile up."""
    proxy = create_proxy(handler)
    for kind in kinds.split():
        target.addEventListener(kind, proxy, to_js(options))


def in_background(work: Coroutine[None, None, None]) -> None:
    task = asyncio.ensure_future(work)
    _background.add(task)
    task.add_done_callback(_background.discard)
