import pytest

from minesweeper_core import Clues, InputError, analyse, best_move, generate
from minesweeper_core.solver.play import play
from tests.solver.brute import open_proven, scattered, wins_by_first_move


def test_small_endgames_are_played_perfectly():
    guessed = beats_the_safest = 0
    for seed in range(250):
        clues = open_proven(*scattered(4, 3, 3 + seed % 2, 1 + seed % 3, seed), analyse)
        result = analyse(clues)
        if result.layouts > 1:
            wins = wins_by_first_move(clues)
            assert wins[clues.grid.square(*best_move(clues))] == max(wins.values()), clues
            guessed += 1
            beats_the_safest += wins[min(wins, key=result.odds)] < max(wins.values())
    assert guessed > 100 and beats_the_safest > 10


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
