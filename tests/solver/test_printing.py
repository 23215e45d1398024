import copy
import pickle
import re

import pytest

from minesweeper_core import Clues, analyse
from minesweeper_core.rules.grid import squares
from minesweeper_core.solver.deductions import Deduction, Kind, explaining
from minesweeper_core.work import finish
from tests.solver.brute import scattered


@pytest.fixture
def deduction():
    return analyse(Clues.parse("01.\n01.\n01.", mines=1)).deductions[0]


def test_a_deduction_prints_its_sentence_and_its_squares(deduction):
    assert str(deduction) == (
        "1-1: (2, 2) is safe. The 1 at (1, 0) still needs 1 mine, which must be in (2, 0) (2, 1). "
        "The 1 at (1, 1) touches those squares too, so it gets its last mine there."
    )
    assert repr(deduction) == "<Deduction 1-1 clues=[(1, 0), (1, 1)] safe=[(2, 2)]>"
    assert deduction.mine_squares == deduction.known_mine_squares == deduction.known_safe_squares == []


def test_it_is_still_a_tuple_of_masks(deduction):
    assert deduction == (Kind.TWO_NUMBERS, 18, 256, 0, 0, 0, "1-1", 18, True) == Deduction(*deduction)
    assert deduction._asdict()["safe"] == 256 and hash(deduction) == hash(tuple(deduction))
    assert "safe=256" in str(Deduction(*deduction))
    for twin in copy.copy(deduction), pickle.loads(pickle.dumps(deduction)), deduction._replace(minimal=True):
        assert (twin, str(twin)) == (deduction, str(deduction))


@pytest.mark.parametrize("budget", [700, 10**6])
def test_no_printed_sentence_speaks_of_a_mark_and_each_names_the_right_squares(budget):
    for seed in range(400):
        clues = scattered(6, 4, 4 + seed % 4, 6 + seed % 5, seed)[1]
        for each in analyse(clues, budget).deductions:
            text = str(each)
            assert not re.search(r"ringed|dash|tick|mark|flag|  |[{}]| [.,]", text), text
            for place in (each.safe_squares + each.mine_squares)[:12]:
                assert str(place) in text.split(". ")[0]
            for number, column, row in re.findall(r"(\d) at \((\d), (\d)\)", text):
                square = clues.grid.square(int(column), int(row))
                assert square in squares(each.clues) and clues.numbers[square] == int(number)


@pytest.mark.parametrize("budget", [0, 10**6])
def test_reasons_without_the_total_never_count(budget):
    for seed in range(100):
        clues = scattered(6, 4, 5, 9, seed)[1]
        mines = safe = 0
        for each in analyse(clues).deductions:
            if each.kind is Kind.MINE_COUNT:
                break
            mines, safe = mines | each.mines, safe | each.safe
        clues.mines = -1
        chain = finish(explaining(clues, mines, safe, budget, counting=False))
        assert all(each.kind is not Kind.MINE_COUNT for each in chain)
        assert sum(each.mines | each.safe for each in chain) == mines | safe
