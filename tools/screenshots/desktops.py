"""A made-up busy desktop, of text, code, spreadsheets, icons and photos, with a screenshot pasted on it."""

import string
from collections.abc import Callable
from functools import cache
from random import Random

from PIL import Image, ImageDraw, ImageFont

from .boards import Drawn
from .glyphs import Colour
from .tiles import any_colour, shade

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
_PAPERS = ((255, 255, 255), (255, 255, 255), (246, 246, 240), (30, 30, 30), (40, 44, 52))
_LETTERS = "eeeettaaooiinnsshrdlcumwfgypbvk"


@cache
def _letter(character: str, size: int) -> Image.Image:
    """Pasting letters is many times quicker than drawing text."""
    font = ImageFont.load_default(size)
    mask = Image.new("L", (max(round(font.getlength(character)), 1), 2 * size))
    ImageDraw.Draw(mask).text((0, 0), character, 255, font)
    return mask


def _write(page: Image.Image, x: int, y: int, text: str, size: int, ink: Colour, step: int = 0) -> None:
    for character in text:
        if x > page.width:
            return
        page.paste(ink, (x, y), mask := _letter(character, size))
        x += step or mask.width


def _words(random: Random, count: int) -> str:
    alphabets = random.choices((_LETTERS, string.digits), (9, 1), k=count)
    return " ".join("".join(random.choices(each, k=random.randint(1, 9))) for each in alphabets)


def _text(page: Image.Image, size: int, ink: Colour, random: Random) -> None:
    for y in range(8, page.height, round(size * random.uniform(1.2, 1.6))):
        _write(page, 10, y, _words(random, page.width // size // 2), size, ink)


def _code(page: Image.Image, size: int, ink: Colour, random: Random) -> None:
    step, inks = round(size * 0.62), (ink, ink, (200, 90, 60), (70, 140, 220))
    for number, y in enumerate(range(8, page.height, round(size * 1.35))):
        line = f"{number + 1:3} {'    ' * random.randint(0, 3)}{_words(random, random.randint(1, 14))}"
        _write(page, 4, y, line, size, random.choice(inks), step)


def _spreadsheet(page: Image.Image, size: int, ink: Colour, random: Random) -> None:
    pen, across, down = ImageDraw.Draw(page), size * random.randint(3, 7), round(size * 1.6)
    for y in range(0, page.height, down):
        for x in range(0, page.width, across):
            pen.rectangle((x, y, x + across, y + down), outline=(170, 170, 170))
            _write(page, x + 4, y + 2, str(random.randrange(10 ** random.randint(1, 4))), size, ink)


def _icons(page: Image.Image, size: int, ink: Colour, random: Random) -> None:
    pen, step = ImageDraw.Draw(page), size * random.randint(5, 7)
    for y in range(size, page.height, step):
        for x in range(size, page.width, step):
            pen.rounded_rectangle((x, y, x + 3 * size, y + 3 * size), size // 2, any_colour(random))
            _write(page, x, y + 3 * size, _words(random, 1), size, ink)


def _photo(page: Image.Image, size: int, ink: Colour, random: Random) -> None:
    for grain, share in (8, 255), (60, 70), (300, 30):
        noise = Image.frombytes("RGB", (grain, grain), random.randbytes(3 * grain * grain))
        page.paste(noise.resize(page.size, Image.Resampling.BILINEAR), mask=Image.new("L", page.size, share))


def _window(
    size: tuple[int, int],
    fill: Callable[[Image.Image, int, Colour, Random], None],
    zoom: float,
    random: Random,
) -> Image.Image:
    paper, letters = random.choice(_PAPERS), round(random.randint(12, 17) * zoom)
    page, ink = Image.new("RGB", size, paper), shade(paper, -220 if sum(paper) > 380 else 180)
    fill(page, letters, ink, random)
    pen = ImageDraw.Draw(page)
    pen.rectangle((0, 0, size[0], 2 * letters), shade(paper, -30 if sum(paper) > 380 else 30))
    pen.rectangle((0, 0, size[0] - 1, size[1] - 1), outline=(120, 120, 120))
    _write(page, letters, letters // 3, _words(random, 6), letters, ink)
    return page


def draw_desktop(size: tuple[int, int], random: Random) -> Image.Image:
    """A page of text fills it, under five other windows."""
    zoom = random.choice((1, 1.5, 2)) if size[0] > FULL_HD[0] else 1
    desktop = _window(size, _text, zoom, random)
    for fill in random.sample((_text, _code, _spreadsheet, _icons, _photo), 5):
        width, height = (round(side * random.uniform(0.2, 0.5)) for side in size)
        place = random.randint(0, size[0] - width), random.randint(0, size[1] - height)
        desktop.paste(_window((width, height), fill, zoom, random), place)
    return desktop


def pasted(drawn: Drawn, page: Image.Image, x: int, y: int) -> Drawn:
    page.paste(drawn.picture.convert("RGB"), (x, y))
    left, top, right, bottom = drawn.box
    return drawn._replace(picture=page, box=(left + x, top + y, right + x, bottom + y))


def on_desktop(drawn: Drawn, screen: tuple[int, int], random: Random) -> Drawn:
    """Unscaled, at a random place. The desktop is made larger where the screenshot would not fit on it."""
    width, height = drawn.picture.size
    desktop = draw_desktop((max(screen[0], width), max(screen[1], height)), random)
    return pasted(
        drawn, desktop, random.randint(0, desktop.width - width), random.randint(0, desktop.height - height)
    )


def side_by_side(one: Drawn, other: Drawn, random: Random) -> tuple[Drawn, Drawn]:
    """One picture of both, labelled for each in turn."""
    gap, drop = random.randint(0, 80), random.choice((0, random.randint(0, 100)))
    size = one.picture.width + gap + other.picture.width, max(one.picture.height, other.picture.height + drop)
    page = Image.new("RGB", size, random.choice(_PAPERS))
    return pasted(one, page, 0, 0), pasted(other, page, one.picture.width + gap, drop)
