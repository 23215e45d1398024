"""Races every dealt board against the pace of the best time. It shows nothing that the player cannot see."""

from bisect import bisect_left

from ...messages import Message, msg
from ...rules.moves import Action
from ...rules.race import FULL, Run, fraction_cleared, run_of
from ...stats.totals import Best, Category
from ..engine.frame import Draft
from ..engine.session import Session
from ..engine.store import derived
from ..shell.app import App
from ..shell.charts import seconds
from ..shell.features import Feature
from ..store.replays import replay_key
from .races import BARS, rival_bar


class RaceBest(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._best = app.derived(self._best_before, lambda: app.play.session)
        self._rival = derived(self._run_of_best, self._best)

    def _best_before(self) -> Best | None:
        """A game that has just set the best time was racing the one before it."""
        session = self._play.session
        times = self._app.saves.results.ledger().best.get(Category(session.slot.mode, session.slot.size), [])
        return next((best for best in times if best.identity != session.identity), None)

    def _run_of_best(self) -> Run | None:
        if (best := self._best()) is None:
            return None
        record = self._app.saves.replays.read(replay_key(best.when, best.identity))
        # Without its replay, the pace is an even one.
        return (
            run_of(record.replay(), best.ms, False) if record else Run(max(best.ms, 1), True, False, (FULL,))
        )

    def race_overlay(self, session: Session) -> Draft | None:
        if (rival := self._rival()) is None:
            return None
        game, ms = session.game, session.clock.read(self._app.host.monotonic_ms())
        first = next((move.square for move in game.moves if move.action is Action.OPEN), None)
        at_start = game.board.cascade(1 << first).bit_count() if game.board and first is not None else 0
        fraction = fraction_cleared(game, at_start)
        won = fraction == 1 and not session.loss_undone
        lead = (
            rival.ms
            if fraction == 1
            else bisect_left(range(rival.ms), fraction, key=rival.fraction_cleared_at)
        ) - ms
        is_told = bool(at_start and fraction and not game.exploded)
        return {
            ("overlay", "markup"): BARS,
            ("race", "data-best"): "ahead" if lead > 0 else "behind",
            ("race", "data-target-ms"): rival.ms,
            ("race", "data-result"): game.over
            and ("won" if Run(ms, won, False, ()).beats(rival) else "lost"),
            ("race-goal", "text"): msg("Racing your best"),
            ("own-bar", "value"): f"{fraction:.2f}",
            ("own-time", "text"): _lead_words(lead) if is_told else "",
            ("rival-bar", "value"): rival_bar(rival, ms, session.clock.running),
        }


def _lead_words(ms: int) -> Message:
    return msg("{time} ahead", time=seconds(ms)) if ms > 0 else msg("{time} behind", time=seconds(-ms))
