"""The tables of games and puzzles in the statistics."""

from collections.abc import Callable, Container, Iterable, Sequence

from ...coach.puzzles.puzzle import TOPICS
from ...coach.puzzles.rating import Try
from ...messages import Message, msg
from ...stats.figures import game_figures
from ...stats.totals import BEST_TIMES, Best, Category, Result
from ..core.names import date_name, duration
from ..saving.results import replays
from ..saving.results.extra_records import efficiency
from ..shell.shell import Shell
from ..view import forms
from ..view.charts import seconds
from ..view.html import Content, Element, icon_button, sends, tag
from ..view.names import percent
from ..view.result_card import EFFICIENCY, TIME, efficiency_text, speed_text

_ORDER_NAMES: dict[str, Message | str] = {"time": TIME, "speed": "3BV/s", "efficiency": EFFICIENCY}
_ORDERS: dict[str, Callable[[Result], float]] = {
    "speed": lambda result: -(result.bbbv_per_second or 0),
    "efficiency": lambda result: -efficiency(result),
}


class GameTables:
    def __init__(
        self, shell: Shell, category: Category, results: Iterable[Result], flagless: Container[str]
    ) -> None:
        """`flagless` has the identities of the games won without flags."""
        self._shell = shell
        self._category = category
        self._results = {result.identity: result for result in results}
        self._flagless = flagless

    def best(self, times: Sequence[Best], order: str) -> Content:
        """By 3BV/s or efficiency, every win that could be a best time competes, however slow."""
        games: Sequence[Best | Result] = times
        if order in _ORDERS:
            wins = {
                each.identity: each
                for each in (*map(self._result_of, times), *self._results.values())
                if each
            }
            games = sorted((each for each in wins.values() if each.is_timed), key=_ORDERS[order])[:BEST_TIMES]
        rows = [self._row(rank, game) for rank, game in enumerate(games, 1)]
        action = sends("statistics.show", field="order")
        orders = len(rows) > 1 and forms.segments("order", msg("Sort by"), _ORDER_NAMES, order, action)
        return _table(msg("Best times"), msg("Place"), rows, "best-times", orders)

    def flagless(self, results: Sequence[Result]) -> Content:
        rows = [self._row(rank, result, marked=False) for rank, result in enumerate(results, 1)]
        return _table(msg("Best times without flags"), msg("Place"), rows, "flagless-times")

    def recent(self, results: Sequence[Result]) -> Content:
        rows = [self._row(msg("Won") if each.won else msg("Lost"), each) for each in reversed(results)]
        return _table(msg("Recent games"), msg("Result"), rows, "recent-games")

    def _row(self, first: Content, game: Best | Result, *, marked: bool = True) -> Element:
        host, key = self._shell.host, replays.replay_key(game.when, game.identity)
        day = date_name(host.local_time(game.when)[:10], host.today())
        label = msg("Watch the game of {date}, {time}", date=day, time=duration(game.ms))
        watch = key in self._shell.saves.replays and icon_button(
            "play", label, sends("statistics.watch", key=key)
        )
        result = self._result_of(game)
        cells = (
            first,
            [duration(game.ms), tag("small", day)],
            [
                result.bbbv if result else "–",
                marked and game.identity in self._flagless and tag("small", msg("No flags")),
            ],
            speed_text(result.bbbv_per_second if result else None),
            efficiency_text(efficiency(result) if result else None),
            watch,
        )
        return tag("tr", [tag("td", cell) for cell in cells])

    def _result_of(self, game: Best | Result) -> Result | None:
        """A game's figures, from the history or, where that has dropped the game, from its replay."""
        if game.identity in self._results:
            return self._results[game.identity]
        record = self._shell.saves.replays.read(replays.replay_key(game.when, game.identity))
        if record is None:
            return None
        found = game_figures(record)
        return Result(
            game.when,
            game.identity,
            self._category,
            found.won,
            game.ms,
            found.bbbv,
            found.bbbv_solved,
            found.clicks,
        )


def _table(title: Message, first: Message, rows: list[Element], name: str, orders: Content = None) -> Content:
    # Translators: short for Efficiency, as the heading of a narrow column.
    short = tag("abbr", msg("Eff."), title=EFFICIENCY)
    names = (
        tag("span", first, class_="unseen"),
        TIME,
        "3BV",
        "3BV/s",
        short,
        tag("span", msg("Replay"), class_="unseen"),
    )
    head = tag("tr", [tag("th", each) for each in names])
    return rows and tag(
        "section", tag("h3", title), orders, tag("table", head, rows, class_="games", id=name)
    )


def puzzle_table(tries: list[Try]) -> Content:
    """Accuracy and speed by pattern. The time is the median of the puzzles solved."""
    rows = []
    for topic, name in TOPICS.items():
        if tried := [each for each in tries if each.topic == topic]:
            times = sorted(each.ms for each in tried if each.outcome.is_solved)
            cells = (
                len(tried),
                percent(len(times) / len(tried)),
                seconds(times[len(times) // 2]) if times else "–",
            )
            rows.append(tag("tr", tag("th", name, scope="row"), [tag("td", cell) for cell in cells]))
    head = tag("tr", [tag("th", each) for each in (msg("Pattern"), msg("Tried"), msg("Solved"), TIME)])
    return rows and tag("section", tag("h3", msg("Puzzles")), tag("table", head, rows, id="puzzle-patterns"))
