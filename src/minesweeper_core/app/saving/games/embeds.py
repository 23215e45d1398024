"""The games of all embeds together. Each embed's keys begin with `embed.` and its name."""

from contextlib import suppress

from ....rules.board import Board
from ...core.saving.checks import DAMAGE_ERRORS, decode, typed
from ...core.saving.game_document import parse_layout
from ...core.saving.games import CURRENT, EARLIER, EMBED, PREVIOUS, SavedGames
from ...core.saving.store import Store
from .inbox import INBOX

MOST_FINISHED_EMBEDS = 10


def is_finished(games: SavedGames) -> bool:
    """Whether all that an embed has stored is understood, and none of it is still wanted."""
    store, saved = games.store, games.everything()
    keys = [key for kind in (CURRENT, EARLIER, PREVIOUS, INBOX) for key in store.keys(games.prefix + kind)]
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
        if name.startswith((CURRENT, EARLIER, PREVIOUS, INBOX)):
            with suppress(*DAMAGE_ERRORS):
                document = decode(store.text(key) or "")
                picture, _, status = document["glimpse"]
                if document["ranked"] and status not in ("won", "lost") and (board := parse_layout(document)):
                    found.append((board, sum(map(typed(picture, str).count, "12345678"))))
    return found
