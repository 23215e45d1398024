"""Reads and writes documents so that nothing is lost, whatever state the storage is in."""

import json
from collections.abc import Callable
from typing import TypeVar

from ...messages import Message, msg
from ..host import Storage
from .checks import DAMAGE, Document, typed, whole

T = TypeVar("T")

VERSION = 1
ASIDE = "aside."


class NewerVersionError(ValueError):
    pass


def decode(text: str) -> Document:
    return current(json.loads(text))


def current(value: object) -> Document:
    """The document in today's format. When the format changes, its migrations belong here."""
    document = typed(value, dict)
    if whole(document["version"], least=1) > VERSION:
        raise NewerVersionError
    return document


def encode(document: Document) -> str:
    return json.dumps({"version": VERSION, **document}, separators=(",", ":"))


class Store:
    """Whatever cannot be stored is held in memory, so the game plays on."""

    def __init__(
        self, storage: Storage | None, tell: Callable[[Message], None], make_room: Callable[["Store"], bool]
    ) -> None:
        self._storage = storage
        self._tell = tell
        self._make_room = make_room
        self._unstored: dict[str, str] = {}
        self._untouchable: set[str] = set()  # unreadable, and there was no room to set them aside
        self._told_full = False
        if storage is None:
            tell(msg("This browser blocks storage, so nothing will be remembered. You can still play."))

    @property
    def survives_reload(self) -> bool:
        return self._storage is not None and not self._unstored

    def text(self, key: str) -> str | None:
        if key in self._unstored or key in self._untouchable or self._storage is None:
            return self._unstored.get(key)
        return self._storage.get(key)

    def keys(self, prefix: str) -> list[str]:
        stored = self._storage.keys() if self._storage else []
        return sorted({key for key in (*stored, *self._unstored) if key.startswith(prefix)})

    def read(self, key: str, parse: Callable[[Document], T]) -> T | None:
        text = self.text(key)
        if text is None:
            return None
        try:
            return parse(decode(text))
        except NewerVersionError:
            self._tell(
                msg("Some saved data comes from a newer version of the game. It was set aside, not erased.")
            )
        except DAMAGE:
            self._tell(msg("Some saved data was damaged. It was set aside, and the rest is safe."))
        self._set_aside(key, text)
        return None

    def write(self, key: str, document: Document) -> None:
        self.write_text(key, encode(document))

    def write_text(self, key: str, text: str) -> None:
        if self._put(key, text):
            self._unstored.pop(key, None)
            self._catch_up()
            return
        self._unstored[key] = text
        if self._storage and not self._told_full:
            self._told_full = True
            self._tell(msg("The browser’s storage is full, so new moves and results may not be remembered."))

    def remove(self, key: str) -> None:
        self._unstored.pop(key, None)
        if self._storage and key not in self._untouchable:
            self._storage.remove(key)

    def _put(self, key: str, text: str) -> bool:
        if self._storage is None or key in self._untouchable:
            return False
        while not self._storage.set(key, text):
            if not self._make_room(self):
                return False
        return True

    def _catch_up(self) -> None:
        """There may be room again for what had to wait in memory."""
        for key, text in list(self._unstored.items()):
            if self._storage and key not in self._untouchable and self._storage.set(key, text):
                del self._unstored[key]

    def _set_aside(self, key: str, text: str) -> None:
        # Removing first frees the room that the copy needs.
        self.remove(key)
        if self._storage is None:
            return
        number = 1
        while self._storage.get(f"{ASIDE}{number}.{key}") not in (None, text):
            number += 1
        if not self._storage.set(f"{ASIDE}{number}.{key}", text):
            self._storage.set(key, text)
            self._untouchable.add(key)
