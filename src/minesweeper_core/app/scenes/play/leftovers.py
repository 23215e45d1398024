"""What a start finds undone: results that a kill cut off, and games played before the app was there."""

from functools import partial

from ...model.session import Session
from ...modes.registry import Modes
from ...saving.checks import DAMAGE, Document, decode, whole
from ...saving.documents import parse_session
from ...shell.shell import Shell
from .recording import record_result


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
    for key, (_, session) in sorted(
        found.items(), key=lambda pair: (pair[1][1].identity == visit.shown, pair[1][0])
    ):
        save = partial(games.save, session, 0)
        save()
        if session.game.over:
            record_result(shell, modes.of(session.slot), session, save)
        games.drop_oldest(session.slot)
        store.remove(key, partial(games.is_all_stored, session.slot))
        shown = session
    return shown


def _parse(document: Document) -> tuple[int, Session]:
    session = parse_session(document)
    session.unknown_fields.pop("touched", None)
    return whole(document.get("touched", 0), most=2**53), session
