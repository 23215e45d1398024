"""Replays of finished games. They are the first thing to go when room is short."""

from ...rules.record import Record
from ..engine.documents import Document, encode, typed
from ..engine.game_document import parse_game, record_document
from ..engine.store import Store
from .ledger import read_ledger

PREFIX = "replay."
SUMMED_UP = "summed"
_RECENT = 20
_TOP_TEN, _NEWEST, _VERY_BEST = 1, 2, 3  # how much a replay is wanted


def replay_key(when: int, identity: str) -> str:
    """The storage key of a game's replay. The keys sort by age."""
    return f"{PREFIX}{when:012}.{identity}"


def ending_time(key: str) -> int:
    return int(key.split(".")[1])


def parse_replay(document: Document) -> Record:
    record = Record.of(parse_game(document))
    if record.board is None:
        raise ValueError("a replay has a board")
    return record


def game_of(key: str) -> str:
    return key.rpartition(".")[2]


def _parse_summed_up(document: Document) -> set[str]:
    return set(typed(document["games"], str).split())


class Replays:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all_keys(self) -> list[str]:
        return self._store.keys(PREFIX)

    def __contains__(self, key: str) -> bool:
        return self._store.text(key) is not None

    def read(self, key: str) -> Record | None:
        return self._store.read(key, parse_replay)

    def of_game(self, identity: str) -> Record | None:
        return next((self.read(key) for key in self.all_keys() if game_of(key) == identity), None)

    def keep(self, key: str, record: Record) -> None:
        if key not in self:
            self._store.put(key, encode(record_document(record)))

    def add(self, replays: dict[str, Record], room: int) -> int:
        """Store what fits into `room` characters, without removing any. Returns how many were left out."""
        left_out = 0
        for key in reversed(self._least_wanted_first([key for key in replays if key not in self])):
            text = encode(record_document(replays[key]))
            if len(key + text) <= room and self._store.put(key, text, make_room=False):
                room -= len(key + text)
            else:
                left_out += 1
        return left_out

    def drop_ordinary(self, characters: int) -> None:
        """Free this much room from the oldest replays, as far as they are neither recent nor of a record."""
        keys = self.all_keys()
        spared = {*keys[-_RECENT:], *self._worth(keys)}
        for key in keys:
            if characters > 0 and key not in spared:
                characters -= len(key) + len(self._store.text(key) or "")
                self._store.put(key, None)

    def drop_one(self) -> bool:
        keys = self.all_keys()
        return (
            bool(keys)
            and self._store.put(self._least_wanted_first(keys)[0], None)
            and self.all_keys() != keys
        )

    def to_sum_up(self) -> list[str]:
        """The keys of those that the coach has not studied yet, newest first."""
        done = self._store.read(SUMMED_UP, _parse_summed_up) or ()
        return [key for key in reversed(self.all_keys()) if game_of(key) not in done]

    def mark_summed_up(self, keys: list[str]) -> None:
        """Games whose replays have gone are forgotten, so the list cannot grow without end."""
        games, stored = set(map(game_of, keys)), set(map(game_of, self.all_keys()))

        def change(document: Document) -> Document:
            return {"games": " ".join(sorted({*document.get("games", "").split(), *games} & stored))}

        self._store.update(SUMMED_UP, _parse_summed_up, change)

    def _least_wanted_first(self, keys: list[str]) -> list[str]:
        """Sort replays in the order of removal: ordinary games before records, and old before new."""
        worth = self._worth(keys)
        return sorted(keys, key=lambda key: (worth.get(key, 0), key))

    def _worth(self, keys: list[str]) -> dict[str, int]:
        worth = dict.fromkeys(sorted(keys)[-1:], _NEWEST)
        for times in read_ledger(self._store).ledger.best.values():
            for rank, best in enumerate(times):
                key = replay_key(best.when, best.identity)
                worth[key] = max(worth.get(key, 0), _TOP_TEN if rank else _VERY_BEST)
        return worth
