import random
from collections import defaultdict

import pytest

from minesweeper_core import Clues, analyse, best_move, generate
from minesweeper_core.solver.budget import DEFAULT, Meter
from minesweeper_core.solver.candidates import prepare_guess, shortlist, without_mines
from minesweeper_core.solver.census import chance_of
from minesweeper_core.solver.lookahead import best_scoring, outcomes_of
from minesweeper_core.solver.play import play
from minesweeper_core.work import finish
from tests.solver.brute import layouts, members, neighbours, open_proven, scattered, wins_by_first_move


def positions(count, width=5, height=3, mines=4):
    for seed in range(count):
        result = analyse(open_proven(*scattered(width, height, mines, 1 + seed % 3, seed), analyse))
        if result.layouts > 1:
            census = finish(without_mines(result.survey.census, Meter(DEFAULT), {}))
            yield finish(prepare_guess(result.clues, census, Meter(DEFAULT)))


def test_the_chance_of_some_mines_and_safe_squares_is_their_share_of_the_layouts():
    chance, possible = random.Random(1), 0
    for clues, census, *_ in positions(80):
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
    for position in positions(25):
        clues, every = position.clues, layouts(position.clues)
        for square in shortlist(position):
            shown = defaultdict(list)
            for each in every:
                if not each >> square & 1:
                    shown[(each & neighbours(clues, square)).bit_count()].append(each)
            outcomes = finish(outcomes_of(position, square, 0, Meter(DEFAULT), {}))
            assert not outcomes if len(shown) == 1 else sum(chance for chance, _ in outcomes) > 0.98
            for (chance, terms), (_, fitting) in zip(outcomes, sorted(shown.items()), strict=False):
                others = members(position.census.undecided ^ 1 << square)
                odds = [sum(each >> other & 1 for each in fitting) / len(fitting) for other in others]
                assert chance == pytest.approx(len(fitting) / sum(map(len, shown.values())))
                assert 0 in odds or not terms.useful
                assert terms.next_risk in (0, 0.5) or pytest.approx(terms.next_risk) in odds
                checked += 1
    assert checked > 200


def test_on_its_own_the_look_ahead_is_nearer_to_perfect_play_than_the_safest_square():
    ours = safest = 0.0
    for position in positions(150, 4, 3, 3):
        if (square := finish(best_scoring(position, Meter(DEFAULT), {}))) is not None:
            wins = wins_by_first_move(position.clues)
            ours += (max(wins.values()) - wins[square]) / position.census.layouts
            safest += (
                max(wins.values())
                - wins[min(members(position.census.undecided), key=position.odds.__getitem__)]
            ) / position.census.layouts
    assert ours < safest / 2


def test_after_a_one_in_a_corner_it_tries_another_corner():
    clues = Clues.parse("\n".join(["1" + "." * 29, *["." * 30] * 15]), 99)
    assert best_move(clues) in {(29, 0), (0, 15), (29, 15)}


@pytest.mark.parametrize("budget", [2_000, 10_000, 40_000])
def test_a_budget_that_ends_part_way_still_plays_on(budget):
    boards = [generate(16, 16, 50, seed=seed) for seed in range(8)]
    outcomes = [play(board, board.start, budget) for board in boards]
    assert any(won and guesses for won, guesses in outcomes)
