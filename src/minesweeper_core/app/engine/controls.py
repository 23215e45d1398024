"""Tracks mouse buttons, fingers and keys, and turns each event into a gesture or a command."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ...rules.game import Game
from ...rules.grid import Grid, squares
from ...rules.moves import Action
from . import cursor, events
from .cursor import Orientation
from .effects import Effect, FocusSquare
from .events import Click, Command, Event, Key, Mouse, Touch
from .host import Host
from .pointers import DoubleTaps, Fingers, Gesture, Intent, MouseButtons
from .settings import Settings

# A click this soon after a release belongs to that release, which has acted already.
ECHO_MS = 700
_SHORTCUTS = {
    "n": Command("scene.new_game"),
    "f2": Command("scene.new_game"),
    "p": Command("scene.pause"),
    "h": Command("scene.hint"),
    "o": Command("scene.odds"),
    "u": Command("scene.undo"),
    "?": Command("help.keys"),
    "+": Command("page.zoom", {"way": "in"}),
    "=": Command("page.zoom", {"way": "in"}),
    "-": Command("page.zoom", {"way": "out"}),
    "0": Command("page.zoom", {"way": "fit"}),
    "escape": Command("page.back"),
}


class EdgeReached(NamedTuple):
    key: str  # the arrow that could not move the cursor


class Consumed(NamedTuple):
    """Nothing is left to do, and the browser must not act on the event either."""


Request: TypeAlias = Gesture | Command | EdgeReached | Consumed


class Controls:
    def __init__(self, host: Host, emit: Callable[[Effect], None], touch: bool) -> None:
        self._host = host
        self._emit = emit
        self._double_taps = DoubleTaps()
        self.mouse = MouseButtons()
        self.fingers = Fingers()
        self.flagging = False
        self.touch = touch  # whether to speak of taps or of clicks
        self.cursor = 0
        self.turned = False
        self.visible = True
        self.last_press = -ECHO_MS - 1.0

    def cancel(self) -> None:
        self.mouse.cancel()
        self.fingers.cancel()

    def read(self, event: Event, settings: Settings, grid: Grid) -> Request | None:
        """`grid` is that of the board on show. A gesture takes the cursor to its square."""
        request = self._read(event, settings, grid)
        if isinstance(request, Gesture):
            if request.square >= grid.area:
                return None
            self.cursor = request.square
        return request

    def _read(self, event: Event, settings: Settings, grid: Grid) -> Request | None:
        if isinstance(event, (Mouse, Touch)):
            return self._read_pointer(event, settings)
        if isinstance(event, Click):
            is_echo = not event.bare and event.time - self.last_press < ECHO_MS
            return None if is_echo else Gesture(Intent.TAP, event.square)
        if isinstance(event, Key):
            return None if event.modified else self._read_key(event, settings, grid)
        if isinstance(event, Command):
            return event
        if isinstance(event, events.ControlPress):
            return Consumed() if self._double_taps.is_second_tap_on_control(event) else None
        if isinstance(event, events.Wake):
            return self.fingers.wake(self._host.monotonic_ms(), settings.hold_ms)
        if isinstance(event, events.Focus) and event.square is not None:
            self.cursor = event.square
        elif isinstance(event, (events.Focus, events.Turn, events.Visibility)):
            self.cancel()
            self.turned = event.turned if isinstance(event, events.Turn) else self.turned
            self.visible = event.visible if isinstance(event, events.Visibility) else self.visible
        return None

    def _read_pointer(self, event: Mouse | Touch, settings: Settings) -> Gesture | None:
        is_ignored = self._double_taps.is_second_tap(event)
        if isinstance(event, Touch):
            self.touch, self.last_press = True, event.time
            gesture = self.fingers.handle(event, settings.hold_ms)
        else:
            if event.buttons or self.mouse.held:
                self.last_press = event.time
            gesture = self.mouse.handle(event)
        if is_ignored:
            self.cancel()
        return None if is_ignored else gesture

    def _read_key(self, event: Key, settings: Settings, grid: Grid) -> Request | None:
        key = event.key.lower()
        if event.on_board and (key in cursor.ARROWS or key in cursor.JUMPS):
            target = cursor.moved(Orientation(grid, self.turned), self.cursor, key, event.shift)
            self.focus(self.cursor if target is None else target)
            return EdgeReached(key) if target is None else Consumed()
        request: Request
        if event.on_board and key in cursor.AT_CURSOR:
            self.focus(self.cursor)
            request = Gesture(cursor.AT_CURSOR[key], self.cursor)
        elif settings.pointer_keys and key in cursor.AT_POINTER:
            square = self.mouse.square
            request = Consumed() if square is None else Gesture(cursor.AT_POINTER[key], square)
        elif key in _SHORTCUTS:
            request = _SHORTCUTS[key]
        else:
            return None
        return Consumed() if event.repeat else request

    def toggle_flagging(self, value: str = "") -> None:
        """`value` is "on" or "off", or empty to toggle."""
        self.flagging = value == "on" if value else not self.flagging

    def focus(self, square: int) -> None:
        self.cursor = square
        self._emit(FocusSquare(square))

    def steps(self, gesture: Gesture, game: Game, settings: Settings) -> list[tuple[Action, int]]:
        """Each action to take, with its square. Quick flags can make several of one press."""
        action, square = self.action(gesture, game, settings), gesture.square
        if action is Action.CHORD and settings.quick_flags and game.board and game.opened >> square & 1:
            hidden = game.grid.neighbours(square) & ~game.opened
            if hidden.bit_count() == game.board.numbers[square] and hidden & ~game.flags:
                return [(Action.FLAG, each) for each in squares(hidden & ~game.flags)]
        return [(action, square)] if action else []

    def action(self, gesture: Gesture, game: Game, settings: Settings) -> Action | None:
        intent, square = gesture
        if game.opened >> square & 1:
            return None if intent in (Intent.MARK, Intent.HOLD) else Action.CHORD
        if intent is Intent.TAP:
            intent = Intent.MARK if self.flagging else Intent.DIG
        elif intent is Intent.HOLD:
            intent = Intent.DIG if self.flagging and settings.hold_digs else Intent.MARK
        if intent is Intent.MARK:
            return game.next_mark(square, settings.question_marks)
        return Action.OPEN if intent is Intent.DIG else Action.CHORD

    @property
    def pressing(self) -> Gesture | None:
        held = self.fingers.square
        return self.mouse.pressing if held is None else Gesture(Intent.TAP, held)

    def pressed(self, game: Game) -> int:
        """The squares that look pushed in."""
        gesture = self.pressing
        if gesture is None or gesture.square >= game.grid.area:
            return 0
        area = 1 << gesture.square
        if gesture.intent is Intent.CHORD or game.opened & area:
            area = game.grid.dilate(area)
        return area & ~(game.opened | game.flags)
