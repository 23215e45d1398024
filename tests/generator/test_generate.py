import pytest

from minesweeper_core import Board, InputError, generate
from tests.generator.checker import checked_grade


def test_a_seed_fixes_the_board():
    board = generate(30, 16, 99, start=(3, 3), seed=7, no_guess=True)
    assert board == generate(30, 16, 99, start=[3, 3], seed=7, logic="any")
    assert board != generate(30, 16, 99, start=(3, 3), seed=8, no_guess=True)
    assert (board.size, board.start) == ((30, 16, 99), 93)
    assert checked_grade(board)
    assert Board.parse(str(board)) == board


def test_without_a_seed_each_board_is_new_and_opens_at_the_centre():
    boards = {generate(30, 16, 99) for _ in range(5)}
    assert len(boards) == 5
    assert all(board.start == 8 * 30 + 15 and board.blanks >> board.start & 1 for board in boards)


def test_boards_are_classic_unless_asked():
    assert None in {checked_grade(generate(9, 9, 30, seed=seed)) for seed in range(3)}


@pytest.mark.parametrize("logic", ["gentle", "Tricky", " FIENDISH "])
def test_logic_implies_no_guess(logic):
    assert checked_grade(generate(9, 9, 10, seed=1, logic=logic)) == logic.strip().lower()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"width": 3}, "from 4 to 100"),
        ({"height": 10**9}, "from 4 to 100"),
        ({"width": 9.0}, "width must be a whole number, not 9.0"),
        ({"mines": "10"}, "mines must be a whole number"),
        ({"mines": True}, "mines must be a whole number"),
        ({"mines": 73}, "1 to 72 mines"),
        ({"start": (9, 0)}, "Column 9, row 0 is outside"),
        ({"start": 40}, r"start must be \(column, row\)"),
        ({"start": (1.5, 2)}, "column must be a whole number"),
        ({"seed": -1}, "A seed is"),
        ({"seed": 2**64}, "A seed is"),
        ({"seed": "{abc}"}, "seed must be a whole number, not '{abc}'"),
        ({"logic": "hard"}, "gentle, tricky, fiendish or relentless, not 'hard'"),
        ({"logic": "tricky", "mines": 72}, "at most 70 mines"),
    ],
)
def test_bad_arguments_name_their_cause(changes, cause):
    with pytest.raises(InputError, match=cause):
        generate(**{"width": 9, "height": 9, "mines": 10, **changes})
