"""What a start must know of puzzles and summaries, without loading the coach."""

from collections.abc import Iterable

from ..core.saving.checks import Document, typed
from ..core.saving.store import Store
from . import replays

PUZZLE_ON_SHOW = "puzzle"  # stored for as long as the player is in the puzzles
SUMMED_UP = "summed"


def _parse_summed_up(document: Document) -> set[str]:
    return set(typed(document["games"], str).split())


def game_of(replay_key: str) -> str:
    return replay_key.rpartition(".")[2]


def replays_to_sum_up(store: Store) -> list[str]:
    """Their keys, newest first."""
    done = store.read(SUMMED_UP, _parse_summed_up) or ()
    return [key for key in reversed(store.keys(replays.PREFIX)) if game_of(key) not in done]


def mark_summed_up(store: Store, keys: Iterable[str]) -> None:
    """Games whose replays have gone are forgotten, so the replays' bound is this one's too."""
    games, stored = set(map(game_of, keys)), set(map(game_of, store.keys(replays.PREFIX)))

    def change(document: Document) -> Document:
        return {"games": " ".join(sorted({*document.get("games", "").split(), *games} & stored))}

    store.update(SUMMED_UP, _parse_summed_up, change)
