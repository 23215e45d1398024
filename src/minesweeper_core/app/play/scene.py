"""The scene of the game in play. `Play` makes the moves, and this adds the coach, cards and records."""

from importlib import import_module

from ...messages import InputError, Message, msg
from ...rules.game import Status
from ...rules.moves import Move
from ...work import Work
from ..engine import outcomes
from ..engine.events import Key, Viewed
from ..engine.pointers import Gesture
from ..engine.session import TAKING_MOVES, Phase, Session
from ..shell import speech
from ..shell.app import App
from ..shell.features import Mode, features_with, mode_named
from ..shell.html import Content
from ..shell.registry import command
from ..shell.scenes import Scene, Shareable
from ..shell.views import EndingCard, SceneView
from .advice import Advice
from .feedback import give_feedback
from .recording import migrate, record_result
from .study import study_when_idle
from .view import PlayView, menu_buttons
from .viewpoint import keep_viewpoint, restore_viewpoint


class PlayScene(Scene):
    def __init__(self, app: App) -> None:
        self._app = app
        self.play = app.play
        self.play.report = self._on_outcome
        super().__init__(self.play.jobs)
        self._refusal: InputError | None = None
        self._view = PlayView(app)

    @property
    def session(self) -> Session:
        return self.play.session

    @property
    def _mode(self) -> Mode:
        return mode_named(self._app, self.session.slot.mode)

    # What Play reports

    def _on_outcome(self, outcome: outcomes.Outcome) -> None:
        give_feedback(self._app, outcome, self.session)
        match outcome:
            case outcomes.Switched():
                self._set_up()
            case outcomes.Dealt(None) if self.session.game.over:
                self._show_ending()
            case outcomes.Refused(error):
                self._refusal = error
            case outcomes.Moved(changed=True, opened_before=before) if not self.session.game.over:
                self._advice.follow_move(self.session.game.opened != before)
                self._view.offers.follow_move(self.session)
            case outcomes.Moved(changed=False, square=square):
                if note := self._mode.explain_idle_move(self.session, square):
                    self._advice.show_note(note)
            case outcomes.Started():
                self._view.offers.mark_seen()
                self.jobs.start("imports", self._import_ending(), first_ms=0)
            case outcomes.Ended():
                self._advice.clear()
                self._show_ending()
                if self._ending and self.session.game.status is Status.WON:
                    self._ending.celebrate()
            case outcomes.Paused():
                self._advice.dismiss_hint()

    def _set_up(self) -> None:
        app, session = self._app, self.session
        app.saves.complete()
        self._withdraw_refusal()
        self._advice = Advice(app)
        self._ending: EndingCard | None = None
        self._has_put_aside = False  # the face has just done so
        self._opened_on = app.host.today()
        if session.game.over:
            self._show_ending()
        else:
            self._use_idle_time()
        if session.slot.is_shared and session.grade is None:
            self.jobs.start("grade", self._find_grade(), first_ms=0)
        restore_viewpoint(app, session)

    def _find_grade(self) -> Work[None]:
        from ...generator.grades import grading

        board = self.session.game.board
        if board and (grade := (yield from grading(board))):
            self.session.grade = grade.value
            self.play.save()

    def _withdraw_refusal(self) -> None:
        if self._refusal:
            self._app.withdraw(self._refusal.message)
        self._refusal = None

    @command
    def prepare_board(self) -> None:
        """Check the board request again, after the player has chosen another level of logic."""
        self._withdraw_refusal()
        self.play.prepare_board()

    def _use_idle_time(self) -> None:
        """Start studying past games. Start other jobs after it, since the newest job runs first."""

        def is_idle() -> bool:
            return self.session.is_untouched or self.session.phase is Phase.ENDED

        if is_idle() and not self._app.address.embed:
            study_when_idle(self._app, self.jobs, is_idle)

    def _import_ending(self) -> Work[None]:
        """Import what the last move needs while the player thinks, or a phone would stutter at the win."""
        for module in ".ending", "...coach.review":
            yield None
            import_module(module, __package__)
        for _ in features_with(self._app, "share_button"):
            yield None

    def _show_ending(self) -> None:
        from .ending import Ending

        app, session = self._app, self.session
        record_result(app, session, self.play.save)
        if session is self.session:
            self._use_idle_time()
            self._ending = self._mode.ending(session) or Ending(app, session, self._advice)
            self._advice.refresh()

    # Controls

    def gesture(self, gesture: Gesture) -> None:
        # If midnight has just replaced the daily, the press was meant for the old board.
        if not (self._follow_date() or self._is_refused(gesture)):
            self.play.gesture(gesture)

    def _is_refused(self, gesture: Gesture) -> bool:
        app, session, square = self._app, self.session, gesture.square
        action = session.phase in TAKING_MOVES and app.controls.action(gesture, session.game, app.settings)
        if not action:
            return False
        # A second press on the same square, as in a double tap, is the same slip.
        if session.game.targets(Move(action, square)) and self._advice.refused == square:
            app.describe(session.game, self._advice.hint.remark)
        elif reason := self._mode.refuse(session, Move(action, square)):
            self._advice.show_slip(reason, square)
        else:
            return False
        return True

    def key(self, key: Key) -> bool:
        if is_new_game := self.play.is_new_game_key(key):
            self.new_game()
        return is_new_game

    @command
    def pause(self) -> None:
        self.play.pause()

    @command
    def resume(self) -> None:
        self.play.resume()

    @command
    def new_game(self) -> None:
        left = self.session
        self._app.clear_notices()
        if not self._follow_date():
            self._mode.new_game()
        self._has_put_aside = left.in_progress and left.game.status is Status.PLAYING
        self._announce_game()

    @command
    def play_on(self) -> None:
        """Go back to the game, or on to a new one if that has ended."""
        self._app.scenes.return_to_game()
        if self.session.game.over:
            self.new_game()

    @command
    def toggle_flagging(self, value: str = "") -> None:
        self.play.toggle_flagging(value)

    @command
    def decline_journey(self) -> None:
        self._app.preferences.change(offer_lesson=False)

    @command
    def same_board(self) -> None:
        self._app.scenes.close_dialogs()
        if slot := self._mode.slot_for_repeat(self.session):
            self.play.repeat(slot)
            self._announce_game()

    @command
    def take_back(self) -> None:
        left = self.session
        self._app.clear_notices()
        self.play.take_back()
        if self.session is not left:
            self._announce_game()

    def _announce_game(self) -> None:
        resumed = self.session.in_progress
        self._app.announce(msg("Back to your game in progress.") if resumed else speech.STATUS_NAMES["new"])

    @command
    def undo(self) -> None:
        self._app.scenes.close_dialogs()
        if self.session.can_undo:
            self._ending = None
            self._advice.undo_move()
        else:
            self._app.announce(msg("There is nothing to undo."))

    @command
    def odds(self) -> None:
        self._app.scenes.close_dialogs()
        if self.session.phase in TAKING_MOVES:
            self._advice.dismiss_hint()
            self._advice.toggle_odds()

    @command
    def details(self) -> None:
        if self._ending:
            self._ending.toggle_details()

    @command
    def hint(self) -> None:
        if self.session.phase in TAKING_MOVES and not self._follow_date():
            self._advice.advance_hint()
        else:
            self._app.run("review.show")

    @command
    def accept_hint(self) -> None:
        self._advice.accept_hint()

    def before_analysis(self) -> None:
        self._advice.mark_helped()

    @command
    def show_note(self, note: Message) -> None:
        """A line by the board, until the next move."""
        self._advice.show_note(note)

    @command
    def back(self) -> None:
        self._advice.dismiss_hint()
        self.play.cancel_dealing()

    @property
    def is_saved(self) -> bool:
        return self._app.saves.survives_reload

    def viewed(self, view: Viewed) -> None:
        keep_viewpoint(self._app, self.session.game, view)

    # Time

    def set_active(self, active: bool) -> None:
        self.play.set_active(active)

    def on_shown(self) -> None:
        self._app.controls.flagging = self.session.flagging
        self.play.check_help()
        self._follow_date()

    def on_storage_changed(self) -> None:
        migrate(self._app)
        self.play.on_storage_changed()
        self._follow_date()

    def wake(self) -> None:
        self._follow_date()

    def _follow_date(self) -> bool:
        slot = self._mode.slot_instead(self.session, self._opened_on)
        if slot:
            self.play.go_to(slot)
        return slot is not None

    def wake_at(self) -> float | None:
        return self.play.wake_at()

    # What it shows

    def view(self) -> SceneView:
        return self._view.of(self._advice, self._ending, self._refusal, has_put_aside=self._has_put_aside)

    def menu_actions(self) -> list[Content]:
        return menu_buttons(self.session, self._advice)

    def shareable(self) -> Shareable:
        return Shareable.of(self.session)
