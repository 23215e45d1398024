"""The keyboard: moving the cursor, acting at it, asking about the board, and shortcuts."""

from typing import TYPE_CHECKING

from ...messages import msg
from ...rules.game import Game
from ...rules.grid import MAX_SIDE, squares
from ..events import Command, Key
from ..view import speech
from .gestures import Gesture, Intent

if TYPE_CHECKING:
    from ..app import App

_ARROWS = {
    "arrowleft": (-1, 0, msg("Left edge.")),
    "arrowright": (1, 0, msg("Right edge.")),
    "arrowup": (0, -1, msg("Top edge.")),
    "arrowdown": (0, 1, msg("Bottom edge.")),
}
_JUMPS = {"home": (-MAX_SIDE, 0), "end": (MAX_SIDE, 0), "pageup": (0, -MAX_SIDE), "pagedown": (0, MAX_SIDE)}
_AT_CURSOR = {" ": Intent.DIG, "enter": Intent.DIG, "f": Intent.MARK}
_AT_POINTER = {"z": Intent.DIG, "x": Intent.MARK, "c": Intent.CHORD}
_SHORTCUTS = {
    "n": Command("games.restart"),
    "f2": Command("games.restart"),
    "p": Command("games.pause"),
    "h": Command("hints.advance"),
    "o": Command("hints.odds"),
    "u": Command("games.undo"),
    "?": Command("help.keys"),
    "+": Command("page.zoom", {"way": "in"}),
    "=": Command("page.zoom", {"way": "in"}),
    "-": Command("page.zoom", {"way": "out"}),
    "0": Command("page.zoom", {"way": "fit"}),
    "escape": Command("page.escape"),
}


def press(app: "App", event: Key) -> bool:
    """Act on a key, and say whether it was ours."""
    key = event.key.lower()
    if event.modified or app.dialog:
        return False
    if event.on_board and (key in _ARROWS or key in _JUMPS or key == "j"):
        _move_cursor(app, key, event.shift)
    elif event.on_board and key in _AT_CURSOR:
        if not event.repeat:
            app.do("focus", app.controls.cursor)
            app.gesture(Gesture(_AT_CURSOR[key], app.controls.cursor))
    elif app.settings.pointer_keys and key in _AT_POINTER:
        if not event.repeat and app.controls.mouse.square is not None:
            app.gesture(Gesture(_AT_POINTER[key], app.controls.mouse.square))
    elif key == "a":
        app.say(*speech.around(app.screen, app.scene.look().picture, app.controls.cursor, app.brief))
    elif key == "s":
        app.say(*speech.status(app.screen, app.scene.look(), app.controls.cursor))
    elif key in _SHORTCUTS:
        if not event.repeat:
            app.run(_SHORTCUTS[key])
    else:
        return False
    return True


def _move_cursor(app: "App", key: str, shift: bool) -> None:
    screen, cursor = app.screen, app.controls.cursor
    x, y = screen.place(cursor)
    if key in _ARROWS:
        right, down, complaint = _ARROWS[key]
        target = screen.square_at(x + right, y + down)
    elif key in _JUMPS:
        right, down = _JUMPS[key]
        if shift:
            right = down = right + down
        target = screen.square_at(
            min(max(x + right, 0), screen.across - 1), min(max(y + down, 0), screen.down - 1)
        )
    else:
        here, way = screen.reading_order(cursor), -1 if shift else 1
        wanted = [] if app.scene.look().status == "paused" else _unsolved_numbers(app.scene.game)
        target = min(
            wanted,
            key=lambda square: (way * (screen.reading_order(square) - here) - 1) % screen.grid.area,
            default=None,
        )
        complaint = msg("No number is unsolved.")
    if target is None:
        app.say(complaint)
    else:
        app.controls.cursor = target
    app.do("focus", app.controls.cursor)


def _unsolved_numbers(game: Game) -> list[int]:
    """Opened numbers beside a square that is neither opened nor flagged."""
    undecided = game.grid.everything & ~(game.opened | game.flags)
    return list(squares(game.grid.dilate(undecided) & game.opened))
