"""The statistics dialog: totals, best times, charts and replays for one mode and size."""

from ...messages import InputError, msg
from ...rules.sizes import DIFFICULTIES
from ...stats.totals import Category, Ledger, Result, tally_by_category
from ..model.commands import Do
from ..model.slots import DEALT_MODES, Slot, parse_size, size_key
from ..saving import replays
from ..view import forms
from ..view.charts import chart
from ..view.html import Content, Element, actions, button, does, figures, icon_button, tag
from ..view.names import MODE_NAMES, decimal, duration, percent, size_name
from ..view.scene_view import Dialog
from .feature import Feature

_RECENT_GAMES = 20


class Statistics(Feature):
    # The filter, and the slot that was in play when it was set: it lasts until the player plays another.
    _filter: tuple[Category, Slot] | None = None

    def show(self, field: str = "", value: str = "") -> None:
        """With the filter's `field` changed to `value`."""
        saved = self._shell.saves.results
        ledger, own = saved.ledger(), self._play.table.last_own_slot
        shown = self._filter[0] if self._filter and self._filter[1] == own else _first_shown(own, ledger)
        if field:
            shown = Category(
                value if field == "mode" else shown.mode,
                parse_size(value) if field == "size" else shown.size,
                bool(value) if field == "assisted" else shown.assisted,
            )
            self._filter = shown, own
        results = [result for result in saved.history() if result.category == shown]
        wins = [result for result in results if result.won]
        total = ledger.total(shown, tally_by_category(results).get(shown))
        content = [
            _filters(shown, ledger),
            figures(
                [
                    (msg("Games"), total.games),
                    (msg("Wins"), total.wins),
                    (msg("Win rate"), percent(total.wins / total.games) if total.games else "–"),
                    (msg("Streak"), total.streak),
                    (msg("Best streak"), total.best_streak),
                ]
            ),
            not total.games and tag("p", msg("No finished games here yet."), class_="note"),
            self._best_times(ledger, shown),
            chart(msg("Time"), [result.ms for result in wins], lambda ms: duration(round(ms))),
            chart("3BV/s", [speed for result in wins if (speed := result.bbbv_per_second)], decimal),
            self._recent(results[-_RECENT_GAMES:]),
            bool(ledger.tallies or results)
            and actions(
                button(msg("Delete statistics"), does(Do.CONFIRM_DELETION), class_="danger", id="delete")
            ),
        ]
        self._shell.open_dialog(Dialog("statistics", msg("Statistics"), content), self.show)

    def _row(self, first: Content, ms: int, when: int, identity: str) -> Element:
        key, day = replays.replay_key(when, identity), self._shell.host.local_time(when)[:10]
        label = msg("Watch the game of {date}, {time}", date=day, time=duration(ms))
        replay = self._shell.saves.store.text(key) is not None and icon_button(
            "play", label, does(Do.WATCH_REPLAY, key=key)
        )
        return tag("tr", tag("td", first), tag("td", duration(ms)), tag("td", day), tag("td", replay))

    def _best_times(self, ledger: Ledger, shown: Category) -> Content:
        rows = [self._row(place, *best) for place, best in enumerate(ledger.best.get(shown, ()), 1)]
        return _table(msg("Best times"), msg("Place"), rows, "best-times")

    def _recent(self, results: list[Result]) -> Content:
        rows = [
            self._row(msg("Won") if each.won else msg("Lost"), each.ms, each.when, each.identity)
            for each in results
        ]
        return _table(msg("Recent games"), msg("Result"), rows[::-1], "recent-games")

    def watch(self, key: str) -> None:
        from ..scenes.review.scene import ReviewScene

        record = self._shell.saves.store.read(key, replays.parse_replay)
        if record is None:
            raise InputError(msg("This replay is no longer stored."))
        self._shell.scenes.push(ReviewScene(self._shell, record, playing=True))

    def confirm(self) -> None:
        warning = msg(
            "This deletes all totals, best times and replays for good. Your daily results and streak stay."
        )
        keep = button(msg("Cancel"), does(Do.STATISTICS), autofocus=True)
        delete = button(
            msg("Delete statistics"), does(Do.DELETE_STATISTICS), class_="danger", id="confirm-delete"
        )
        self._shell.open_dialog(
            Dialog("confirm", msg("Delete statistics"), [tag("p", warning), actions(keep, delete)])
        )

    def delete(self) -> None:
        self._shell.saves.results.delete_statistics()
        self._shell.catch_up()
        self.show()


def _first_shown(own: Slot, ledger: Ledger) -> Category:
    """A player whose games were all assisted should not be greeted by zeros."""
    plain = Category(own.mode, own.size)
    assisted = plain._replace(assisted=True)
    return assisted if assisted in ledger.tallies and plain not in ledger.tallies else plain


def _filters(shown: Category, ledger: Ledger) -> Content:
    sizes = [*DIFFICULTIES.values(), *sorted({shown.size, *(category.size for category in ledger.tallies)})]
    names = {size_key(size): size_name(size) for size in sizes}
    modes = {mode: MODE_NAMES[mode] for mode in DEALT_MODES}
    return [
        forms.segments("mode", msg("Mode"), modes, shown.mode, does(Do.STATISTICS, field="mode")),
        forms.select(
            "size", msg("Difficulty"), names, size_key(shown.size), does(Do.STATISTICS, field="size")
        ),
        forms.switch(
            "assisted", msg("Games with help"), shown.assisted, does(Do.STATISTICS, field="assisted")
        ),
    ]


def _table(title: Content, first: Content, rows: list[Element], name: str) -> Content:
    head = tag("tr", [tag("th", text) for text in (first, msg("Time"), msg("Date"), msg("Replay"))])
    return rows and [tag("h3", title), tag("table", head, rows, class_="games", id=name)]
