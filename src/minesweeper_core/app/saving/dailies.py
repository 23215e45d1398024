"""The first attempt at each daily board."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from ...rules.sizes import DIFFICULTIES
from ..slots import Slot, is_date
from .checks import Document, identity, one_of, typed, whole
from .store import Store

KEY = "dailies"
STARTED, LOST, WON = OUTCOMES = ("started", "lost", "won")


class Attempt(NamedTuple):
    identity: str  # of the game, so that only that one can settle the outcome
    began: int  # Unix time
    on_the_day: bool
    outcome: str = STARTED
    ms: int = 0
    assisted: bool = False


Attempts = dict[str, Attempt]


def attempt_key(slot: Slot) -> str:
    return f"{slot.tag}/{slot.size.difficulty}"


def parse_attempts(document: Document) -> Attempts:
    attempts = {}
    for key, (game, began, on_the_day, outcome, ms, assisted) in typed(document["attempts"], dict).items():
        day, difficulty = key.split("/")
        if not (is_date(day) and difficulty in DIFFICULTIES):
            raise ValueError(f"no daily is called {key}")
        attempts[key] = Attempt(
            identity(game),
            whole(began),
            typed(on_the_day, bool),
            one_of(outcome, OUTCOMES),
            whole(ms),
            typed(assisted, bool),
        )
    return attempts


def read_attempts(store: Store) -> Attempts:
    return store.read(KEY, parse_attempts) or {}


def merge_attempts(store: Store, others: Attempts) -> None:
    """The attempt that began first stands, in its most finished state."""
    attempts = read_attempts(store)
    for key, other in others.items():
        attempts[key] = min(
            attempts.get(key, other), other, key=lambda each: (each.began, each.outcome == STARTED)
        )
    store.write(KEY, {"attempts": attempts})


def streak(attempts: Attempts, today: str) -> int:
    """Days in a row with a daily won on its own day. Today may still be to play."""
    won = {key.partition("/")[0] for key, each in attempts.items() if each.outcome == WON and each.on_the_day}
    days = _days_back_from(today)
    length = int(next(days) in won)
    while next(days) in won:
        length += 1
    return length


def _days_back_from(today: str) -> Iterator[str]:
    day = date.fromisoformat(today)
    while True:
        yield day.isoformat()
        day -= timedelta(days=1)
