"""The one attempt at each daily board, and the days that count for the streak."""

from typing import NamedTuple

from ...rules.sizes import DIFFICULTIES
from ..engine.documents import Document, identity, typed, whole
from ..engine.slots import Slot, UnknownNameError, is_date
from .document_type import DocumentType

KEY = "dailies"
STARTED, LOST, WON = OUTCOMES = ("started", "lost", "won")


class DailyAttempt(NamedTuple):
    identity: str  # the game's identity: only that game can settle the outcome
    began: int  # Unix time
    in_time: bool  # begun on its own date, and once won, won in time for the streak
    outcome: str = STARTED
    ms: int = 0
    assisted: bool = False

    @property
    def earns_streak(self) -> bool:
        return self.outcome == WON and self.in_time


DailyAttempts = dict[str, DailyAttempt]


def attempt_key(slot: Slot) -> str:
    return f"{slot.tag}/{slot.size.difficulty}"


def parse_attempt(key: str, row: object) -> DailyAttempt:
    day, difficulty = key.split("/")
    game, began, in_time, outcome, ms, assisted = typed(row, list)
    if not is_date(day):
        raise ValueError(f"no daily is called {key}")
    if difficulty not in DIFFICULTIES or typed(outcome, str) not in OUTCOMES:
        raise UnknownNameError(key)
    return DailyAttempt(
        identity(game), whole(began), typed(in_time, bool), outcome, whole(ms), typed(assisted, bool)
    )


def parse_attempts(document: Document) -> DailyAttempts:
    attempts = {}
    for key, row in typed(document["attempts"], dict).items():
        try:
            attempts[key] = parse_attempt(key, row)
        except UnknownNameError:
            continue
    return attempts


def attempt_to_keep(ours: DailyAttempt | None, other: DailyAttempt) -> DailyAttempt:
    """Of two attempts at one daily, keep ours, unless the other is the same game's ending."""
    return other if ours is None or (ours.identity == other.identity and ours.outcome == STARTED) else ours


def with_attempts(document: Document, others: DailyAttempts) -> Document:
    """The fields of a valid or empty document, with other attempts merged in."""
    rows = dict(document.get("attempts", {}))
    for key, other in others.items():
        rows[key] = attempt_to_keep(DailyAttempt(*rows[key]) if key in rows else None, other)
    return {"attempts": rows}


def _parse_days(document: Document) -> set[str]:
    return {day for day in typed(document["days"], list) if is_date(typed(day, str))}


# Days won in another browser, whose board was attempted in this one too.
EARNED_ELSEWHERE: DocumentType[set[str]] = DocumentType(
    "streak-days",
    _parse_days,
    set,
    lambda document, days: {"days": sorted({*document.get("days", ()), *days})},
)


def days_earned_by(attempts: DailyAttempts) -> set[str]:
    return {key.partition("/")[0] for key, attempt in attempts.items() if attempt.earns_streak}
