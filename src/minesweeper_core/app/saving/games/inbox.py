"""Version 1.1's starter kept its games under keys of their own. This moves them to their slots."""

from functools import partial

from ...core.model.session import Session
from ...core.saving.checks import Document, whole
from ...core.saving.game_document import parse_session
from ...core.saving.games import SavedGames
from ...core.saving.helped import is_helped

INBOX = "inbox."
_LARGEST_IN_JAVASCRIPT = 2**53


def migrate_inbox(games: SavedGames) -> Session | None:
    """Returns the game that was played last."""
    store, session = games.store, None
    keys = store.keys(games.prefix + INBOX)
    found = [(each, key) for key in keys if (each := store.read(key, _parse_inbox_game))]
    for (_, session), key in sorted(found, key=lambda pair: pair[0][0]):
        if session.game.board:
            session.assisted |= is_helped(store, session.game.board)
        games.save(session, 0)
        store.remove(key, partial(games.is_all_stored, session.slot))
    return session


def _parse_inbox_game(document: Document) -> tuple[int, Session]:
    """The time of the game's last save, and the game."""
    session = parse_session(document)
    session.unknown_fields.pop("touched", None)
    return whole(document.get("touched", 0), most=_LARGEST_IN_JAVASCRIPT), session
