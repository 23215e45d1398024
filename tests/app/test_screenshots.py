"""Rule 42: from a picture to the analysis board."""

import json
from random import Random

from PIL import Image

from minesweeper_core.app.engine.effects import DecodePicture, SendPixels
from minesweeper_core.app.engine.events import Wake
from minesweeper_core.screenshot.reader import read_picture
from tests.app.driver import Page
from tests.screenshot.drawn import drawn
from tools.screenshots.desktops import side_by_side
from tools.screenshots.scribbles import with_pen_lines


def reading_of(picture, wait=True):
    page, size = Page(), {"width": str(picture.width), "height": str(picture.height)}
    page.do("screenshots.measure", **size)
    assert len(page.asked(DecodePicture)) == 1
    page.do("screenshots.decoded", **size)
    sent = 0
    while sent < picture.height:
        top, rows = page.asked(SendPixels)[-1]
        sent = top + rows
        page.do(
            "screenshots.add_pixels",
            data=picture.crop((0, top, picture.width, sent)).convert("RGBA").tobytes(),
        )
    page.wait() if wait else None
    return page


def pick(page, shot, square):
    row, column = divmod(square, len(shot.rows[0]))
    page.do("screenshots.pick", column=str(column), row=str(row))


def with_a_stray_three(shot):
    """Copies a 3 over a blank, which no layout fits. It gives that square."""
    picture, (left, top, right, bottom) = "".join(shot.rows), shot.box
    across, down = (right - left) / len(shot.rows[0]), (bottom - top) / len(shot.rows)

    def box(square):
        y, x = divmod(square, len(shot.rows[0]))
        return [
            round(each) for step in (0, 1) for each in (left + (x + step) * across, top + (y + step) * down)
        ]

    shot.picture.paste(shot.picture.crop(box(picture.index("3"))), box(picture.index("0"))[:2])
    return picture.index("0")


def test_42_the_reading_is_confirmed_before_any_verdict_and_the_picture_is_not_stored():
    shot = drawn(5)
    page = reading_of(shot.picture)
    assert "Found" in page.said and not page.having("data-hint")
    page.do("screenshots.confirm")
    assert page.picture == "/".join(shot.rows) and page.having("data-hint")
    assert page.storage.used() < 2000


def test_a_square_is_corrected_with_all_like_it_and_an_edge_is_moved():
    shot = drawn(5)
    page, rows = reading_of(shot.picture), "/".join(shot.rows)
    pick(page, shot, "".join(shot.rows).index("2"))
    page.use("brush-7")
    page.use("less-b")
    page.use("whole-no", value="no")
    page.use("cut-t", value="")
    page.do("screenshots.confirm")
    wanted = rows.rpartition("/")[0].replace("2", "7")
    assert len(page.picture) == len(wanted) and page.drawn["board", "data-cut"] == "rbl"
    assert page.picture.count("7") == wanted.count("7") and "2" not in page.picture


def test_doubts_are_worked_out_again_after_a_correction_and_undo_takes_back_each_change():
    shot = drawn(5)
    page = reading_of(shot.picture)
    first = page.text("dialog-body")
    assert "ringed" not in first and "Undo" not in first
    pick(page, shot, "".join(shot.rows).index("00"))
    page.use("correct-alike", value="")
    page.use("brush-hidden")
    page.wait()
    assert "ringed" in page.text("dialog-body")
    page.use("less-b")
    page.use("screenshot-undo")
    page.use("screenshot-undo")
    page.use("screenshot-done")
    assert page.text("dialog-body") == first


def test_30_each_doubt_leads_to_the_next_and_a_second_press_does_not_answer_that():
    clean = drawn(4)
    page, truth = reading_of(with_pen_lines(clean, Random(2)).picture), "".join(clean.rows)
    page.use("next-doubt")
    asked = []
    while brushes := [each for each in page.controls() if each["data-do"] == "screenshots.correct"]:
        square = json.loads(brushes[0]["data-with"])["square"]
        asked.append(square)
        page.do("screenshots.correct", square=square, brush=truth[int(square)])
        page.do("screenshots.correct", square=square, brush="8")
        page.wait()
    page.do("screenshots.confirm")
    assert len(asked) == len(set(asked)) > 1 and page.picture == "/".join(clean.rows)


def test_29_the_answer_leads_with_a_safe_square_and_back_returns_to_the_picture():
    page = reading_of(drawn(4).picture)
    page.use("less-b")
    page.wait()
    checking = page.text("dialog-body")
    page.do("screenshots.confirm")
    page.wait()
    assert "safe" in page.text("panel-body").lower() and "Share" not in page.text("panel-body")
    assert "clue" in page.having("data-hint").values()
    page.back()
    assert page.text("dialog-body") == checking


def test_a_box_chooses_one_of_two_boards_and_back_leaves_the_reading_as_it_was():
    both = side_by_side(drawn(5), drawn(4), Random(1))
    page = reading_of(both[0].picture)
    checking = page.text("dialog-body")
    page.use("screenshot-crop")
    page.back()
    assert page.text("dialog-body") == checking
    for shot in both:
        page.use("screenshot-crop")
        left, top, right, bottom = shot.box
        page.do("screenshots.crop", box=f"{right} {bottom} {left} {top}")
        page.wait()
        page.do("screenshots.confirm")
        assert page.picture == "/".join(shot.rows)
        page.back()


def test_closing_the_dialog_ends_the_reading():
    page = reading_of(drawn(3).picture, wait=False)
    assert "Reading the picture" in page.text("dialog-body")
    page.back()
    page.wait()
    assert not page.dialog and "Found" not in page.said


def test_where_no_board_is_found_the_picture_shows_for_a_box_to_be_drawn():
    page = reading_of(Image.new("RGB", (900, 600)))
    assert "No Minesweeper board" in page.notice and "Drag a box" in page.text("dialog-body")
    assert "numbers" not in page.notice + page.text("dialog-body")
    for box in "-50 -50 -10 -10", "5 5 5 90", "10 10 120 120":
        page.do("screenshots.crop", box=box)
        page.wait()
        assert "No Minesweeper board" in page.notice
    page.use("uncrop")
    assert not page.notice and "Show all" not in page.text("dialog-body")


def test_a_huge_or_undecodable_picture_is_refused_with_the_cause():
    page = Page()
    page.do("screenshots.measure", width="9000", height="9000")
    assert "40 megapixels" in page.notice and not page.asked(DecodePicture)
    for start, cause in (
        (b"\x89PNG", "PNG picture is damaged"),
        (b"0000ftypheic", "HEIC"),
        (b"", "not a picture"),
    ):
        page.do("screenshots.measure", data=start)
        page.do("screenshots.decoded")
        assert cause in page.notice and "Choose a picture" in page.text("dialog-body")


def test_42_every_side_is_cut_until_the_player_says_that_the_board_is_whole():
    page = reading_of(drawn(4).picture)
    assert "Is this the whole board?" in page.text("dialog-body")
    page.do("screenshots.confirm", mines="3")
    assert (page.drawn["board", "data-cut"], page.text("mines-left")) == ("trbl", "?")
    page.back()
    page.use("whole-yes", value="yes")
    page.do("screenshots.confirm")
    assert page.drawn["board", "data-cut"] is None


def test_the_flags_are_added_to_the_counter_that_the_other_game_shows():
    shot = drawn(4)
    page, flags = reading_of(shot.picture), "".join(shot.rows).count("F")
    page.use("whole-yes", value="yes")
    assert flags > 1 and f"The {flags} flags in the picture are added" in page.text("dialog-body")
    page.do("screenshots.confirm", mines=str(-flags - 1))
    assert f"from -{flags} to" in page.notice
    page.do("screenshots.confirm", mines="12")
    assert page.text("mines-left") == "12" and page.picture.count("F") == flags
    page.back()
    assert 'value="12"' in page.drawn["dialog-body", "html"]


def test_42_a_doubted_square_is_hidden_from_the_solver_and_no_total_is_taken():
    shot = drawn(4)
    row, column = divmod(with_a_stray_three(shot), len(shot.rows[0]))
    page = reading_of(shot.picture)
    page.use("whole-yes", value="yes")
    assert "ringed square" in page.text("dialog-body") and "Mines left" not in page.text("dialog-body")
    page.do("screenshots.confirm", mines="5")
    assert page.at(column, row) == "." and page.text("mines-left") == "?"
    assert "left hidden" in page.text("hint-text")


def test_buttons_choose_a_part_of_the_picture_for_those_who_cannot_drag():
    shots, picture = (drawn(5), drawn(4)), Image.new("RGB", (2400, 800), "white")
    picture.paste(shots[0].picture)
    picture.paste(shots[1].picture, (picture.width - shots[1].picture.width, 0))
    page = reading_of(picture)
    for side, shot in zip("lr", shots, strict=True):
        page.use("screenshot-crop")
        page.use(f"part-{side}")
        page.wait()
        page.do("screenshots.confirm")
        assert page.picture == "/".join(shot.rows)
        page.back()


def test_a_long_search_shows_the_picture_so_that_a_box_can_cut_it_short(monkeypatch):
    shot, progress = drawn(5), [0.5]

    def endless(picture, bounds=None):
        while not bounds:
            yield progress[0]
        return (yield from read_picture(picture, bounds))

    monkeypatch.setattr("minesweeper_core.app.analysis.screenshots.read_picture", endless)
    page = reading_of(shot.picture, wait=False)
    page.host.ms_per_look = 1
    for progress[0], can_crop in (0.5, False), (0.8, True):
        page.send(Wake())
        assert "Reading the picture" in page.text("dialog-body")
        assert ("Drag a box" in page.text("dialog-body")) == can_crop
    page.host.ms_per_look = 0
    page.do("screenshots.crop", box=" ".join(map(str, shot.box)))
    page.wait(1000)
    assert "Found" in page.text("dialog-body")
