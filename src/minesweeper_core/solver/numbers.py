"""What single numbers say, worked out for the whole board at once.

A count from 0 to 8 for every square is held as four masks, one for each binary digit.
"""

from ..rules.clues import Clues
from ..rules.grid import Grid

Rule = tuple[int, int]  # a mask of undecided squares, and how many mines it holds
Digits = tuple[int, int, int, int]

_BIT_TABLES = [(b"0" * (1 << bit) + b"1" * (1 << bit)) * (128 >> bit) for bit in range(8)]


def bit_of_each(values: bytes, bit: int) -> int:
    """An int whose bit n is the given bit of `values[n]`."""
    return int(values.translate(_BIT_TABLES[bit])[::-1], 2)


def digits_of(numbers: bytes) -> Digits:
    return bit_of_each(numbers, 0), bit_of_each(numbers, 1), bit_of_each(numbers, 2), bit_of_each(numbers, 3)


def matching(grid: Grid, digits: Digits, mask: int) -> int:
    """The squares whose number equals the count of their neighbours in `mask`."""
    width = grid.width
    left = (mask & grid.not_last_column) << 1
    right = (mask & grid.not_first_column) >> 1
    beside_ones, beside_twos = left ^ right, left & right
    row_ones, row_twos = beside_ones ^ mask, beside_twos | beside_ones & mask

    above, below = row_ones << width, row_ones >> width
    odd = above ^ below
    ones, carry = odd ^ beside_ones, above & below | odd & beside_ones

    above, below = row_twos << width, row_twos >> width
    odd = above ^ below
    twos, fours = odd ^ beside_twos, above & below | odd & beside_twos
    twos, carry = twos ^ carry, twos & carry

    differing = ones ^ digits[0] | twos ^ digits[1] | fours ^ carry ^ digits[2] | fours & carry ^ digits[3]
    return grid.everything & ~differing


def settle(clues: Clues, digits: Digits, mines: int, safe: int) -> tuple[int, int]:
    """The mines and safe squares after one more round of reading each number by itself."""
    grid, opened = clues.grid, clues.opened
    mines |= grid.dilate(opened & matching(grid, digits, clues.hidden ^ safe)) & (clues.hidden ^ safe)
    safe |= grid.dilate(opened & matching(grid, digits, mines)) & (clues.hidden ^ mines)
    return mines, safe


def rules_of(clues: Clues, mines: int, safe: int) -> dict[int, Rule]:
    """What each number still asks of its undecided neighbours, by the number's square, last square first."""
    grid, numbers = clues.grid, clues.numbers
    neighbours = grid.neighbours
    undecided = clues.hidden & ~(mines | safe)
    waiting = grid.dilate(undecided) & clues.opened
    rules = {}
    while waiting:
        square = waiting.bit_length() - 1
        waiting ^= 1 << square
        around = neighbours(square)
        rules[square] = around & undecided, numbers[square] - (around & mines).bit_count()
    return rules


def broken(clues: Clues, digits: Digits, mines: int, safe: int) -> int:
    """The numbers that have no undecided neighbour left, and the wrong count of mines."""
    finished = clues.opened & ~clues.grid.dilate(clues.hidden & ~(mines | safe))
    return finished & ~matching(clues.grid, digits, mines)
