"""The tables of games in the statistics."""

from collections.abc import Container, Iterable, Sequence

from ...messages import Message, msg
from ...stats.figures import board_figures
from ...stats.totals import Best, Result
from ..core.model import commands
from ..saving.results import replays
from ..shell.shell import Shell
from ..view.html import Content, Element, icon_button, sends, tag
from ..view.names import duration


class GameTables:
    def __init__(self, shell: Shell, results: Iterable[Result], flagless: Container[str]) -> None:
        """`flagless` has the identities of the games won without flags."""
        self._shell = shell
        self._bbbv = {result.identity: result.bbbv for result in results}
        self._flagless = flagless

    def best(self, times: Sequence[Best]) -> Content:
        rows = [self._row(place, best) for place, best in enumerate(times, 1)]
        return _table(msg("Best times"), msg("Place"), rows, "best-times")

    def flagless(self, results: Sequence[Result]) -> Content:
        rows = [self._row(place, result, marked=False) for place, result in enumerate(results, 1)]
        return _table(msg("Best times without flags"), msg("Place"), rows, "flagless-times")

    def recent(self, results: Sequence[Result]) -> Content:
        rows = [self._row(msg("Won") if each.won else msg("Lost"), each) for each in reversed(results)]
        return _table(msg("Recent games"), msg("Result"), rows, "recent-games")

    def _row(self, first: Content, game: Best | Result, *, marked: bool = True) -> Element:
        key, day = replays.replay_key(game.when, game.identity), self._shell.host.local_time(game.when)[:10]
        label = msg("Watch the game of {date}, {time}", date=day, time=duration(game.ms))
        replay = key in self._shell.saves.replays and icon_button(
            "play", label, sends(commands.WATCH_REPLAY, key=key)
        )
        mark = marked and game.identity in self._flagless and tag("small", msg("No flags"))
        cells = first, [duration(game.ms), mark], self._bbbv_of(game, key), day, replay
        return tag("tr", [tag("td", cell) for cell in cells])

    def _bbbv_of(self, game: Best | Result, key: str) -> int | str:
        """A game's 3BV, from the history or, where that has dropped the game, from its replay."""
        if game.identity in self._bbbv:
            return self._bbbv[game.identity]
        record = self._shell.saves.replays.read(key)
        return board_figures(record.board).bbbv if record and record.board else "–"


def _table(title: Message, first: Message, rows: list[Element], name: str) -> Content:
    names = first, msg("Time"), "3BV", msg("Date"), tag("span", msg("Replay"), class_="unseen")
    head = tag("tr", [tag("th", each) for each in names])
    return rows and tag("section", tag("h3", title), tag("table", head, rows, class_="games", id=name))
