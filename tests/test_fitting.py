"""The tool that fits the solver's weights, and the duel that judges them."""

import shutil
from functools import cache

import numpy as np
import pytest

from minesweeper_core import Clues, analyse
from minesweeper_core.cli.matches import Setup, solver_game
from minesweeper_core.rules.sizes import Size
from minesweeper_core.solver import weights
from minesweeper_core.solver.budget import DEFAULT
from minesweeper_core.solver.dilemma import framing
from minesweeper_core.solver.network import Network
from minesweeper_core.solver.traits import GuessTraits, OutcomeTraits
from minesweeper_core.work import finish
from tests.solver.brute import layouts, neighbours, wins_by_first_move
from tools.fitting import duel, rivals
from tools.fitting.descent import fit
from tools.fitting.samples import Samples, samples_of
from tools.fitting.trials import Source, compile_referee, judge, trials_of_game

SETUP = Setup(Size(9, 9, 18), "opening", (3, 3))


@pytest.fixture(scope="module")
def referee(tmp_path_factory):
    if not shutil.which("c++"):
        pytest.skip("the referee needs a C++ compiler")
    return compile_referee(tmp_path_factory.mktemp("referee"))


def test_the_referee_draws_layouts_evenly_and_trials_repeat(referee):
    clues = Clues.parse("1....\n..3..\n.....", 4)
    dilemma = finish(framing(clues, analyse(clues).survey.census, DEFAULT, {}))
    every, best, draws = layouts(clues), wins_by_first_move(clues), 4000
    trial = judge(referee, dilemma, [1, 4, 13], draws, seed=1)
    for square, tries, wins in zip(trial.guesses, trial.tries, trial.wins, strict=True):
        shown = [(each & neighbours(clues, square)).bit_count() for each in every if not each >> square & 1]
        shares = [shown.count(number) / len(every) for number in range(9)]
        assert [each / draws for each in tries] == pytest.approx(shares, abs=0.025)
        # Its plain play is somewhat short of perfect.
        assert -0.15 < sum(wins) / draws - best[square] / len(every) < 0.025

    source = Source(Size(16, 16, 50), range(4), 256, 16)
    first, again = (
        [each for seed in source.seeds for each in trials_of_game(referee, source, seed)] for _ in "12"
    )
    samples = samples_of(first, 50)
    assert first == again and samples.position_of_guess[-1] == len(first) - 1 > 0
    assert np.bincount(samples.guess_of_outcome, samples.outcomes[:, 0]) == pytest.approx(1, abs=0.02)


def test_the_descent_finds_a_rule_that_is_not_linear():
    chance = np.random.default_rng(1)
    edge, dry = GuessTraits._fields.index("is_on_edge"), OutcomeTraits._fields.index("dry")

    def made_up():
        guesses = chance.random((600, len(GuessTraits._fields)), np.float32) / 2
        outcomes = chance.random((600, len(OutcomeTraits._fields)), np.float32)
        worths = 1 + 0.1 * guesses[:, edge] - 0.2 * abs(outcomes[:, dry] - 0.5)
        tries = np.full(600, 50, np.float32)
        return Samples(guesses, np.arange(600) // 6, tries, 0.5 * worths * tries, outcomes, np.arange(600))

    data, unseen = [made_up() for _ in range(10)], made_up()
    table = fit(data, sums=6, epochs=80, glance=False, seed=0)
    network = Network.parse(table)
    fitted = [
        network.worth(network.sums(*pair[:1]), pair[1])
        for pair in zip(unseen.guesses, unseen.outcomes, strict=True)
    ]
    assert np.corrcoef(fitted, unseen.wins)[0, 1] > 0.99 and np.mean(fitted) == pytest.approx(1, abs=0.01)
    assert Network.parse(fit(data, sums=2, epochs=1, glance=True, seed=0)).of_outcome == [[], []]


def test_a_duel_plays_the_solvers_own_games_and_each_rivals(monkeypatch):
    def worst(question):
        return question.scores[-1][1] if question.scores else None

    monkeypatch.setitem(rivals.RIVALS, "worst", worst)
    monkeypatch.setattr(duel, "rival_named", cache(rivals.rival_named.__wrapped__))
    parted = 0
    for seed in range(25):
        ours, same, other = duel.duel(SETUP, [weights.__file__, "worst"], seed)
        whole = duel._Player(SETUP.board(seed), worst, {}).play(1 << SETUP.square)
        assert ours == same and ours.won == solver_game(SETUP, seed).wins and other == pytest.approx(whole)
        parted += other != ours
    assert parted > 2
