"""Opens a visit's first game, after finishing whatever earlier visits left undone."""

from collections.abc import Mapping
from functools import partial

from ...core.model.session import Session
from ...core.model.slots import DAILY
from ...core.play import Play
from ...core.saving.checks import Document, whole
from ...core.saving.documents import parse_session
from ...core.saving.games import SavedGames
from ...modes.daily.days import slot_at_start
from ...modes.mode import Mode
from ...saving.embeds import INBOX
from ...shell.shell import Shell
from .recording import record_owed_results

_LARGEST_IN_JAVASCRIPT = 2**53


def open_first_game(shell: Shell, play: Play, modes: Mapping[str, Mode]) -> None:
    games, hand_over = shell.saves.games, shell.visit.hand_over
    shell.saves.complete()
    last_in_inbox = take_in_inbox(shell, games)
    if hand_over:
        play.store_handed_over(hand_over)
    # With its own view of the store, so that it leaves alone what `games` knows of the game in play.
    record_owed_results(shell, modes, SavedGames(games.store, shell.address.embed))
    if hand_over:
        play.take_over(hand_over)
        return
    slot = play.current.slot_asked_for(shell.address)
    if last_in_inbox and not (shell.address.mode or shell.address.size):
        slot = last_in_inbox.slot
    play.current.open(slot_at_start(shell, slot) if slot.mode == DAILY else slot)
    play.restore_flagging()


def take_in_inbox(shell: Shell, games: SavedGames) -> Session | None:
    """Version 1.1's starter kept its games apart. Each goes to its slot, and the last played is returned."""
    store, session = games.store, None
    found = [(each, key) for key in store.keys(games.prefix + INBOX) if (each := store.read(key, _parse))]
    for (_, session), key in sorted(found, key=lambda pair: pair[0][0]):
        if session.game.board:
            session.assisted |= shell.saves.is_helped(session.game.board)
        games.save(session, 0)
        store.remove(key, partial(games.is_all_stored, session.slot))
    return session


def _parse(document: Document) -> tuple[int, Session]:
    """When it was last saved, and the game."""
    session = parse_session(document)
    session.unknown_fields.pop("touched", None)
    return whole(document.get("touched", 0), most=_LARGEST_IN_JAVASCRIPT), session
