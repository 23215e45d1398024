"""Digits, flags and mines in random styles, each as a picture with a clear background."""

import math
from itertools import pairwise
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]
_SIZE = 96
# For pixel digits, the strokes of each on a square of side 10, in two styles.
_STROKES = {
    1: ("5,1 5,9/2,9 8,9/5,1 2.5,3.5", "5.5,1 5.5,9/5.5,1 3,3"),
    2: ("1,2.5 2.5,1 7.5,1 9,2.5 8.5,4 1.5,7.5 1,9 9,9", "1,1 9,1 9,5 1,5 1,9 9,9"),
    3: (
        "1,1 7.5,1 9,2.5 7.5,5 4,5/7.5,5 9,7 7.5,9 1,9",
        "1,1 9,1 9,9 1,9/3,5 9,5",
        "1.5,1 8.5,1 4.5,4.5 8,5 9,7 7,9 1,8.5",
    ),
    4: ("3.5,1 1,5 9.5,5/7.5,1 7.5,9", "1,1 1,5.5 9,5.5/8,1 8,9", "7,9 7,1 1,6.5 9.5,6.5"),
    5: ("9,1 1,1 1,4.7 7.5,4.7 9,6 9,7.7 7.5,9 1,9", "9,1 1,1 1,5 9,5 9,9 1,9"),
    6: ("8,1 2.5,1 1,2.5 1,7.7 2.5,9 7.5,9 9,7.7 9,6 7.5,4.7 1,4.7", "9,1 1,1 1,9 9,9 9,5 1,5"),
    7: ("1,1 9,1 9,3 5.5,9", "1,1 9,1 9,9", "1,1 9,1 4,9"),
    8: (
        "2.5,1 7.5,1 9,2.7 7.5,5 2.5,5 1,2.7 2.5,1/2.5,5 1,7.3 2.5,9 7.5,9 9,7.3 7.5,5",
        "1,1 9,1 9,9 1,9 1,1/1,5 9,5",
    ),
}


def _canvas() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    picture = Image.new("RGBA", (_SIZE, _SIZE))
    return picture, ImageDraw.Draw(picture)


def font_glyph(text: str, font: Path | None, colour: Colour, bold: int) -> Image.Image:
    face = ImageFont.truetype(font, 80) if font else ImageFont.load_default(80)
    picture, pen = _canvas()
    pen.text((_SIZE / 2, _SIZE / 2), text, colour, face, anchor="mm", stroke_width=bold)
    return picture.crop(picture.getbbox())


def pixel_digit(digit: int, colour: Colour, thick: float, pixels: int, random: Random) -> Image.Image:
    picture, pen = _canvas()
    for stroke in random.choice([_STROKES[digit][0], *_STROKES[digit]]).split("/"):
        points = [
            [8 + 8 * float(each) + random.gauss(0, 1.2) for each in point.split(",")]
            for point in stroke.split()
        ]
        for (x, y), (end_x, end_y) in pairwise(points):
            for step in range(21):
                at_x, at_y = x + (end_x - x) * step / 20, y + (end_y - y) * step / 20
                pen.rectangle((at_x - 1.4 * thick, at_y - thick, at_x + 1.4 * thick, at_y + thick), colour)
    picture = picture.crop(picture.getbbox())
    coarse = picture.resize(
        (max(round(pixels * picture.width / picture.height), 1), pixels), Image.Resampling.NEAREST
    )
    return coarse.resize(picture.size, Image.Resampling.NEAREST)


def pips(digit: int, colour: Colour, random: Random) -> Image.Image:
    """As on dice, or in a ring."""
    picture, pen = _canvas()
    radius, turn = random.uniform(11, 20 if digit < 5 else 14), random.choice((0, 0.125, 0.25, 0.75))
    in_ring = digit - (digit in (1, 5, 7) and random.random() < 0.9)
    angles = [math.tau * (turn + at / in_ring) for at in range(in_ring)]
    reach = min(47 - radius, radius * random.uniform(1.15, 1.7) / math.sin(math.pi / max(in_ring, 2)))
    places = [(48 + reach * math.cos(each), 48 + reach * math.sin(each)) for each in angles]
    for x, y in places + [(48, 48)] * (digit - in_ring):
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), colour)
    return picture


def flag(cloth: Colour, pole: Colour, random: Random) -> Image.Image:
    picture, pen = _canvas()
    x, reach, drop = random.uniform(45, 55), random.uniform(28, 44), random.uniform(32, 48)
    thick, way, style = random.uniform(2, 6), random.choice((-1, 1)), random.random()
    if random.random() < 0.35:  # a pole at one side leaves room for a larger cloth
        x, reach, drop = 48 - way * random.uniform(15, 32), random.uniform(45, 66), random.uniform(36, 60)
    if style < 0.55:
        pen.polygon(
            [(x + way * -thick, 8), (x + way * reach, 8 + drop / 2), (x + way * -thick, 8 + drop)], cloth
        )
    else:
        wave = random.uniform(0, 7)
        top = [(x + way * reach * step / 8, 14 + wave * math.sin(step * 0.8)) for step in range(9)]
        outline = pole if random.random() < 0.3 else None
        pen.polygon([*top, *((at_x, at_y + drop * 0.8) for at_x, at_y in reversed(top))], cloth, outline, 3)
    pen.rectangle((x - thick, 8 + drop * (style < 0.3), x + thick, 80), pole)
    if style < 0.3 or random.random() < 0.4:
        foot, middle = random.uniform(14, 36), x + way * random.uniform(0, 6)
        pen.rectangle((middle - foot, random.uniform(68, 78), middle + foot, 84), pole)
        pen.rectangle((middle - foot / 2, random.uniform(60, 70), middle + foot / 2, 84), pole)
    picture = picture.rotate(random.choice((0, 0, 0, random.uniform(-25, 25))))
    return picture.crop(picture.getbbox())


def mine(colour: Colour, random: Random) -> Image.Image:
    picture, pen = _canvas()
    radius, spikes, thick = random.uniform(22, 35), random.choice((4, 6, 8, 8, 12)), random.randint(4, 16)
    for spike in range(spikes):
        angle = math.tau * spike / spikes
        pen.line((48, 48, 48 + 44 * math.cos(angle), 48 + 44 * math.sin(angle)), colour, thick)
    pen.ellipse((48 - radius, 48 - radius, 48 + radius, 48 + radius), colour)
    if random.random() < 0.5:
        pen.rectangle((34, 34, 44, 44), (255, 255, 255))
    return picture.crop(picture.getbbox())
