"""Measures and moves the board for pinching, the wheel and the zoom buttons. Panning is native scrolling."""

from minesweeper_core.app.engine.settings import SMALLEST_SQUARE_PX
from minesweeper_core.app.shell.zoom import Anchor, Placement, Point, between, step_factor, wheel_factor

from .browser import Js, element, listen, page

_LINE_PX = 33
_ALWAYS_WHOLE_PX = 1  # no board is drawn smaller than it fits, whatever room it has later


def _placement() -> Placement:
    box = element("board").getBoundingClientRect()
    return Placement(box.x, box.y, box.width / (page.board.height if page.board.turned else page.board.width))


def _move_view(grip: Anchor, point: Point, factor: float) -> None:
    layout = page.layout
    # On a desktop a small board can be made smaller than it fits.
    least = min(layout.fit, SMALLEST_SQUARE_PX) if layout.isDesktop() and factor else layout.fit
    wanted = grip.moved(point, factor, least)
    is_whole = wanted.square_px <= least and not layout.isDesktop()
    layout.zoomTo(_ALWAYS_WHOLE_PX if is_whole else wanted.square_px)
    actual = _placement()
    element("viewport").scrollBy(actual.left - wanted.left, actual.top - wanted.top)
    page.viewport.note()


def _middle_of(name: str) -> Point:
    box = element(name).getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2


def step(way: str) -> None:
    layout, placement, middle = page.layout, _placement(), _middle_of("viewport")
    # A whole board may sit low. Once zoomed, it should fill the stage.
    grip = _middle_of("board") if layout.size <= layout.fit else middle
    _move_view(
        Anchor.at(grip, placement), middle, step_factor(way, placement.square_px, desktop=layout.isDesktop())
    )


class Pinch:
    """Touch events, since the browser cancels pointer events once it begins to scroll."""

    def __init__(self) -> None:
        self._held: tuple[Anchor, float] | None = None

    def follow(self, event: Js) -> None:
        touches = event.touches
        pinching = touches.length == 2
        if event.cancelable and pinching:
            event.preventDefault()
        if not pinching:
            self._held = None
            return
        middle, apart = between(*((touch.clientX, touch.clientY) for touch in touches))
        if self._held is None or event.type != "touchmove":
            self._held = Anchor.at(middle, _placement()), apart
        else:
            _move_view(self._held[0], middle, apart / self._held[1])


def _on_wheel(event: Js) -> None:
    if event.ctrlKey:
        event.preventDefault()
        point = event.clientX, event.clientY
        _move_view(
            Anchor.at(point, _placement()),
            point,
            wheel_factor(event.deltaY * (_LINE_PX if event.deltaMode else 1)),
        )


def attach() -> None:
    listen(element("viewport"), "touchstart touchmove touchend touchcancel", Pinch().follow, passive=False)
    listen(element("viewport"), "wheel", _on_wheel, passive=False)
