from itertools import combinations
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_core.generator import no_guess
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.generator.grades import Grade, grading
from minesweeper_core.generator.no_guess import (
    NoBoardFound,
    check_request,
    most_mines,
    searching,
    try_repaired_board,
)
from minesweeper_core.messages import InputError
from minesweeper_core.rules.board import Board
from minesweeper_core.rules.grid import grid_of, mask_of, squares
from minesweeper_core.rules.sizes import DIFFICULTIES, Size
from minesweeper_core.stats.figures import board_figures
from minesweeper_core.work import finish
from tests.generator.checker import checked_grade
from tests.generator.strategies import seeds
from tests.generator.uniformity import assert_uniform

LOGICS = [None, Grade.GENTLE, Grade.TRICKY, Grade.FIENDISH]


def assert_found(size, start, seed, logic):
    board, grade = finish(searching(size, start, Chance(seed), logic))
    assert (board.size, board.start) == (size, start)
    assert board.blanks >> start & 1
    assert checked_grade(board) == grade
    assert logic in (None, grade)


def corner_edge_centre(width, height):
    return 0, width // 2, height // 2 * width + width // 2


def every_layout(size, start):
    grid = grid_of(size.width, size.height)
    free = squares(grid.everything ^ grid.dilate(1 << start))
    return [Board(grid, mask_of(mines), start) for mines in combinations(free, size.mines)]


@pytest.mark.parametrize("logic", LOGICS)
@pytest.mark.parametrize(
    "size", [*DIFFICULTIES.values(), Size(30, 20, 130), Size(30, 16, 170), Size(9, 9, 35)], ids=str
)
def test_the_checker_clears_every_board(size, logic):
    for seed, start in enumerate(corner_edge_centre(size.width, size.height)):
        assert_found(size, start, seed, logic)


@pytest.mark.parametrize(
    ("size", "logic"),
    [
        (Size(50, 50, 500), None),
        (Size(100, 100, 2500), Grade.TRICKY),
        (Size(100, 100, 9900), Grade.GENTLE),
        (Size(60, 60, 3), Grade.TRICKY),
        (Size(60, 60, 3), Grade.FIENDISH),
        (Size(100, 4, 150), Grade.FIENDISH),
        (Size(4, 100, 300), None),
    ],
    ids=str,
)
def test_large_sparse_and_crowded_boards(size, logic):
    assert_found(size, 1, 5, logic)


@settings(max_examples=150)
@given(st.integers(4, 12), st.integers(4, 12), st.sampled_from(LOGICS), seeds, st.data())
def test_every_request_within_the_limits_is_met(width, height, logic, seed, data):
    mines = data.draw(
        st.integers(1 if logic in (None, Grade.GENTLE) else 3, most_mines(width, height, logic))
    )
    assert_found(Size(width, height, mines), data.draw(st.integers(0, width * height - 1)), seed, logic)


@pytest.mark.parametrize("logic", LOGICS)
@pytest.mark.parametrize(("width", "height"), [(4, 4), (7, 6)])
def test_the_most_mines_work_from_every_kind_of_start(width, height, logic):
    for start in (*corner_edge_centre(width, height), width + 1):
        assert_found(Size(width, height, most_mines(width, height, logic)), start, start, logic)


@pytest.mark.parametrize(
    ("size", "start", "logic", "fewer"),
    [
        (Size(7, 7, 39), 24, Grade.TRICKY, 38),
        (Size(7, 7, 40), 24, Grade.FIENDISH, 39),
        (Size(7, 7, 2), 24, Grade.TRICKY, None),
        (Size(7, 7, 2), 16, Grade.FIENDISH, None),
    ],
)
def test_one_mine_past_a_limit_is_refused_and_truly_hopeless(size, start, logic, fewer):
    with pytest.raises(NoBoardFound) as refusal:
        check_request(size, logic)
    assert refusal.value.fewer_mines == fewer
    with pytest.raises(NoBoardFound):
        next(searching(size, start, Chance(0), logic))
    starts_without = (
        square
        for square in (start, *range(49))
        if all(finish(grading(board)) is not logic for board in every_layout(size, square))
    )
    assert next(starts_without, None) is not None


def test_no_guess_takes_as_many_mines_as_classic():
    assert most_mines(100, 100) == 9991
    with pytest.raises(InputError, match="takes 1 to 72 mines"):
        check_request(Size(9, 9, 73), None)


@pytest.mark.parametrize("start", [-1, 81])
def test_a_start_outside_the_board_is_refused(start):
    with pytest.raises(ValueError, match="outside"):
        next(searching(DIFFICULTIES["beginner"], start, Chance(0)))


def test_drawing_makes_every_solvable_board_equally_likely():
    size, chance = Size(4, 4, 3), Chance(1)
    solvable = [board for board in every_layout(size, 5) if checked_grade(board)]
    assert_uniform((finish(searching(size, 5, chance)).board for _ in range(50 * len(solvable))), solvable)


def test_the_three_difficulties_are_never_repaired(monkeypatch):
    monkeypatch.delattr(no_guess, "try_repaired_board")
    assert finish(searching(DIFFICULTIES["expert"], 0, Chance(2), Grade.GENTLE)).grade is Grade.GENTLE


def test_repair_leaves_boards_about_as_long_as_random_ones():
    size, chance = Size(16, 16, 64), Chance(1)
    repaired = [finish(try_repaired_board(size, 51, chance, None)).board for _ in range(300)]
    classic = [classic_board(size, 51, chance) for _ in range(300)]
    repaired_3bv, classic_3bv = (mean(board_figures(b).bbbv for b in found) for found in (repaired, classic))
    assert repaired_3bv > 0.965 * classic_3bv


def test_a_long_search_reports_growing_progress():
    shares = list(searching(Size(60, 60, 1400), 0, Chance(1)))
    assert len(shares) > 20
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] < 1


def test_a_search_that_runs_out_says_so_and_offers_a_count_that_works(monkeypatch):
    monkeypatch.setattr(no_guess, "_SEARCH_STEPS", 5000)
    with pytest.raises(NoBoardFound, match="No board was found") as refusal:
        finish(searching(Size(40, 40, 700), 0, Chance(1)))
    monkeypatch.undo()
    assert refusal.value.fewer_mines < 700
    assert_found(Size(40, 40, refusal.value.fewer_mines), 0, 1, None)


def test_a_board_that_repair_got_wrong_is_never_returned(monkeypatch):
    def no_repair(field, mines, *_, **__):
        yield 1
        return mines

    monkeypatch.setattr(no_guess, "repair_layout", no_repair)
    monkeypatch.setattr(no_guess, "_SEARCH_STEPS", 100_000)
    with pytest.raises(NoBoardFound):
        finish(searching(Size(30, 16, 170), 0, Chance(1)))
