"""Runs of days on which a daily was won in time."""

from collections.abc import Set
from datetime import date, timedelta
from typing import NamedTuple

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
