"""Addresses, no-guess boards, dailies, links and updates."""

import re

import pytest

from minesweeper_core import generate
from minesweeper_core.app.engine.effects import Install, ShareText, Update
from minesweeper_core.app.engine.events import PlatformChanged, Visibility, Wake
from minesweeper_core.formats.share import encode
from tests.app.driver import DAY, SITE, Host, Page, field
from tests.generator.checker import checked_grade

LINK = "#board=" + encode(generate(9, 9, 10, seed=3))


@pytest.mark.parametrize(
    ("address", "slot"),
    [
        ("", "classic.9x9x10"),
        ("?difficulty=HARD&utm_source=x", "classic.30x16x99"),
        ("?Difficulty=+medium&mode=No-Guess", "no-guess.16x16x40"),
        ("?width=12&height=7&mines=9", "classic.12x7x9"),
        ("?mode=daily&difficulty=easy", "daily.9x9x10.2026-12-25"),
    ],
)
def test_an_address_chooses_the_game(address, slot):
    page = Page(address)
    assert (page.session.slot.key, page.notice) == (slot, "")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("?difficulty=<b>brutal", "“<b>brutal”. The choices are: beginner, intermediate, expert"),
        ("?mode=zen", "classic, no-guess, daily"),
        ("?theme=pink", "light, dark"),
        ("?lang=tlh", "en, es, de"),
        ("?width=1e9", "from 4 to 100"),
        ("?width=" + "9" * 9999, "from 4 to 100"),
        ("?width=5&height=5&mines=17", "1 to 16 mines"),
        ("?mode=daily&width=5&height=5&mines=3", "Beginner, Intermediate and Expert only"),
        (LINK[:-3], "cut short"),
        (LINK[:-1] + "x", "altered"),
    ],
    ids=range(10),
)
def test_a_bad_address_gets_a_notice_and_a_game(address, cause):
    page = Page(address)
    assert cause in page.notice and "<b>" not in page.drawn["notice-text", "html"]
    page.win()


def test_theme_and_language_in_the_address_last_for_the_visit():
    page = Page("?theme=dark&lang=de-AT")
    assert (page.drawn["root", "data-theme"], page.drawn["root", "language"]) == ("dark", "de")
    assert page.text("dialog-title") == "Menü"
    page.reload()
    assert (page.drawn["root", "data-theme"], page.text("dialog-title")) == ("system", "Menu")


def test_a_bad_custom_size_keeps_the_form_open():
    page = Page()
    page.do("picker.show")
    page.do("picker.choose_custom", mode="classic", width="6", height="6", mines="99")
    assert page.dialog and "1 to 27 mines" in page.notice
    page.do("picker.choose_custom", mode="classic", width="6", height="6", mines="9")
    assert not page.dialog and not page.notice and page.game.size == (6, 6, 9)


@pytest.mark.parametrize("logic", ["gentle", "tricky", "fiendish"])
def test_a_no_guess_board_has_the_logic_asked_for(logic):
    page = Page("?mode=no-guess&difficulty=intermediate")
    page.do("picker.choose_logic", value=logic)
    page.click(15, 0)
    assert page.at(15, 0) == "0" and checked_grade(page.game.board) == logic
    assert logic.title() in page.text("mode-name")


def test_a_long_search_shows_progress_and_can_be_cancelled():
    page = Page("?mode=no-guess&width=100&height=100&mines=3500")
    page.host.ms_per_look = 10
    page.click(5, 5)
    assert page.having("data-held") == {(5, 5): ""}
    for _ in range(8):
        page.send(Wake())
    assert "Finding a board" in page.text("panel-body")
    page.use(page.controls()[0])
    page.wait(1000)
    assert (page.status, bool(page.play.jobs), page.having("data-held")) == ("new", False, {})


def test_a_hopeless_request_is_refused_before_play_with_ways_out():
    page = Page("?mode=no-guess&width=4&height=4&mines=7", {"settings": '{"version":1,"logic":"tricky"}'})
    page.wait()
    assert "at most 5 mines" in page.notice
    assert page.text("panel-body") == "Use 5 mines Play Classic Allow any logic"
    page.use(page.controls()[0])
    page.click(0, 0)
    assert checked_grade(page.game.board) == "tricky"


def test_a_daily_is_the_same_for_all_and_its_clock_waits():
    one, other = (Page("?mode=daily", host=Host(seed)) for seed in (1, 2))
    one.wait(5000)
    assert one.picture == other.picture and "0" in one.picture and one.text("timer") == "0"


def streak(page):
    page.do("calendar.show")
    days = int(re.search(r"Streak: (\d+)", page.text("dialog-body"))[1])
    page.do("page.close_dialogs")
    return days


def next_day(page):
    page.host.unix += DAY
    page.send(Visibility(True))


def test_only_the_first_attempt_on_its_own_day_keeps_the_streak():
    page = Page("?mode=daily")
    page.win()
    next_day(page)
    assert (page.status, streak(page)) == ("playing", 1)
    page.win()
    assert streak(page) == 2
    next_day(page)
    page.lose()
    page.do("scene.same_board")
    page.win()
    next_day(page)
    page.do("picker.choose", slot="daily.16x16x40.2026-12-27")
    page.win()
    assert streak(page) == 0
    assert [result.won for result in page.history] == [True, True, False, True]


def test_midnight_leaves_a_daily_in_progress_alone():
    page = Page("?mode=daily")
    page.flag(*page.game.grid.position(page.game.board.mines.bit_length() - 1))
    before = page.picture
    next_day(page)
    assert page.picture == before


def test_a_daily_result_gives_nothing_away():
    page = Page("?mode=daily")
    page.win()
    page.use("challenge")
    *lines, link = page.asked(ShareText)[0].text.splitlines()
    assert lines == ["Minesweeper daily #359, Beginner", "Cleared in 0.00\u00a0s.", "Pace: " + "🟩" * 10]
    assert len(link.removeprefix(f"{SITE}#challenge=")) == 31


def test_a_link_carries_the_board_and_spares_the_game_in_progress():
    sender = Page("?difficulty=expert")
    sender.click(7, 7)
    opening = sender.picture
    sender.lose()
    sender.do("share.show")
    link = field(sender, "share-link")
    page = Page("?difficulty=expert", host=Host(2))
    page.click(0, 0)
    own = page.picture
    page.do("files.paste", link=f"Try this! {link} ")
    assert (page.picture, page.game.board) == (opening, sender.game.board)
    page.win()
    assert not page.history and "no best time" in page.text("panel-body")
    page.press("n")
    assert page.picture == own


def test_a_linked_board_resumes_on_reload():
    page = Page(LINK)
    page.flag(*page.game.grid.position(page.game.board.mines.bit_length() - 1))
    page.reload(LINK)
    assert page.picture.count("F") == 1


def test_a_retried_board_sets_no_best_time():
    page = Page()
    page.lose()
    board = page.game.board
    page.use("details")
    page.use("retry")
    page.win()
    assert page.game.board == board and "Best" not in page.text("mode-name")


def no_guess_board(held_ms, *presses):
    """The board that the last of these presses opens. Every earlier one slides on without a release."""
    page = Page("?mode=no-guess&difficulty=expert")
    page.wait()
    page.host.ms_per_look = 5
    for at in presses:
        page.mouse(1, at)
        page.wait(held_ms)
        assert page.game.board is None
    page.mouse(0, presses[-1])
    page.wait(60_000)
    return page


def test_a_board_found_under_a_press_is_dealt_only_for_its_square_and_only_once():
    page = no_guess_board(60_000, (3, 3), (20, 10))
    first = page.game.board
    assert first.start == page.square(20, 10) and checked_grade(first)
    page.press("n")
    page.click(20, 10)
    page.wait(60_000)
    assert page.game.board.mines != first.mines


def test_a_search_that_gives_up_under_a_press_is_refused(monkeypatch):
    monkeypatch.setattr("minesweeper_core.generator.no_guess._SEARCH_STEPS", 1)
    page = no_guess_board(1000, (3, 3))
    assert page.game.board is None and "Play Classic" in page.text("panel-body")


def test_an_update_waits_for_the_next_game():
    page = Page()
    page.click(0, 0)
    page.send(PlatformChanged(update_waiting=True))
    page.win()
    assert not page.asked(Update)
    page.press("n")
    assert page.asked(Update) == [()]


def test_ios_gets_instructions_and_others_the_browsers_prompt():
    page = Page(installs_by_hand=True)
    page.do("menu.show")
    page.use("install")
    assert "Add to Home Screen" in page.text("dialog-body")
    page = Page()
    page.do("menu.show")
    assert "Install" not in page.text("dialog-body")
    page.send(PlatformChanged(can_install=True))
    page.use("install")
    assert page.asked(Install) == [()]
