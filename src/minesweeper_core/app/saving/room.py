"""What goes when room is short: the oldest replays, and only then the oldest games of the history."""

from typing import NamedTuple

from ...messages import msg
from ..core.model.host import DAY_SECONDS
from .results import history
from .results.replays import game_of
from .saves import Saves
from .told import ROOM_IS_SHORT, TOLD

# In characters. Browsers allow about 5 million, which the site's neighbours and a restore need part of.
ROOM = 3_500_000
_NEARLY_FULL = 0.9
_UNIX_EPOCH_DAY = 719_163
NEARLY_FULL = msg("Storage is nearly full, so the oldest replays will soon go. A backup keeps them.")


class KeptSince(NamedTuple):
    """The Unix time from which each list runs, or None where it has lost nothing."""

    games: int | None
    replays: int | None


def room_left(saves: Saves) -> int:
    return ROOM - saves.games.store.used()


def make_room(saves: Saves) -> bool:
    """Call it after a finished game. True the one time that the player is to be told NEARLY_FULL."""
    left = room_left(saves)
    if left > ROOM * (1 - _NEARLY_FULL):
        return False
    if ROOM_IS_SHORT not in saves.read(TOLD):
        saves.mark_told(ROOM_IS_SHORT, "")
        return True
    saves.replays.drop_ordinary(-left)
    while room_left(saves) < 0 and (until := history.drop_oldest_page(saves.games.store)):
        _drop_positions_before(saves, _UNIX_EPOCH_DAY + until // DAY_SECONDS)
    return False


def _drop_positions_before(saves: Saves, day: int) -> None:
    """The positions to practise go with the games that they came from."""
    from .learning.puzzles import REPEATS

    kept = [each for each in saves.read(REPEATS) if each.added >= day]
    saves.replace(REPEATS, REPEATS.add({}, kept))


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
