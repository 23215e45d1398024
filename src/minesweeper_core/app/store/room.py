"""What goes when room is short: the oldest replays, and only then the oldest games of the history."""

from collections.abc import Callable
from typing import NamedTuple

from ...messages import msg
from . import history
from .replays import game_of
from .saves import TOLD, Saves

# In characters. Browsers allow about 5 million, which the site's neighbours and a restore need part of.
ROOM = 3_500_000
_NEARLY_FULL = 0.9
_TOLD_AS = "room-is-short"
NEARLY_FULL = msg("Storage is nearly full, so the oldest replays will soon go. A backup keeps them.")


class KeptSince(NamedTuple):
    """The Unix time from which each list runs, or None where it has lost nothing."""

    games: int | None
    replays: int | None


def room_left(saves: Saves) -> int:
    return ROOM - saves.games.store.used()


def make_room(saves: Saves, dropped: Callable[[int], None]) -> bool:
    """Call it after a finished game. True the one time that the player is to be told NEARLY_FULL.

    `dropped` hears up to which Unix time the history has lost its games.
    """
    left = room_left(saves)
    if left > ROOM * (1 - _NEARLY_FULL):
        return False
    if _TOLD_AS not in saves.read(TOLD):
        saves.mark_told(_TOLD_AS, "")
        return True
    saves.replays.drop_ordinary(-left)
    while room_left(saves) < 0 and (until := history.drop_oldest_page(saves.games.store)):
        dropped(until)
    return False


def kept_since(saves: Saves) -> KeptSince:
    """It is worked out from what is stored, so it also tells what an earlier version has dropped."""
    games, ledger = saves.results.history(), saves.results.ledger()
    counted = sum(ledger.total(category).games for category in ledger.tallies)
    watchable = set(map(game_of, saves.replays.all_keys()))
    lacking = [at for at, game in enumerate(games) if game.identity not in watchable]
    return KeptSince(
        games[0].when if games and counted > len(games) else None,
        games[min(lacking[-1] + 1, len(games) - 1)].when if lacking else None,
    )
