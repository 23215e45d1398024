"""The Python end of web/page/bridge.js and host.js, for either interpreter."""

import json
from collections.abc import Iterable
from typing import Any

from . import events
from .effects import Answer, Effect
from .host import Visit


class PageHost:
    def __init__(self, host: Any) -> None:
        self._host = host
        self._now, self._today = host.monotonic_ms, host.today

    def monotonic_ms(self) -> float:
        return float(self._now())

    def unix_time(self) -> int:
        return int(self._host.unixTime())

    def today(self) -> str:
        return str(self._today())

    def local_time(self, unix_time: int) -> str:
        return str(self._host.localTime(float(unix_time)))

    def seed(self) -> int:
        return int(self._host.seed(), 16)

    def catalogue(self, language: str) -> bytes | None:
        """Always None: the starter takes its few translations from the page."""
        return None


class PageStorage:
    """localStorage, as web/page/storage.js offers it."""

    def __init__(self, storage: Any) -> None:
        self._storage = storage

    def get(self, key: str) -> str | None:
        text = self._storage.read(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> bool:
        return bool(self._storage.write(key, text))

    def remove(self, key: str) -> None:
        self._storage.erase(key)

    def keys(self, prefix: str) -> list[str]:
        return list(json.loads(self._storage.names(prefix)))

    def used(self) -> int:
        return int(self._storage.used())


def read_visit(text: str) -> Visit:
    return Visit(**json.loads(text))


def read_event(text: str) -> events.Event:
    """Parse an event from JSON: a list of its class's name and then its fields."""
    kind, *fields = json.loads(text)
    event: events.Event = getattr(events, kind)(*fields)
    return event


def answer_text(answer: Answer, effects: Iterable[Effect]) -> str:
    """`effects` are those of its effects that JavaScript performs."""
    named = [[type(effect).__name__, *effect] for effect in effects]
    return json.dumps([answer.changes, named, answer.wake_at, answer.consumed])
