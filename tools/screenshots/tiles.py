"""A made-up look: a picture for each kind of square, and the page's colour."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from . import glyphs
from .glyphs import Colour

TILE = 64
STYLES = ("bevel", "bevel", "bevel", "gaps", "gaps", "lines", "checks", "merged", "shaded", "shaded")
# Each digit has a tile of its own colour; hidden squares are nearly the colour of the page.
FLAT_STYLES = ("coloured", "pale")
HELD_OUT_STYLES = (*STYLES, "outlined")
_USUAL = (
    (0, 0, 255),
    (0, 128, 0),
    (255, 0, 0),
    (0, 0, 128),
    (128, 0, 0),
    (0, 128, 128),
    (0, 0, 0),
    (110, 110, 110),
)


class Tiles(NamedTuple):
    pictures: dict[tuple[str, int], Image.Image]  # by a square's character, and its colour on a checkerboard
    page: Colour
    style: str


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def shade(colour: Colour, step: float) -> Colour:
    red, green, blue = (min(max(round(each + step), 0), 255) for each in colour)
    return red, green, blue


def any_colour(random: Random, apart_from: Colour | None = None, apart: int = 0) -> Colour:
    while True:
        grey = random.randrange(256)
        bright = random.randrange(256), random.randrange(256), random.randrange(256)
        colour = mix((grey, grey, grey), bright, random.choice((0, 0.15, 0.5, 1)))
        if apart_from is None or abs(sum(colour) - sum(apart_from)) >= apart:
            return colour


def _backgrounds(
    style: str, opened: Colour, hidden: Colour, page: Colour, seed: float, is_hidden: bool
) -> Image.Image:
    random, colour = Random(seed), hidden if is_hidden else opened
    picture = Image.new("RGB", (TILE, TILE), colour)
    pen, line, bevel = ImageDraw.Draw(picture), random.randint(1, 4), random.randint(4, 9)
    gap, radius = random.randint(1, 5), random.choice((0, 4, 8, 14))
    rule = shade(opened, random.randint(25, 70) * (1 if sum(opened) < 250 else -1))
    if style == "bevel" and is_hidden:
        pen.polygon([(0, 0), (TILE, 0), (0, TILE)], shade(colour, random.randint(40, 70)))
        pen.polygon([(TILE, TILE), (TILE, 0), (0, TILE)], shade(colour, -random.randint(45, 75)))
        pen.rectangle((bevel, bevel, TILE - 1 - bevel, TILE - 1 - bevel), colour)
    elif style in ("bevel", "lines"):
        pen.rectangle((0, 0, TILE, line - 1), rule)
        pen.rectangle((0, 0, line - 1, TILE), rule)
    elif style == "merged" and random.random() < 0.4:
        pen.rectangle(
            (2 * bevel, 0, TILE - 2 * bevel, line // 2), shade(colour, -40 if sum(colour) > 250 else 40)
        )
        pen.rectangle(
            (0, 2 * bevel, line // 2, TILE - 2 * bevel), shade(colour, -40 if sum(colour) > 250 else 40)
        )
    elif style in ("gaps", "shaded", "outlined", *FLAT_STYLES):
        pen.rectangle((0, 0, TILE, TILE), page)
        outline = shade(colour, -90 if sum(colour) > 300 else 90) if style == "outlined" else None
        pen.rounded_rectangle(
            (gap, gap, TILE - 1 - gap, TILE - 1 - gap), radius, colour, outline, 5 if is_hidden else 1
        )
    if style == "shaded":
        ramp = Image.radial_gradient("L") if random.random() < 0.4 else Image.linear_gradient("L")
        slope = ramp.resize((80, 80)).rotate(random.choice((0, 180, 90, 45, 225))).crop((8, 8, 72, 72))
        strength = random.uniform(0.1, 0.55) * (1 if is_hidden else random.random())
        picture.paste(
            random.choice(((0, 0, 0), (255, 255, 255))), mask=slope.point(lambda value: value * strength)
        )
        if is_hidden and random.random() < 0.5:
            pen.line(
                (gap + 3, TILE - gap - 3, gap + 3, gap + 3, TILE - gap - 3, gap + 3), shade(colour, 60), 4
            )
    return picture


def _placed(
    tile: Image.Image, glyph: Image.Image, height: float, stretch: float, shift: tuple[float, float]
) -> Image.Image:
    size = min(round(height * stretch * glyph.width / glyph.height), TILE - 6), round(height)
    glyph, tile = glyph.resize((max(size[0], 1), size[1]), Image.Resampling.LANCZOS), tile.copy()
    tile.paste(glyph, (round((TILE - size[0]) / 2 + shift[0]), round((TILE - size[1]) / 2 + shift[1])), glyph)
    return tile


def random_tiles(random: Random, style: str, font: Path | None) -> Tiles:
    opened = (
        shade((192, 192, 192), random.randint(-25, 30))
        if style == "bevel" and random.random() < 0.7
        else any_colour(random)
    )
    hidden = shade(opened, random.choice((0, 10))) if style == "bevel" else any_colour(random, opened, 90)
    page = opened if style == "merged" or random.random() < 0.2 else any_colour(random, hidden, 60)
    if style == "pale":
        page = any_colour(random, opened, 200)
        hidden = mix(page, any_colour(random, page, 300), random.uniform(0.12, 0.3))
    seed, is_pixels = random.random(), random.random() < (0.6 if style == "bevel" else 0.08)
    height = TILE * (
        random.uniform(0.55, 0.72)
        if is_pixels
        else random.choice((random.uniform(0.28, 0.6), random.uniform(0.45, 0.85)))
    )
    stretch, shift = random.uniform(0.75, 1.2), (random.gauss(0, 1.3), random.gauss(0, 1.6))
    thick, pixels, bold = (
        random.uniform(4, 10),
        random.choice((7, 9, 10, 10, 12, 20)),
        random.choice((0, 0, 0, 1, 3)),
    )
    scheme, one_ink, is_tinted = random.random(), any_colour(random, opened, 300), random.random() < 0.12
    if style == "coloured":
        scheme, one_ink = 0, random.choice(((255, 255, 255), (235, 235, 235), (20, 20, 20)))
    has_pips, shapes = random.random() < 0.04, {}
    height = TILE * random.uniform(0.7, 0.95) if has_pips else height
    for digit in range(1, 9):
        ink = one_ink if scheme < 0.25 else any_colour(random, opened, 200)
        ink = _USUAL[digit - 1] if scheme > 0.55 and sum(opened) > 480 else ink
        shape = (
            glyphs.pixel_digit(digit, ink, thick, pixels, random)
            if is_pixels
            else glyphs.font_glyph(str(digit), font, ink, bold)
        )
        shape = (
            shape.rotate(random.gauss(0, 2), Image.Resampling.BICUBIC, expand=True)
            if random.random() < 0.3
            else shape
        )
        shapes[str(digit)] = glyphs.pips(digit, ink, random) if has_pips else shape
    under_flag = any_colour(random) if random.random() < 0.15 else hidden
    cloth = (
        (random.randint(200, 255), random.randint(0, 50), 0)
        if random.random() < 0.6
        else any_colour(random, under_flag, 250)
    )
    cloth = cloth if abs(sum(cloth) - sum(under_flag)) > 90 else any_colour(random, under_flag, 250)
    pole = random.choice((cloth, (0, 0, 0), (0, 0, 0), any_colour(random, hidden, 200)))
    marks = {
        "F": glyphs.flag(cloth, pole, random),
        "*": glyphs.mine(any_colour(random, under_flag, 250), random),
    }
    question = glyphs.font_glyph("?", font, any_colour(Random(seed), hidden, 200), bold)
    mark_height, check = TILE * random.uniform(0.38, 0.8), random.randint(6, 14) * (style == "checks")
    tints = {name: mix(opened, any_colour(random), 0.25 * is_tinted) for name in shapes}
    if style == "coloured":
        tints = {name: any_colour(random, one_ink, 270) for name in shapes}
    pictures = {}
    for dark in 0, 1:
        covered = _backgrounds(style, opened, shade(hidden, -check * dark), page, seed, True)
        pictures[".", dark] = covered
        pictures["?", dark] = _placed(covered, question, height, stretch, shift)
        pictures["0", dark] = _backgrounds(style, shade(opened, -check * dark), hidden, page, seed, False)
        for name, shape in shapes.items():
            tile = _backgrounds(style, shade(tints[name], -check * dark), hidden, page, seed, False)
            pictures[name, dark] = _placed(tile, shape, height, stretch, shift)
        flagged = (
            _backgrounds(style, opened, under_flag, page, seed, True) if under_flag != hidden else covered
        )
        for name, shape in marks.items():
            pictures[name, dark] = _placed(flagged, shape, mark_height, stretch, shift)
    return Tiles(pictures, page, style)
