"""Running totals and best times. Merging ledgers, in any order and however often, counts no game twice."""

from collections.abc import Iterable
from typing import NamedTuple

from ..rules.sizes import Size

BEST_TIMES = 10


class Category(NamedTuple):
    mode: str
    size: Size
    assisted: bool = False


class Result(NamedTuple):
    """One finished game."""

    when: int  # Unix time
    identity: str
    category: Category
    won: bool
    ms: int
    bbbv: int
    bbbv_solved: int
    clicks: int

    @property
    def bbbv_per_second(self) -> float | None:
        return 1000 * self.bbbv_solved / self.ms if self.ms else None


class Best(NamedTuple):
    ms: int
    when: int
    identity: str


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    last_played: int = 0

    def after(self, result: Result) -> "Tally":
        streak = self.streak + 1 if result.won else 0
        return Tally(
            self.games + 1, self.wins + result.won, streak, max(streak, self.best_streak), result.when
        )


class Ledger:
    """Each device counts in tallies of its own, which only grow: so the longer of two copies is the newer."""

    def __init__(self) -> None:
        self.tallies: dict[Category, dict[str, Tally]] = {}
        self.best: dict[Category, list[Best]] = {}

    def add(self, result: Result, device: str) -> None:
        by_device = self.tallies.setdefault(result.category, {})
        by_device[device] = by_device.get(device, Tally()).after(result)
        if result.won and not result.category.assisted:
            self._rank(result.category, [Best(result.ms, result.when, result.identity)])

    def merge(self, other: "Ledger") -> None:
        for category, theirs in other.tallies.items():
            ours = self.tallies.setdefault(category, {})
            for device, tally in theirs.items():
                ours[device] = max(tally, ours.get(device, Tally()))
        for category, times in other.best.items():
            self._rank(category, times)

    def total(self, category: Category) -> Tally:
        tallies = list(self.tallies.get(category, {}).values()) or [Tally()]
        latest = max(tallies, key=lambda tally: (tally.last_played, tally))
        return latest._replace(
            games=sum(tally.games for tally in tallies),
            wins=sum(tally.wins for tally in tallies),
            best_streak=max(tally.best_streak for tally in tallies),
        )

    def fastest(self, category: Category) -> Best | None:
        return next(iter(self.best.get(category, ())), None)

    def _rank(self, category: Category, times: Iterable[Best]) -> None:
        self.best[category] = sorted({*self.best.get(category, ()), *times})[:BEST_TIMES]
