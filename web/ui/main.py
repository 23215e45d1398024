"""Starts the app, and answers each event that web/page/bridge.js brings."""

import gc
import zlib
from collections.abc import Callable

from pyodide.ffi import create_proxy
from pyscript import window

from minesweeper_core.app.engine import wire
from minesweeper_core.app.engine.effects import Answer
from minesweeper_core.app.engine.events import Command
from minesweeper_core.app.shell.app import App

from . import effects, zooming
from .browser import Js, page


class Host(wire.PageHost):
    def catalogue(self, language: str) -> bytes | None:
        packed = page.catalogue(language)
        return zlib.decompress(packed.to_bytes()) if packed else None


def open_storage() -> wire.PageStorage | None:
    storage = page.openStorage()
    return None if storage is None else wire.PageStorage(storage)


def start(visit: str) -> Js:
    """Returns the function that answers an event."""
    app = App(Host(page.host), open_storage(), wire.read_visit(visit))
    zooming.attach()

    def handle(text: str, data: Js = None) -> str | None:
        event = wire.read_event(text)
        if data is not None and isinstance(event, Command):
            event = Command(event.name, {**event.arguments, "data": data.to_bytes()})
        answer = _answer_or_log(lambda: app.handle(event)) or _answer_or_log(app.recover)
        if answer is None:
            page.fail("crashed")
        return answer

    # The objects of the start all last, so no collection need pause a move to look at them.
    gc.freeze()
    gc.enable()  # tools/site/inside_pyodide.py has it off for the start
    return create_proxy(handle)


def _answer_or_log(ask: Callable[[], Answer]) -> str | None:
    try:
        answer = ask()
        return wire.answer_text(answer, [each for each in answer.effects if not effects.perform(each)])
    except Exception:
        import traceback

        window.console.error(traceback.format_exc())
        return None
