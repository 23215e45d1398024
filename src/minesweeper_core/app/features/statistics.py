"""The statistics dialog: totals, insights, best times and replays for one mode and size."""

from ...messages import InputError, msg
from ...rules.race import run_of
from ...rules.sizes import DIFFICULTIES, Size
from ...stats.totals import Category, Ledger, tally_by_category
from ..background.scheduling import summarise_when_idle
from ..core.model.slots import DEALT_MODES, Slot, parse_size, size_key
from ..core.names import MODE_NAMES, decimal, duration
from ..modes.daily.days import daily_slot_of
from ..saving.learning.puzzles import TRIES
from ..saving.results import extra_records, replays, summaries
from ..shell.commands import command
from ..view import forms
from ..view.charts import wins_chart
from ..view.html import Content, actions, button, figures, sends, tag
from ..view.insights import insight_cards
from ..view.names import percent, size_name
from ..view.scene_view import Dialog
from .backups import kept_section
from .feature import Feature
from .game_tables import GameTables, puzzle_table

_RECENT_GAMES = 20


class Statistics(Feature):
    # The filter, and the slot that was in play when it was set: it lasts until the player plays another.
    _filter: tuple[Category, Slot] | None = None
    _order = "time"  # what the best times are sorted by

    @command
    def show(self, field: str = "", value: str = "") -> None:
        """Open the statistics, with the filter's `field` changed to `value`."""
        shell = self._shell
        if field == "order":
            self._order = value
        elif field:
            ledger = shell.saves.results.ledger()
            shown = self._shown_category(ledger)
            mode = value if field == "mode" else shown.mode
            size = parse_size(value) if field == "size" else shown.size
            shown = (
                Category(mode, size, bool(value)) if field == "assisted" else _first_shown(mode, size, ledger)
            )
            self._filter = shown, self._current.last_own_slot
        shell.open_dialog(self._dialog)
        dialog = shell.scenes.dialog
        summarise_when_idle(shell, shell.scenes.top.jobs, lambda: shell.scenes.dialog is dialog)

    def _shown_category(self, ledger: Ledger) -> Category:
        own = self._current.last_own_slot
        return (
            self._filter[0]
            if self._filter and self._filter[1] == own
            else _first_shown(own.mode, own.size, ledger)
        )

    def _dialog(self) -> Dialog:
        shell = self._shell
        ledger = shell.saves.results.ledger()
        shown = self._shown_category(ledger)
        results = [result for result in shell.saves.results.history() if result.category == shown]
        wins = [result for result in results if result.won]
        total = ledger.total(shown, tally_by_category(results).get(shown))
        games, kept = shell.saves.read(summaries.SUMMARIES), shell.saves.read(extra_records.EXTRA_RECORDS)
        flagless = [result for result in kept.flagless if result.category == shown]
        leanest = [result for result in (*kept.efficient, *wins) if result.category == shown]
        tables = GameTables(
            shell,
            shown,
            [*flagless, *leanest, *results],
            {*(game.identity for game in games if game.flagless), *(result.identity for result in flagless)},
        )
        best = ledger.best.get(shown, [])
        repeats = [each.identity for each in best] == [each.identity for each in flagless]
        speeds = wins_chart("3BV/s", [speed for result in wins if (speed := result.bbbv_per_second)], decimal)
        content = [
            tag("div", _filter_controls(shown, ledger), class_="filters"),
            figures(
                [
                    (msg("Best time"), duration(best[0].ms) if best else "–"),
                    (msg("Win rate"), percent(total.wins / total.games) if total.games else "–"),
                    (msg("Games"), total.games),
                    (msg("Wins"), total.wins),
                    (msg("Wins in a row"), total.streak),
                    (msg("Most in a row"), total.best_streak),
                    (
                        msg("Best efficiency"),
                        percent(max(map(extra_records.efficiency, leanest))) if leanest else "–",
                    ),
                ]
            ),
            not total.games and tag("p", msg("No finished games here yet."), class_="note"),
            self._insight_cards([result.ms for result in wins], games),
            tag(
                "div",
                tag("div", tables.best(best, self._order), not repeats and tables.flagless(flagless)),
                tag(
                    "div",
                    speeds and tag("section", tag("h3", "3BV/s"), speeds),
                    tables.recent(results[-_RECENT_GAMES:]),
                    puzzle_table(shell.saves.read(TRIES)),
                ),
                class_="columns",
            ),
            kept_section(shell),
            bool(ledger.tallies or results)
            and actions(
                button(msg("Delete statistics"), sends("statistics.confirm"), class_="danger", id="delete")
            ),
        ]
        return Dialog("statistics", msg("Statistics"), content)

    def _insight_cards(self, times: list[int], games: list[summaries.SummedGame]) -> Content:
        """The cards. All but the trend ignore the filter, as habits are alike on all boards."""
        unaided = [game.summary for game in games if not game.assisted]
        cards = insight_cards(times, unaided, len(games) - len(unaided))
        if self._shell.saves.replays.to_sum_up():
            source = msg("Studying your games…")
        else:
            source = msg(
                "Losses, risks and time come from your latest games without help, of every mode and size."
            )
        return [tag("div", cards, class_="insights"), tag("p", source, class_="note", id="insights-source")]

    @command
    def watch(self, key: str) -> None:
        from ..scenes.review.scene import ReviewScene

        record = self._shell.saves.replays.read(key)
        if record is None or not record.moves:
            raise InputError(msg("This replay is no longer stored."))
        # A best time outlives its row in the history, and had no help.
        result = self._shell.saves.results.find(replays.game_of(key))
        run = run_of(record.replay(), record.moves[-1].ms, bool(result and result.category.assisted))
        slot = daily_slot_of(self._shell, replays.game_of(key))
        self._shell.scenes.push(
            ReviewScene(
                self._shell, record, ended_at=replays.ending_time(key), playing=True, run=run, slot=slot
            )
        )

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
        self._shell.open_dialog(
            lambda: Dialog("confirm", msg("Delete statistics"), [tag("p", warning), actions(keep, delete)])
        )

    @command
    def delete(self) -> None:
        self._shell.saves.delete_statistics()
        self.show()


def _first_shown(mode: str, size: Size, ledger: Ledger) -> Category:
    """The category to show first: games without help, unless the player has only assisted ones."""
    plain = Category(mode, size)
    assisted = plain._replace(assisted=True)
    return assisted if assisted in ledger.tallies and plain not in ledger.tallies else plain


def _filter_controls(shown: Category, ledger: Ledger) -> Content:
    sizes = [*DIFFICULTIES.values(), *sorted({shown.size, *(category.size for category in ledger.tallies)})]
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
