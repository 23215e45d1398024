"""Mouse buttons and fingers, and what their presses ask for."""

from enum import Enum, auto
from typing import NamedTuple

from .events import ControlPress, Mouse, Touch


class Intent(Enum):
    TAP = auto()  # dig or mark, as the toggle says; on a number, chord
    HOLD = auto()
    DIG = auto()  # open; on a number, chord
    MARK = auto()
    CHORD = auto()


class Gesture(NamedTuple):
    intent: Intent
    square: int


LEFT, RIGHT, MIDDLE = 1, 2, 4


class MouseButtons:
    """It follows which buttons are held, because a second button fires no `pointerdown`."""

    def __init__(self) -> None:
        self.square: int | None = None  # under the pointer
        self.held = 0
        self._armed: Intent | None = None  # what the next release does

    @property
    def pressing(self) -> Gesture | None:
        return Gesture(self._armed, self.square) if self._armed and self.square is not None else None

    def cancel(self) -> None:
        self._armed = None

    def handle(self, event: Mouse) -> Gesture | None:
        held = event.buttons & (LEFT | RIGHT | MIDDLE)
        pressed, released = held & ~self.held, self.held & ~held
        self.held, self.square = held, event.square
        if released:
            gesture = self.pressing
            self._armed = None
            return gesture
        if not pressed or event.square is None:
            return None
        if held & MIDDLE or held == LEFT | RIGHT:
            self._armed = Intent.CHORD
        elif held == RIGHT or event.control:  # Control and click is a Mac's right click
            return Gesture(Intent.MARK, event.square)
        else:
            self._armed = Intent.TAP
        return None


SLOP_PX = 10
# A busy page can run its timer before it hears that the finger has long been lifted. So a hold lands only
# once the page has been listening for this long, which shows in a second timer that is hardly late.
_LISTENING_MS, _HARDLY_LATE_MS = 50, 30


class Fingers:
    """Taps and holds, on a timer of our own: Android sends `contextmenu` for a hold, and iOS does not."""

    def __init__(self) -> None:
        self._press: Touch | None = None
        self._listening_since: float | None = None
        self._landed_on: int | None = None  # the square of a lone finger, however far it has moved since
        self.dragged: tuple[int, ...] = ()  # that square, and the other one that the finger is on now

    @property
    def square(self) -> int | None:
        """The square being held."""
        return self._press.square if self._press else None

    def cancel(self) -> None:
        self._press, self._landed_on, self.dragged = None, None, ()

    def due(self, hold_ms: int) -> float | None:
        if self._press is None:
            return None
        end, since = self._press.time + hold_ms, self._listening_since
        return end - _LISTENING_MS if since is None else max(end, since + _LISTENING_MS)

    def wake(self, now: float, hold_ms: int) -> Gesture | None:
        due = self.due(hold_ms)
        if due is None or now < due:
            return None
        if self._listening_since is None or now - due > _HARDLY_LATE_MS:
            self._listening_since = now
            return None
        return self._end_press(Intent.HOLD)

    def handle(self, event: Touch, hold_ms: int) -> Gesture | None:
        press, start = self._press, self._landed_on
        if event.phase != "move":
            self._landed_on = event.square if event.phase == "down" and event.first else None
            self.dragged = ()
        elif start is not None and event.square is not None and event.square != start and not press:
            self.dragged = start, event.square
        if event.phase == "down":
            self._press = event if event.first and event.square is not None else None
            self._listening_since = None
        elif press and event.finger == press.finger:
            if event.phase == "cancel" or (event.x - press.x) ** 2 + (event.y - press.y) ** 2 > SLOP_PX**2:
                self._press = None
            elif event.phase == "up":
                return self._end_press(Intent.HOLD if event.time - press.time >= hold_ms else Intent.TAP)
        return None

    def _end_press(self, intent: Intent) -> Gesture | None:
        square, self._press = self.square, None
        return None if square is None else Gesture(intent, square)


WINDOW_MS = 350
REACH_PX = 24


class DoubleTaps:
    """The second half of a double tap on a control must not land on whatever has come to be under it."""

    def __init__(self) -> None:
        self._first: ControlPress | None = None

    def _is_second(self, x: float, y: float, pressed: float) -> bool:
        first = self._first
        if first is None or not 0 <= pressed - first.released <= WINDOW_MS:
            return False
        return (x - first.x) ** 2 + (y - first.y) ** 2 <= REACH_PX**2

    def is_second_tap(self, event: Mouse | Touch) -> bool:
        is_press = event.phase == "down" if isinstance(event, Touch) else bool(event.buttons)
        return is_press and self._is_second(event.x, event.y, event.time)

    def is_second_tap_on_control(self, press: ControlPress) -> bool:
        """Whether a double tap's second half has hit a different control. Any other press is remembered."""
        if (
            self._first
            and press.control != self._first.control
            and self._is_second(press.x, press.y, press.pressed)
        ):
            return True
        self._first = press
        return False
