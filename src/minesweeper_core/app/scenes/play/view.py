"""What the game in play shows beyond its board: the panel, the coach's marks and the menu's buttons."""

from typing import TYPE_CHECKING

from ....messages import InputError, Message, msg
from ....rules.record import Record
from ....stats.totals import Best, Category
from ...core.model.phases import TAKING_MOVES, Phase
from ...core.model.session import Session
from ...core.model.slots import CHALLENGE
from ...core.names import duration
from ...core.play import Play
from ...core.race import Racing, session_run
from ...shell.scene import Shareable
from ...shell.shell import Shell
from ...view.html import Content, button, dotted, sends
from ...view.names import GRADE_NAMES
from ...view.scene_view import Panel, SceneView
from ..remark_steps import RemarkSteps
from . import panels
from .advice import Advice
from .first_steps import FirstSteps
from .offers import Offers

if TYPE_CHECKING:
    from .ending import Ending


class PlayView:
    def __init__(self, shell: Shell, play: Play, first_steps: FirstSteps) -> None:
        self._first_steps = first_steps
        self._shell = shell
        self._play = play
        self.offers = Offers(shell)
        self._racing = Racing(shell.host, shell.saves.games)
        self._best = shell.derived(self._best_time, lambda: play.session.slot)

    def of(
        self, advice: Advice, ending: "Ending | None", refusal: InputError | None, *, has_put_aside: bool
    ) -> SceneView:
        session, board = self._play.session, self._play.view()
        paused = session.phase is Phase.PAUSED
        loss, said = advice.loss if ending else None, advice.hint
        if session.game.over:
            panel = ending.panel() if ending else None
        elif refusal and session.phase is Phase.REFUSED:
            panel = panels.refusal_panel(session.slot, refusal, self._shell.settings.logic)
        else:
            panel = None if paused else panels.waiting_panel(self._play) or panels.advice_panel(advice)
            if not (panel or paused) and (prompt := self._first_steps.prompt()):
                panel, said = self._first_steps.prompt_panel(prompt[0]), RemarkSteps([prompt[1]])
            elif not (panel or paused):
                panel = self._quiet_panel(has_put_aside)
        return SceneView(
            scene="play",
            board=board._replace(subtitle=dotted(board.subtitle, self._difficulty_note(advice))),
            panel=panel,
            hint=said.sentences,
            marks=loss.remark.marks if loss else said.marks,
            odds=None if paused else advice.odds,
            dims=bool(advice.hint.remarks),
            is_record=bool(ending and ending.is_record),
            is_steady=True,
        )

    def _best_time(self) -> Best | None:
        slot = self._play.session.slot
        return self._shell.saves.results.ledger().fastest(Category(slot.mode, slot.size))

    def _difficulty_note(self, advice: Advice) -> Message | None:
        """The one extra fact on the difficulty button: help used, the grade, or the best time."""
        session = self._play.session
        if session.assisted and session.ranked and not (advice.has_told_cost or session.game.over):
            return msg("With help")
        best = None if session.assisted else self._best()
        return GRADE_NAMES.get(session.grade or "") or (best and msg("Best {time}", time=duration(best.ms)))

    def _quiet_panel(self, has_put_aside: bool) -> Panel | None:
        if self._play.session.in_progress:
            return self._first_steps.tip_panel()
        if has_put_aside and self._play.offers_take_back:
            return panels.take_back_panel()
        slot = self._play.session.slot
        race = slot.mode == CHALLENGE and not self._shell.address.embed and self._racing.race_of(slot)
        return panels.rematch_panel() if race and race.own else self.offers.panel()


def menu_buttons(session: Session, advice: Advice) -> list[Content]:
    odds = button(
        msg("Odds"),
        sends("scene.odds"),
        "odds",
        id="odds",
        aria_pressed=str(advice.shows_odds and session.phase is not Phase.ENDED).lower(),
        disabled=session.phase not in TAKING_MOVES,
    )
    undo = button(msg("Undo"), sends("scene.undo"), "undo", id="menu-undo")
    return [undo, odds] if session.can_undo else [odds]


def shareable_game(session: Session) -> Shareable:
    game = session.game
    return Shareable(
        board=game.board,
        record=Record.of(game) if game.over and not session.is_placeholder else None,
        moves_made=len(game.moves),
        ended_at=session.ended_at,
        slot=session.slot,
        run=session_run(session) if game.over else None,
    )
