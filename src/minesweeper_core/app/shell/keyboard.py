"""The keyboard: moving the cursor, acting at it, asking about the board, and shortcuts."""

from collections.abc import Callable

from ...messages import msg
from ..input import cursor
from ..input.gestures import Gesture
from ..model.commands import Do
from ..model.events import Command, Key
from ..view import speech
from .effects import FocusSquare
from .shell import Shell

_SHORTCUTS = {
    "n": Command(Do.NEW_GAME),
    "f2": Command(Do.NEW_GAME),
    "p": Command(Do.PAUSE),
    "h": Command(Do.HINT),
    "o": Command(Do.ODDS),
    "u": Command(Do.UNDO),
    "?": Command(Do.KEYS),
    "+": Command(Do.ZOOM, {"way": "in"}),
    "=": Command(Do.ZOOM, {"way": "in"}),
    "-": Command(Do.ZOOM, {"way": "out"}),
    "0": Command(Do.ZOOM, {"way": "fit"}),
    "escape": Command(Do.BACK),
}


def press(shell: Shell, event: Key, act: Callable[[Gesture], None], run: Callable[[Command], None]) -> bool:
    """Act on a key, and say whether it was ours."""
    key, controls, scene = event.key.lower(), shell.controls, shell.scenes.top
    if shell.dialog:
        return False
    if scene.key(event):
        return True
    if event.modified:
        return False
    if event.on_board and (key in cursor.ARROWS or key in cursor.JUMPS or key == "j"):
        _move_cursor(shell, key, event.shift)
    elif event.on_board and key in cursor.AT_CURSOR:
        if not event.repeat:
            shell.emit(FocusSquare(controls.cursor))
            act(Gesture(cursor.AT_CURSOR[key], controls.cursor))
    elif shell.settings.pointer_keys and key in cursor.AT_POINTER:
        if not event.repeat and controls.mouse.square is not None:
            act(Gesture(cursor.AT_POINTER[key], controls.mouse.square))
    elif key in ("a", "s"):
        _describe(shell, around=key == "a")
    elif key in _SHORTCUTS:
        if not event.repeat:
            run(_SHORTCUTS[key])
    else:
        return False
    return True


def _describe(shell: Shell, *, around: bool) -> None:
    view, at = shell.scenes.top.view(), shell.controls.cursor
    orientation = shell.orientation(view.grid)
    if around:
        shell.announce(*speech.around(orientation, view.picture, at, shell.settings.speech == "brief"))
    else:
        shell.announce(*speech.status(orientation, view, at))


def _move_cursor(shell: Shell, key: str, shift: bool) -> None:
    view, controls = shell.scenes.top.view(), shell.controls
    orientation = shell.orientation(view.grid)
    if key == "j":
        target = cursor.next_unsolved(orientation, view.picture, controls.cursor, shift)
    else:
        target = cursor.moved(orientation, controls.cursor, key, shift)
    if target is None:
        shell.announce(speech.EDGES.get(key, msg("No number is unsolved.")))
    else:
        controls.cursor = target
    shell.emit(FocusSquare(controls.cursor))
