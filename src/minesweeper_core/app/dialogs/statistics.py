"""The statistics dialog: totals, insights, best times and replays for one mode and size."""

from ...messages import Message, msg
from ...rules.sizes import NAMED_SIZES, Size
from ...stats.totals import Category, Ledger, tally_by_category
from ..engine.names import MODE_NAMES, duration
from ..engine.slots import DEALT_MODES, Slot, parse_size, size_key
from ..play.study import study_when_idle
from ..shell import forms
from ..shell.features import Feature, features_with
from ..shell.html import Content, actions, button, figures, sends, tag
from ..shell.registry import command
from ..shell.views import Dialog
from ..shell.words import percent, size_name
from ..store import extra_records, summaries
from .backups import kept_section
from .game_tables import GameTables
from .insights import insight_cards

_RECENT_GAMES = 20


class Statistics(Feature):
    # The filter, and the slot that was in play when it was set: it lasts until the player plays another.
    _filter: tuple[Category, Slot] | None = None
    _order = "time"  # what the best times are sorted by

    @command
    def show(self, field: str = "", value: str = "") -> None:
        """Open the statistics, with the filter's `field` changed to `value`."""
        app = self._app
        if field == "order":
            self._order = value
        elif field:
            ledger = app.saves.results.ledger()
            shown = self._shown_category(ledger)
            mode = value if field == "mode" else shown.mode
            size = parse_size(value) if field == "size" else shown.size
            shown = (
                Category(mode, size, bool(value)) if field == "assisted" else _first_shown(mode, size, ledger)
            )
            self._filter = shown, self._play.last_own_slot
        app.open_dialog(self.dialog)
        dialog = app.scenes.dialog
        study_when_idle(app, app.scenes.top.jobs, lambda: app.scenes.dialog is dialog)

    def _shown_category(self, ledger: Ledger) -> Category:
        own = self._play.last_own_slot
        return (
            self._filter[0]
            if self._filter and self._filter[1] == own
            else _first_shown(own.mode, own.size, ledger)
        )

    def dialog(self) -> Dialog:
        app = self._app
        ledger = app.saves.results.ledger()
        shown = self._shown_category(ledger)
        results = [result for result in app.saves.results.history() if result.category == shown]
        wins = [result for result in results if result.won]
        total = ledger.total(shown, tally_by_category(results).get(shown))
        games, kept = app.saves.read(summaries.SUMMARIES), app.saves.read(extra_records.EXTRA_RECORDS)
        flagless = [result for result in kept.flagless if result.category == shown]
        leanest = [result for result in (*kept.efficient, *wins) if result.category == shown]
        tables = GameTables(
            app,
            shown,
            [*flagless, *leanest, *results],
            {*(game.identity for game in games if game.flagless), *(result.identity for result in flagless)},
        )
        best = ledger.best.get(shown, [])
        repeats = [each.identity for each in best] == [each.identity for each in flagless]
        totals: list[tuple[Message, Content]] = [
            *([(msg("Best time"), duration(best[0].ms))] if best else []),
            *([(msg("Win rate"), percent(total.wins / total.games))] if total.games else []),
            (msg("Games"), total.games),
            (msg("Wins"), total.wins),
            (msg("Wins in a row"), total.streak),
            (msg("Most in a row"), total.best_streak),
            *(
                [(msg("Best efficiency"), percent(max(map(extra_records.efficiency, leanest))))]
                if leanest
                else []
            ),
        ]
        listed = {result.identity for result in results}
        cards = [
            *(each.statistics(results) for each in features_with(app, "statistics")),
            *insight_cards(wins, [game.summary for game in games if game.identity in listed]),
        ]
        content = [
            tag("div", _filter_controls(shown, ledger), class_="filters"),
            figures(totals),
            not total.games and tag("p", msg("No finished games here yet."), class_="note"),
            tag(
                "div",
                tag("div", tables.best(best, self._order), not repeats and tables.flagless(flagless)),
                tag("div", tables.recent(results[-_RECENT_GAMES:])),
                class_="columns",
            ),
            tag("div", cards, class_="insights"),
            kept_section(app),
            bool(ledger.tallies or results)
            and actions(
                button(msg("Delete statistics"), sends("statistics.confirm"), class_="danger", id="delete")
            ),
        ]
        return Dialog("statistics", msg("Statistics"), content)

    @command
    def confirm(self) -> None:
        warning = msg(
            "This deletes all totals, best times, past games, insights and replays for good. "
            "Your daily results, streak and puzzles stay."
        )
        keep = button(msg("Cancel"), sends("page.back"), autofocus=True)
        delete = button(
            msg("Delete statistics"), sends("statistics.delete"), class_="danger", id="confirm-delete"
        )
        self._app.open_dialog(
            lambda: Dialog("confirm", msg("Delete statistics"), [tag("p", warning), actions(keep, delete)])
        )

    @command
    def delete(self) -> None:
        self._app.saves.delete_statistics()
        self.show()


def _first_shown(mode: str, size: Size, ledger: Ledger) -> Category:
    """The category to show first: games without help, unless the player has only assisted ones."""
    plain = Category(mode, size)
    assisted = plain._replace(assisted=True)
    return assisted if assisted in ledger.tallies and plain not in ledger.tallies else plain


def _filter_controls(shown: Category, ledger: Ledger) -> Content:
    sizes = [*NAMED_SIZES.values(), *sorted({shown.size, *(category.size for category in ledger.tallies)})]
    names = {size_key(size): size_name(size) for size in sizes}
    modes = {mode: MODE_NAMES[mode] for mode in DEALT_MODES}
    return [
        forms.segments("mode", msg("Mode"), modes, shown.mode, sends("statistics.show", field="mode")),
        forms.select(
            "size", msg("Difficulty"), names, size_key(shown.size), sends("statistics.show", field="size")
        ),
        forms.switch(
            "assisted", msg("Games with help"), shown.assisted, sends("statistics.show", field="assisted")
        ),
    ]
