"""Rules 32 and 35 by the roundabout ways: the analysis board, the embed's preview and the starter."""

import pytest

from minesweeper_core.formats import position_code, share
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.position import Position
from tests.app.driver import Host, Page, Storage

DAILY = "?mode=daily&difficulty=intermediate"


def well_begun(address="?difficulty=intermediate", **options):
    page = Page(address, **options)
    page.click(8, 8)
    for square in list(squares(page.game.board.safe))[:60]:
        page.click(*page.grid.position(square))
    return page


def link_to(position):
    return "#position=" + position_code.encode(position)


def wins_with_help(page):
    page.win()
    (result,) = page.history
    return result.category.assisted


def with_a_slip(position):
    return position.with_square(len(position.picture) - 1, "7")


def with_a_margin(position):
    rows = position.grid.rows(position.picture).split()
    return Position(position.width + 1, "".join("." + row for row in rows))


def cut_out(position):
    return Position(position.width, position.picture[position.width : 7 * position.width])


@pytest.mark.parametrize("copied", [with_a_slip, with_a_margin, cut_out])
def test_32_a_rough_copy_of_a_game_is_help_on_it_and_on_no_other(copied):
    page, other = well_begun(), well_begun(host=Host(2))
    link = link_to(copied(Position.of(page.game)))
    for each in page, other:
        each.do("page.follow_link", fragment=link)
        each.back()
    assert wins_with_help(page) and not wins_with_help(other)


def test_32_todays_daily_studied_before_it_is_opened():
    friend = Page(DAILY)
    friend.wait()
    page = Page(link_to(Position.of(friend.game)))
    page.load(DAILY)
    page.wait()
    assert wins_with_help(page)


def test_32_a_game_in_an_embed_studied_in_the_page():
    embedded = well_begun("?embed=a1&difficulty=intermediate", storage=Storage())
    Page(link_to(Position.of(embedded.game)), embedded.storage, Host(2))
    assert wins_with_help(embedded)


def test_32_a_starters_game_that_had_a_hint_in_another_tab():
    starter = well_begun(starter=True)
    Page(storage=starter.storage, host=Host(2)).do("scene.hint")
    starter.win()
    assert [result.category.assisted for result in starter.hand_over().history] == [True]


def test_32_mines_that_a_starter_has_shown():
    page = well_begun()
    Page("#board=" + share.encode(page.game.board), page.storage, Host(2), starter=True).lose()
    assert wins_with_help(page)


def test_35_the_embeds_preview_cannot_spend_the_attempt():
    preview = Page(DAILY + "&embed=preview", Storage())
    preview.wait()
    preview.lose()
    page = Page(DAILY, preview.storage, Host(2))
    page.wait()
    assert page.status == "playing" and not page.history and not page.saves.results.attempts()
    assert wins_with_help(page)


def test_the_face_after_a_daily_leaves_a_waiting_game_in_its_place():
    page = well_begun("?mode=no-guess&difficulty=intermediate")
    picture = page.picture
    page.reload(DAILY)
    page.wait()
    page.win()
    page.press("n")
    assert page.picture == picture


def test_a_visit_that_starts_on_a_game_forgets_the_puzzles():
    page = Page()
    page.do("puzzles.start")
    page.load("?difficulty=expert")
    page.reload()
    assert page.drawn["root", "data-scene"] == "play"


def test_a_drawing_outlives_an_edit_of_another_position():
    page = well_begun()
    page.do("analysis.show")
    page.click(1, 1)
    drawing = page.picture
    page.back()
    page.do("analysis.analyse_game")
    page.flag(15, 15)
    page.back()
    page.do("analysis.show")
    assert page.picture != drawing
    page.do("analysis.ask")
    page.use("stored-1")
    assert page.picture == drawing


def test_a_move_under_review_opens_on_the_analysis_board():
    page = well_begun()
    page.lose()
    page.use("review")
    page.wait()
    page.use("review-back")
    picture = page.picture
    page.use("review-details")
    page.use("study")
    assert (page.drawn["root", "data-scene"], page.picture) == ("position", picture) and not page.dialog
