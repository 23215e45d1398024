import random

import pytest

from minesweeper_core.cli.matches import Setup, solver_game
from minesweeper_core.rules.sizes import Size
from tools.guessing.duel import play_pair, solver
from tools.guessing.tune import Guess, fit

SETUP = Setup(Size(9, 9, 18), "opening", (3, 3))


def test_the_tuner_finds_the_weights_that_made_the_scores():
    chance, weights = random.Random(0), [0.05, -0.02, 0.01]

    def guess(offset):
        survival, terms = chance.uniform(0.8, 0.9), [chance.random() for _ in weights]
        return Guess(survival, terms, offset + survival + sum(map(float.__mul__, terms, weights)))

    positions = [[guess(offset) for _ in range(4)] for offset in range(50)]
    assert fit(positions) == pytest.approx(weights)


def test_a_duel_gives_each_player_the_game_that_it_would_play_alone():
    def rival(clues, survey, cache):
        return min(survey.odds)[1].bit_length() - 1

    parted = 0
    for seed in range(25):
        board, start = SETUP.board(seed), 1 << SETUP.square
        ours, theirs = play_pair(board, start, solver, rival)
        assert ours.won == solver_game(SETUP, seed).wins
        assert theirs == pytest.approx(play_pair(board, start, rival, None)[0])
        parted += ours != theirs
    assert parted > 2
