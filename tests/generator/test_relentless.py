import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_core import generate
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.grades import Grade, grading
from minesweeper_core.generator.no_guess import NoBoardFound, check_request, searching
from minesweeper_core.generator.stalls import Hardness, stalls_of
from minesweeper_core.rules.sizes import Size
from minesweeper_core.work import finish
from tests.generator.checker import checked_stalls, meets


@pytest.mark.parametrize(
    ("size", "start"),
    [
        ((10, 16, 33), (5, 8)),
        ((10, 16, 25), (0, 0)),
        ((16, 16, 40), (3, 3)),
        ((8, 8, 22), (7, 3)),
        ((4, 64, 39), (1, 63)),
    ],
)
def test_a_relentless_board_meets_its_figures_by_the_plain_checker(size, start):
    board = generate(*size, start=start, seed=3, logic="relentless")
    assert (board.size, board.start_square, board[start]) == (size, start, 0) and meets(board, 8, 2)
    assert finish(grading(board)) is Grade.FIENDISH


def test_one_seed_gives_one_board_and_the_search_reports_its_progress():
    size = Size(10, 16, 33)
    progress = list(searching(size, 85, Chance(1), Grade.RELENTLESS))
    assert progress == sorted(progress) and 0 < progress[0] < progress[-1] == 1
    assert len({generate(*size, seed=seed, logic=" Relentless") for seed in (1, 1, 2)}) == 2


@pytest.mark.parametrize("seed", range(20))
def test_stalls_are_counted_as_the_plain_checker_counts_them(seed):
    board = generate(8, 8, 14, seed=seed, logic=("tricky", "fiendish")[seed % 2])
    assert Hardness.of(stalls_of(board), 50) == checked_stalls(board)


@pytest.mark.parametrize(
    ("asked", "nearest"), [((9, 9, 10), (9, 9, 13)), ((30, 16, 99), (16, 16, 53)), ((4, 4, 7), (8, 8, 22))]
)
def test_other_requests_are_refused_with_the_nearest_size(asked, nearest):
    with pytest.raises(NoBoardFound, match="The nearest size is {} by {}, with {} mines".format(*nearest)):
        generate(*asked, logic="relentless")


@given(st.integers(4, 100), st.integers(4, 100), st.floats(0, 1))
def test_the_nearest_size_is_never_refused(width, height, density):
    size = Size(width, height, max(int(density * (width * height - 9)), 1))
    try:
        check_request(size, Grade.RELENTLESS)
    except NoBoardFound as refusal:
        size = refusal.nearest
        check_request(size, Grade.RELENTLESS)
    assert size.width * size.height <= 256 and size.mines >= 0.15 * size.width * size.height - 1e-9
