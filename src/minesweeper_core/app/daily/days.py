"""Which daily belongs to which day, and the streak of days on which one was won in time."""

from collections.abc import Set
from datetime import date, timedelta
from typing import NamedTuple

from ...messages import Message, msg, nmsg
from ...rules.sizes import DIFFICULTIES
from ..engine.names import date_name
from ..engine.session import Session
from ..engine.slots import DAILY, Slot
from ..shell.app import App
from ..store.dailies import STARTED, DailyAttempt, attempt_key

_MILESTONES = (3, 7, 14, 30, 50, 365)  # streak lengths to celebrate, as is every hundredth day


class Streaks(NamedTuple):
    current: int  # today may still be to play, and tomorrow be won already
    longest: int
    ended: int  # the length of the last one, if there is none now
    ended_on: str


def day_after(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days=days)).isoformat()


def streaks_of(earned: Set[str], today: str) -> Streaks:
    lengths: dict[str, int] = {}  # the length of the streak that ends on each day
    for day in sorted(earned):
        lengths[day] = lengths.get(day_after(day, -1), 0) + 1
    current = max(lengths.get(day_after(today, offset), 0) for offset in (-1, 0, 1))
    last = "" if current else max((day for day in earned if day < today), default="")
    return Streaks(current, max(lengths.values(), default=0), lengths.get(last, 0), last)


def is_milestone(days: int) -> bool:
    return days in _MILESTONES or (days > 0 and days % 100 == 0)


FIRST_DATE = "2026-01-01"


def attempt_at(app: App, slot: Slot) -> DailyAttempt | None:
    return app.saves.results.attempts().get(attempt_key(slot)) if slot.mode == DAILY else None


def ended_attempt_at(app: App, slot: Slot) -> DailyAttempt | None:
    attempt = attempt_at(app, slot)
    return attempt if attempt and attempt.outcome != STARTED else None


def todays_slots(app: App) -> list[Slot]:
    today = app.host.today()
    return [Slot(DAILY, size, today) for size in DIFFICULTIES.values()]


def current_streaks(app: App) -> Streaks:
    results = app.saves.results
    return streaks_of(results.streak_days(results.attempts()), app.host.today())


def streak_line(app: App) -> Message:
    return nmsg("Streak: {count} day.", "Streak: {count} days.", current_streaks(app).current)


def published_day(app: App, day: str) -> str:
    """The day, or else today. A link from further east may be a day ahead."""
    today = app.host.today()
    if day <= day_after(today, 1):
        return day
    app.notify(msg("The daily board of {date} is not out yet. Here is today’s.", date=date_name(day, today)))
    return today


def date_of_number(number: int) -> str:
    return day_after(FIRST_DATE, number - 1)


def daily_number(slot: Slot) -> int:
    """The first daily is number 1."""
    return (date.fromisoformat(slot.tag) - date.fromisoformat(FIRST_DATE)).days + 1


def has_ended_elsewhere(session: Session, attempt: DailyAttempt) -> bool:
    """Whether the board waits for a first move, though its attempt is over."""
    return attempt.outcome != STARTED and not (
        session.in_progress or session.game.over or session.is_recorded
    )
