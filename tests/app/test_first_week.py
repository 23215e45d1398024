"""What a newcomer is told: the guided game, the tip, the offers, and the streak."""

import pytest

from minesweeper_core import analyse
from tests.app.driver import DAY, Host, Page, example


def marked(page, name):
    return [
        at for at, mark in {**page.having("data-hint"), **page.having("data-area")}.items() if mark == name
    ]


@pytest.mark.parametrize("seed", range(8))
def test_the_guided_game_is_won_by_its_three_prompts_and_single_numbers(seed):
    page = Page(host=Host(seed), touch=True)
    page.use("new-here")
    assert "A number counts" in page.text("hint-text") and page.at(*marked(page, "clue")[0]) == "1"
    page.use("guide-next")
    assert "hold it" in page.text("hint-text") and "hold it" in page.said
    page.tap(*marked(page, "area")[0], ms=200)  # too short
    assert page.status == "playing" and "hold it" in page.text("hint-text")
    page.tap(*marked(page, "area")[0], ms=600)
    page.reload()
    assert "touches your flag" in page.text("hint-text")
    while safe := marked(page, "safe"):
        page.tap(*safe[0])
    assert "you win" in page.text("hint-text") and page.status == "playing"
    while not page.game.over:
        page.tap(*min(analyse(page.game.clues).safe))
    assert page.status == "won" and page.session.grade == "gentle" and page.history[0].category.assisted


def test_the_guide_can_be_followed_by_ear_and_keyboard():
    page = Page(host=Host(1))
    page.use("new-here")
    assert page.said.endswith("around it: the 1 at row 4, column 6 touches one. A blank has none.")
    page.use("guide-next")
    assert page.said == (
        "Since the 1 at row 4, column 6 touches only one hidden square, that one is a mine. "
        "Right-click it or press F to plant a flag, as a reminder. Mine: row 3, column 7."
    )
    page.press("f")
    assert page.at(6, 2) == "F" and "Safe: here" in page.said
    while marked(page, "safe"):
        page.press(" ")
    assert "you win" in page.said


@pytest.mark.parametrize("leave", ["scene.end_guide", "page.back"])
def test_the_guide_can_be_left_and_the_game_goes_on(leave):
    page = Page()
    page.use("new-here")
    picture = page.picture
    page.do(leave)
    page.reload()
    assert page.picture == picture and not page.text("hint-text") and not marked(page, "clue")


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


def test_a_lesson_shows_its_place_and_ends_with_a_way_to_play():
    page = example()
    page.lose()
    page.do("learn.start", key="flags")
    assert page.text("size-name") == "Lesson 2 of 10" and page.said.startswith("Lesson 2 of 10: ")
    while "Next lesson" not in page.text("panel-body"):
        page.do("scene.next")
        page.use("lesson-answer")
        for at, mark in page.having("data-hint").items():
            page.click(*at, button=2 if mark == "mine" else 1)
    page.use("lesson-play")
    assert (page.drawn["root", "data-scene"], page.status) == ("play", "new")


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
