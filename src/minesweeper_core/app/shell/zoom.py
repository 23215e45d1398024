"""The arithmetic of zooming: the point of the board under the fingers stays under them."""

from typing import NamedTuple

from ..engine.settings import LARGEST_SQUARE_PX

_TOUCH_STEP = 1.4
_DESKTOP_STEP_PX = 4
_CLOSEST_PX = 72
_WHEEL_PX_TO_DOUBLE = 240
_LARGEST_WHEEL_PX = 100

Point = tuple[float, float]


class Placement(NamedTuple):
    """Where the board is on the screen."""

    left: float
    top: float
    square_px: float


class Anchor(NamedTuple):
    """A point of the board, in squares from its corner, taken hold of at one scale."""

    x: float
    y: float
    square_px: float

    @classmethod
    def at(cls, point: Point, placement: Placement) -> "Anchor":
        left, top, size = placement
        return cls((point[0] - left) / size, (point[1] - top) / size, size)

    def moved(self, point: Point, factor: float, fit_px: float) -> Placement:
        """Where the board goes when scaled by `factor` and held at `point`."""
        size = max(fit_px, min(self.square_px * factor, _CLOSEST_PX))
        return Placement(point[0] - self.x * size, point[1] - self.y * size, size)


def step_factor(way: str, square_px: float, *, desktop: bool) -> float:
    """How much a zoom button scales the board. On a desktop it steps through the settings' sizes."""
    if way == "fit":
        return 0
    if not desktop:
        return _TOUCH_STEP if way == "in" else 1 / _TOUCH_STEP
    steps = (
        round(square_px) // _DESKTOP_STEP_PX + 1
        if way == "in"
        else (round(square_px) - 1) // _DESKTOP_STEP_PX
    )
    return min(steps * _DESKTOP_STEP_PX, max(LARGEST_SQUARE_PX, square_px)) / square_px


def wheel_factor(delta_px: float) -> float:
    return float(2 ** (-max(-_LARGEST_WHEEL_PX, min(delta_px, _LARGEST_WHEEL_PX)) / _WHEEL_PX_TO_DOUBLE))


def between(one: Point, other: Point) -> tuple[Point, float]:
    """The middle of two fingers, and how far apart they are."""
    apart = abs(complex(*one) - complex(*other))
    return ((one[0] + other[0]) / 2, (one[1] + other[1]) / 2), max(apart, 1)
