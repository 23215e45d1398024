"""The second half of a double tap on a control must not land on whatever has come to be under it."""

from ..model.events import ControlPress, Mouse, Touch

WINDOW_MS = 350
REACH_PX = 24


class DoubleTaps:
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
