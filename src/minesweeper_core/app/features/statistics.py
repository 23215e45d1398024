"""The statistics dialog: totals, best times, charts and replays for one mode and size."""

from typing import TYPE_CHECKING

from ...messages import InputError, msg
from ...rules.sizes import DIFFICULTIES
from ...stats.totals import Category, Ledger, Result
from ..commands import command
from ..saving import dailies, history, records, replays
from ..slots import MODES, parse_size, size_key
from ..view import forms
from ..view.charts import chart
from ..view.html import Content, Element, actions, button, does, figures, icon_button, tag
from ..view.look import Dialog
from ..view.names import MODE_NAMES, decimal, duration, percent, size_name

if TYPE_CHECKING:
    from ..app import App

_RECENT_GAMES = 20


@command
def show(app: "App", category: str = "", field: str = "", value: str = "") -> None:
    """Show `category`, with its `field` changed to `value`."""
    ledger = records.read_records(app.store).ledger
    shown = records.parse_category(category) if category else _first_shown(app, ledger)
    if field:
        shown = Category(
            value if field == "mode" else shown.mode,
            parse_size(value) if field == "size" else shown.size,
            bool(value) if field == "assisted" else shown.assisted,
        )
    results = [result for result in history.read_history(app.store) if result.category == shown]
    wins = [result for result in results if result.won]
    total = ledger.total(shown)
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
        _best_times(app, ledger, shown),
        chart(msg("Time"), [result.ms for result in wins], lambda ms: duration(round(ms))),
        chart("3BV/s", [speed for result in wins if (speed := result.bbbv_per_second)], decimal),
        _recent(app, results[-_RECENT_GAMES:]),
        bool(ledger.tallies)
        and actions(
            button(msg("Delete statistics"), does("statistics.confirm"), class_="danger", id="delete")
        ),
    ]
    app.open_dialog("statistics", Dialog(msg("Statistics and replays"), content))


def _first_shown(app: "App", ledger: Ledger) -> Category:
    """A player whose games were all assisted should not be greeted by zeros."""
    plain = Category(app.play.home.mode, app.play.home.size)
    assisted = plain._replace(assisted=True)
    return assisted if assisted in ledger.tallies and plain not in ledger.tallies else plain


def _filters(shown: Category, ledger: Ledger) -> Content:
    def change(field: str) -> forms.Action:
        return does("statistics.show", category=records.category_key(shown), field=field)

    sizes = [*DIFFICULTIES.values(), *sorted({shown.size, *(category.size for category in ledger.tallies)})]
    names = {size_key(size): size_name(size) for size in sizes}
    return [
        forms.segments(
            "mode", msg("Mode"), {mode: MODE_NAMES[mode] for mode in MODES}, shown.mode, change("mode")
        ),
        forms.select("size", msg("Difficulty"), names, size_key(shown.size), change("size")),
        forms.switch("assisted", msg("Assisted games"), shown.assisted, change("assisted")),
    ]


def _row(app: "App", first: Content, ms: int, when: int, identity: str) -> Element:
    key, day = replays.replay_key(when, identity), app.host.local_time(when)[:10]
    label = msg("Watch the game of {date}, {time}", date=day, time=duration(ms))
    replay = app.store.text(key) is not None and icon_button("play", label, does("statistics.watch", key=key))
    return tag("tr", tag("td", first), tag("td", duration(ms)), tag("td", day), tag("td", replay))


def _table(title: Content, first: Content, rows: list[Element], name: str) -> Content:
    head = tag("tr", [tag("th", text) for text in (first, msg("Time"), msg("Date"), msg("Replay"))])
    return rows and [tag("h3", title), tag("table", head, rows, class_="games", id=name)]


def _best_times(app: "App", ledger: Ledger, shown: Category) -> Content:
    rows = [_row(app, place, *best) for place, best in enumerate(ledger.best.get(shown, ()), 1)]
    return _table(msg("Best times"), msg("Place"), rows, "best-times")


def _recent(app: "App", results: list[Result]) -> Content:
    rows = [
        _row(app, msg("Won") if each.won else msg("Lost"), each.ms, each.when, each.identity)
        for each in results
    ]
    return _table(msg("Recent games"), msg("Result"), rows[::-1], "recent-games")


@command
def watch(app: "App", key: str) -> None:
    from .review import Viewer

    record = app.store.read(key, replays.parse_replay)
    if record is None:
        raise InputError(msg("This replay is no longer stored."))
    Viewer(app, record).open(playing=True)


@command
def confirm(app: "App") -> None:
    warning = msg(
        "This deletes all totals, best times, daily results and replays, in every mode. It cannot be undone."
    )
    keep = button(msg("Cancel"), does("statistics.show"), autofocus=True)
    delete = button(msg("Delete statistics"), does("statistics.delete"), class_="danger", id="confirm-delete")
    app.open_dialog("confirm", Dialog(msg("Delete statistics"), [tag("p", warning), actions(keep, delete)]))


@command
def delete(app: "App") -> None:
    for prefix in (records.KEY, dailies.KEY, history.PREFIX, replays.PREFIX):
        for key in app.store.keys(prefix):
            app.store.remove(key)
    app.play.read_best()
    show(app)
