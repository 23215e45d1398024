"""What embeds store. Each one's keys begin with `embed.` and its name."""

from contextlib import suppress

from ...rules.board import Board
from ..engine import helped
from ..engine.documents import DAMAGE_ERRORS, decode, typed
from ..engine.game_document import parse_layout
from ..engine.games import EARLIER, EMBED, IN_SLOT, SavedGames
from ..engine.host import Storage
from ..engine.store import Store

MOST_FINISHED_EMBEDS = 10


def is_finished(games: SavedGames) -> bool:
    """Whether all that an embed has stored is understood, and none of it is still wanted."""
    store, saved = games.store, games.everything()
    keys = [key for kind in (IN_SLOT, EARLIER) for key in store.keys(games.prefix + kind)]
    return len(saved) == len(keys) and not any(
        each.listing.in_progress or each.listing.is_unrecorded for each in saved
    )


def forget_oldest(finished: list[SavedGames]) -> None:
    def last_ending(games: SavedGames) -> int:
        return max((saved.listing.ended_at for saved in games.everything()), default=0)

    for games in sorted(finished, key=last_ending)[:-MOST_FINISHED_EMBEDS]:
        # Its own page may be open, and have made a move meanwhile.
        for key in games.store.keys(games.prefix) if is_finished(games) else ():
            games.remove(key)


def embed_names(store: Store) -> list[str]:
    return sorted({key.split(".")[1] for key in store.keys(EMBED)})


def unfinished_layouts(store: Store) -> list[tuple[Board, int]]:
    """The board of every game that could still set a best time, with how many numbers it shows.

    What it cannot read is left to the embed that owns it.
    """
    found = []
    for key in store.keys(""):
        name = key.split(".", 2)[-1] if key.startswith(EMBED) else key
        if name.startswith((IN_SLOT, EARLIER)):
            with suppress(*DAMAGE_ERRORS):
                document = decode(store.text(key) or "")
                picture, _, status = document["glimpse"]
                if document["ranked"] and status not in ("won", "lost") and (board := parse_layout(document)):
                    found.append((board, sum(map(typed(picture, str).count, "12345678"))))
    return found


PREVIEW = "preview"  # its name as an embed


class PreviewStorage:
    """The storage of the Embed dialog's preview, where trying a game must not touch the player's records.

    It reads the real storage, but keeps writes in memory, except its own games and the helped boards.
    """

    def __init__(self, real: Storage) -> None:
        self._real = real
        self._changed: dict[str, str | None] = {}

    @staticmethod
    def _is_kept(key: str) -> bool:
        return key == helped.KEY or key.startswith(f"embed.{PREVIEW}.")

    def get(self, key: str) -> str | None:
        return self._changed[key] if key in self._changed else self._real.get(key)

    def set(self, key: str, text: str) -> bool:
        if self._is_kept(key):
            return self._real.set(key, text)
        self._changed[key] = text
        return True

    def remove(self, key: str) -> None:
        if self._is_kept(key):
            self._real.remove(key)
        else:
            self._changed[key] = None

    def keys(self, prefix: str) -> list[str]:
        keys = {*self._real.keys(prefix), *(key for key in self._changed if key.startswith(prefix))}
        return [key for key in keys if self._changed.get(key, "") is not None]

    def used(self) -> int:
        return self._real.used()
