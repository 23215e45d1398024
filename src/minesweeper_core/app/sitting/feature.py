"""Keeps the desktop's side column and the goal up to date, and studies the games that the goal rests on."""

from typing import TYPE_CHECKING, Any

from ...stats.sittings import LONGEST_BREAK_SECONDS, RECENT_GAMES, latest_wins, sitting_of
from ...stats.totals import Category, Result
from ...work import Work
from ..engine.session import Phase
from ..engine.slots import DEALT_MODES
from ..shell.app import App
from ..shell.features import Feature
from ..shell.html import Content
from ..shell.registry import command
from ..store.document_type import DocumentType
from ..store.replays import replay_key
from .views import Desk, Goal, column, goal_card

if TYPE_CHECKING:
    from ...stats.waste import Observed


class Sitting(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._observed: dict[str, Observed] = {}  # by the key of the replay
        self._wanted: list[str] = []  # the replays that the goal on show rests on
        self._desk: Desk | None = None
        self._desk_now = app.derived(
            self._work_out_desk, lambda: (app.play.last_own_slot, len(self._observed))
        )
        self._markup: tuple[object, Content] = (None, None)

    def column(self) -> Content:
        app, session = self._app, self._play.session
        if session.slot.is_shared:
            return None
        # Nothing in it may change under the player's eyes during a game.
        if session.phase not in (Phase.RUNNING, Phase.PAUSED) or not self._markup[0]:
            self._desk = self._desk_now()
        sources = self._desk, app.settings.sitting_open, app.settings.race_best
        if sources != self._markup[0]:
            self._markup = sources, self._desk and column(self._desk, app.settings)
        return self._markup[1]

    def _work_out_desk(self) -> Desk | None:
        app, slot = self._app, self._play.last_own_slot
        ledger, now = app.saves.results.ledger(), app.host.unix_time()
        # The totals say at once whether there is a sitting, and the history may be long.
        played = (tally.last_played for tallies in ledger.tallies.values() for tally in tallies.values())
        if now - max(played, default=0) > LONGEST_BREAK_SECONDS:
            return None
        history, category = app.saves.results.history(), Category(slot.mode, slot.size)
        games = [game for game in sitting_of(history, now) if game.category.mode in DEALT_MODES]
        stored, best = set(app.saves.replays.all_keys()), ledger.fastest(category)
        rows = [
            (game, key if (key := replay_key(game.when, game.identity)) in stored else "") for game in games
        ]
        goal = self._set_goal([result for result in history if result.category == category])
        return Desk(rows, category, best and best.identity, goal) if games else None

    def _set_goal(self, results: list[Result]) -> Goal:
        """As far as it is known. Idle time goes on to study the rest of its replays."""
        keys = [replay_key(result.when, result.identity) for result in results[-RECENT_GAMES:]]
        self._wanted = [key for key in keys if key in self._app.saves.replays]
        studied = [key for key in self._wanted if key in self._observed]
        wastes = []
        if studied:  # idle time has imported it by then, so a win does not wait for that
            from ...stats.waste import wastes_of

            wastes = wastes_of([self._observed[key] for key in studied])
        return Goal(latest_wins(results), wastes, studied, len(self._wanted))

    def statistics(self, results: list[Result]) -> Content:
        return goal_card(self._set_goal(results), "goal-card", "insight")

    def use_idle_time(self) -> Work[None]:
        found = {}
        try:
            for key in reversed(self._wanted):
                if key not in self._observed and (record := self._app.saves.replays.read(key)):
                    from ...stats.waste import observe

                    found[key] = yield from observe(record)
        finally:
            # All at once, so that the figures do not tick. A game that cuts the work short loses none.
            self._observed |= found
            self._app.refresh_dialog()

    def documents(self) -> list[DocumentType[Any]]:
        from .practice import BEST_TIMES

        return [BEST_TIMES]

    @command
    def fold(self) -> None:
        self._app.preferences.change(sitting_open=not self._app.settings.sitting_open)

    @command
    def practise(self, topic: str) -> None:
        from .practice import PracticeScene

        self._app.scenes.push(PracticeScene(self._app, topic))
