from itertools import pairwise
from random import Random

import pytest
from PIL import Image, ImageDraw

from benchmarks.screenshots import compare, judge, judge_crop, read_image, real_pictures
from minesweeper_core.cli.pictures import as_picture
from minesweeper_core.rules.grid import squares
from minesweeper_core.screenshot import cells, sheet
from minesweeper_core.screenshot.centring import centred
from minesweeper_core.screenshot.grids import find_grids
from minesweeper_core.screenshot.lattice import Lattice
from minesweeper_core.screenshot.picture import Area
from minesweeper_core.screenshot.reader import read_picture
from minesweeper_core.work import finish
from tests import effort
from tests.screenshot.drawn import drawn
from tools.screenshots.boards import draw_screenshot, stretched
from tools.screenshots.desktops import FULL_HD, ULTRA_HD, draw_desktop, on_desktop, side_by_side
from tools.screenshots.scribbles import COVERED, with_pen_lines, with_solver_marks
from tools.screenshots.tiles import FLAT_STYLES, STYLES


@pytest.mark.parametrize(
    "style", effort.cases("gaps", "merged", *FLAT_STYLES, thorough=sorted({*STYLES} - {"gaps", "merged"}))
)
def test_a_drawn_board_is_read(style):
    assert judge(drawn(4 if style in FLAT_STYLES else 3, style)).right


@pytest.mark.parametrize("seed", range(effort.count(8, thorough=120)))
def test_42_no_square_of_a_crop_is_called_safe_that_the_whole_board_does_not_prove(seed):
    """Odd seeds have a bar over the board. Digits that are misread are the benchmark's to count."""
    verdict = judge_crop(seed)
    assert verdict is None or not verdict.unproven or (verdict.misread and seed >= 14)


@pytest.mark.parametrize("screen", effort.cases(FULL_HD, thorough=[ULTRA_HD]))
def test_a_small_board_is_found_on_a_busy_desktop(screen):
    assert judge(on_desktop(drawn(4), screen, Random(1))).right


@pytest.mark.parametrize("stretch", [(1.25, 1), (5, 5)], ids=["oblong", "large"])
def test_the_first_areas_searched_on_a_busy_desktop_include_the_board(stretch):
    shot = on_desktop(stretched(drawn(5), *stretch), FULL_HD, Random(1))
    picture, board = as_picture(shot.picture), Area(*map(round, shot.box))
    pitch = board.size[0] / len(shot.rows[0])
    assert any(
        abs(grid.pitch / pitch - 1) < 0.07 and grid.area.within(board).pixels > board.pixels / 3
        for grid in finish(find_grids(picture, picture.area))[:3]
    )


def test_a_lattice_that_is_a_little_off_is_centred_on_the_glyphs():
    reading = read_image(drawn(5).picture)
    across, down = reading.sheet.lattice
    askew = Lattice(across._replace(offset=across.edge(0.2)), down)
    found = finish(centred(sheet.Sheet(reading.sheet.picture, askew, reading.sheet.bounds), reading.box))
    middle = (reading.box.left + reading.box.right) / 2
    assert abs(found.lattice.across.edge(middle) - across.edge(middle)) < 0.15 * across.pitch


def test_42_a_digit_on_a_hidden_square_is_in_doubt_since_it_may_be_a_question_mark():
    shot = drawn(4)
    (left, _, right, bottom), width = shot.box, len(shot.rows[0])
    pitch, square = (right - left) / width, width * (len(shot.rows) - 1) + 2
    middle = left + 2.5 * pitch, bottom - 0.43 * pitch
    ImageDraw.Draw(shot.picture).text(middle, "2", "yellow", font_size=0.7 * pitch, anchor="mm")
    reading = read_image(shot.picture)
    assert reading.sheet[reading.box.places()[square]].is_sure_digit and reading.doubtful >> square & 1


def test_42_a_seven_is_always_in_doubt_since_a_question_mark_looks_like_one():
    rows = ["FFF2000", "F7F2000", "FF21000", "2210000", "1110111", "..101..", "..101.."]
    reading = read_image(draw_screenshot(Random(4), None, ("gaps",), rows).picture)
    assert reading.position.picture[8] == "7" and reading.doubtful >> 8 & 1


def test_one_of_two_boards_is_read_and_a_box_chooses_which():
    both = side_by_side(drawn(3), drawn(4), Random(1))
    picture = as_picture(both[0].picture)
    assert any(compare(finish(read_picture(picture)), each).right for each in both)
    for each in both:
        assert compare(finish(read_picture(picture, Area(*map(round, each.box)).widened(8))), each).right


@pytest.mark.parametrize("draw_on", [with_pen_lines, with_solver_marks])
def test_42_what_is_drawn_on_a_board_is_in_doubt_and_is_no_digit(draw_on):
    clean = drawn(4)
    shot = draw_on(clean, Random(2))
    reading, truth = read_image(shot.picture), "".join(clean.rows)
    covered = {at for at, each in enumerate("".join(shot.rows)) if each == COVERED}
    assert len(covered & {*squares(reading.doubtful)}) > len(covered) / 2 > 1
    assert all(reading.certain.picture[at] == truth[at] for at in squares(reading.certain.opened))


def test_a_line_under_a_floating_button_is_still_part_of_the_board():
    shot = drawn(3)
    (left, _, right, bottom), width = shot.box, len(shot.rows[0])
    middle, square = (left + right) / 2, (right - left) / width
    button = middle - 1.4 * square, bottom - 0.8 * square, middle + 0.4 * square, bottom + square
    ImageDraw.Draw(shot.picture).rounded_rectangle(button, square / 2, "orange", "black", 2)
    assert read_image(shot.picture).box.size == (width, len(shot.rows))


def test_a_crop_of_a_usual_size_is_not_taken_for_a_whole_board(reference_data):
    picture = Image.open(reference_data / "screenshots" / "google-hard-board-only.png")
    assert read_image(picture.crop((327, 84, 774, 524))).certain.cut == "trbl"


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


def grid_of_high_digits():
    rows = [".........", ".6.....7.", "...23....", "...43....", ".7.....6.", "....6....", "........."]
    return draw_screenshot(Random(1), None, ("gaps",), rows).picture


def desktop():
    return draw_desktop((500, 400), Random(1))


def black():
    return Image.new("RGB", (300, 300))


@pytest.mark.parametrize(
    "draw", [noise, page_of_text, sudoku, grid_of_high_digits, *effort.cases(black, thorough=[desktop])]
)
def test_no_board_is_found_where_there_is_none(draw):
    assert read_image(draw()) is None


def test_the_reader_pauses_after_each_square_that_it_samples(monkeypatch):
    sampled, picture = [], as_picture(drawn(5).picture)
    monkeypatch.setattr(sheet, "sample", lambda *place: sampled.append(place) or cells.sample(*place))
    counts = [len(sampled) for _ in read_picture(picture)]
    assert max(after - before for before, after in pairwise([0, *counts, len(sampled)])) == 1
