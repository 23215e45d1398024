"""The tables of games in the statistics."""

from collections.abc import Callable, Container, Iterable, Sequence

from ...messages import Message, msg
from ...stats.figures import game_figures
from ...stats.totals import BEST_TIMES, Best, Category, Result
from ..engine.names import date_name, duration
from ..play.result_card import EFFICIENCY, TIME, efficiency_text, speed_text
from ..shell import forms
from ..shell.app import App
from ..shell.html import Content, Element, icon_button, sends, tag
from ..store import replays
from ..store.extra_records import efficiency

_ORDER_NAMES: dict[str, Message | str] = {"time": TIME, "speed": "3BV/s", "efficiency": EFFICIENCY}
_ORDERS: dict[str, Callable[[Result], float]] = {
    "speed": lambda result: -(result.bbbv_per_second or 0),
    "efficiency": lambda result: -efficiency(result),
}


class GameTables:
    def __init__(
        self, app: App, category: Category, results: Iterable[Result], flagless: Container[str]
    ) -> None:
        """`flagless` has the identities of the games won without flags."""
        self._app = app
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
        rows = [self._row("best", rank, game) for rank, game in enumerate(games, 1)]
        action = sends("statistics.show", field="order")
        orders = len(rows) > 1 and forms.segments("order", msg("Sort by"), _ORDER_NAMES, order, action)
        return _table(msg("Best times"), msg("Place"), rows, "best-times", orders)

    def flagless(self, results: Sequence[Result]) -> Content:
        rows = [self._row("flagless", rank, result, marked=False) for rank, result in enumerate(results, 1)]
        return _table(msg("Best times without flags"), msg("Place"), rows, "flagless-times")

    def recent(self, results: Sequence[Result]) -> Content:
        rows = [
            self._row("recent", msg("Won") if each.won else msg("Lost"), each) for each in reversed(results)
        ]
        return _table(msg("Recent games"), msg("Result"), rows, "recent-games")

    def _row(self, table: str, first: Content, game: Best | Result, *, marked: bool = True) -> Element:
        host, key = self._app.host, replays.replay_key(game.when, game.identity)
        day = date_name(host.local_time(game.when)[:10], host.today())
        label = msg("Watch the game of {date}, {time}", date=day, time=duration(game.ms))
        # By its id the focus returns to it, when the replay is closed.
        watch = key in self._app.saves.replays and icon_button(
            "play", label, sends("review.watch", key=key), id=f"{table}-{game.identity}"
        )
        result = self._result_of(game)
        cells = (
            first,
            [duration(game.ms), tag("small", day)],
            [
                "–" if not result else result.bbbv if result.won else f"{result.bbbv_solved}/{result.bbbv}",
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
        record = self._app.saves.replays.read(replays.replay_key(game.when, game.identity))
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
