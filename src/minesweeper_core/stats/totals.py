"""Running totals and best times. Merging ledgers, in any order and however often, counts no game twice."""

from collections.abc import Iterable, Mapping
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
    def is_timed(self) -> bool:
        """Whether it can be a best time."""
        return self.won and not self.category.assisted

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

    @property
    def losses(self) -> int:
        return self.games - self.wins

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
        if result.is_timed:
            self._add_best_times(result.category, [_as_best(result)])

    def merge(self, other: "Ledger") -> None:
        for category, theirs in other.tallies.items():
            ours = self.tallies.setdefault(category, {})
            for device, tally in theirs.items():
                ours[device] = max(tally, ours.get(device, Tally()))
        for category, times in other.best.items():
            self._add_best_times(category, times)

    def total(self, category: Category, listed: Tally | None = None) -> Tally:
        """`listed` tallies the games still known one by one. Only they show a streak across devices."""
        tallies = list(self.tallies.get(category, {}).values()) or [Tally()]
        latest = max(tallies, key=lambda tally: (tally.last_played, tally))
        listed = listed or Tally()
        wins = max(sum(tally.wins for tally in tallies), listed.wins)
        losses = max(sum(tally.losses for tally in tallies), listed.losses)
        if listed.games == wins + losses:
            return listed._replace(last_played=latest.last_played)
        streak = listed.streak if listed.losses else max(listed.streak, latest.streak)
        best_streak = max(listed.best_streak, *(tally.best_streak for tally in tallies))
        return Tally(wins + losses, wins, streak, best_streak, latest.last_played)

    def unlisted(self, listed: Mapping[Category, Tally]) -> dict[Category, Tally]:
        """The games that are counted here, but no longer known one by one."""
        found = {}
        for category in self.tallies:
            known = listed.get(category, Tally())
            total = self.total(category, known)
            found[category] = Tally(total.games - known.games, total.wins - known.wins)
        return found

    def recount(self, results: Iterable[Result], device: str, *unlisted: Mapping[Category, Tally]) -> None:
        """Count at least the results, and at most those and the unlisted games.

        So a game that two devices have both finished counts once after a merge.
        """
        results = list(results)
        listed = tally_by_category(results)
        for category in {**self.tallies, **listed}:
            least, counted = listed.get(category, Tally()), self.total(category)
            more = [each.get(category, Tally()) for each in unlisted]
            wins = max(least.wins, min(counted.wins, least.wins + sum(each.wins for each in more)))
            losses = max(least.losses, min(counted.losses, least.losses + sum(each.losses for each in more)))
            self._adjust_tally(category, device, wins - counted.wins, losses - counted.losses)
        for category in listed:
            self._add_best_times(
                category, [_as_best(each) for each in results if each.category == category and each.is_timed]
            )

    def _adjust_tally(self, category: Category, device: str, wins: int, losses: int) -> None:
        """The device's own tally takes the difference, as far as it can."""
        tallies = self.tallies.setdefault(category, {})
        for name in (device, *tallies):
            if wins or losses:
                old = tallies.get(name, Tally())
                won, lost = max(old.wins + wins, 0), max(old.losses + losses, 0)
                tallies[name] = Tally(
                    won + lost, won, min(old.streak, won), min(old.best_streak, won), old.last_played
                )
                wins, losses = wins - (won - old.wins), losses - (lost - old.losses)

    def fastest(self, category: Category) -> Best | None:
        return next(iter(self.best.get(category, ())), None)

    def _add_best_times(self, category: Category, times: Iterable[Best]) -> None:
        """A game that is here already keeps its time."""
        by_game = {best.identity: best for best in (*times, *self.best.get(category, ()))}
        if by_game:
            self.best[category] = sorted(by_game.values())[:BEST_TIMES]


def _as_best(result: Result) -> Best:
    return Best(result.ms, result.when, result.identity)


def tally_by_category(results: Iterable[Result]) -> dict[Category, Tally]:
    """Of results in the order in which they were played."""
    tallies: dict[Category, Tally] = {}
    for result in results:
        tallies[result.category] = tallies.get(result.category, Tally()).after(result)
    return tallies
