"""Finds 50/50s, present and threatened.

A *swap* is two equal sets of squares, one all mines and the other all safe, that could trade places without
changing any opened number. Its *watchers* are the hidden squares whose numbers would tell the two apart. If
they are all mines, nothing ever will, and half of those layouts are lost however well one plays. So dying
in them costs only half as much, which makes the swap's squares and its watchers cheaper to try.
"""

from collections.abc import Iterator

from ..rules.clues import Clues
from ..rules.grid import Grid, mask_of, squares
from ..work import Work
from .budget import Meter
from .census import Census, chance_of

_MOST_WATCHERS = 3
_MOST_SQUARES = 8
_MOST_TRIES = 200  # how many swaps are tried from one square
_NEGLIGIBLE = 0.001


def _chain_swaps(clues: Clues, undecided: int, start: int) -> Iterator[tuple[int, int]]:
    """Swaps whose first square is `start`, grown by cancelling each change to an opened number."""
    neighbours, opened = clues.grid.neighbours, clues.opened
    later = undecided >> start + 1 << start + 1
    # The two sets, and the numbers that touch one more square of the first or of the second.
    waiting = [(1 << start, 0, neighbours(start) & opened, 0)]
    for _ in range(_MOST_TRIES):
        if not waiting:
            return
        one, other, ahead, behind = waiting.pop()
        if not ahead:
            one, other, ahead, behind = other, one, behind, ahead
        if not ahead:
            if one.bit_count() == other.bit_count():
                yield one, other
        elif 2 * other.bit_count() < _MOST_SQUARES:
            for square in squares(neighbours(ahead.bit_length() - 1) & later & ~(one | other)):
                if not (around := neighbours(square) & opened) & behind:
                    waiting.append((one, other | 1 << square, ahead & ~around, behind | around & ~ahead))


def _block_swaps(clues: Clues, undecided: int, start: int) -> Iterator[tuple[int, int]]:
    """Swaps of two squares side by side, or of the diagonals of a block of four, from their top left."""
    grid = clues.grid
    right, below = start + 1, start + grid.width
    across = (undecided & grid.not_first_column) >> right & 1
    shapes: list[tuple[tuple[int, ...], tuple[int, ...]]] = [((start,), (right,))] if across else []
    if undecided >> below & 1:
        shapes.append(((start,), (below,)))
        if across and undecided >> below + 1 & 1:
            shapes.append(((start, below + 1), (right, below)))
    for one, other in shapes:
        uneven = 0
        for square in one + other:
            uneven ^= grid.neighbours(square) | 1 << square
        if not uneven & clues.opened and (uneven & undecided).bit_count() <= _MOST_WATCHERS:
            yield sum(1 << square for square in one), sum(1 << square for square in other)


def _watchers(grid: Grid, undecided: int, one: int, other: int) -> int:
    """All of them, or enough to show that there are too many."""
    others = undecided & ~(one | other)
    beside_one, beside_other = grid.dilate(one) & others, grid.dilate(other) & others
    watchers = beside_one ^ beside_other
    if watchers.bit_count() <= _MOST_WATCHERS:
        for square in squares(beside_one & beside_other):
            around = grid.neighbours(square)
            if (around & one).bit_count() != (around & other).bit_count():
                watchers |= 1 << square
    return watchers


def twin_square(grid: Grid, census: Census) -> int | None:
    """One of two squares that no number, present or future, tells apart, and that are not both mines.

    It is a best guess. Every win opens one of the two, and by symmetry it may as well be this one. Opening it
    now risks no more than later, and its number can only help.
    """
    for region in census.regions:
        for box in region.boxes:
            if box.bit_count() == 2 and any(mask & box and need == 1 for mask, need in region.rules):
                one, other = squares(box)
                if not (grid.neighbours(one) ^ grid.neighbours(other)) & census.undecided & ~box:
                    return one
    return None


def unavoidable_risks(
    clues: Clues, census: Census, odds: dict[int, float], meter: Meter
) -> Work[dict[int, float]]:
    """For each square in or beside a swap, an estimate of how much of its risk would be run anyway."""
    grid, undecided = clues.grid, census.undecided
    frontier = undecided ^ census.outside
    corners = mask_of((0, grid.width - 1, grid.area - grid.width, grid.area - 1))
    # Elsewhere a swap needs too many particular mines to matter.
    near = grid.dilate(grid.dilate(grid.everything ^ undecided | corners)) & undecided
    seen = set()
    risks: dict[int, float] = {}
    for start in squares(near):
        swaps = list(_block_swaps(clues, undecided, start))
        if frontier >> start & 1:
            swaps += _chain_swaps(clues, undecided, start)
        if meter.spend(30 + 40 * len(swaps)):
            yield None
        for one, other in swaps:
            if (both := one | other) in seen:
                continue
            seen.add(both)
            watchers = _watchers(grid, undecided, one, other)
            if watchers.bit_count() > _MOST_WATCHERS:
                continue
            rough = 1.0
            for square in squares(one | watchers):
                rough *= odds[square]
            if watchers and rough < _NEGLIGIBLE:
                continue
            if chance := (yield from chance_of(census, meter, safe=other, mines=one | watchers)):
                for square in squares(both | watchers):
                    risks[square] = min(risks.get(square, 0.0) + chance, odds[square], 0.5)
    return risks
