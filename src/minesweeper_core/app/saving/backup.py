"""Everything in one file. Restoring checks the whole file first, then merges it with what is here."""

import json
import re
from typing import NamedTuple

from ...messages import InputError, msg
from ...rules.record import Record
from ...rules.text import decode_text
from ...stats.totals import Ledger, Result
from ..session import Session
from . import replays
from .checks import DAMAGE, typed
from .dailies import Attempts, merge_attempts, parse_attempts, read_attempts
from .games import parse_session, record_document, session_document
from .history import merge_into_history, parse_results, read_history, results_document
from .progress import Progress, merge_progress, parse_progress, read_progress
from .records import ledger_document, parse_ledger, read_records, write_records
from .settings import Settings, change_settings, parse_settings, read_settings
from .shelf import GAME, PREVIOUS, Shelf
from .store import ASIDE, NewerVersionError, Store, current, encode

KIND = "minesweeper-backup"


class Backup(NamedTuple):
    settings: Settings
    ledger: Ledger
    history: list[Result]
    dailies: Attempts
    lessons: Progress
    games: list[Session]
    replays: dict[str, Record]
    aside: dict[str, str]


class Restored(NamedTuple):
    results: int  # finished games that were new here
    crowded_out: int  # games in progress whose slot was taken


def write_backup(store: Store) -> bytes:
    shelf = Shelf(store)
    kept = {key: store.read(key, replays.parse_replay) for key in store.keys(replays.PREFIX)}
    sessions = [*shelf.sessions(GAME), *shelf.sessions(PREVIOUS)]
    document = {
        "kind": KIND,
        "settings": read_settings(store)._asdict(),
        "records": ledger_document(read_records(store).ledger),
        "history": results_document(read_history(store)),
        "dailies": {"attempts": read_attempts(store)},
        "lessons": {"done": read_progress(store)},
        "games": [session_document(session, 0) for session in sessions if session.in_progress],
        "replays": {key: record_document(record) for key, record in kept.items() if record},
        "aside": {key: store.text(key) for key in store.keys(ASIDE)},
    }
    return encode(document).encode()


def looks_like_backup(data: bytes) -> bool:
    return data[:64].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"{")


def read_backup(data: bytes) -> Backup:
    try:
        value = json.loads(decode_text(data))
        if typed(value, dict).get("kind") != KIND:
            raise InputError(msg("This file is not a Minesweeper backup. Nothing was changed."))
        document = current(value)
        return Backup(
            parse_settings(typed(document["settings"], dict)),
            parse_ledger(document["records"]),
            parse_results(document["history"]),
            parse_attempts(document["dailies"]),
            parse_progress(document["lessons"]),
            [parse_session(game) for game in typed(document["games"], list)],
            {
                _named(key, r"replay\.[0-9]{12}\.\w+"): replays.parse_replay(replay)
                for key, replay in typed(document["replays"], dict).items()
            },
            {
                _named(key, r"aside\..+"): typed(text, str)
                for key, text in typed(document["aside"], dict).items()
            },
        )
    except NewerVersionError:
        raise InputError(
            msg("This backup comes from a newer version of the game. Nothing was changed.")
        ) from None
    except DAMAGE as error:
        if isinstance(error, InputError) and KIND.encode() not in data:
            raise
        raise InputError(msg("This backup is damaged or cut short. Nothing was changed.")) from None


def restore(store: Store, backup: Backup) -> Restored:
    ours, defaults = read_settings(store)._asdict(), Settings._field_defaults
    change_settings(
        store,
        {name: value for name, value in backup.settings._asdict().items() if ours[name] == defaults[name]},
    )
    records = read_records(store)
    records.ledger.merge(backup.ledger)
    write_records(store, records)
    added = merge_into_history(store, backup.history)
    merge_attempts(store, backup.dailies)
    merge_progress(store, backup.lessons)
    finished = {result.identity for result in read_history(store)}
    wanted = [game for game in backup.games if game.counted or game.identity not in finished]
    crowded_out = sum(not _shelve(Shelf(store), session) for session in wanted)
    for key, text in backup.aside.items():
        if store.text(key) is None:
            store.write_text(key, text)
    replays.keep_replays(store, backup.replays)
    return Restored(added, crowded_out)


def _shelve(shelf: Shelf, session: Session) -> bool:
    """Put a game in its slot, or else where it can be taken back. It displaces none in progress."""
    places = {kind: shelf.load(session.slot, kind) for kind in (GAME, PREVIOUS)}
    for kind, held in places.items():
        if held and held.identity == session.identity:
            if held.in_progress and len(session.game.moves) > len(held.game.moves):
                shelf.save(session, 0, kind)
            return True
    for kind, held in places.items():
        if not (held and held.in_progress):
            shelf.save(session, 0, kind)
            return True
    return False


def _named(key: str, pattern: str) -> str:
    if not re.fullmatch(pattern, key):
        raise ValueError(f"unexpected key {key}")
    return key
