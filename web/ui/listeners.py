"""Turns the browser's events into the app's."""

import json
from collections.abc import Callable
from typing import Literal

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from minesweeper_core.app.model import events
from minesweeper_core.app.model.commands import Do
from minesweeper_core.app.model.events import Click, Command, Event, Focus, Key, Visibility

from .address_bar import AddressBar
from .browser import Js, element, in_background, listen, page

_PHASES: tuple[Literal["down", "move", "up", "cancel"], ...] = ("down", "move", "up", "cancel")
_TYPED_INTO = "input:not([type=range]), select, textarea"
_CONTROLS = "button, label, input, select, summary, a"
# These act as they are typed into or dragged. Any other field acts once it has changed.
_LIVE_FIELDS = ("range", "number", "textarea")


def _square(target: Js) -> int | None:
    square = page.squareOf(target)
    return None if square < 0 else int(square)


def _closest(event: Js, selector: str) -> Js:
    return hasattr(event.target, "closest") and event.target.closest(selector)


def _command(node: Js, **more: str | bytes) -> Command:
    return Command(node.getAttribute("data-do"), json.loads(node.getAttribute("data-with") or "{}") | more)


def _name_of(control: Js) -> str:
    """The same for a control that has been drawn anew."""
    control = control.querySelector("input") or control if control.matches("label") else control
    return " ".join(str(control.getAttribute(name)) for name in ("id", "data-do", "data-with"))


class Listeners:
    """`send` hands an event to the app, and says whether the app used it."""

    def __init__(self, send: Callable[[Event], bool], address_bar: AddressBar) -> None:
        self._send = send
        self._address_bar = address_bar
        self._pressed_at = 0.0
        self._pressed_backdrop = False
        self.pointer = page.listenToPointers(create_proxy(self._mouse), create_proxy(self._touch))

    def attach(self) -> None:
        send, dialog = self._send, element("dialog")
        page.listenToClicks(create_proxy(self._click))
        listen(window, "keydown", self._key)
        listen(window, "input change", self._edit)
        listen(window, "submit", self._submit)
        listen(window, "dragover drop", self._drop)
        listen(element("board"), "focusin", self._focus)
        listen(window, "blur", lambda _: send(Focus(None)))
        listen(dialog, "pointerdown", self._press_dialog)
        listen(dialog, "close", lambda _: dialog.open or send(Command(Do.CLOSE_DIALOG)))
        listen(document, "visibilitychange", lambda _: send(Visibility(not document.hidden)))
        listen(window, "pageshow", lambda _: send(Visibility(not document.hidden)))
        listen(window, "pagehide", lambda _: send(Visibility(False)))
        listen(window, "storage minesweeper-language", lambda _: send(Command(Do.CATCH_UP)))
        listen(window, "popstate", self._travel)
        listen(window, "hashchange", self._follow_fragment)
        listen(window, "minesweeper-turn", lambda _: send(events.Turn(page.board.turned)))
        listen(window, "minesweeper-viewed", lambda event: send(events.Viewed(*json.loads(event.detail))))
        listen(window, "minesweeper-offline beforeinstallprompt appinstalled", self.report_platform)

    def report_platform(self, event: Js = None) -> None:
        can_install = bool(page.installPrompt) and not (event and event.type == "appinstalled")
        self._send(events.PlatformChanged(page.offline.ready, can_install, page.offline.updateWaiting))

    def _mouse(self, buttons: int, square: int, time: float, control: bool, x: float, y: float) -> None:
        if buttons > 0:
            self._pressed_at = time
        self._send(
            Focus(None)
            if buttons < 0
            else events.Mouse(buttons, None if square < 0 else square, time, control, x, y)
        )

    def _touch(
        self, phase: int, finger: int, square: int, x: float, y: float, time: float, first: bool
    ) -> None:
        if not phase:
            self._pressed_at = time
        self._send(events.Touch(_PHASES[phase], finger, None if square < 0 else square, x, y, time, first))

    def _focus(self, event: Js) -> None:
        # The one tab stop is the cursor's square, so there the app has nothing to learn.
        if (target := event.target).tabIndex:
            self._send(Focus(_square(target)))

    def _press_dialog(self, event: Js) -> None:
        self._pressed_backdrop = event.target == element("dialog")

    def _click(self, event: Js) -> None:
        target = event.target
        if (square := _square(target)) is not None:
            self._send(Click(square, event.timeStamp, bare=not event.detail))
            return
        on_backdrop = self._pressed_backdrop and target == element("dialog")
        control = target if on_backdrop else _closest(event, "label") or _closest(event, _CONTROLS)
        if not control:
            return
        if event.detail and self._send(
            events.ControlPress(
                _name_of(control), event.clientX, event.clientY, self._pressed_at, event.timeStamp
            )
        ):
            event.preventDefault()
        elif on_backdrop:
            self._send(Command(Do.CLOSE_DIALOG))
        elif control.matches("button[data-do]"):
            self._send(_command(control))

    def _travel(self, event: Js) -> None:
        if self._address_bar.is_back(event):
            self._send(Command(Do.SYSTEM_BACK))
            self._address_bar.catch_again()

    def _follow_fragment(self, event: Js) -> None:
        # Otherwise it came of going back to an entry whose address has since been brought up to date.
        if event.newURL == window.location.href:
            self._send(Command(Do.FOLLOW_LINK, {"fragment": window.location.hash}))

    def _key(self, event: Js) -> None:
        key, code = getattr(event, "key", ""), getattr(event, "code", "")
        if field := _closest(event, _TYPED_INTO):
            # A link is one line, so Enter after it can only mean "open".
            if key == "Enter" and field.id == "paste-link" and "=" in field.value and "\n" not in field.value:
                event.preventDefault()
                field.form.requestSubmit()
            return
        if not key.isascii() and code.startswith("Key"):
            key = code[3:]  # on a Cyrillic or Greek keyboard, the letter in that place
        on_board = _square(event.target) is not None or event.target == document.body
        if self._send(
            Key(key, on_board, event.shiftKey, event.ctrlKey or event.altKey or event.metaKey, event.repeat)
        ):
            event.preventDefault()

    def _edit(self, event: Js) -> None:
        field = _closest(event, "input[data-do], select[data-do], textarea[data-do]")
        if not field or (field.type in _LIVE_FIELDS) != (event.type == "input"):
            return
        if field.type != "file":
            value = field.value if field.type != "checkbox" else "on" * field.checked
            self._send(_command(field, value=value))
        elif field.files.length:
            in_background(self._read(field.files.item(0), _command(field).name))
            field.value = ""

    def _submit(self, event: Js) -> None:
        event.preventDefault()
        fields = {pair[0]: pair[1] for pair in window.FormData.new(event.target).entries()}
        self._send(_command(event.target, **fields))

    def _drop(self, event: Js) -> None:
        transfer = event.dataTransfer
        if transfer and "Files" in list(transfer.types):
            event.preventDefault()
            if event.type == "drop" and transfer.files.length:
                in_background(self._read(transfer.files.item(0), Do.RECEIVE_FILE))

    async def _read(self, file: Js, command: str) -> None:
        from minesweeper_core.formats.limits import MAX_FILE_BYTES

        if file.size > MAX_FILE_BYTES:
            self._send(Command(Do.REJECT_OVERSIZE, {"size": str(file.size)}))
            return
        try:
            data = (await file.arrayBuffer()).to_bytes()
        except JsException:
            self._send(Command(Do.REJECT_UNREADABLE))
        else:
            self._send(Command(command, {"name": file.name, "data": data}))
