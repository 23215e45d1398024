"""Mouse buttons. It follows which are held, because a second button fires no `pointerdown`."""

from ..model.events import Mouse
from .gestures import Gesture, Intent

LEFT, RIGHT, MIDDLE = 1, 2, 4


class MouseButtons:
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
