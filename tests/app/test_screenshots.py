"""Rule 42: from a picture to the analysis board."""

from benchmarks.screenshots import as_file
from minesweeper_core.app.engine.effects import DecodePicture
from minesweeper_core.cli.pictures import read_screenshot
from tests.app.driver import Page
from tests.screenshot.drawn import drawn


def reading_of(picture, wait=True):
    page = Page()
    page.do("screenshots.measure", width=str(picture.width), height=str(picture.height))
    assert page.asked(DecodePicture) == [picture.size]
    page.do("screenshots.read", width=str(picture.width), data=picture.convert("RGBA").tobytes())
    page.wait() if wait else None
    return page


def test_42_the_reading_is_confirmed_before_any_verdict_and_the_picture_is_not_stored():
    shot = drawn(3)
    page = reading_of(shot.picture)
    assert "Found" in page.said and not page.having("data-hint")
    page.do("screenshots.confirm")
    assert page.picture == "/".join(shot.rows) and page.having("data-hint")
    assert page.storage.used() < 2000


def test_a_square_is_corrected_with_all_like_it_and_an_edge_is_moved():
    shot = drawn(3)
    page, rows = reading_of(shot.picture), "/".join(shot.rows)
    page.do("screenshots.pick", value=str("".join(shot.rows).index("2")))
    page.use("brush-7")
    page.use("less-b")
    page.use("whole-no", value="no")
    page.use("cut-t", value="")
    page.do("screenshots.confirm")
    assert (
        page.picture == rows.rpartition("/")[0].replace("2", "7") and page.drawn["board", "data-cut"] == "rbl"
    )


def test_closing_the_dialog_ends_the_reading():
    page = reading_of(drawn(3).picture, wait=False)
    assert "Reading the picture" in page.text("dialog-body")
    page.back()
    page.wait()
    assert not page.dialog and "Found" not in page.said


def test_a_huge_damaged_or_empty_picture_is_refused():
    page = reading_of(drawn(3).picture.point(lambda _: 0))
    assert "No Minesweeper board" in page.notice and "Choose a picture" in page.text("dialog-body")
    page.do("screenshots.measure", width="9000", height="9000")
    assert "40 megapixels" in page.notice
    page.do("screenshots.measure")
    assert "damaged" in page.notice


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


def test_42_a_doubted_square_is_hidden_from_the_solver_and_no_total_is_taken():
    shot = drawn(4)
    reading = read_screenshot(as_file(shot.picture))[0]
    (left, top, right, bottom), (width, height) = reading.pixels, reading.box.size
    column, row = reading.position.grid.position(reading.position.picture.index("0"))
    three = reading.position.grid.position(reading.position.picture.index("3"))

    def box(x, y):
        across, down = (right - left) / width, (bottom - top) / height
        return [
            round(each) for step in (0, 1) for each in (left + (x + step) * across, top + (y + step) * down)
        ]

    shot.picture.paste(shot.picture.crop(box(*three)), box(column, row)[:2])
    page = reading_of(shot.picture)
    page.use("whole-yes", value="yes")
    assert "ringed square" in page.text("dialog-body") and "Mines left" not in page.text("dialog-body")
    page.do("screenshots.confirm", mines="5")
    assert page.at(column, row) == "." and page.text("mines-left") == "?"
    assert "left hidden" in page.text("hint-text")
