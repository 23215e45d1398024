"""The scene of the game in play. `Play` makes the moves, and this adds the coach, cards and records."""

from typing import TYPE_CHECKING

from ....messages import InputError, Message, msg
from ....rules.game import Status
from ...background.scheduling import find_grade, summarise_when_idle
from ...core import outcomes
from ...core.input.gestures import Gesture
from ...core.model.events import Key, Viewed
from ...core.model.phases import TAKING_MOVES, Phase, Trigger
from ...core.model.session import Session
from ...core.play import Play
from ...modes.daily import days
from ...modes.mode import Mode
from ...modes.registry import make_modes
from ...shell.commands import command
from ...shell.scene import Scene, Shareable
from ...shell.shell import Shell
from ...view import speech
from ...view.html import Content
from ...view.scene_view import SceneView
from .advice import Advice
from .embeds import tidy_embeds
from .feedback import give_feedback
from .first_steps import FirstSteps
from .recording import record_result
from .startup import open_first_game
from .undo import undo_move
from .view import PlayView, menu_buttons, shareable_game
from .viewpoint import keep_viewpoint, restore_viewpoint

if TYPE_CHECKING:
    from .ending import Ending


class PlayScene(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._modes = make_modes(shell)
        self.play = Play(
            shell.host, shell.saves.games, shell.preferences, shell.controls, self._modes, self._on_outcome
        )
        super().__init__(self.play.jobs)
        self._refusal: InputError | None = None
        self._first_steps = FirstSteps(shell, self.play)
        self._view = PlayView(shell, self.play, self._first_steps)
        open_first_game(shell, self.play, self._modes)
        self.jobs.start("embeds", tidy_embeds(shell, self._modes), first_ms=0)

    @property
    def session(self) -> Session:
        return self.play.session

    @property
    def mode(self) -> Mode:
        return self._modes[self.session.slot.mode]

    @property
    def is_between_games(self) -> bool:
        return self.session.phase is Phase.READY and not self.session.in_progress

    def recover(self) -> None:
        self.play.current.open(self.session.slot)
        # Reopening has restarted the jobs, and one of them may be what failed.
        self.jobs.cancel_all()
        self.session.advance(Trigger.STOP_SEARCH)

    # What Play reports

    def _on_outcome(self, outcome: outcomes.Outcome) -> None:
        give_feedback(self._shell, outcome, self.session)
        match outcome:
            case outcomes.Switched():
                self._set_up()
            case outcomes.Dealt(None) if self.session.game.over:
                self._show_ending()
            case outcomes.Refused(error):
                self._refusal = error
            case outcomes.Moved(changed=True, opened_before=before) if not self.session.game.over:
                self._advice.follow_move(self.session.game.opened != before)
                self._first_steps.follow_move(self.session)
            case outcomes.Started():
                self._view.offers.mark_seen()
            case outcomes.Ended():
                self._advice.clear()
                self._show_ending()
                if self._ending and self._ending.won:
                    self._ending.celebrate()
            case outcomes.Paused():
                self._advice.dismiss_hint()

    def _set_up(self) -> None:
        shell, session = self._shell, self.session
        shell.saves.complete()
        self._withdraw_refusal()
        self._advice = Advice(shell, self.play.current, self.jobs)
        self._ending: Ending | None = None
        self._has_put_aside = False  # the face has just done so
        self._opened_on = shell.host.today()
        if session.game.over:
            self._show_ending()
        else:
            self._use_idle_time()
        if session.slot.is_shared and session.grade is None:
            find_grade(session, self.jobs, self.play.current.save)
        restore_viewpoint(shell, session)

    def _withdraw_refusal(self) -> None:
        if self._refusal:
            self._shell.withdraw(self._refusal.message)
        self._refusal = None

    def prepare_board(self) -> None:
        """Check the board request again, after the player has chosen another level of logic."""
        self._withdraw_refusal()
        self.play.prepare_board()

    def _use_idle_time(self) -> None:
        """Start summarising past games. Start other jobs after it, since the newest job runs first."""

        def is_idle() -> bool:
            return self.is_between_games or self.session.phase is Phase.ENDED

        if is_idle() and not self._shell.address.embed:
            summarise_when_idle(self._shell, self.jobs, is_idle)

    def _show_ending(self) -> None:
        from .ending import Ending

        shell, session, mode = self._shell, self.session, self.mode
        record_result(shell, mode, session, self.play.current.save)
        if session is self.session:
            self._use_idle_time()
            self._ending = Ending(shell, session, mode, self.jobs, self._advice)
            self._advice.refresh()

    # Controls

    def gesture(self, gesture: Gesture) -> None:
        if self._first_steps.is_slip(gesture):
            self._first_steps.speak()
        # If midnight has just replaced the daily, the press was meant for the old board.
        elif not self._follow_date():
            self.play.handle(gesture)

    def key(self, key: Key) -> bool:
        if is_new_game := self.play.is_new_game_key(key):
            self.new_game()
        return is_new_game

    @command
    def pause(self) -> None:
        self.play.toggle_pause()

    @command
    def resume(self) -> None:
        self.play.resume()

    @command
    def next(self) -> None:
        self._first_steps.read_on()

    @command
    def end_guide(self) -> None:
        self._first_steps.end_guide()

    @command
    def new_game(self) -> None:
        left = self.session
        self._shell.clear_notices()
        if not self._follow_date():
            self.play.new_game()
        self._has_put_aside = left.in_progress and left.game.status is Status.PLAYING
        self._announce_game()

    def start_guided_game(self) -> None:
        self._first_steps.start_guided_game()

    @command
    def same_board(self) -> None:
        self._shell.scenes.close_dialogs()
        if slot := days.slot_for_repeat(self._shell, self.session):
            self.play.current.repeat(slot)
            self._announce_game()

    @command
    def take_back(self) -> None:
        left = self.session
        self._shell.clear_notices()
        self.play.take_back()
        if self.session is not left:
            self._announce_game()

    def _announce_game(self) -> None:
        resumed = self.session.in_progress
        self._shell.announce(msg("Back to your game in progress.") if resumed else speech.STATUS_NAMES["new"])

    @command
    def undo(self) -> None:
        self._shell.scenes.close_dialogs()
        if self.session.can_undo:
            self._ending = None
            undo_move(self._shell, self.play.current, self._advice)
        else:
            self._shell.announce(msg("There is nothing to undo."))

    @command
    def odds(self) -> None:
        self._shell.scenes.close_dialogs()
        if self.session.phase in TAKING_MOVES:
            self._advice.dismiss_hint()
            self._advice.toggle_odds()

    @command
    def details(self) -> None:
        if self._ending:
            self._ending.toggle_details()

    @command
    def review(self) -> None:
        if self._ending:
            self._ending.open_review()

    @command
    def hint(self) -> None:
        if self.session.phase in TAKING_MOVES and not self._follow_date():
            self._advice.advance_hint()
        else:
            self.review()

    def before_analysis(self) -> None:
        self._advice.mark_helped()

    def show_note(self, note: Message) -> None:
        """A line by the board, until the next move."""
        self._advice.show_note(note)

    @command
    def back(self) -> None:
        if not self._advice.hint.remarks:
            self._first_steps.end_guide()
        self._advice.dismiss_hint()
        self.play.cancel_dealing()

    def viewed(self, view: Viewed) -> None:
        keep_viewpoint(self._shell, self.session.game, view)

    # Time

    def set_active(self, active: bool) -> None:
        self.play.set_active(active)

    def on_shown(self) -> None:
        self._shell.controls.flagging = self.session.flagging
        self.play.current.check_help()
        self._follow_date()

    def on_storage_changed(self) -> None:
        self.play.current.on_storage_changed()
        self._follow_date()

    def wake(self) -> None:
        self._follow_date()

    def _follow_date(self) -> bool:
        slot = days.slot_after_midnight(self._shell, self.session, self._opened_on)
        if slot:
            self.play.current.resume(slot)
        return slot is not None

    def wake_at(self) -> float | None:
        return self.play.wake_at()

    # What it shows

    def view(self) -> SceneView:
        return self._view.of(self._advice, self._ending, self._refusal, has_put_aside=self._has_put_aside)

    def menu_actions(self) -> list[Content]:
        return menu_buttons(self.session, self._advice)

    def shareable(self) -> Shareable:
        return shareable_game(self.session)
