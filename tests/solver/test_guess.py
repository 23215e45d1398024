import random
from fractions import Fraction
from itertools import count, islice

import pytest

from minesweeper_core import Clues, InputError, analyse, best_move, generate
from minesweeper_core.solver.budget import DEFAULT, Meter
from minesweeper_core.solver.candidates import without_mines
from minesweeper_core.solver.endgame import search_sealed_region
from minesweeper_core.solver.guess import choosing
from minesweeper_core.solver.play import play
from minesweeper_core.solver.swaps import twin_square
from minesweeper_core.work import finish
from tests import effort
from tests.solver.brute import THREE_LAYOUTS, members, open_proven, scattered, wins_by_first_move


def endgames():
    """What is left of real games once no square is safe. Each guess on the way peeks at the board."""
    for seed in count():
        chance = random.Random(seed)
        width, height = chance.randint(4, 7), chance.randint(3, 6)
        board, clues = scattered(width, height, width * height // chance.choice((3, 4, 5)), 2, seed)
        while (clues := open_proven(board, clues, analyse)).opened != board.safe:
            if analyse(clues).layouts <= 24:
                yield clues
            clues = Clues.of(board, clues.opened | 1 << chance.choice(members(board.safe & clues.hidden)))


def test_endgames_are_played_perfectly_and_their_chance_is_told():
    beats_the_safest, count = 0, effort.count(800, thorough=2_000)
    for clues in islice(endgames(), count):
        wins, choice, result = wins_by_first_move(clues), finish(choosing(clues)), analyse(clues)
        assert wins[choice.square] == max(wins.values()), clues
        assert choice.win_chance == Fraction(wins[choice.square], result.layouts).as_integer_ratio(), clues
        beats_the_safest += wins[min(wins, key=result.odds)] < max(wins.values())
    assert beats_the_safest > count / 40


def test_each_shortcut_gives_a_best_guess_of_the_whole_board():
    sealed = twins = 0
    for clues in islice(endgames(), effort.count(1_500, thorough=5_000)):
        census = finish(without_mines(analyse(clues).survey.census, Meter(DEFAULT), {}))
        in_region = finish(search_sealed_region(clues.grid, census, Meter(DEFAULT)))
        twin = twin_square(clues.grid, census)
        if census.layouts > 2 and (chosen := {in_region, twin} - {None}):
            wins = wins_by_first_move(clues)
            assert {wins[square] for square in chosen} == {max(wins.values())}, clues
            sealed += in_region is not None and census.undecided != census.regions[0].squares
            twins += twin is not None and in_region is None
    assert sealed > 25 and twins > 20


def test_a_likely_coin_toss_does_not_stop_the_search():
    clues = Clues.parse(THREE_LAYOUTS, 9)
    assert best_move(clues) in {(2, 0), (1, 1)}
    assert str(finish(choosing(clues)).win_chance.sentence) == "Best play wins 2 times in 3."


def test_a_safe_square_comes_before_any_guess():
    assert best_move(Clues.parse("01.\n01.\n01.", 1)) in {(2, 0), (2, 2)}


def test_an_unavoidable_coin_toss_is_taken_before_safer_squares():
    # Mines wall in the two squares at the top left, so no number will ever tell them apart.
    rows = ["..........", "13........", "246.......", *["." * 10] * 7]
    clues = Clues.parse("\n".join(rows), 18)
    assert analyse(clues).probability(9, 9) < 0.2
    assert best_move(clues) in {(0, 0), (1, 0)}


def test_a_tiny_budget_still_gives_a_move():
    clues = scattered(30, 16, 99, 6, seed=2)[1]
    assert clues.hidden >> clues.grid.square(*best_move(clues, budget=1)) & 1


def test_a_cleared_board_has_no_move():
    with pytest.raises(InputError, match="already open"):
        best_move(Clues.parse("1.", 1))


def test_no_guess_boards_are_won_without_a_guess():
    boards = [generate(30, 16, 99, seed=seed, no_guess=True) for seed in range(10)]
    assert {play(board, board.start) for board in boards} == {(True, 0)}
