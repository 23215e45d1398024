"""Hints, odds, undo, the review and lessons, as the page offers them."""

import pytest

from minesweeper_core import Clues, analyse
from minesweeper_core.app.dialogs.help import STRATEGY
from minesweeper_core.app.journey.progress import LESSONS_DONE
from minesweeper_core.coach.lessons import LESSONS
from minesweeper_core.rules.grid import mask_of, squares
from tests.app.driver import example
from tests.solver.brute import partial_layouts


def test_presses_go_from_news_to_numbers_to_the_answer():
    page = example()
    page.press("h")
    assert (page.text("hint-text"), page.having("data-hint")) == ("There is a safe square to open.", {})
    page.press("h")
    assert set(page.having("data-hint").values()) == {"clue"}
    while "More" in page.text("panel-body"):
        page.use("hint-more")
    safe = [at for at, mark in page.having("data-hint").items() if mark == "safe"]
    assert list(page.having("tabindex")) == safe[:1] and page.said.endswith("Safe: here.")
    for at in safe:
        page.click(*at)
    assert page.status == "playing" and not page.text("hint-text")


def test_the_overlay_shows_the_solvers_odds_and_follows_the_game():
    page = example()
    page.press("o")
    for _ in range(2):
        analysis = analyse(page.game.clues)
        hidden = map(page.game.grid.position, squares(page.game.clues.hidden))
        assert page.having("data-odds") == {at: str(round(100 * analysis.probability(*at))) for at in hidden}
        page.click(0, 0)
    page.press("o")
    assert not page.having("data-odds")


@pytest.mark.parametrize("key", "hou")
def test_help_makes_a_game_assisted(key):
    page = example()
    page.click(0, 0)
    page.press(key)
    page.reload()
    page.win()
    (result,) = page.history
    assert result.category.assisted and "Best" not in page.text("mode-name")
    page.do("statistics.show")
    assert "Games 1" in page.text("dialog-body")


def test_a_fatal_move_can_be_undone_and_the_game_counts_once():
    page = example()
    before = page.picture
    page.lose()
    page.use("undo")
    assert (page.status, page.picture) == ("playing", before)
    page.win()
    assert [result.won for result in page.history] == [False]


def test_a_loss_is_explained_reviewed_and_played_on():
    page = example()
    page.flag(1, 0)
    page.click(2, 0)
    page.wait()
    assert "flag was wrong" in page.text("panel-body")
    page.use("review")
    page.wait()
    page.use("review-next")
    assert page.status == "playing" and page.having("data-played") == {(2, 0): ""}
    page.use("review-lesson")
    assert "Chording" in page.text("panel-body")
    page.do("page.back")
    page.use("review-branch")
    page.flag(1, 0)
    page.win()
    assert len(page.history) == 1


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_lesson_can_be_played_by_its_answers(lesson):
    page = example()
    own = page.picture
    page.do("journey.learn", key=lesson.key)
    for _ in lesson.steps:
        page.use("lesson-answer")
        marks = page.having("data-hint")
        for wanted, button in ("mine", 2), ("safe", 1), ("guess", 1), ("clue", 1):
            for at in [at for at, mark in marks.items() if mark == wanted]:
                page.click(*at, button=button)
        assert page.status == "won"
        page.do("scene.next")
    page.reload()
    assert page.saves.read(LESSONS_DONE) == {lesson.key} and page.picture == own


@pytest.mark.parametrize("rows", [rows for _, rows, _ in STRATEGY if rows])
def test_the_helps_diagrams_are_true(rows):
    def having(characters):
        return mask_of(at for at, each in enumerate(rows.replace(" ", "")) if each in characters)

    clues = Clues.parse(rows.translate(str.maketrans("Fsm ", "...\n")), 0)
    layouts, _ = partial_layouts(clues, clues.opened, mines=having("F"))
    assert layouts and all(layout & having("sm") == having("m") for layout in layouts)
