"""Taps and long presses, on one timer of our own: Android's `contextmenu` and iOS's lack of it disagree."""

from ..model.events import Touch
from .gestures import Gesture, Intent

SLOP_PX = 10
# A busy page can run its timer before it hears that the finger has long been lifted. So a hold lands only
# once the page has been listening for this long, which shows in a second timer that is hardly late.
_LISTENING_MS, _HARDLY_LATE_MS = 50, 30


class Fingers:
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
