"""Everything in one file: writing it, and checking the whole of it before anything is restored."""

import re
from typing import NamedTuple

from ....messages import InputError, msg
from ....rules.record import Record
from ....stats.totals import Ledger, Result
from ....text.decoding import decode_text
from ...core.model.session import Session
from ...core.model.settings import is_understood
from ...core.model.slots import DEALT_MODES, UnknownNameError
from ...core.saving.checks import DAMAGE_ERRORS, Document, NewerVersionError, decode, encode, typed
from ...core.saving.game_document import parse_session, record_document
from ...core.saving.games import CURRENT, EARLIER, PREVIOUS, number_of
from ...core.saving.settings import read_settings, stored_settings
from ...core.saving.store import UNREADABLE, Store
from ..results import replays
from ..results.dailies import DailyAttempts, parse_attempts
from ..results.history import parse_results, results_document
from ..results.ledger import ledger_document, parse_ledger
from ..saves import Saves
from ..table import MERGED

KIND = "minesweeper-backup"
_FIELDS = {"version", "kind", "settings", "records", "history", "dailies", "games", "replays", "aside"}
_BOOKKEEPING = ("version", "chosen")


class Backup(NamedTuple):
    settings: Document
    ledger: Ledger
    history: list[Result]
    dailies: DailyAttempts
    sections: dict[str, Document]
    games: list[Session]
    replays: dict[str, Record]
    unreadable: dict[str, str]
    unknown: Document  # what a newer version put in, which is kept for that version


def write_backup(saves: Saves) -> bytes:
    store, results = saves.games.store, saves.results
    kept = {key: saves.replays.read(key) for key in saves.replays.all_keys()}
    settings = read_settings(store)._asdict() | stored_settings(store)
    sound = [section.key for section in MERGED if store.read(section.key, section.parse) is not None]
    attempts = results.attempts()
    document = {
        "kind": KIND,
        "settings": {name: value for name, value in settings.items() if name not in _BOOKKEEPING},
        "records": ledger_document(results.ledger()),
        "history": results_document(results.history()),
        "dailies": {"attempts": decode(store.text_with("dailies", {})).get("attempts", {}) | attempts},
        "lessons": {"done": {}},  # version 1.0 refuses a backup without this field
        **{key: decode(store.text_with(key, {})) for key in sound},
        "games": _games_in_progress(store, saves.games.prefix),
        "replays": {key: record_document(record) for key, record in kept.items() if record},
        "aside": {key: store.text(key) for key in store.keys(UNREADABLE)},
    }
    return encode(document).encode()


def _games_in_progress(store: Store, prefix: str) -> list[Document]:
    """Games in a mode that this version does not know go in as they are."""

    def parse(document: Document) -> Document | None:
        try:
            return document if parse_session(document).in_progress else None
        except UnknownNameError:
            return document

    earlier = sorted([*store.keys(prefix + PREVIOUS), *store.keys(prefix + EARLIER)], key=number_of)
    return [
        document for key in (*store.keys(prefix + CURRENT), *earlier) if (document := store.read(key, parse))
    ]


def looks_like_backup(data: bytes) -> bool:
    return KIND.encode() in data.replace(b"\0", b"")


def read_backup(data: bytes) -> Backup:
    if not looks_like_backup(data):
        raise InputError(msg("This file is not a Minesweeper backup. Nothing was changed."))
    try:
        document = decode(decode_text(data))
        if document["kind"] != KIND:
            raise ValueError("it is of another kind")
        return _parse(document)
    except NewerVersionError:
        raise InputError(
            msg("This backup comes from a newer version of the game. Nothing was changed.")
        ) from None
    except DAMAGE_ERRORS:
        raise InputError(msg("This backup is damaged or cut short. Nothing was changed.")) from None


def _parse(document: Document) -> Backup:
    sections = {each.key: typed(document[each.key], dict) for each in MERGED if each.key in document}
    for section in MERGED:
        if section.key in sections:
            section.parse(sections[section.key])
    settings, attempts = typed(document["settings"], dict), parse_attempts(document["dailies"])
    ledger, unknown_ledger = _split_ledger(parse_ledger(document["records"]))
    history = parse_results(document["history"])
    unknown_history = [result for result in history if result.category.mode not in DEALT_MODES]
    games, unknown_games = [], []
    for game in typed(document["games"], list):
        try:
            games.append(parse_session(typed(game, dict)))
        except UnknownNameError:
            unknown_games.append(game)
    unknown = {
        **{name: value for name, value in document.items() if name not in _FIELDS and name not in sections},
        "settings": {name: value for name, value in settings.items() if not is_understood(name, value)},
        "records": (unknown_ledger.tallies or unknown_ledger.best) and ledger_document(unknown_ledger),
        "history": unknown_history and results_document(unknown_history),
        "dailies": {key: row for key, row in document["dailies"]["attempts"].items() if key not in attempts},
        "games": unknown_games,
    }
    return Backup(
        settings,
        ledger,
        [result for result in history if result.category.mode in DEALT_MODES],
        attempts,
        sections,
        games,
        {
            _checked_key(key, r"replay\.[0-9]{12}\.\w+"): replays.parse_replay(replay)
            for key, replay in typed(document["replays"], dict).items()
        },
        {
            _checked_key(key, r"aside\..+"): typed(text, str)
            for key, text in typed(document["aside"], dict).items()
        },
        {name: value for name, value in unknown.items() if value},
    )


def _split_ledger(ledger: Ledger) -> tuple[Ledger, Ledger]:
    """The part in modes that this version knows, and the rest."""
    parts = {True: Ledger(), False: Ledger()}
    for category, tallies in ledger.tallies.items():
        parts[category.mode in DEALT_MODES].tallies[category] = tallies
    for category, times in ledger.best.items():
        parts[category.mode in DEALT_MODES].best[category] = times
    return parts[True], parts[False]


def _checked_key(key: str, pattern: str) -> str:
    if not re.fullmatch(pattern, key):
        raise ValueError(f"unexpected key {key}")
    return key
