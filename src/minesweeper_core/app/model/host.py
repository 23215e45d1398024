"""What the app needs from the world outside. The browser is one host, and the tests have another."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> bool:
        """False when there is no room."""

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class Host(Protocol):
    def now(self) -> float:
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


class Visit(NamedTuple):
    """How the page was opened."""

    site: str  # the address of the game's folder
    query: Mapping[str, str]
    fragment: str = ""
    language: str = "en"  # the browser's favourite among ours
    touch: bool = False
    can_vibrate: bool = False
    installs_by_hand: bool = False  # iOS offers no install prompt
    mouse: bool = True
    rejected_colours: tuple[str, ...] = ()  # names in the query; only the browser knows what is a colour
    # From before the app started: the documents of the games played, by key, and the one on show.
    inbox: Mapping[str, str] = {}
    shown: str = ""
    cursor: int | None = None
    flagging: bool | None = None
