from itertools import product
from random import Random

import pytest

from minesweeper_core import generate
from minesweeper_core.formats import position_code
from minesweeper_core.formats.incoming import read_text
from minesweeper_core.rules.position import Position
from minesweeper_core.solver.without_total import prove


def cut_out(seed):
    """Three by three squares of a five by five board, and the sides on which that goes on."""
    random, board = Random(seed), generate(5, 5, 6, seed=seed)
    left, top = random.randrange(3), random.randrange(3)
    numbers = [board[left + x, top + y] for y in range(3) for x in range(3)]
    picture = "".join("." if number is None or random.random() < 0.3 else str(number) for number in numbers)
    return Position(3, picture).with_cut(
        "t" * (top > 0) + "b" * (top < 2) + "l" * (left > 0) + "r" * (left < 2)
    )


def by_every_continuation(position):
    xs = range(-("l" in position.cut), 3 + ("r" in position.cut))
    ys = range(-("t" in position.cut), 3 + ("b" in position.cut))
    shown = {(at % 3, at // 3): int(each) for at, each in enumerate(position.picture) if each != "."}
    layouts, decided = [frozenset()], set(shown)
    for (x, y), number in shown.items():
        around = {(x + a, y + b) for a, b in product((-1, 0, 1), repeat=2) if x + a in xs and y + b in ys}
        for place in around - decided:
            layouts += [layout | {place} for layout in layouts]
        layouts, decided = [layout for layout in layouts if len(layout & around) == number], decided | around
    inside = {(x, y) for x, y in decided - set(shown) if 0 <= x < 3 and 0 <= y < 3}
    return inside - set().union(*layouts), inside.intersection(*layouts)


def test_proofs_are_those_that_hold_for_every_continuation():
    found = 0
    for position in map(cut_out, range(400)):
        proven = prove(position.clues)
        safe, mines = (set(position.grid.positions(position.from_clues(mask))) for mask in proven[1:3])
        assert (safe, mines) == by_every_continuation(position), position
        found += bool(safe)
    assert found > 100


@pytest.mark.parametrize("seed", range(20))
def test_a_cut_position_reads_back_from_its_code_and_its_text(seed):
    position = cut_out(seed)
    assert position_code.decode(position_code.encode(position)) == position
    assert [each.content for each in read_text(str(position))] == [position]


def test_a_code_of_version_2_opens():
    assert position_code.decode("2030300A0042p0NTcx0x") == Position(3, "...111000", None, "rl")
