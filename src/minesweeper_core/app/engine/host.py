"""What the app needs from the world outside, and a stopwatch that is told its time.

The browser is one host, and the tests have another.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

DAY_SECONDS = 86_400


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> bool:
        """False when there is no room."""

    def remove(self, key: str) -> None: ...

    def keys(self, prefix: str) -> list[str]: ...

    def used(self) -> int:
        """The characters in all of the game's keys and texts."""


class Host(Protocol):
    def monotonic_ms(self) -> float:
        """Milliseconds on a clock that changing the system's time does not move."""

    def unix_time(self) -> int: ...

    def today(self) -> str:
        """The local date, as YYYY-MM-DD."""

    def local_time(self, unix_time: int) -> str:
        """As YYYY-MM-DD HH:MM:SS."""

    def seed(self) -> int:
        """64 unpredictable bits."""

    def catalogue(self, language: str) -> bytes | None:
        """A compiled gettext catalogue, or None while it is still on its way."""


def day_number(host: Host) -> int:
    from datetime import date  # here, so that a game starts without it

    return date.fromisoformat(host.today()).toordinal()


def seconds_until_midnight(host: Host) -> int:
    hours, minutes, seconds = map(int, host.local_time(host.unix_time())[11:].split(":"))
    return DAY_SECONDS - 3600 * hours - 60 * minutes - seconds


class Visit(NamedTuple):
    """How the page was opened."""

    site: str  # the address of the game's folder
    query: Mapping[str, str]
    fragment: str = ""
    language: str = "en"  # the browser's favourite among ours
    touch: bool = False
    can_vibrate: bool = False
    installs_by_hand: bool = False  # Safari has no install prompt, and erases a site that goes unvisited
    is_installed: bool = False
    mouse: bool = True
    rejected_colours: Sequence[str] = ()  # names in the query; only the browser knows what is a colour
    hand_over: Mapping[str, Any] | None = None  # from hand_over.py, where a game is going on already


class Clock:
    def __init__(self, ms: float = 0) -> None:
        self._counted = ms
        self._running_since: float | None = None

    @property
    def running(self) -> bool:
        return self._running_since is not None

    def read(self, now: float) -> int:
        return int(self._elapsed_ms(now))

    def run(self, now: float, running: bool) -> None:
        if running != self.running:
            self._counted = self._elapsed_ms(now)
            self._running_since = now if running else None

    def stop_at(self, ms: int) -> None:
        self._counted, self._running_since = ms, None

    def next_second(self, now: float) -> float | None:
        return now + 1000 - self.read(now) % 1000 if self.running else None

    def _elapsed_ms(self, now: float) -> float:
        return self._counted + (0 if self._running_since is None else now - self._running_since)


def earliest(*times: float | None) -> float | None:
    return min((time for time in times if time is not None), default=None)
