"""Replays of recent and record games. They are the first thing to go when room is short."""

from ...rules.record import Record
from ..core.saving.checks import Document, encode
from ..core.saving.documents import parse_game, record_document
from ..core.saving.store import Store
from .ledger import read_ledger

PREFIX = "replay."
MOST_CHARACTERS = 250_000
_TOP_TEN, _NEWEST, _VERY_BEST = 1, 2, 3  # how much a replay is wanted


def replay_key(when: int, identity: str) -> str:
    """Keys sort by age."""
    return f"{PREFIX}{when:012}.{identity}"


def ending_time(key: str) -> int:
    return int(key.split(".")[1])


def parse_replay(document: Document) -> Record:
    record = Record.of(parse_game(document))
    if record.board is None:
        raise ValueError("a replay has a board")
    return record


def keep_replay(store: Store, key: str, record: Record) -> None:
    """Older replays make way for it, unless it would itself be the next to go."""
    stored = {each: store.text(each) or "" for each in store.keys(PREFIX)}
    texts = {key: encode(record_document(record))} | stored
    wanted = _fitting(store, texts, MOST_CHARACTERS)
    if key in wanted and key not in stored and not store.put(key, texts[key]):
        return
    for each in stored.keys() - wanted:
        store.put(each, None)


def add_replays(store: Store, replays: dict[str, Record]) -> None:
    """As many as fit beside those that are here."""
    stored = {key: store.text(key) or "" for key in store.keys(PREFIX)}
    texts = {key: encode(record_document(record)) for key, record in replays.items() if key not in stored}
    for key in _fitting(
        store, texts, MOST_CHARACTERS - sum(len(key) + len(text) for key, text in stored.items())
    ):
        store.put(key, texts[key], make_room=False)


def _fitting(store: Store, texts: dict[str, str], room: int) -> list[str]:
    keys = []
    for key in reversed(_least_wanted_first(store, list(texts))):
        if (length := len(key) + len(texts[key])) <= room:
            room -= length
            keys.append(key)
    return keys


def drop_a_replay(store: Store) -> bool:
    keys = store.keys(PREFIX)
    return bool(keys) and store.put(_least_wanted_first(store, keys)[0], None) and store.keys(PREFIX) != keys


def _least_wanted_first(store: Store, keys: list[str]) -> list[str]:
    """Among equals, the oldest."""
    worth = dict.fromkeys(sorted(keys)[-1:], _NEWEST)
    for times in read_ledger(store).ledger.best.values():
        for place, best in enumerate(times):
            key = replay_key(best.when, best.identity)
            worth[key] = max(worth.get(key, 0), _TOP_TEN if place else _VERY_BEST)
    return sorted(keys, key=lambda key: (worth.get(key, 0), key))
