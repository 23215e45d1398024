"""A made-up screenshot: a half-played board in a random look, among bars and text, cropped and saved."""

import string
from io import BytesIO
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from minesweeper_core import generate
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.position import Position

from .tiles import STYLES, TILE, Tiles, any_colour, random_tiles, shade

_SIZES = (
    (8, 8, 10),
    (9, 9, 10),
    (9, 9, 14),
    (10, 14, 24),
    (12, 19, 40),
    (16, 16, 40),
    (24, 14, 60),
    (30, 16, 99),
)


class Drawn(NamedTuple):
    picture: Image.Image
    rows: list[str]  # of the squares that are whole in the picture
    box: tuple[float, float, float, float]  # of those squares
    cut: str


def half_played(random: Random) -> list[str]:
    width, height, mines = random.choice(_SIZES)
    board = generate(
        width,
        height,
        mines,
        start=(random.randrange(width), random.randrange(height)),
        seed=random.getrandbits(32),
    )
    grid, opened = board.grid, board.cascade(1 << (board.start or 0))
    wanted = random.uniform(0.15, 0.85) * board.safe.bit_count()
    while opened.bit_count() < wanted or sum(board.numbers[at] > 0 for at in squares(opened)) < 10:
        beside = list(squares(grid.dilate(opened) & board.safe & ~opened or board.safe & ~opened))
        opened |= board.cascade(1 << random.choice(beside))
    share = random.choice((0, 0.5, 1))
    flags = [at for at in squares(board.mines & grid.dilate(opened)) if random.random() < share]
    characters = (
        str(board.numbers[at]) if opened >> at & 1 else "F" if at in flags else "." for at in range(grid.area)
    )
    return grid.rows("".join(characters)).split()


def _page(
    tiles: Tiles, size: tuple[int, int], box: tuple[int, int, int, int], pitch: float, random: Random
) -> Image.Image:
    page = Image.new("RGB", size, tiles.page)
    pen, (left, top, right, bottom) = ImageDraw.Draw(page), box
    if tiles.style != "merged" and random.random() < 0.6:
        for reach in sorted(
            (random.uniform(0.05, 0.7) * pitch for _ in range(random.randint(1, 3))), reverse=True
        ):
            pen.rectangle(
                (left - reach, top - reach, right + reach, bottom + reach),
                shade(tiles.page, random.randint(-70, 70)),
            )
    for first, last in (
        (0, top - pitch * random.uniform(0.7, 1.5)),
        (bottom + pitch * random.uniform(0.7, 1.5), size[1]),
    ):
        if last - first < pitch / 2:
            continue
        bar = any_colour(random) if random.random() < 0.5 else tiles.page
        pen.rectangle((0, first, size[0], last), bar)
        for _ in range(random.randint(1, 5)):
            tall = max(min(pitch * random.uniform(0.4, 1.2), last - first), 6)
            words = "".join(
                random.choices(
                    random.choice((string.digits + ":", string.ascii_letters + "  ")), k=random.randint(2, 12)
                )
            )
            place = random.uniform(0, size[0] * 0.9), random.uniform(first, last - tall)
            pen.text(place, words, any_colour(random, bar, 250), ImageFont.load_default(tall))
    return page


def draw_screenshot(
    random: Random, font: Path | None, styles: tuple[str, ...] = STYLES, rows: list[str] | None = None
) -> Drawn:
    rows = rows or half_played(random)
    tiles, (columns, lines) = random_tiles(random, random.choice(styles), font), (len(rows[0]), len(rows))
    board = Image.new("RGB", (columns * TILE, lines * TILE))
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            board.paste(tiles.pictures[character, (x + y) % 2], (x * TILE, y * TILE))
    pitch = min(11 * 6 ** random.random(), 800 / max(columns, lines))
    size = (
        round(columns * pitch * random.choice((1, 1, 1, 1, random.uniform(0.85, 1.2)))),
        round(lines * pitch),
    )
    left, top, right, bottom = (round(pitch * random.uniform(0.4, most)) for most in (3, 5, 3, 3))
    box = left, top, left + size[0], top + size[1]
    page = _page(tiles, (box[2] + right, box[3] + bottom), box, pitch, random)
    page.paste(
        board.resize(
            size, random.choice((Image.Resampling.BOX, Image.Resampling.BICUBIC, Image.Resampling.BILINEAR))
        ),
        box[:2],
    )
    # A quarter of the pictures lose some lines, and part of the next.
    lost = [
        random.choice((0, random.uniform(0.2, 0.25 * count))) for count in (columns, lines, columns, lines)
    ]
    lost = [each if 0.35 < each % 1 < 0.7 else 0 for each in lost] if random.random() < 0.45 else [0, 0, 0, 0]
    steps = size[0] / columns, size[1] / lines, -size[0] / columns, -size[1] / lines
    crop = [
        round(edge + each * step) if each else whole
        for edge, each, step, whole in zip(box, lost, steps, (0, 0, *page.size), strict=True)
    ]
    gone = [int(each + 1) if each else 0 for each in lost]
    kept = [
        edge + count * step - crop[at % 2]
        for at, (edge, count, step) in enumerate(zip(box, gone, steps, strict=True))
    ]
    picture = page.crop((crop[0], crop[1], crop[2], crop[3]))
    if random.random() < 0.5:
        picture = as_jpeg(picture, random.randint(50, 95))
    return Drawn(
        picture,
        [row[gone[0] : columns - gone[2]] for row in rows[gone[1] : lines - gone[3]]],
        (kept[0], kept[1], kept[2], kept[3]),
        "".join(side for side in "trbl" if lost["ltrb".index(side)]),
    )


def stretched(drawn: Drawn, across: float, down: float) -> Drawn:
    """A phone's squares are large, and some games fill their window with oblong ones."""
    picture, (left, top, right, bottom) = drawn.picture, drawn.box
    return drawn._replace(
        picture=picture.resize((round(picture.width * across), round(picture.height * down))),
        box=(left * across, top * down, right * across, bottom * down),
    )


def with_question_marks(rows: list[str], random: Random) -> list[str]:
    return ["".join("?" if each == "." and random.random() < 0.06 else each for each in row) for row in rows]


def draw_crop(random: Random, *, with_bar: bool) -> tuple[Position, Image.Image, list[float]]:
    """A whole board, a picture of a part of it, and the box of the whole board in that picture's pixels.

    The part ends between squares and is often of a usual size, so nothing shows that the board runs on.
    """
    rows = half_played(random)
    while (drawn := draw_screenshot(random, None, STYLES, rows)).cut:
        pass
    whole, (left, top, right, bottom) = Position(len(rows[0]), "".join(rows)), drawn.box
    across, down = (right - left) / whole.width, (bottom - top) / whole.height
    width = min(whole.width, random.choice((8, 9, random.randint(6, 16))))
    height = min(whole.height, width)
    x, y = (
        left + across * random.randint(0, whole.width - width),
        top + down * random.randint(0, whole.height - height),
    )
    picture, end = drawn.picture.convert("RGB"), (round(x + width * across), round(y + height * down))
    if with_bar:
        # The colour beside a digit is that of a blank, which is the hardest to tell from the board.
        column, row = whole.grid.position(next(squares(whole.opened)))
        blank = picture.getpixel((round(left + (column + 0.15) * across), round(top + (row + 0.5) * down)))
        covered = y + down * random.choice((1, 1, random.uniform(0.2, 1.8)))
        ImageDraw.Draw(picture).rectangle(
            (0, 0, picture.width, covered), random.choice((any_colour(random), (30, 30, 30), blank))
        )
        y = max(0, y - down * random.uniform(0, 2))
    x, y = round(x), round(y)
    return whole, picture.crop((x, y, *end)), [left - x, top - y, right - x, bottom - y]


def as_jpeg(picture: Image.Image, quality: int) -> Image.Image:
    saved = BytesIO()
    picture.convert("RGB").save(saved, "JPEG", quality=quality)
    return Image.open(saved).convert("RGB")
