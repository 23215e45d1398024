"""Turns the browser's events into the app's."""

import json
from collections.abc import Callable
from typing import Literal

from pyodide.ffi import JsException
from pyscript import document, window

from minesweeper_core.app.events import Click, Command, Event, Focus, Key, Mouse, Touch, Turn, Visibility

from .browser import Js, element, listen, page
from .effects import in_background

_PHASES: dict[str, Literal["down", "move", "up", "cancel"]] = {
    "pointerdown": "down",
    "pointermove": "move",
    "pointerup": "up",
    "pointercancel": "cancel",
}
_TYPED_INTO = "input:not([type=range]), select, textarea"


def _square(target: Js) -> int | None:
    name = getattr(target, "id", "")
    return int(name[1:]) if isinstance(name, str) and name[:1] == "s" and name[1:].isdigit() else None


def _closest(event: Js, selector: str) -> Js:
    return hasattr(event.target, "closest") and event.target.closest(selector)


def _command(node: Js, **more: str | bytes) -> Command:
    return Command(node.getAttribute("data-do"), json.loads(node.getAttribute("data-with") or "{}") | more)


class Listeners:
    """`send` hands an event to the app, and says whether the app used it."""

    def __init__(self, send: Callable[[Event], bool]) -> None:
        self._send = send
        self._mouse: tuple[int, int | None] = (0, None)
        self._pressed_backdrop = False

    def attach(self) -> None:
        send, dialog = self._send, element("dialog")
        listen(window, " ".join(_PHASES), self.pointer)
        listen(window, "click", self._click)
        listen(window, "keydown", self._key)
        listen(window, "input change", self._edit)
        listen(window, "submit", self._submit)
        listen(window, "dragover drop", self._drop)
        listen(element("board"), "mousedown", lambda event: event.preventDefault() if event.button else None)
        listen(element("board"), "focusin", lambda event: send(Focus(_square(event.target))))
        listen(window, "blur", lambda _: send(Focus(None)))
        listen(dialog, "close", lambda _: dialog.open or send(Command("page.close_dialog")))
        listen(document, "visibilitychange", lambda _: send(Visibility(not document.hidden)))
        listen(window, "pageshow", lambda _: send(Visibility(not document.hidden)))
        listen(window, "pagehide", lambda _: send(Visibility(False)))
        listen(window, "storage", lambda _: send(Command("page.catch_up")))
        listen(
            window,
            "hashchange",
            lambda _: send(Command("page.follow_link", {"fragment": window.location.hash})),
        )
        listen(window, "minesweeper-turn", lambda _: send(Turn(page.board.turned)))
        listen(window, "minesweeper-offline beforeinstallprompt appinstalled", self.report_platform)

    def report_platform(self, event: Js = None) -> None:
        facts = {
            "offline_ready": page.offline.ready,
            "update_waiting": page.offline.updateWaiting,
            "can_install": page.installPrompt and not (event and event.type == "appinstalled"),
        }
        self._send(Command("page.learn", {name: "yes" if value else "" for name, value in facts.items()}))

    def pointer(self, event: Js) -> None:
        phase, square = _PHASES[event.type], _square(event.target)
        if phase == "down":
            self._pressed_backdrop = event.target == element("dialog")
        if event.pointerType != "mouse":
            place = event.clientX, event.clientY
            self._send(Touch(phase, event.pointerId, square, *place, event.timeStamp, event.isPrimary))
        elif phase == "cancel":
            self._send(Focus(None))
        elif self._mouse != (state := (event.buttons, square)):
            self._mouse = state
            self._send(Mouse(*state, event.timeStamp, event.ctrlKey))

    def _click(self, event: Js) -> None:
        square = _square(event.target)
        if square is not None:
            self._send(Click(square, event.timeStamp, bare=not event.detail))
        elif button := _closest(event, "button[data-do]"):
            self._send(_command(button))
        elif self._pressed_backdrop and event.target == element("dialog"):
            self._send(Command("page.close_dialog"))

    def _key(self, event: Js) -> None:
        key, code = getattr(event, "key", ""), getattr(event, "code", "")
        if _closest(event, _TYPED_INTO):
            return
        if not key.isascii() and code.startswith("Key"):
            key = code[3:]  # on a Cyrillic or Greek keyboard, the letter in that place
        on_board = _square(event.target) is not None or event.target == document.body
        if self._send(
            Key(key, on_board, event.shiftKey, event.ctrlKey or event.altKey or event.metaKey, event.repeat)
        ):
            event.preventDefault()

    def _edit(self, event: Js) -> None:
        field = _closest(event, "input[data-do], select[data-do]")
        # A slider acts as it moves, and everything else once it has changed.
        if not field or (field.type == "range") != (event.type == "input"):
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
                in_background(self._read(transfer.files.item(0), "files.receive"))

    async def _read(self, file: Js, command: str) -> None:
        from minesweeper_core.formats.limits import MAX_FILE_BYTES

        if file.size > MAX_FILE_BYTES:
            self._send(Command("files.weigh", {"size": str(file.size)}))
            return
        try:
            data = (await file.arrayBuffer()).to_bytes()
        except JsException:
            self._send(Command("files.unreadable"))
        else:
            self._send(Command(command, {"name": file.name, "data": data}))
