import pytest
from hypothesis import given, settings

from minesweeper_core.generator import grades
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.generator.grades import Grade, grading
from minesweeper_core.rules.board import Board
from minesweeper_core.rules.sizes import DIFFICULTIES
from minesweeper_core.work import finish
from tests.generator.checker import checked_grade
from tests.generator.strategies import boards


def from_last_square(text):
    board = Board.parse(text.replace(" ", "\n"))
    return Board(board.grid, board.mines, board.grid.area - 1)


@pytest.mark.parametrize(
    ("text", "grade"),
    [
        ("..... .*... ..... ..... .....", Grade.GENTLE),
        (".*.*. ..... ..... ..... .....", Grade.TRICKY),  # 1-2-1 between walls
        (".*... **... ..... ..... .....", Grade.FIENDISH),  # only the count frees the corner
        ("*.*.. ..*.. ..... ..... .....", None),
    ],
)
def test_each_grade_by_example(text, grade):
    board = from_last_square(text)
    assert finish(grading(board)) is grade
    assert checked_grade(board) == grade


@settings(max_examples=400)
@given(boards())
def test_grades_agree_with_the_checker(board):
    assert finish(grading(board)) == checked_grade(board)


def test_grades_of_random_expert_boards_agree_with_the_checker():
    found = [classic_board(DIFFICULTIES["expert"], 93, Chance(seed)) for seed in range(80)]
    graded = [finish(grading(board)) for board in found]
    assert graded == [checked_grade(board) for board in found]
    assert len(set(graded)) >= 3


def test_a_board_without_a_safe_start_has_no_grade():
    board = Board.parse("*...\n....\n....\n....")
    assert finish(grading(board)) is None
    assert finish(grading(Board(board.grid, board.mines, 0))) is None


def test_a_board_too_long_to_verify_has_no_grade(monkeypatch):
    board = from_last_square(".*... **... ..... ..... .....")
    assert finish(grading(board)) is Grade.FIENDISH
    monkeypatch.setattr(grades, "_GRADING_STEPS", 1)
    assert finish(grading(board)) is None
