"""What the game in play shows beyond its board: the panel, the coach's marks and the menu's buttons."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ....messages import InputError, Message, msg
from ....stats.totals import Best, Category
from ...core.model import commands
from ...core.model.phases import TAKING_MOVES, Phase
from ...core.model.session import Session
from ...core.play import Play
from ...modes.daily.today import today_button
from ...modes.mode import Mode
from ...shell.shell import Shell
from ...view.html import Content, button, dotted, sends
from ...view.names import GRADE_NAMES, duration
from ...view.scene_view import Panel, SceneView
from . import panels
from .advice import Advice

if TYPE_CHECKING:
    from .ending import Ending


class PlayView:
    def __init__(self, shell: Shell, play: Play, modes: Mapping[str, Mode]) -> None:
        self._shell = shell
        self._play = play
        self._modes = modes
        self._today = shell.derived(lambda: today_button(shell))
        self._best = shell.derived(self._best_time, lambda: play.session.slot)

    def of(
        self, advice: Advice, ending: "Ending | None", refusal: InputError | None, *, has_put_aside: bool
    ) -> SceneView:
        session, board = self._play.session, self._play.view()
        paused = session.phase is Phase.PAUSED
        loss = advice.loss if ending else None
        if session.game.over:
            panel = ending.panel(advice) if ending else None
        elif refusal and session.phase is Phase.REFUSED:
            panel = panels.refusal_panel(session.slot, refusal, self._shell.settings.logic)
        else:
            panel = None if paused else self._panel(advice, has_put_aside)
        return SceneView(
            scene="play",
            board=board._replace(subtitle=dotted(board.subtitle, self._difficulty_note())),
            overlay=self._modes[session.slot.mode].overlay(session),
            panel=panel,
            hint=advice.hint.sentences,
            marks=loss.remark.marks if loss else advice.hint.marks,
            odds=None if paused else advice.odds,
            is_steady=True,
        )

    def _best_time(self) -> Best | None:
        slot = self._play.session.slot
        return self._shell.saves.results.ledger().fastest(Category(slot.mode, slot.size))

    def _difficulty_note(self) -> Message | None:
        """The one extra fact on the difficulty button: help used, the grade, or the best time."""
        session = self._play.session
        if session.assisted and session.ranked:
            return msg("With help")
        best = self._best()
        return GRADE_NAMES.get(session.grade or "") or (best and msg("Best {time}", time=duration(best.ms)))

    def _panel(self, advice: Advice, has_put_aside: bool) -> Panel | None:
        panel = panels.waiting_panel(self._play) or panels.advice_panel(advice)
        if panel or self._play.session.in_progress:
            return panel
        if has_put_aside and self._play.offers_take_back:
            return panels.take_back_panel()
        return panels.offer_panel(self._shell, self._today)


def menu_buttons(session: Session, advice: Advice) -> Content:
    return [
        button(msg("Undo"), sends(commands.UNDO), "undo", id="menu-undo", disabled=not session.can_undo),
        button(
            msg("Odds"),
            sends(commands.ODDS),
            "odds",
            id="odds",
            aria_pressed=str(advice.shows_odds and session.phase is not Phase.ENDED).lower(),
            disabled=session.phase not in TAKING_MOVES,
        ),
    ]
