"""Makes a board that is too easy need the logic asked for, where drawing would almost never find one.

It shuffles a patch that is decided late, so that each try replays only the end of the game.
"""

from .chance import Chance
from .effort import Effort
from .field import Field
from .grades import Grade, grade_remainder
from .scatter import pick, pick_some
from .shortcut import find_deductions

_TRIES = 200
_MOST_BROUGHT_IN = 5
_SQUARES_PER_SPARSE_MINE = 20
_MOST_ROUNDS_BACK = 20
_ROUNDS_PER_TRY = 40


def make_harder(field: Field, mines: int, start: int, chance: Chance, logic: Grade) -> Effort[int | None]:
    """A change of `mines` whose end needs `logic`. Simpler logic must clear `mines` from the mask `start`."""
    trail: list[int] = []
    pairs = logic is Grade.FIENDISH
    trail.append(
        (yield from find_deductions(field, mines, field.everything ^ start, pairs=pairs, trail=trail))
    )
    # The opening is decided in the first round, and must stay free of mines.
    del trail[0]
    safe = field.everything ^ mines
    # A safe square put in the place of a mine that no number sees could never be reached.
    last_safe, last_mines = (
        _last_decided(trail, trail[0] & safe),
        _last_decided(trail, mines & field.dilate(safe)),
    )
    sparse = mines.bit_count() <= max(_MOST_BROUGHT_IN, field.grid.area // _SQUARES_PER_SPARSE_MINE)
    for attempt in range(_TRIES):
        if not last_safe or (sparse and attempt % 4):
            # With few mines, only four squares by four in a corner hide enough from the numbers.
            patch = field.within(pick(field.corners, chance), 3) & trail[0]
            patch |= pick_some(last_mines, _MOST_BROUGHT_IN - chance.below(3), chance)
        else:
            lately = trail[-1 - chance.below(min(len(trail), _MOST_ROUNDS_BACK))]
            patch = field.within(pick(last_safe, chance), 1 + chance.below(2)) & lately
            for latest in (last_safe, last_mines):
                patch |= pick_some(latest, chance.below(_MOST_BROUGHT_IN + 1), chance)
        changed = mines & ~patch | pick_some(patch, (mines & patch).bit_count(), chance)
        undecided = next(earlier for earlier in reversed(trail) if earlier & patch == patch)
        yield _ROUNDS_PER_TRY * field.round_steps
        if (yield from grade_remainder(field, changed, undecided, logic)) is logic:
            return changed
    return None


def _last_decided(trail: list[int], mask: int) -> int:
    """The few squares of the mask that are decided last."""
    enough = (
        earlier & mask for earlier in reversed(trail) if (earlier & mask).bit_count() >= _MOST_BROUGHT_IN
    )
    return next(enough, mask)
