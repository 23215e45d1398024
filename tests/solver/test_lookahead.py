import random

import pytest

from minesweeper_core import Clues, analyse, best_move, generate
from minesweeper_core.solver.budget import DEFAULT, Meter
from minesweeper_core.solver.census import chance_of
from minesweeper_core.solver.dilemma import framing, shortlist
from minesweeper_core.solver.lookahead import outcomes_of, scoring
from minesweeper_core.solver.network import UNIT, Network
from minesweeper_core.solver.play import play
from minesweeper_core.solver.traits import Gauge, GuessTraits, OutcomeTraits
from minesweeper_core.solver.weights import WEIGHTS
from minesweeper_core.work import finish
from tests.solver.brute import layouts, members, neighbours, open_proven, scattered, wins_by_first_move


def dilemmas(count, width=5, height=3, mines=4):
    for seed in range(count):
        result = analyse(open_proven(*scattered(width, height, mines, 1 + seed % 3, seed), analyse))
        if result.layouts > 1:
            yield finish(framing(result.clues, result.survey.census, DEFAULT, {}))


def test_the_chance_of_some_mines_and_safe_squares_is_their_share_of_the_layouts():
    chance, possible = random.Random(1), 0
    for clues, census, *_ in dilemmas(80):
        every, hidden = layouts(clues), members(census.undecided)
        for _ in range(5):
            picked = chance.sample(hidden, min(len(hidden), chance.randint(1, 4)))
            mines, safe = (sum(1 << square for square in picked[start::2]) for start in (0, 1))
            share = sum(each & mines == mines and not each & safe for each in every) / len(every)
            assert finish(chance_of(census, Meter(DEFAULT), safe=safe, mines=mines)) == share, clues
            possible += share > 0
    assert possible > 100


def test_outcomes_are_those_of_the_layouts():
    checked = 0
    for dilemma in dilemmas(25):
        clues, undecided, every = dilemma.clues, dilemma.census.undecided, layouts(dilemma.clues)
        for square in shortlist(dilemma):
            around = neighbours(clues, square) & undecided
            alive = [each for each in every if not each >> square & 1]
            outcomes = finish(outcomes_of(dilemma, Gauge(dilemma), square, Meter(DEFAULT), {}))
            assert sum(each.chance for each in outcomes.values()) > 0.99
            for number, traits in outcomes.items():
                fitting = [each for each in alive if (each & around).bit_count() == number]
                others = members(undecided ^ 1 << square)
                odds = [sum(each >> other & 1 for each in fitting) / len(fitting) for other in others]
                doubt = sum(p * (1 - p) for p in odds) - sum(p * (1 - p) for p in dilemma.odds.values())
                assert traits.chance == pytest.approx(len(fitting) / len(alive))
                assert traits.more_doubt == pytest.approx(doubt)
                assert (traits.new_safe > 0, traits.new_mines > 0) == (0 in odds, 1 in odds)
                checked += 1
    assert checked > 200


def test_a_network_counts_later_sums_only_above_zero():
    rows = dict.fromkeys(GuessTraits._fields + OutcomeTraits._fields, (0, 0))
    rows |= {"sign": (1, -1), "constant": (UNIT, -UNIT), "risk": (-UNIT, 2 * UNIT), "dry": (0, UNIT)}
    network = Network.parse("\n".join(f"{name} {first} {second}" for name, (first, second) in rows.items()))
    guess, outcome = (kind(*[0.0] * len(kind._fields)) for kind in (GuessTraits, OutcomeTraits))
    sums = network.sums(guess._replace(risk=0.25))
    assert [network.worth(sums, outcome._replace(dry=dry)) for dry in (0, 1)] == [0.75, 0.25]


def test_on_its_own_the_look_ahead_is_nearer_to_perfect_play_than_the_safest_square():
    ours = safest = 0.0
    for dilemma in dilemmas(150, 4, 3, 3):
        if scores := finish(scoring(dilemma, WEIGHTS, Meter(DEFAULT), {})):
            wins = wins_by_first_move(dilemma.clues)
            ours += (max(wins.values()) - wins[scores[0][1]]) / dilemma.census.layouts
            safest += (
                max(wins.values()) - wins[min(dilemma.odds, key=dilemma.odds.get)]
            ) / dilemma.census.layouts
    assert ours < safest / 2


def test_after_a_one_in_a_corner_it_tries_another_corner():
    clues = Clues.parse("\n".join(["1" + "." * 29, *["." * 30] * 15]), 99)
    assert best_move(clues) in {(29, 0), (0, 15), (29, 15)}


@pytest.mark.parametrize("budget", [2_000, 10_000, 40_000])
def test_a_budget_that_ends_part_way_still_plays_on(budget):
    boards = [generate(16, 16, 50, seed=seed) for seed in range(8)]
    outcomes = [play(board, board.start, budget) for board in boards]
    assert any(won and guesses for won, guesses in outcomes)
