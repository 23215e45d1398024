"""Parts of a screenshot, with drawings over them. web/page/picture.js paints the picture into each canvas."""

from ...rules.grid import Grid, mask_of, squares
from ...rules.position import SIDES
from ...screenshot.picture import Area, Picture
from ...screenshot.reading import BoardReading
from ..shell.html import Content, Element, tag

_Rectangle = tuple[float, float, float, float]  # left, top, width and height
_SQUARE_PX, _LONGEST_PX = 64, 2400
_MARGIN = 1.2  # squares of the picture that show round the board. position.css has it too


def _layers(
    picture: Picture, pixels: _Rectangle, units: _Rectangle, scale: float, *drawing: Content
) -> Content:
    """Those pixels, under a drawing in those units. Each unit is `scale` pixels of the canvas at most."""
    scale = min(scale, _LONGEST_PX / max(units[2:]))
    canvas = tag(
        "canvas",
        width=max(round(units[2] * scale), 1),
        height=max(round(units[3] * scale), 1),
        data_crop=" ".join(str(each * picture.scale) for each in pixels),
    )
    return [canvas, tag("svg", *drawing, viewBox=" ".join(map(str, units)), aria_hidden="true")]


def _squares(reading: BoardReading, units: _Rectangle, scale: float, *drawing: Content) -> Content:
    """The drawing's unit is one square."""
    (across, down), box, (x, y, width, height) = reading.sheet.lattice, reading.box, units
    pixels = across.edge(box.left + x), down.edge(box.top + y), width * across.pitch, height * down.pitch
    return _layers(reading.sheet.picture, pixels, units, scale, *drawing)


def _shapes(grid: Grid, mask: int, name: str, path: str = "h1v1h-1z") -> Element:
    return tag("path", d="".join(f"M{x} {y}{path}" for x, y in grid.positions(mask)), class_=name)


def to_crop(picture: Picture, shown: Area) -> Element:
    units = (shown.left, shown.top, *shown.size)
    return tag("div", _layers(picture, units, units, 1, tag("path", class_="box")), class_="picture cropper")


def with_reading(reading: BoardReading, picked: int | None) -> Element:
    """Each badge is on the corner of its square, clear of the digit. A square in doubt has none."""
    position, grid = reading.position, reading.position.grid
    sure = grid.everything & ~reading.doubtful
    digits = [at for at in squares(sure & position.opened) if position.picture[at] != "0"]
    badged = mask_of(digits) | sure & position.flags
    drawing = [
        _shapes(grid, sure & ~position.opened, "covered", "m.08 .08h.84v.84h-.84z"),
        _shapes(grid, badged, "labels", "m.74 .66h.34v.4h-.34z"),
        _shapes(grid, sure & position.flags, "flags", "m.79 .69l.27 .12-.21 .1v.12h-.06z"),
        [
            tag("text", position.picture[at], x=at % grid.width + 0.91, y=at // grid.width + 1)
            for at in digits
        ],
        _shapes(grid, reading.doubtful, "doubtful"),
        picked is not None and _shapes(grid, 1 << picked, "picked"),
    ]
    units = -_MARGIN, -_MARGIN, grid.width + 2 * _MARGIN, grid.height + 2 * _MARGIN
    edges = [
        tag("div", tag("span", class_="grip"), data_side=side, data_cut=side in position.cut)
        for side in SIDES
    ]
    return tag(
        "div",
        _squares(reading, units, _SQUARE_PX, drawing),
        tag("div", edges, class_="edges"),
        class_="picture",
    )


def enlarged(reading: BoardReading, square: int) -> Element:
    """A square among its neighbours, with nothing over it."""
    grid = reading.position.grid
    x, y = grid.position(square)
    ring = _shapes(grid, 1 << square, "picked")
    return tag(
        "div", _squares(reading, (x - 0.75, y - 0.75, 2.5, 2.5), 2 * _SQUARE_PX, ring), class_="picture"
    )
