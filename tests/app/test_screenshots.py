"""Rule 42: from a picture to the analysis board."""

from minesweeper_core.app.core.model import commands
from minesweeper_core.app.core.model.effects import DecodePicture
from tests.app.driver import Page
from tests.screenshot.drawn import drawn


def reading_of(picture, wait=True):
    page = Page()
    page.do(commands.MEASURE_PICTURE, width=str(picture.width), height=str(picture.height))
    assert page.asked(DecodePicture) == [picture.size]
    page.do(commands.READ_PICTURE, width=str(picture.width), data=picture.convert("RGBA").tobytes())
    page.wait() if wait else None
    return page


def test_42_the_reading_is_confirmed_before_any_verdict_and_the_picture_is_not_stored():
    shot = drawn(3)
    page = reading_of(shot.picture)
    assert "Found" in page.said and not page.having("data-hint")
    page.do(commands.CONFIRM_READING)
    assert page.picture == "/".join(shot.rows) and page.having("data-hint")
    assert page.storage.used < 2000


def test_a_square_is_corrected_with_all_like_it_and_an_edge_is_moved():
    shot = drawn(3)
    page, rows = reading_of(shot.picture), "/".join(shot.rows)
    page.do(commands.PICK_SQUARE, value=str("".join(shot.rows).index("2")))
    page.use("brush-7")
    page.use("less-b")
    page.use("cut-b", value="on")
    page.do(commands.CONFIRM_READING)
    assert (
        page.picture == rows.rpartition("/")[0].replace("2", "7") and "b" in page.drawn["board", "data-cut"]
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
    page.do(commands.MEASURE_PICTURE, width="9000", height="9000")
    assert "40 megapixels" in page.notice
    page.do(commands.MEASURE_PICTURE)
    assert "damaged" in page.notice
