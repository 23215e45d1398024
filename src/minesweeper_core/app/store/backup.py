"""Everything in one file or one text: writing it, and checking all of it before anything is restored."""

import re
import zlib
from binascii import a2b_base64, b2a_base64
from typing import Any, NamedTuple

from ...formats.limits import MAX_FILE_BYTES, MAX_FILE_MEGABYTES
from ...messages import InputError, msg
from ...rules.record import Record
from ...rules.text.decoding import decode_text
from ...stats.totals import Ledger, Result
from ..engine import helped
from ..engine.documents import DAMAGE_ERRORS, Document, NewerVersionError, decode, encode, typed
from ..engine.game_document import parse_session, record_document
from ..engine.games import EARLIER, IN_SLOT, number_of
from ..engine.session import Session
from ..engine.settings import is_understood, read_settings, stored_settings
from ..engine.slots import DEALT_MODES, UnknownNameError
from ..engine.store import UNREADABLE, Store
from . import replays
from .dailies import EARNED_ELSEWHERE, DailyAttempts, parse_attempts
from .document_type import DocumentType
from .extra_records import EXTRA_RECORDS
from .history import parse_results, results_document
from .ledger import ledger_document, parse_ledger
from .migrations import upgrade_backup
from .saves import TOLD, Saves
from .summaries import SUMMARIES

KIND = "minesweeper-backup"
_FIELDS = {"version", "kind", "settings", "records", "history", "dailies", "games", "replays", "aside"}
_BOOKKEEPING = ("version", "chosen")
# The documents that a backup holds as they are, beside those of the features.
DOCUMENTS: list[DocumentType[Any]] = [
    # A backup's layouts count as the oldest, so that they are dropped first when there are too many.
    DocumentType(
        helped.KEY,
        lambda document: helped.parse_helped(document).split(),
        list,
        lambda document, layouts: helped.with_layouts(document, layouts, older=True),
    ),
    *(SUMMARIES, EXTRA_RECORDS, EARNED_ELSEWHERE, TOLD),
]


class Backup(NamedTuple):
    settings: Document
    ledger: Ledger
    history: list[Result]
    dailies: DailyAttempts
    sections: list[tuple[DocumentType[Any], Any]]  # each with its parsed value
    games: list[Session]
    replays: dict[str, Record]
    unreadable: dict[str, str]
    unknown: Document  # what a newer version put in, which is kept for that version


def write_backup(saves: Saves, documents: list[DocumentType[Any]]) -> bytes:
    store, results = saves.games.store, saves.results
    kept = {key: saves.replays.read(key) for key in saves.replays.all_keys()}
    settings = read_settings(store)._asdict() | stored_settings(store)
    sound = [section.key for section in documents if store.read(section.key, section.parse) is not None]
    attempts = results.attempts()
    document = {
        "kind": KIND,
        "settings": {name: value for name, value in settings.items() if name not in _BOOKKEEPING},
        "records": ledger_document(results.ledger()),
        "history": results_document(results.history()),
        "dailies": {"attempts": decode(store.text_with("dailies", {})).get("attempts", {}) | attempts},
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

    earlier = sorted(store.keys(prefix + EARLIER), key=number_of)
    return [
        document for key in (*store.keys(prefix + IN_SLOT), *earlier) if (document := store.read(key, parse))
    ]


def looks_like_backup(data: bytes) -> bool:
    return KIND.encode() in data.replace(b"\0", b"")


def read_backup(data: bytes, documents: list[DocumentType[Any]]) -> Backup:
    if not looks_like_backup(data):
        raise InputError(msg("This file is not a Minesweeper backup. Nothing was changed."))
    try:
        document = decode(decode_text(data))
        if document["kind"] != KIND:
            raise ValueError("it is of another kind")
        return _parse(document, {each.key: each for each in documents})
    except NewerVersionError:
        raise InputError(
            msg("This backup comes from a newer version of the game. Nothing was changed.")
        ) from None
    except DAMAGE_ERRORS:
        raise InputError(msg("This backup is damaged or cut short. Nothing was changed.")) from None


def _parse(document: Document, types: dict[str, DocumentType[Any]]) -> Backup:
    found = upgrade_backup(document) + [(key, document[key]) for key in types if key in document]
    sections = [(types[key], types[key].parse(typed(each, dict))) for key, each in found if key in types]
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
        **{name: value for name, value in document.items() if name not in _FIELDS and name not in types},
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


# A progress text is a header, and then the backup compressed by zlib and written in base 64.
VERSION = 1
LONGEST_MESSAGE = 60_000  # characters that chat apps take
_HEADER = r"(?i)minesweeper-progress-([0-9]{1,9}):"


def pack(backup: bytes) -> str:
    return f"minesweeper-progress-{VERSION}:{b2a_base64(zlib.compress(backup, 9), newline=False).decode()}"


def _unwrapped(text: str) -> str:
    """Mail and chats break a long line anywhere, and a reply puts ">" before each piece."""
    return re.sub(r"[\s>\u00ad\u200b]+", "", text)


def looks_like_progress(text: str) -> bool:
    return bool(re.search(_HEADER, _unwrapped(text)))


def unpack(text: str) -> bytes:
    """The backup in a text. Words around it, and line breaks and quoting marks within it, do no harm."""
    _, version, body = re.split(_HEADER, _unwrapped(text), maxsplit=1)
    if int(version) > VERSION:
        raise InputError(msg("This backup comes from a newer version of the game. Nothing was changed."))
    digits, unpacker = re.sub("[^0-9A-Za-z+/]", "", body), zlib.decompressobj()
    try:
        backup = unpacker.decompress(a2b_base64(digits + "A" * (-len(digits) % 4)), MAX_FILE_BYTES + 1)
    except zlib.error:
        backup = b""
    if len(backup) > MAX_FILE_BYTES:
        raise InputError(
            msg(
                "This text unpacks to more than the limit of {most} MB. Nothing was changed.",
                most=MAX_FILE_MEGABYTES,
            )
        )
    if not unpacker.eof:
        raise InputError(msg("This text is damaged or cut short. Copy all of it again. Nothing was changed."))
    return backup
