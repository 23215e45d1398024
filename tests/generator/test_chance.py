from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.generator.scatter import pick, pick_some, scatter
from minesweeper_core.rules.grid import mask_of, squares
from minesweeper_core.rules.sizes import Size
from tests.generator.strategies import seeds
from tests.generator.uniformity import assert_uniform


def test_chance_is_splitmix64():
    chance = Chance(0)
    assert [chance.bits64() for _ in range(3)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


@given(seeds, st.integers(0, 1200))
def test_many_bits_at_once_are_the_same_words_in_order(seed, count):
    together, singly = Chance(seed), Chance(seed)
    assert together.bits(count) == sum(singly.bits64() << shift for shift in range(0, count, 64))
    assert together.bits64() == singly.bits64()


def test_below_is_fair_for_a_bound_that_does_not_divide_the_range():
    chance = Chance(1)
    assert_uniform((chance.below(3 << 62) >> 62 for _ in range(3000)), range(3))


@pytest.mark.parametrize("count", [1, 2, 3, 4, 6, 7])
def test_scatter_makes_every_set_equally_likely(count):
    free, chance = [0, 1, 5, 30, 63, 64, 65, 70], Chance(count)
    samples = (scatter(mask_of(free), count, chance) for _ in range(40 * comb(8, count)))
    assert_uniform(samples, map(mask_of, combinations(free, count)))


@given(st.integers(1, 2**200), st.integers(0, 200), seeds)
def test_choices_have_the_count_asked_for_and_stay_inside(free, count, seed):
    count = min(count, free.bit_count())
    for choose in scatter, pick_some:
        chosen = choose(free, count, Chance(seed))
        assert chosen.bit_count() == count
        assert not chosen & ~free


def test_scatter_reaches_all_of_the_largest_board():
    chosen = scatter((1 << 10_100) - 1, 600, Chance(3))
    assert_uniform((square // 1010 for square in squares(chosen)), range(10))


def test_pick_is_fair():
    members, chance = [0, 3, 4, 100, 101, 5000], Chance(2)
    assert_uniform((pick(mask_of(members), chance) for _ in range(1200)), (1 << at for at in members))


def test_classic_boards_are_uniform_outside_the_opening():
    chance = Chance(4)
    samples = (classic_board(Size(4, 4, 2), 5, chance).mines for _ in range(1500))
    assert_uniform(samples, map(mask_of, combinations([3, 7, 11, 12, 13, 14, 15], 2)))
