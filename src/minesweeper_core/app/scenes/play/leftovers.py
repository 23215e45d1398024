"""What a start finds undone: results that a kill cut off, and games played before the app was there."""

from functools import partial
from typing import NamedTuple

from ...model.session import Session
from ...modes.registry import Modes
from ...saving.checks import DAMAGE, Document, decode, whole
from ...saving.documents import parse_session
from ...shell.shell import Shell
from .recording import record_result

_LARGEST_IN_JAVASCRIPT = 2**53


class _Arrival(NamedTuple):
    session: Session
    touched: int  # when it was last saved, in ms


def record_owed_results(shell: Shell, modes: Modes) -> None:
    games = shell.saves.games
    for key, summary, put_aside in games.everything():
        if summary.owes_result and (session := games.read(key)):
            keep = partial(games.remove, key) if put_aside else partial(games.save, session, 0)
            record_result(shell, modes.of(session.slot), session, keep)


def take_in_inbox(shell: Shell, modes: Modes) -> Session | None:
    """Each game goes to its slot, oldest first, so the older ones are put aside. Returns the one to show."""
    store, games, visit = shell.saves.store, shell.saves.games, shell.visit
    found = {key: each for key in store.keys(games.inbox) if (each := store.read(key, _parse))}
    for key, text in visit.inbox.items():
        try:
            found[key] = _parse(decode(text))
        except DAMAGE:
            continue
    shown = None
    for key in sorted(
        found, key=lambda key: (found[key].session.identity == visit.shown, found[key].touched)
    ):
        session = found[key].session
        # The starter knows nothing of help, which another tab may have given.
        if session.game.board:
            session.assisted |= shell.saves.is_helped(session.game.board)
        save = partial(games.save, session, 0)
        save()
        if session.game.over:
            record_result(shell, modes.of(session.slot), session, save)
        games.drop_oldest(session.slot)
        store.remove(key, partial(games.is_all_stored, session.slot))
        shown = session
    return shown


def _parse(document: Document) -> _Arrival:
    session = parse_session(document)
    session.unknown_fields.pop("touched", None)
    return _Arrival(session, whole(document.get("touched", 0), most=_LARGEST_IN_JAVASCRIPT))
