"""A slow, plain solver that shares no code with the real one, and positions to compare them on."""

import random
from functools import cache
from itertools import combinations, product

from hypothesis import strategies as st

from minesweeper_core import Board, Clues
from minesweeper_core.rules.grid import grid_of

# With 9 mines. The guess that looks like a 50/50 wins one of its three layouts, and the best wins two.
THREE_LAYOUTS = "...100/2..221/.22.3./2212.2/.21322/12.2.1"


def members(mask):
    return [square for square in range(mask.bit_length()) if mask >> square & 1]


@cache
def around(width, height, square):
    row, column = divmod(square, width)
    return sum(
        1 << y * width + x
        for y in range(max(row - 1, 0), min(row + 2, height))
        for x in range(max(column - 1, 0), min(column + 2, width))
        if (x, y) != (column, row)
    )


def neighbours(clues, square):
    return around(clues.grid.width, clues.grid.height, square)


def fitting(clues, numbers, candidates):
    wanted = [(neighbours(clues, square), clues.numbers[square]) for square in members(numbers)]
    return [each for each in candidates if all((each & mask).bit_count() == need for mask, need in wanted)]


def layouts(clues):
    found, free = partial_layouts(clues, clues.opened)
    bits = [1 << square for square in members(free)]
    spares = [(each, clues.mines - each.bit_count()) for each in found]
    return [each + sum(rest) for each, spare in spares if spare >= 0 for rest in combinations(bits, spare)]


def partial_layouts(clues, numbers, mines=0, safe=0):
    """Every way to meet just these numbers on the squares that they touch, whatever the total."""
    found, decided = [mines], mines | safe
    for square in members(numbers):
        new = neighbours(clues, square) & clues.hidden & ~decided
        decided |= new
        extras = list(map(sum, product(*[(0, 1 << each) for each in members(new)])))
        found = fitting(clues, 1 << square, [old | extra for old in found for extra in extras])
    return found, clues.hidden & ~decided


def proves(clues, deduction, numbers, use_total):
    """Whether these numbers and the deduction's known squares force all that it concludes."""
    found, free = partial_layouts(clues, numbers, deduction.known_mines, deduction.known_safe)
    can_be_mine = can_be_safe = 0
    for layout in found:
        spare = clues.mines - layout.bit_count()
        if use_total and not 0 <= spare <= free.bit_count():
            continue
        can_be_mine |= layout | (free if not use_total or spare else 0)
        can_be_safe |= ~layout & ~(free if use_total and spare == free.bit_count() else 0)
    return not (deduction.safe & can_be_mine or deduction.mines & can_be_safe)


def wins_by_first_move(clues):
    """For each hidden square, the layouts won by opening it and then playing perfectly."""
    hidden = members(clues.hidden)

    def parts(possible, square):
        shown = {}
        for layout in possible:
            if not layout >> square & 1:
                shown.setdefault((layout & neighbours(clues, square)).bit_count(), []).append(layout)
        return [tuple(part) for part in shown.values()]

    @cache
    def best(possible):
        if len(possible) == 1:
            return 1
        splits = (parts(possible, square) for square in hidden)
        return max(sum(map(best, split)) for split in splits if split != [possible])

    everything = layouts(clues)
    return {square: sum(map(best, parts(everything, square))) for square in hidden}


def scattered(width, height, mines, shown, seed):
    """A random board with `shown` of its safe squares open, chosen at random."""
    chance = random.Random(seed)
    order = chance.sample(range(width * height), width * height)
    board = Board(grid_of(width, height), sum(1 << square for square in order[:mines]))
    return board, Clues.of(board, sum(1 << square for square in order[mines : mines + shown]))


@st.composite
def positions(draw, most_hidden=13):
    width, height = draw(st.integers(1, 6)), draw(st.integers(1, 5))
    hidden = min(draw(st.integers(1, most_hidden)), width * height)
    mines = draw(st.integers(0, hidden))
    return scattered(width, height, mines, width * height - hidden, draw(st.integers(0, 10**6)))[1]


def open_proven(board, clues, analyse):
    """The position reached by opening safe squares until there are none."""
    while safe := analyse(clues).safe_mask:
        clues = Clues.of(board, clues.opened | safe)
    return clues
