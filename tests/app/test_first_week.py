"""What a newcomer is told: the tip, the offers, and the streak."""

from minesweeper_core import analyse
from tests.app.driver import DAY, Page, example


def test_the_tip_stays_until_the_first_flag_or_win():
    page = example(touch=True)
    assert "Hold a square to flag it" in page.text("tip")
    page.flag(1, 1)
    page.press("n")
    page.lay().click(4, 0)
    assert not page.text("tip")
    winner = example()
    winner.win()
    winner.press("n")
    assert "New here" not in winner.text("panel-body")
    winner.lay().click(4, 0)
    assert not winner.text("tip")


def test_no_guess_is_offered_after_the_first_loss_by_bad_luck_only():
    page, offered = Page("?width=4&height=4&mines=3"), []
    # The first loss is a mistake. The others are a coin toss between the two squares at the top right.
    for fatal in (2, 2), (3, 0), (3, 0):
        page.lay("...*/..../..**/....").click(0, 0)
        while safe := analyse(page.game.clues).safe:
            page.click(*min(safe))
        page.click(*fatal)
        page.wait()
        offered.append((page.text("result"), "Try No guess" in page.text("panel-body")))
        page.press("n")
    assert offered == [("That mine was avoidable.", False), ("Bad luck.", True), ("Bad luck.", False)]


def win_dailies(page, days):
    for _ in range(days):
        page.host.unix += DAY
        page.reload("?mode=daily")
        page.win()


def test_the_daily_shows_the_week_the_longest_streak_and_milestones():
    page = Page()
    win_dailies(page, 3)
    assert page.text("result") == "3 days in a row" and "milestone" in page.text("meaning")
    page.host.unix += DAY
    win_dailies(page, 2)
    assert page.text("result") == "2 days in a row" and "Your longest is 3" in page.text("meaning")
    assert [day.endswith("Won") for day in page.text("week").split(".")[:7]] == [0, 1, 1, 1, 0, 1, 1]


def test_a_streak_that_has_ended_is_mentioned_once():
    page = Page()
    win_dailies(page, 2)
    page.host.unix += 2 * DAY
    page.reload("?mode=classic")
    assert "2-day streak has ended" in page.text("panel-body")
    page.begin()
    page.reload()
    page.lose()
    page.press("n")
    assert "Dailies: 0 of 3" in page.text("panel-body") and "ended" not in page.text("panel-body")


def test_a_lost_daily_says_how_to_save_the_day_and_offers_its_review():
    page = Page("?mode=daily")
    page.lose()
    assert "Win another of today’s dailies" in page.text("meaning") and page.text("review")
    page.use("next-daily")
    page.win()
    assert page.text("result") == "1 day in a row"
