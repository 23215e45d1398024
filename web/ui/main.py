"""Starts the app, and carries each event to it and each answer back."""

from collections import deque
from math import ceil

from pyodide.ffi import create_proxy
from pyscript import document, window

from minesweeper_core.app.app import App
from minesweeper_core.app.events import Command, Event, Turn, Visibility, Wake

from . import effects, zooming
from .browser import page, root
from .host import BrowserHost, open_storage, this_visit
from .listeners import Listeners
from .screen import Screen

_RECOVER = Command("page.recover")


class Bridge:
    def __init__(self) -> None:
        self.host = BrowserHost()
        self.app = App(self.host, open_storage(), this_visit())
        self._screen = Screen()
        self._waiting: deque[Event] = deque()
        self._timer = 0
        self._wake = create_proxy(lambda: self.send(Wake()))

    def send(self, event: Event) -> bool:
        """Changing the page can raise events of its own, such as a focus. They wait their turn."""
        self._waiting.append(event)
        if len(self._waiting) > 1:
            return False
        consumed = False
        while self._waiting:
            consumed |= self._guarded(self._waiting[0])
            self._waiting.popleft()
        return consumed

    def _guarded(self, event: Event) -> bool:
        try:
            return self._deliver(event)
        except Exception:
            _log_exception()
            if event is _RECOVER:
                page.fail("crashed")
            else:
                self._waiting.append(_RECOVER)
            return False

    def _deliver(self, event: Event) -> bool:
        answer = self.app.handle(event)
        self._screen.apply(answer.changes)
        for name, arguments in answer.effects:
            getattr(effects, name)(*arguments)
        window.clearTimeout(self._timer)
        if answer.wake_at is not None:
            self._timer = window.setTimeout(self._wake, ceil(answer.wake_at - self.host.now()))
        return answer.consumed


def start() -> None:
    try:
        _start(Bridge())
    except Exception:
        _log_exception()
        page.fail("crashed")


def _log_exception() -> None:
    import traceback

    window.console.error(traceback.format_exc())


def _start(bridge: Bridge) -> None:
    listeners = Listeners(bridge.send)
    listeners.attach()
    zooming.attach()
    page.finishLoading()
    bridge.send(Turn(page.board.turned))
    if document.hidden:
        bridge.send(Visibility(False))
    listeners.report_platform()
    held = page.releaseFirstPress()
    # The press was meant for the board that the player saw.
    if page.glimpse == bridge.app.scene.look().picture:
        for event in held:
            listeners.pointer(event)
    root.setAttribute("data-ready", "")
