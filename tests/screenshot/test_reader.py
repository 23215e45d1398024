from itertools import pairwise
from random import Random

import pytest
from PIL import Image, ImageDraw

from benchmarks.screenshots import as_file, judge, judge_crop, real_pictures
from minesweeper_core import InputError
from minesweeper_core.cli.pictures import read_screenshot
from minesweeper_core.screenshot import cells, sheet
from minesweeper_core.screenshot.reader import read_picture
from tests import effort
from tests.screenshot.drawn import drawn
from tools.screenshots.tiles import STYLES


@pytest.mark.parametrize(
    "style", effort.cases("gaps", "merged", thorough=sorted({*STYLES} - {"gaps", "merged"}))
)
def test_a_drawn_board_is_read(style):
    assert judge(drawn(3, style)).right


@pytest.mark.parametrize("seed", range(effort.count(14, thorough=120)))
def test_42_no_square_of_a_crop_is_called_safe_that_the_whole_board_does_not_prove(seed):
    """Odd seeds have a bar over the board. Digits that are misread are the benchmark's to count."""
    verdict = judge_crop(seed)
    assert verdict is None or not verdict.unproven or (verdict.misread and seed >= 14)


def test_a_crop_of_a_usual_size_is_not_taken_for_a_whole_board(reference_data):
    picture = Image.open(reference_data / "screenshots" / "google-hard-board-only.png")
    assert read_screenshot(as_file(picture.crop((327, 84, 774, 524))))[0].certain.cut == "trbl"


def test_other_programs_screenshots_are_read(reference_data):
    some = [
        each for name, each in real_pictures(reference_data / "screenshots") if name.endswith("old--1.png")
    ]
    assert len(some) == 2 and all(judge(each).right for each in some)


def noise():
    return Image.frombytes("RGB", (200, 150), Random(1).randbytes(90_000))


def page_of_text():
    page = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(page).multiline_text(
        (10, 10), "Room 12 has 3 chairs and 21 desks.\n" * 12, "black", font_size=18
    )
    return page


def sudoku():
    page, random = Image.new("RGB", (460, 460), "white"), Random(1)
    pen = ImageDraw.Draw(page)
    for square in range(81):
        x, y = 5 + square % 9 * 50, 5 + square // 9 * 50
        pen.rectangle((x, y, x + 50, y + 50), outline="black")
        if random.random() < 0.45:
            pen.text((x + 25, y + 25), str(random.randint(1, 9)), "black", font_size=32, anchor="mm")
    return page


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: as_file(noise()), "No Minesweeper board"),
        (lambda: as_file(page_of_text()), "No Minesweeper board"),
        (lambda: as_file(sudoku()), "No Minesweeper board"),
        (lambda: as_file(Image.new("RGB", (300, 300))), "No Minesweeper board"),
        (lambda: as_file(Image.new("RGB", (1, 900))), "No Minesweeper board"),
        (lambda: as_file(noise())[:5000], "damaged"),
        (lambda: as_file(Image.new("1", (8000, 8000))), "40 megapixels"),
    ],
)
def test_a_picture_that_cannot_be_read_is_refused_with_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_screenshot(data())


def test_the_reader_pauses_after_each_square_that_it_samples(monkeypatch):
    sampled, picture = [], drawn(5).picture.convert("RGBA")
    monkeypatch.setattr(sheet, "sample", lambda *place: sampled.append(place) or cells.sample(*place))
    counts = [len(sampled) for _ in read_picture(*picture.size, picture.tobytes())]
    assert max(after - before for before, after in pairwise([0, *counts, len(sampled)])) == 1
