"""Replays of recent and record games. They are the first thing to go when room is short."""

from ...rules.record import Record
from .checks import Document
from .games import parse_game, record_document
from .records import read_records
from .store import Store, encode

PREFIX = "replay."
MOST_CHARACTERS = 250_000


def replay_key(when: int, identity: str) -> str:
    """Keys sort by age."""
    return f"{PREFIX}{when:012}.{identity}"


def parse_replay(document: Document) -> Record:
    record = Record.of(parse_game(document))
    if record.board is None:
        raise ValueError("a replay has a board")
    return record


def keep_replays(store: Store, replays: dict[str, Record]) -> None:
    """Add replays by key, within the bound. One that would be the next to go is not written at all."""
    texts = {key: encode(record_document(record)) for key, record in replays.items()}
    stored = {key: store.text(key) or "" for key in store.keys(PREFIX)}
    room, keep = MOST_CHARACTERS, []
    for key in reversed(_least_wanted_first(store, [*stored.keys() | texts.keys()])):
        length = len(key) + len(stored.get(key) or texts.get(key, ""))
        if length <= room:
            room -= length
            keep.append(key)
    for key in stored.keys() - keep:
        store.remove(key)
    for key in keep:
        if key not in stored:
            store.write_text(key, texts[key])


def drop_a_replay(store: Store) -> bool:
    keys = store.keys(PREFIX)
    if keys:
        store.remove(_least_wanted_first(store, keys)[0])
    return bool(keys)


def _least_wanted_first(store: Store, keys: list[str]) -> list[str]:
    """By age, but after the others come the ten best, then the newest game, then the very best."""
    worth = dict.fromkeys(sorted(keys)[-1:], 2)
    for times in read_records(store).ledger.best.values():
        for place, best in enumerate(times):
            key = replay_key(best.when, best.identity)
            worth[key] = max(worth.get(key, 0), 1 if place else 3)
    return sorted(keys, key=lambda key: (worth.get(key, 0), key))
