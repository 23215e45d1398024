"""Starts the app, and carries each event to it and each answer back."""

import gc
import json
from collections import deque
from collections.abc import Callable
from math import ceil

from pyodide.ffi import create_proxy
from pyscript import document, window

from minesweeper_core.app.app import App
from minesweeper_core.app.model.commands import Do
from minesweeper_core.app.model.events import Command, Drawn, Event, Turn, Visibility, Wake
from minesweeper_core.app.shell.effects import Answer

from . import effects, zooming
from .address_bar import AddressBar
from .browser import Js, page, root
from .host import BrowserHost, open_storage, this_visit
from .listeners import Listeners

# A timer that is due this close to the one that is set is left alone.
_SAME_TIME_MS = 1
# A new picture is drawn before any work goes on.
_FRAME_MS = 17


class Bridge:
    def __init__(self) -> None:
        self.host = BrowserHost()
        self.app = App(self.host, open_storage(), this_visit())
        self.address_bar = AddressBar()
        self._apply = page.applyAnswer
        self._waiting: deque[Event] = deque()
        self._timer = 0
        self._wake_at: float | None = None
        self._wake = create_proxy(self._woken)
        self._after_frame = page.afterFrame(create_proxy(lambda: self.send(Drawn())))

    def _woken(self) -> None:
        self._wake_at = None
        self.send(Wake())

    def send(self, event: Event) -> bool:
        """Changing the page can raise events of its own, such as a focus. They wait their turn."""
        self._waiting.append(event)
        if len(self._waiting) > 1:
            return False
        consumed = False
        while self._waiting:
            consumed |= self._guarded(lambda: self.app.handle(self._waiting[0]), self._recover)
            self._waiting.popleft()
        return consumed

    def _recover(self) -> None:
        self._guarded(self.app.recover, lambda: page.fail("crashed"))

    def _guarded(self, ask: Callable[[], Answer], failed: Callable[[], None]) -> bool:
        try:
            return self._deliver(ask())
        except Exception:
            _log_exception()
            failed()
            return False

    def _deliver(self, answer: Answer) -> bool:
        on_screen = [
            [type(each).__name__, *each] for each in answer.effects if type(each) in effects.ON_SCREEN
        ]
        if answer.changes or on_screen:
            self._apply(json.dumps([answer.changes, on_screen]))
        for effect in answer.effects:
            if type(effect) not in effects.ON_SCREEN:
                effects.perform(effect, self.address_bar)
        if ("root", "data-back", "") in answer.changes:
            self.address_bar.catch_back()
        if answer.wants_drawn:
            self._after_frame()
        wake_at = answer.wake_at
        if wake_at is not None and any(change.aspect == "picture" for change in answer.changes):
            wake_at = max(wake_at, self.host.now() + _FRAME_MS)
        self._set_timer(wake_at)
        return answer.consumed

    def _set_timer(self, wake_at: float | None) -> None:
        known = self._wake_at
        if wake_at == known or (
            wake_at is not None and known is not None and abs(wake_at - known) <= _SAME_TIME_MS
        ):
            return
        self._wake_at = wake_at
        window.clearTimeout(self._timer)
        if wake_at is not None:
            self._timer = window.setTimeout(self._wake, ceil(wake_at - self.host.now()))


def start() -> None:
    try:
        _start(Bridge())
    except Exception:
        _log_exception()
        page.fail("crashed")
    # The loader turned it off for the start, whose objects all last.
    gc.freeze()
    gc.enable()


def _log_exception() -> None:
    import traceback

    window.console.error(traceback.format_exc())


def _start(bridge: Bridge) -> None:
    held = page.releaseFirstPress()
    listeners = Listeners(bridge.send, bridge.address_bar)
    listeners.attach()
    zooming.attach()
    page.finishLoading()
    seen = page.board.picture
    bridge.send(Turn(page.board.turned))
    if document.hidden:
        bridge.send(Visibility(False))
    listeners.report_platform()
    _play_held_press(bridge, listeners, held, meant_for_this_board=seen == page.board.picture)
    root.setAttribute("data-ready", "")


def _play_held_press(bridge: Bridge, listeners: Listeners, held: Js, *, meant_for_this_board: bool) -> None:
    """In the Dig / Flag mode that the player saw at the time."""

    def switch_to(flagging: bool) -> None:
        if flagging != bridge.app.shell.controls.flagging:
            bridge.send(Command(Do.TOGGLE_FLAGGING))

    if held.events.length and meant_for_this_board:
        switch_to(held.flaggingAtPress)
        for event in held.events:
            listeners.pointer(event)
    if held.switched:
        switch_to(held.flagging)
