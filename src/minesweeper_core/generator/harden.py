"""Makes a board that is too easy need the logic asked for, where drawing would almost never find one.

It shuffles a patch that is decided late, so that each try replays only the end of the game.
"""

from .chance import Chance
from .effort import Effort
from .field import Field
from .grades import Grade, clearing
from .scatter import pick, pick_some
from .shortcut import deducing

_TRIES = 200
_MOST_BROUGHT_IN = 5
_ROUNDS_PER_TRY = 40


def hardening(field: Field, mines: int, start: int, chance: Chance, logic: Grade) -> Effort[int | None]:
    """A change of `mines` whose end needs `logic`. Simpler logic must clear `mines` from the mask `start`."""
    trail: list[int] = []
    pairs = logic is Grade.FIENDISH
    trail.append((yield from deducing(field, mines, field.everything ^ start, pairs=pairs, trail=trail)))
    # The opening is decided in the first round, and must stay free of mines.
    del trail[0]
    safe = trail[0] & ~mines
    last_safe, last_mines = _latest(trail, safe), _latest(trail, mines)
    for _ in range(_TRIES):
        # With very few mines only a corner can hide enough from the numbers.
        centres = field.corners if mines.bit_count() <= _MOST_BROUGHT_IN or not last_safe else last_safe
        patch = field.dilate(pick(centres, chance))
        if chance.below(2):
            patch = field.dilate(patch)
        patch &= trail[0]
        for latest in (last_safe, last_mines):
            patch |= pick_some(latest, chance.below(_MOST_BROUGHT_IN + 1), chance)
        changed = mines & ~patch | pick_some(patch, (mines & patch).bit_count(), chance)
        undecided = next(earlier for earlier in reversed(trail) if earlier & patch == patch)
        yield _ROUNDS_PER_TRY * field.round_steps
        if (yield from clearing(field, changed, undecided, logic)) is logic:
            return changed
    return None


def _latest(trail: list[int], mask: int) -> int:
    """The few squares of the mask that are decided last."""
    enough = (
        earlier & mask for earlier in reversed(trail) if (earlier & mask).bit_count() >= _MOST_BROUGHT_IN
    )
    return next(enough, mask)
