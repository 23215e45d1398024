"""What people and programs draw over a screenshot: a pen's lines, and a solver's marks on hidden squares."""

import math
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

from .boards import Drawn
from .glyphs import Colour
from .tiles import TILE, any_colour

COVERED = "_"  # the label of a square that was drawn on
_PENS = ((230, 30, 30), (255, 0, 0), (255, 220, 0), (20, 90, 240), (0, 200, 60), (0, 0, 0), (255, 255, 255))
_MARKS = ("cross", "cross", "tick", "ring", "dot", "box", "question", "odds", "odds")
_FINER = 3  # a line is drawn this much larger, so that its edges are smooth
_Point = tuple[float, float]


def _square_box(drawn: Drawn, column: int, row: int, inset: float = 0) -> tuple[int, int, int, int]:
    left, top, right, bottom = drawn.box
    across, down = (right - left) / len(drawn.rows[0]), (bottom - top) / len(drawn.rows)
    return (
        round(left + (column + inset) * across),
        round(top + (row + inset) * down),
        round(left + (column + 1 - inset) * across),
        round(top + (row + 1 - inset) * down),
    )


def _colour_against(background: Colour, random: Random) -> Colour:
    clear = [pen for pen in _PENS if math.dist(pen, background) > 110]
    return random.choice((*clear, any_colour(random, background, 200)))


def _background(drawn: Drawn, column: int, row: int) -> Colour:
    red, green, blue = drawn.picture.crop(_square_box(drawn, column, row)).resize((1, 1)).tobytes()[:3]
    return red, green, blue


def _stroke(start: _Point, pitch: float, random: Random) -> list[_Point]:
    """A loop round some squares, or a line that wanders. Many lines are upright, and so look like a 1."""
    x, y = start
    if random.random() < 0.35:
        across, down = (pitch * random.uniform(0.55, 2.2) for _ in range(2))
        return [(x + across * math.cos(at / 6), y + down * math.sin(at / 6)) for at in range(41)]
    heading = random.choice((math.tau / 4, -math.tau / 4, 0, random.uniform(0, math.tau), random.random()))
    points, bend = [start], random.choice((0, 0.05, 0.15, 0.3))
    for _ in range(random.randint(8, 30)):
        heading += random.gauss(0, bend)
        x, y = x + pitch / 5 * math.cos(heading), y + pitch / 5 * math.sin(heading)
        points.append((x, y))
    return points


def with_pen_lines(drawn: Drawn, random: Random) -> Drawn:
    """A square is labelled COVERED where a line crosses its middle."""
    (left, top, right, bottom), picture = drawn.box, drawn.picture.convert("RGB")
    pitch = (bottom - top) / len(drawn.rows)
    mask = Image.new("L", (picture.width * _FINER, picture.height * _FINER))
    width = round(_FINER * max(pitch * random.uniform(0.06, 0.25), 1.5))
    for _ in range(random.randint(1, 3)):
        points = _stroke((random.uniform(left, right), random.uniform(top, bottom)), pitch, random)
        ImageDraw.Draw(mask).line([(_FINER * x, _FINER * y) for x, y in points], 255, width, "curve")
    mask = mask.reduce(_FINER)
    picture.paste(_colour_against(_background(drawn, 0, 0), random), mask=mask)

    def is_crossed(column: int, row: int) -> bool:
        middle = mask.crop(_square_box(drawn, column, row, 0.22)).tobytes()
        return sum(middle) > 0.06 * 255 * len(middle)

    rows = [
        "".join(COVERED if is_crossed(x, y) else each for x, each in enumerate(row))
        for y, row in enumerate(drawn.rows)
    ]
    return drawn._replace(picture=picture, rows=rows)


def _mark(shape: str, colour: Colour, font: Path | None, random: Random) -> Image.Image:
    picture = Image.new("RGBA", (TILE, TILE), (*colour, 0))
    pen, middle, reach = ImageDraw.Draw(picture), TILE / 2, TILE * random.uniform(0.18, 0.36)
    low, high, thick = middle - reach, middle + reach, random.randint(3, 9)
    passes = [(any_colour(random, colour, 250), thick + 5)] * (random.random() < 0.25) + [(colour, thick)]
    for ink, width in passes:
        if shape == "cross":
            pen.line((low, low, high, high), ink, width)
            pen.line((low, high, high, low), ink, width)
        elif shape == "tick":
            pen.line((low, middle, middle - reach / 3, high, high, low), ink, width, "curve")
        elif shape == "ring":
            pen.ellipse((low, low, high, high), None, ink, width)
        elif shape == "box":
            pen.rectangle((low, low, high, high), ink if thick > 6 else None, ink, width)
    if shape == "dot":
        pen.ellipse((low + reach / 2, low + reach / 2, high - reach / 2, high - reach / 2), colour)
    elif shape in ("question", "odds"):
        odds = random.choice(("{}", "{}", "{}%", ".{}")).format(random.randint(10, 99))
        text, size = (
            ("?", 3 * reach) if shape == "question" else (odds, TILE * random.uniform(1, 1.3) / len(odds))
        )
        face = ImageFont.truetype(font, size) if font else ImageFont.load_default(size)
        pen.text((middle, middle), text, colour, face, anchor="mm")
    return picture


def with_solver_marks(drawn: Drawn, random: Random, font: Path | None = None) -> Drawn:
    """Some of the hidden squares that touch a number get one of two marks, and are labelled COVERED."""
    picture, rows = drawn.picture.convert("RGB"), [list(row) for row in drawn.rows]
    frontier = [
        (x, y)
        for y, row in enumerate(drawn.rows)
        for x, each in enumerate(row)
        if each == "."
        and any(
            near.isdigit()
            for line in drawn.rows[max(y - 1, 0) : y + 2]
            for near in line[max(x - 1, 0) : x + 2]
        )
    ]
    if not frontier:
        return drawn
    background = _background(drawn, *frontier[0])
    marks = [
        (shape, _colour_against(background, random), random.random()) for shape in random.sample(_MARKS, 2)
    ]
    for x, y in random.sample(frontier, max(round(len(frontier) * random.uniform(0.3, 0.8)), 1)):
        (shape, colour, seed), (left, top, right, bottom) = random.choice(marks), _square_box(drawn, x, y)
        mark = _mark(shape, colour, font, random if shape == "odds" else Random(seed))
        mark = mark.resize((right - left, bottom - top), Image.Resampling.LANCZOS)
        picture.paste(mark, (left, top), mark)
        rows[y][x] = COVERED
    return drawn._replace(picture=picture, rows=["".join(row) for row in rows])
