from collections import Counter

import pytest
from hypothesis import given

from minesweeper_core import Clues, analyse
from minesweeper_core.rules.grid import grid_of
from minesweeper_core.solver.deductions import Kind, next_deductions
from minesweeper_core.solver.pairs import name_pattern
from tests.solver.brute import members, positions, proves, scattered


def check_reason(clues, deduction):
    """It suffices by itself, and needs every number and, for a count, the total."""
    counted = deduction.kind is Kind.MINE_COUNT
    assert deduction.minimal and deduction.safe | deduction.mines
    assert proves(clues, deduction, deduction.clues, counted)
    for number in members(deduction.clues):
        assert not proves(clues, deduction, deduction.clues ^ 1 << number, counted)
    if counted:
        assert not proves(clues, deduction, deduction.clues, False)
    else:
        assert deduction.kind == min(deduction.clues.bit_count(), 3)


def check_chain(clues):
    result = analyse(clues)
    mines = safe = 0
    for deduction in result.deductions:
        check_reason(clues, deduction)
        assert not deduction.known_mines & ~mines and not deduction.known_safe & ~safe
        assert not (deduction.mines | deduction.safe) & (mines | safe)
        mines |= deduction.mines
        safe |= deduction.safe
    assert (mines, safe) == (result.mine_mask, result.safe_mask)
    return [deduction.kind for deduction in result.deductions]


def varied_positions(count):
    return [scattered(6, 4, 4 + seed % 4, 6 + seed % 5, seed)[1] for seed in range(count)]


@given(positions())
def test_every_proven_square_has_one_sufficient_minimal_reason(clues):
    check_chain(clues)


def test_reasons_of_every_kind_hold():
    kinds = Counter(kind for clues in varied_positions(300) for kind in check_chain(clues))
    assert all(kinds[kind] >= 20 for kind in Kind)


def test_asking_step_by_step_finds_everything_simplest_first():
    for clues in varied_positions(150):
        mines = safe = 0
        while found := next_deductions(clues, mines, safe):
            assert len({deduction.kind for deduction in found}) == 1
            for deduction in found:
                check_reason(clues, deduction)
                assert not deduction.known_mines & ~mines and not deduction.known_safe & ~safe
            mines |= found[-1].mines
            safe |= found[-1].safe
        result = analyse(clues)
        assert (mines, safe) == (result.mine_mask, result.safe_mask)


@pytest.mark.parametrize(
    ("text", "mines", "pattern", "line", "safe", "mined"),
    [
        (".....\n111..\n001..\n001..\n001..", 4, "1-1", [5, 6], [2], []),
        (".....\n11211", 2, "1-2-1", [6, 7, 8], [0], [3]),
        ("......\n112211", 2, "1-2-2-1", [7, 8, 9, 10], [0], [3]),
        ("......\n112221", 3, "1-2", [7, 8], [0], [3]),
    ],
)
def test_patterns_are_named(text, mines, pattern, line, safe, mined):
    found = next_deductions(Clues.parse(text, mines))
    named = [(each.pattern, *map(members, (each.pattern_clues, each.safe, each.mines))) for each in found]
    assert (pattern, line, safe, mined) in named


def test_a_pattern_is_named_after_known_mines_are_taken_off():
    clues = Clues.parse(".....\n12321\n11.11", 3)
    found = next_deductions(clues, mines=1 << 12)
    named = [each for each in found if each.pattern == "1-2-1"]
    assert named and all(members(each.known_mines) == [12] for each in named)


def test_a_pattern_does_not_run_round_the_edge():
    grid = grid_of(4, 4)
    rules = {6: (0b0110, 1), 7: (0b1110, 2), 8: (0b0110, 1)}
    assert name_pattern(grid, rules, 6, 7) == ("1-2", 1 << 6 | 1 << 7)


def test_the_count_alone_can_be_the_reason():
    first, second = analyse(Clues.parse("1...", 1)).deductions
    assert (first.kind, second.kind) == (Kind.ONE_NUMBER, Kind.MINE_COUNT)
    assert (second.clues, members(second.known_mines), members(second.safe)) == (0, [1], [2, 3])


def test_a_reason_cut_short_by_the_budget_says_so_and_still_holds():
    unfinished = 0
    for clues in varied_positions(100):
        result = analyse(clues, 700)
        for each in result.deductions:
            assert proves(clues, each, each.clues, each.kind is Kind.MINE_COUNT)
            unfinished += not each.minimal
        assert (
            sum(each.safe | each.mines for each in result.deductions) == result.safe_mask | result.mine_mask
        )
    assert unfinished
