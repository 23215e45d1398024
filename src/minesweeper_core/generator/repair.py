"""Turns a board that needs a guess into one that does not, for densities at which drawing fails.

It plays the board and, wherever it is stuck, swaps a mine and a safe square that are both still undecided.
That undoes no earlier proof, so play goes on from where it stopped.

Where the opened area is walled in, it moves a mine of the wall and replays from before that mine was found.
Swaps that help tend to gather mines, so each is chosen from several, to keep the touching mines and the
blanks near their counts in the random board.
"""

from .chance import Chance
from .effort import Effort
from .field import Field
from .scatter import pick
from .shortcut import find_deductions

# Above this percentage of mines the opened area survives only if mines are always moved out of its way.
_CROWDED_PERCENT = 45
# A frontier this short is about to be walled in, so the same goes for it.
_SHORT_FRONTIER = 8
# A long frontier is stuck in many places, and takes a swap for each stretch of this many squares.
_FRONTIER_PER_SWAP = 60
_CHOICES_PER_SWAP = 8
_SWAPS_BEFORE_GOING_BACK = 6
_ROUNDS_PER_CHOICE = 6


def repair_layout(field: Field, mines: int, start: int, chance: Chance, *, pairs: bool) -> Effort[int]:
    """A layout near `mines` that one number at a time, or with `pairs` two, clears from the mask `start`."""
    natural = clustering(field, mines)
    crowded = 100 * mines.bit_count() > _CROWDED_PERCENT * field.grid.area
    undecided = field.everything ^ start
    trail: list[int] = []
    fewest_left, stalled = field.length, 0
    while True:
        undecided = yield from find_deductions(field, mines, undecided, pairs=pairs, trail=trail)
        left = (undecided & ~mines).bit_count()
        if not left:
            return mines
        fewest_left, stalled = (left, 0) if left < fewest_left else (fewest_left, stalled + 1)
        beside_opened = field.dilate(field.everything & ~(mines | undecided))
        frontier = beside_opened & undecided
        if not frontier or (stalled >= _SWAPS_BEFORE_GOING_BACK and stalled % 2 == 0):
            swap = _open_wall(field, mines, undecided, mines & beside_opened, trail, stalled, chance)
            mines ^= swap
            while undecided & swap != swap:
                undecided = trail.pop()
            yield _ROUNDS_PER_CHOICE * field.round_steps
            continue
        for _ in range(1 + frontier.bit_count() // _FRONTIER_PER_SWAP):
            if frontier & mines in (0, frontier):
                break
            # Left alone, swaps that help would gather the mines, and the board would be easier than it looks.
            choices = []
            for _ in range(_CHOICES_PER_SWAP):
                changed = mines ^ _choose_swap(field, mines, undecided, frontier, chance, crowded=crowded)
                choices.append((clustering(field, changed), changed))
                if choices[-1][0] <= natural:
                    break
            mines = min(choices)[1]
            yield len(choices) * _ROUNDS_PER_CHOICE * field.round_steps


def clustering(field: Field, mines: int) -> int:
    """The pairs of touching mines, plus the blanks. Both grow as mines gather."""
    stride = field.stride
    touching = sum([(mines & mines >> shift).bit_count() for shift in (1, stride - 1, stride, stride + 1)])
    return touching + field.grid.area - field.dilate(mines).bit_count()


def _choose_swap(
    field: Field, mines: int, undecided: int, frontier: int, chance: Chance, *, crowded: bool
) -> int:
    """A square of the frontier, and an undecided one that holds the opposite."""
    hidden_mines = undecided & mines
    hidden_safe = undecided ^ hidden_mines
    safe_beyond = hidden_safe & ~frontier
    if crowded or (safe_beyond and frontier.bit_count() < _SHORT_FRONTIER):
        return pick(frontier & mines, chance) | pick(safe_beyond or hidden_safe, chance)
    own, opposite = (hidden_mines, hidden_safe) if chance.below(2) else (hidden_safe, hidden_mines)
    square = pick(frontier & own, chance)
    # A partner close by keeps the density even across the board.
    close = field.within(square, 2)
    return square | pick(opposite & close or opposite & field.within(close, 2) or opposite, chance)


def _open_wall(
    field: Field, mines: int, undecided: int, wall: int, trail: list[int], stalled: int, chance: Chance
) -> int:
    """A mine of the wall around the opened area, and a safe square to put it on.

    The mine is one decided lately, since all play after it must be repeated. The longer the stall, the
    further back it may lie.
    """
    back = 1 + chance.below(1 + stalled // 2)
    # The trail's first entry is from before the opening, which must stay free of mines.
    while not (earlier := trail[-back] if back < len(trail) else _after_opening(trail, undecided)) & wall:
        back *= 2
    mine = pick(earlier & wall, chance)
    hidden_safe = undecided & ~mines
    close = earlier & ~mines & field.within(mine, 2)
    # The last few safe squares may be a coin toss wherever they go, unless the wall itself changes.
    if close and hidden_safe.bit_count() < 4 and chance.below(2):
        return mine | pick(close, chance)
    return mine | pick(hidden_safe, chance)


def _after_opening(trail: list[int], undecided: int) -> int:
    return trail[1] if len(trail) > 1 else undecided
