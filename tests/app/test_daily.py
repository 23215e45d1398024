"""Rules 35 and 36: the daily's one attempt, and the streak."""

import json
import re

import pytest

from minesweeper_core.app.engine.effects import ShareText
from minesweeper_core.app.engine.events import Visibility
from minesweeper_core.rules.grid import squares
from tests.app.driver import DAY, NOON, SITE, Host, Page, backup_of, restore

DAILY = "?mode=daily&difficulty=beginner"
MIDNIGHT = NOON + DAY // 2
MINUTE = 60


def daily_at(unix_time, address=DAILY, seed=1):
    host = Host(seed)
    host.unix = unix_time
    return Page(address, host=host)


def move_clock_to(page, unix_time):
    page.host.unix += unix_time - page.host.unix_time()


def streak(page):
    page.do("calendar.show")
    days = int(re.search(r"Streak: (\d+)", page.text("dialog-body"))[1])
    page.back()
    return days


def shared_text(page):
    page.use("challenge" if page.status == "won" else "share-result")
    page.back()
    return page.asked(ShareText)[-1].text.replace("\u00a0", " ")


def calendar_day(page, day):
    page.do("calendar.show", month=day, value="beginner")
    return next(each for each in page.controls() if each.get("data-date") == day)


def test_35_after_it_the_face_goes_on_and_the_result_stays():
    page = Page(DAILY)
    page.begin()
    page.win(3000)
    text, board = shared_text(page), page.game.board
    page.press("n")
    assert (page.status, page.session.slot.key) == ("new", "no-guess.9x9x10")
    page.reload(DAILY)
    assert page.status == "won" and shared_text(page) == text
    page.do("scene.same_board")
    page.lose()
    assert page.game.board == board and len(page.history) == 1
    page.reload(DAILY)
    assert page.status == "won" and shared_text(page) == text


@pytest.mark.parametrize(
    ("end", "status", "words"), [("win", "won", "Cleared in 1.00 s"), ("lose", "lost", "Lost")]
)
@pytest.mark.parametrize("deleted", [False, True])
def test_35_the_result_and_share_text_stay_for_ever(end, status, words, deleted):
    page = Page(DAILY)
    page.begin()
    getattr(page, end)()
    page.host.unix += 400 * DAY
    page.reload(DAILY)
    if deleted:
        page.do("statistics.delete")
    page.use(calendar_day(page, "2026-12-25"))
    assert page.status == status and words in shared_text(page)
    page.press("u", "h", "n")
    assert len(page.history) == (not deleted)


@pytest.mark.parametrize(
    "slip",
    [
        lambda page: page.press("n"),
        lambda page: page.press("u", "n"),
        lambda page: [(page.press("n"), page.begin()) for _ in range(8)],
        lambda page: page.do("scene.same_board"),
        lambda page: page.do("statistics.delete"),
        lambda page: page.storage.remove("game.daily.9x9x10.2026-12-25"),
    ],
    ids=["face", "undo, face", "many faces", "same board", "delete statistics", "its save is gone"],
)
def test_35_no_control_forfeits_the_attempt(slip):
    page = Page(DAILY)
    page.begin()
    slip(page)
    page.load(DAILY)
    page.win()
    assert "Cleared in" in shared_text(page) and streak(page) == 1
    assert [result.category.mode for result in page.history] == ["daily"]


def test_35_the_arrow_returns_to_an_attempt_that_the_face_has_left():
    page = Page(DAILY)
    picture = page.begin()
    page.press("n")
    page.reload()
    page.do("scene.take_back")
    assert page.picture == picture
    page.do("picker.show")
    assert not [each for each in page.controls() if each["data-do"] == "picker.confirm_removal"]


def test_35_a_won_daily_is_won_after_a_restore():
    source = Page(DAILY)
    source.win()
    page = Page(DAILY, host=Host(2))
    restore(page, backup_of(source))
    assert page.status == "won" and shared_text(page) == shared_text(source)


def test_35_the_main_button_goes_through_the_days_boards():
    page = Page(DAILY)
    for difficulty in "intermediate", "expert":
        page.win()
        page.use("next-daily")
        assert page.session.slot.size.difficulty == difficulty
    page.lose()
    assert next(each for each in page.controls() if each.get("class") == "primary")["id"] == "share-result"


def test_35_the_share_link_opens_that_days_board_on_any_later_day():
    page = Page(DAILY)
    page.win()
    link = shared_text(page).splitlines()[-1]
    assert daily_at(NOON + 9 * DAY, link.removeprefix(SITE)).game.board == page.game.board
    early = daily_at(NOON - 9 * DAY, link.removeprefix(SITE))
    assert "not out yet" in early.notice and early.session.slot.tag == "2026-12-16"
    assert "written like" in Page("?mode=daily&date=25.12.2026").notice


@pytest.mark.parametrize(
    ("begun", "won", "counts"),
    [
        (NOON, MIDNIGHT - 1, True),
        (MIDNIGHT - MINUTE, MIDNIGHT + 59 * MINUTE, True),
        (MIDNIGHT - MINUTE, MIDNIGHT + 61 * MINUTE, False),
        (NOON, NOON + DAY, False),
        (MIDNIGHT + MINUTE, MIDNIGHT + 2 * MINUTE, False),
    ],
)
def test_36_the_streak_takes_a_win_on_the_day_or_in_the_hour_after(begun, won, counts):
    page = daily_at(begun, DAILY + "&date=2026-12-25")
    page.begin()
    move_clock_to(page, won)
    page.send(Visibility(True))
    page.win(0)
    assert ("Won late" in page.text("panel-body"), streak(page)) == (not counts, counts)
    is_yesterdays = counts and page.host.today() == "2026-12-26"
    assert ("Win one of today’s too." in page.text("panel-body")) == is_yesterdays
    day = calendar_day(page, "2026-12-25")
    assert (day["data-outcome"], "data-streak" in day) == ("won" if counts else "late", counts)


def test_36_an_untouched_daily_becomes_the_new_days_at_midnight():
    page = daily_at(MIDNIGHT - MINUTE)
    page.wait(59_000)
    assert page.session.slot.tag == "2026-12-25"
    page.wait(1000)
    assert page.session.slot.tag == "2026-12-26"
    page.win()
    assert streak(page) == 1


def test_36_a_press_that_beats_the_timer_is_not_played_on_the_new_board():
    page = daily_at(MIDNIGHT - MINUTE)
    move_clock_to(page, MIDNIGHT)
    page.click(*page.grid.position(next(squares(page.game.board.safe & ~page.game.opened))))
    assert page.session.slot.tag == "2026-12-26" and not page.session.in_progress


def test_36_days_earned_stay_earned():
    earned_long_ago = {"2026-12-24/expert": ["a", NOON - DAY, True, "won", 5, False]}
    here = Page(DAILY, {"dailies": json.dumps({"version": 1, "attempts": earned_long_ago})})
    here.lose()
    there = Page(DAILY, host=Host(2))
    there.win()
    restore(here, backup_of(there))
    restore(there, backup_of(here))
    here.do("statistics.delete")
    here.back()
    assert (streak(here), streak(there)) == (2, 2)
    assert "Lost" in shared_text(here) and "Cleared" in shared_text(there)


def test_the_today_strip_shows_only_between_games():
    page = Page(DAILY)
    page.win()
    page.press("n")
    page.wait()
    assert page.text("panel-body") == "Dailies: 1 of 3 1-day streak"
    embed = Page("?embed=1", page.storage.items)
    embed.wait()
    page.begin()
    assert not page.text("panel-body") and not embed.text("panel-body")
    page.do("settings.change", name="today_strip", value="")
    page.back()
    page.press("n")
    page.wait()
    assert page.text("panel-body") == "Take back the last game"
    page.press("n")
    assert not page.text("panel-body")


def test_36_tomorrows_daily_from_a_friend_further_east_is_a_streak_day():
    page = Page("?mode=daily&difficulty=beginner&date=2026-12-26")
    page.win()
    assert "1 day in a row" in page.text("panel-body") and "late" not in page.text("panel-body")
    page.do("calendar.show")
    assert [each["data-outcome"] for each in page.controls() if "data-streak" in each] == ["won"]
    page.reload("?mode=daily")
    page.win()
    assert "2 days in a row" in page.text("panel-body")
    page.host.unix += DAY
    page.reload("?mode=daily")
    assert page.status == "won" and "2 days in a row" in page.text("panel-body")
