from collections import Counter

from minesweeper_core import Clues, analyse
from minesweeper_core.coach.picked import explaining_square
from minesweeper_core.rules.grid import squares
from minesweeper_core.solver.deductions import Kind
from minesweeper_core.work import finish
from tests.coach.players import check_words_agree_with_marks, marked
from tests.solver.brute import scattered


def test_every_square_is_explained_in_words_that_agree_with_true_marks():
    seen = Counter()
    for seed in range(120):
        clues = scattered(6, 4, 4 + seed % 4, 6 + seed % 5, seed)[1]
        result = analyse(clues)
        safe, mines = result.safe_mask, result.mine_mask
        for square in range(clues.grid.area):
            told = finish(explaining_square(clues, square, safe, mines, result.odds(square)))
            seen[str(told.headline)] += 1
            for remark in (told.summary, *told.steps):
                check_words_agree_with_marks(remark)
                assert not marked(remark, "safe") & ~safe and not marked(remark, "mine") & ~mines
            if (safe | mines) >> square & 1:
                assert str(told.headline).endswith("safe." if safe >> square & 1 else "a mine.")
                assert square in told.steps[-1].marks and square in told.summary.marks
            elif clues.hidden >> square & 1:
                assert abs(told.summary.sentences[-1].values["risk"] - 100 * result.odds(square)) <= 1
    assert len(seen) == 4


def test_without_the_total_nothing_speaks_of_it_or_depends_on_it():
    for seed in range(60):
        clues = scattered(6, 4, 5, 9, seed)[1]
        mines = safe = 0
        for each in analyse(clues).deductions:
            if each.kind is Kind.MINE_COUNT:
                break
            mines, safe = mines | each.mines, safe | each.safe
        for square in squares(clues.hidden):
            one, other = (
                finish(explaining_square(each, square, safe, mines, None, total_known=False))
                for each in (clues, Clues(clues.grid, clues.opened, clues.numbers, 0))
            )
            assert one == other
            assert not any("%" in str(remark) or "flagged or marked" in str(remark) for remark in one.steps)
