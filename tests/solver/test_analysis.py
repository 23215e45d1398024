import json
from math import comb, fsum

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_core import Clues, InputError, analyse
from minesweeper_core.solver.analysis import analysing
from minesweeper_core.solver.clash import ImpossiblePosition
from tests.solver.brute import layouts, members, partial_layouts, positions, scattered


def all_odds(analysis):
    return [analysis.odds(square) for square in range(analysis.clues.grid.area)]


def test_the_documented_example():
    result = analyse(Clues.parse("01.\n01.\n01.", mines=1))
    assert (result.safe, result.mines) == ({(2, 0), (2, 2)}, {(2, 1)})
    assert [result.probability(*at) for at in ((2, 1), (2, 0), (0, 0))] == [1.0, 0.0, 0.0]
    assert result.exact and result.layouts == 1


def test_a_square_off_the_board_is_refused():
    with pytest.raises(InputError, match="outside"):
        analyse(Clues.parse("1.", 1)).probability(-1, 0)


def check_against_brute_force(clues):
    possible = layouts(clues)
    result = analyse(clues)
    expected = [sum(each >> at & 1 for each in possible) / len(possible) for at in range(clues.grid.area)]
    assert result.exact and result.layouts == len(possible)
    assert all_odds(result) == expected
    assert members(result.mine_mask) == [at for at in members(clues.hidden) if expected[at] == 1]
    assert members(result.safe_mask) == [at for at in members(clues.hidden) if expected[at] == 0]


@given(positions())
def test_odds_match_brute_force(clues):
    check_against_brute_force(clues)


def test_odds_match_brute_force_where_little_is_proven():
    for seed in range(60):
        check_against_brute_force(scattered(7, 3, 4 + seed % 2, 4 + seed % 4, seed)[1])


def test_reference_positions(reference_data):
    cases = [json.loads(line) for line in (reference_data / "positions.jsonl").read_text().splitlines()]
    assert len(cases) == 200
    for case in cases:
        result = analyse(Clues.parse("\n".join(case["rows"]), case["mines"]))
        assert result.exact
        assert max(abs(got - (p or 0)) for got, p in zip(all_odds(result), case["p"], strict=True)) < 1e-6
        assert (
            sum(each.safe | each.mines for each in result.deductions) == result.safe_mask | result.mine_mask
        )


@pytest.mark.parametrize(
    "size", [(30, 16, 99, 60), (30, 16, 99, 300), (50, 50, 500, 200), (100, 100, 2000, 300)]
)
def test_odds_sum_to_the_mine_total(size):
    result = analyse(scattered(*size, seed=1)[1])
    assert result.exact
    assert fsum(all_odds(result)) == pytest.approx(size[2], abs=1e-9)


def test_counts_beyond_the_range_of_floats_are_exact():
    result = analyse(Clues.parse("\n".join(["1" + "." * 99] + ["." * 100] * 99), 5000))
    assert result.layouts == 3 * comb(9996, 4999)
    assert (result.probability(1, 1), result.probability(50, 50)) == (1 / 3, 4999 / 9996)


@pytest.mark.parametrize(
    ("text", "mines", "cause", "clash"),
    [
        ("4.\n..", 3, "4 at column 0, row 0 has too few", [0]),
        ("10\n00\n..", 1, "1 at column 0, row 0 has too few", [0]),
        ("1.0..1.", 2, r"\(0, 0\), \(2, 0\)", [0, 2]),
        ("..\n12\n..", 2, r"\(0, 1\), \(1, 1\)", [2, 3]),
        ("3..\n...", 2, "need at least 3", []),
        ("1..\n...", 4, "at most 3", []),
    ],
)
def test_an_impossible_position_points_at_the_clash(text, mines, cause, clash):
    with pytest.raises(ImpossiblePosition, match=cause) as error:
        analyse(Clues.parse(text, mines))
    assert members(error.value.clash) == clash


@given(positions(most_hidden=11), st.integers(0, 100), st.integers(0, 4))
def test_a_changed_number_is_refused_exactly_when_nothing_fits(clues, pick, number):
    numbers = bytearray(clues.numbers)
    if opened := members(clues.opened):
        numbers[opened[pick % len(opened)]] = number
    changed = Clues(clues.grid, clues.opened, bytes(numbers), clues.mines)
    if layouts(changed):
        check_against_brute_force(changed)
        return
    with pytest.raises(ImpossiblePosition) as error:
        analyse(changed)
    clash = error.value.clash
    assert bool(clash) == (not partial_layouts(changed, changed.opened)[0])
    if clash:
        assert not partial_layouts(changed, clash)[0]
        assert all(partial_layouts(changed, clash ^ 1 << square)[0] for square in members(clash))


@pytest.mark.parametrize("budget", [0, 300, 3000])
def test_a_small_budget_gives_proofs_and_a_close_labelled_estimate(budget):
    clues = scattered(30, 16, 99, 110, seed=3)[1]
    exact, rough = analyse(clues), analyse(clues, budget)
    assert exact.exact and not rough.exact and rough.layouts is None
    assert rough.safe and rough.safe <= exact.safe and rough.mines <= exact.mines
    proven = rough.safe_mask | rough.mine_mask
    assert all(0 < rough.odds(square) < 1 for square in members(clues.hidden ^ proven))
    errors = [abs(one - other) for one, other in zip(all_odds(exact), all_odds(rough), strict=True)]
    assert sum(errors) / clues.hidden.bit_count() < 0.03
    assert sum(each.safe | each.mines for each in rough.deductions) == proven


def test_the_largest_board_with_a_scattered_frontier():
    board, clues = scattered(100, 100, 2000, 2500, seed=1)
    result = analyse(clues, 400_000)
    assert not result.exact and result.safe and result.mines
    assert not result.safe_mask & board.mines and not result.mine_mask & board.safe
    assert fsum(all_odds(result)) == pytest.approx(2000, rel=0.01)
    assert sum(each.safe | each.mines for each in result.deductions) == result.safe_mask | result.mine_mask


def test_work_pauses_and_can_be_dropped():
    clues = scattered(50, 50, 500, 300, seed=1)[1]
    before = all_odds(analyse(clues))
    assert len(list(analysing(clues))) > 2
    work = analysing(clues)
    next(work)
    work.close()
    assert all_odds(analyse(clues)) == before
