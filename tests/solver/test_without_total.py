import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_core import Clues
from minesweeper_core.solver.clash import ImpossiblePosition
from minesweeper_core.solver.without_total import prove
from minesweeper_core.work import finish
from tests.solver import brute


@given(brute.positions(), st.integers(0, 99))
def test_proofs_agree_with_brute_force_whatever_total_is_given(clues, total):
    layouts, free = brute.partial_layouts(clues, clues.opened)
    touched = brute.members(clues.hidden & ~free)
    proven = prove(Clues(clues.grid, clues.opened, clues.numbers, total))
    assert proven.complete
    assert brute.members(proven.mines) == [at for at in touched if all(each >> at & 1 for each in layouts)]
    assert brute.members(proven.safe) == [at for at in touched if not any(each >> at & 1 for each in layouts)]

    safe = mines = 0
    for deduction in finish(proven.explaining()):
        assert not deduction.known_safe & ~safe and not deduction.known_mines & ~mines
        assert brute.proves(clues, deduction, deduction.clues, use_total=False)
        safe, mines = safe | deduction.safe, mines | deduction.mines
    assert (safe, mines) == (proven.safe, proven.mines)


@given(brute.positions(most_hidden=10), st.integers(0, 29), st.integers(0, 4))
def test_the_numbers_that_clash_are_named_and_none_is_spare(clues, square, number):
    numbers = bytearray(clues.numbers)
    if opened := brute.members(clues.opened):
        numbers[opened[square % len(opened)]] = number
    clues = Clues(clues.grid, clues.opened, bytes(numbers), 0)
    if brute.partial_layouts(clues, clues.opened)[0]:
        assert prove(clues).complete
        return
    with pytest.raises(ImpossiblePosition) as error:
        prove(clues)
    clash = error.value.clash
    assert not brute.partial_layouts(clues, clash)[0]
    assert all(brute.partial_layouts(clues, clash ^ 1 << each)[0] for each in brute.members(clash))


def test_out_of_budget_it_says_so_and_what_it_proves_is_true():
    board, clues = brute.scattered(16, 16, 50, 70, seed=1)
    proven = prove(clues, budget=1)
    assert not proven.complete and proven.safe
    assert not proven.safe & board.mines and not proven.mines & board.safe
    assert sum(deduction.safe for deduction in finish(proven.explaining(1))) == proven.safe
