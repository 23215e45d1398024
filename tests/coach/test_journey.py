from hashlib import sha256
from statistics import mean

import pytest

from benchmarks.hints import follow_hints
from minesweeper_core.coach.journey import CHAPTERS, level, numbers_of
from minesweeper_core.coach.lessons import LESSONS
from minesweeper_core.rules.game import Status
from minesweeper_core.stats.figures import board_figures
from tests.generator.checker import checked_stalls, meets
from tools.journey.ideas import Idea, ideas_needed
from tools.journey.making import made
from tools.journey.plan import plans

LEVELS = [level(number) for number in range(1, 101)]


def test_47_the_boards_and_their_pars_never_change():
    text = " ".join(f"{each.board} {each.board.start} {each.par_ms}" for each in LEVELS)
    assert sha256(text.encode()).hexdigest()[:16] == "e256bb54c1648a19"


@pytest.mark.parametrize("chapter", range(10))
def test_each_board_has_its_figures_by_the_plain_checker_and_hints_alone_clear_it(chapter):
    for number, board, clicks, stalls, deep in LEVELS[10 * chapter :][:10]:
        assert board.width <= 10 and board[board.start_square] == 0
        assert checked_stalls(board)[:2] == (stalls, deep) and clicks == board_figures(board).bbbv - 1
        assert (stalls == 0) == (number <= 20) and (deep == 0) == (number <= 70)
        assert number <= 90 or meets(board, 6, 4)
        assert follow_hints(board, flagging=bool(number % 2))[0].status is Status.WON


def test_each_board_needs_its_chapters_idea_and_none_that_comes_later():
    for plan, found in zip(plans(), LEVELS, strict=True):
        uses, left = ideas_needed(found.board, plan.idea)
        assert found.board.size == plan.size and not left and uses[plan.idea] >= plan.uses
        assert plan.idea <= Idea.CHORD or ideas_needed(found.board, Idea(plan.idea - 1))[1]


def test_the_tool_makes_the_boards_that_ship():
    assert all(made(plans()[number - 1]) == level(number).board for number in (1, 11, 21, 51, 71))


def test_every_lesson_but_guessing_opens_a_chapter_and_the_stalls_rise():
    assert {key for each in CHAPTERS for key in each.lessons} == {each.key for each in LESSONS} - {"guessing"}
    stalls = [mean(level(number).stalls for number in numbers_of(each)) for each in CHAPTERS]
    assert stalls[1] < stalls[2] < stalls[5] < stalls[6] < stalls[8] < stalls[9]
