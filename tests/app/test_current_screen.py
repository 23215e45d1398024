"""Rules 37, 38 and 40: the screen is current, the clock is true, and deleting removes only what it names."""

import pytest

from minesweeper_core import generate
from minesweeper_core.app.engine.events import Navigated, Visibility
from minesweeper_core.formats.share import encode
from minesweeper_core.rules.grid import squares
from tests.app.driver import DAY, Host, Page, backup_of, example, restore

DAILY = "?mode=daily&difficulty=beginner"


@pytest.mark.parametrize("wake", [lambda page: page.send(Visibility(True)), lambda page: page.wait(10_000)])
def test_37_the_dailies_button_follows_a_new_day(wake):
    page = Page(DAILY)
    page.win()
    page.press("n")
    assert "Dailies: 1 of 3" in page.text("panel-body")
    page.host.unix += DAY
    wake(page)
    assert page.text("panel-body") == "Dailies: 0 of 3 1-day streak"


def test_37_open_statistics_follow_another_tab_and_a_restore():
    page = Page()
    page.do("statistics.show")
    Page(storage=page.storage, host=Host(2)).win()
    page.hear_other_tabs()
    assert "Games 1" in page.text("dialog-body")
    elsewhere = Page(host=Host(3))
    elsewhere.lose()
    restore(page, backup_of(elsewhere))
    assert "Games 2" in page.text("dialog-body")


def test_37_a_cut_links_error_goes_when_the_whole_link_opens():
    link = "#board=" + encode(generate(9, 9, 10, seed=1))
    page = Page(link[:-4])
    assert "cut short" in page.notice
    page.send(Navigated(link))
    assert (page.notice, page.status) == ("", "playing")


@pytest.mark.parametrize(
    ("openers", "submit", "check", "more"),
    [
        (["picker.show"], "picker.choose_custom", "picker.check_custom", {"mode": "classic"}),
        (["analysis.show", "scene.ask_size"], "scene.resize", "scene.check_resize", {}),
    ],
)
def test_37_a_size_error_stays_until_it_is_mended_and_no_longer(openers, submit, check, more):
    page = Page()
    for opener in openers:
        page.do(opener)
    for command, width, is_wrong in (
        (check, "", False),
        (submit, "999", True),
        (check, "199", True),
        (check, "19", False),
    ):
        page.do(command, width=width, height="9", mines="9", **more)
        assert ("Width and height" in page.notice) == is_wrong


def test_37_a_refusal_goes_with_the_board_that_was_refused():
    page = Page("?mode=no-guess&width=4&height=4&mines=7", {"settings": '{"version":1,"logic":"tricky"}'})
    page.wait()
    assert page.notice
    page.do("picker.choose", slot="classic.4x4x7")
    assert not page.notice


def test_37_the_notice_of_full_storage_goes_once_there_is_room():
    page = example()
    page.storage.quota = page.storage.used()
    page.flag(0, 0)
    assert "full" in page.notice
    page.storage.quota = None
    page.flag(0, 1)
    assert not page.notice


@pytest.mark.parametrize("address", [DAILY, "?mode=classic"])
def test_40_a_loss_that_was_undone_is_still_a_loss_after_deleting_statistics(address):
    page = Page(address)
    page.lose()
    page.press("u")
    page.win()
    page.do("statistics.delete")
    page.reload(address)
    assert "still counts as a loss" in page.text("panel-body") and "You won" not in page.text("panel-body")


def test_40_deleting_statistics_keeps_all_that_its_warning_does_not_name():
    page = Page("?difficulty=intermediate")
    while "practice" not in page.storage.items:
        page.press("n")
        page.click(8, 8)
        game = page.game
        page.click(*page.grid.position(next(squares(game.board.mines & game.grid.dilate(game.opened)))))
        page.wait()
    before = dict(page.storage.items)
    page.do("statistics.confirm")
    assert "totals, best times, past games, insights and replays" in page.text("dialog-body")
    page.use("confirm-delete")
    gone = {key.partition(".")[0] for key in before if page.storage.items.get(key) != before[key]}
    assert gone - {"frame"} == {"records", "history", "game-summaries", "summed", "replay"}
