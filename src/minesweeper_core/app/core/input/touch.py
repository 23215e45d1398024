"""Taps and long presses, on one timer of our own: Android's `contextmenu` and iOS's lack of it disagree."""

from ..model.events import Touch
from .gestures import Gesture, Intent

SLOP_PX = 10


class Fingers:
    def __init__(self) -> None:
        self._press: Touch | None = None
        self._landed_on: int | None = None  # the square of a lone finger, however far it has moved since
        self.dragged: tuple[int, ...] = ()  # that square, and the other one that the finger is on now

    @property
    def square(self) -> int | None:
        """The square being held."""
        return self._press.square if self._press else None

    def cancel(self) -> None:
        self._press, self._landed_on, self.dragged = None, None, ()

    def due(self, hold_ms: int) -> float | None:
        return self._press.time + hold_ms if self._press else None

    def wake(self, now: float, hold_ms: int) -> Gesture | None:
        due = self.due(hold_ms)
        return self._end_press(Intent.HOLD) if due is not None and now >= due else None

    def handle(self, event: Touch, hold_ms: int) -> Gesture | None:
        press, start = self._press, self._landed_on
        if event.phase != "move":
            self._landed_on = event.square if event.phase == "down" and event.first else None
            self.dragged = ()
        elif start is not None and event.square is not None and event.square != start and not press:
            self.dragged = start, event.square
        if event.phase == "down":
            self._press = event if event.first and event.square is not None else None
        elif press and event.finger == press.finger:
            if event.phase == "cancel" or (event.x - press.x) ** 2 + (event.y - press.y) ** 2 > SLOP_PX**2:
                self._press = None
            elif event.phase == "up":
                # A busy page can miss its timer. A long press must not turn into a tap then.
                return self.wake(event.time, hold_ms) or self._end_press(Intent.TAP)
        return None

    def _end_press(self, intent: Intent) -> Gesture | None:
        square, self._press = self.square, None
        return None if square is None else Gesture(intent, square)
