"""Measures and moves the board for pinching, the wheel and the zoom buttons. Panning is native scrolling."""

from minesweeper_core.app.input.zoom import STEP, Grip, Placement, Point, between, wheel_factor

from .browser import Js, element, listen, page

_LINE_PX = 33


def _placement() -> Placement:
    box = element("board").getBoundingClientRect()
    return Placement(box.x, box.y, box.width / (page.board.height if page.board.turned else page.board.width))


def _move(grip: Grip, point: Point, factor: float) -> None:
    wanted = grip.moved(point, factor, page.layout.fit)
    page.layout.zoomTo(wanted.square_px)
    actual = _placement()
    element("viewport").scrollBy(actual.left - wanted.left, actual.top - wanted.top)


def step(way: str) -> None:
    box = element("viewport").getBoundingClientRect()
    middle = box.x + box.width / 2, box.y + box.height / 2
    _move(Grip.at(middle, _placement()), middle, {"in": STEP, "out": 1 / STEP, "fit": 0}[way])


def bring_into_view(square: int, *, centre: bool = False) -> None:
    """Scrolls our own view only: `scrollIntoView` would move a host page too."""
    viewport = element("viewport")
    view, box = viewport.getBoundingClientRect(), element(f"s{square}").getBoundingClientRect()

    def shift(start: float, view_start: float, view_length: float) -> float:
        margin = min(box.width * (3 if centre else 1), (view_length - box.width) / 2)
        inside = start - view_start
        return float(inside - min(max(inside, margin), view_length - margin - box.width))

    viewport.scrollBy(shift(box.x, view.x, view.width), shift(box.y, view.y, view.height))


class Pinch:
    """Touch events, since the browser cancels pointer events once it begins to scroll."""

    def __init__(self) -> None:
        self._held: tuple[Grip, float] | None = None

    def follow(self, event: Js) -> None:
        touches = event.touches
        pinching = touches.length == 2
        # On `touchend` this also stops iOS's double-tap zoom, and the click that would follow.
        if event.cancelable and (pinching or event.type == "touchend"):
            event.preventDefault()
        if not pinching:
            self._held = None
            return
        middle, apart = between(*((touch.clientX, touch.clientY) for touch in touches))
        if self._held is None or event.type != "touchmove":
            self._held = Grip.at(middle, _placement()), apart
        else:
            _move(self._held[0], middle, apart / self._held[1])


def _wheel(event: Js) -> None:
    if event.ctrlKey:
        event.preventDefault()
        point = event.clientX, event.clientY
        _move(
            Grip.at(point, _placement()),
            point,
            wheel_factor(event.deltaY * (_LINE_PX if event.deltaMode else 1)),
        )


def attach() -> None:
    listen(element("viewport"), "touchstart touchmove touchend touchcancel", Pinch().follow, passive=False)
    listen(element("viewport"), "wheel", _wheel, passive=False)
