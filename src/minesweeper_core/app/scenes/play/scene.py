"""The scene of the game in play: it applies moves, keeps the time, and shows the rest."""

from typing import TYPE_CHECKING

from ....messages import Message, msg
from ....rules.game import HIDDEN, Status
from ....rules.grid import squares
from ....rules.moves import Action, Move
from ....rules.record import Record
from ...background.scheduling import sum_up_when_idle
from ...input.controls import HOLD_BUZZ_MS
from ...input.gestures import Gesture, Intent
from ...model.commands import Do
from ...model.events import Viewed
from ...model.phases import TAKING_MOVES, Phase, Trigger
from ...modes.registry import Modes
from ...shell.effects import Animate, AskToPersist, Reveal, TellHost, Vibrate
from ...shell.scene import Commands, Scene, Subject
from ...shell.shell import Shell
from ...view import speech
from ...view.frame import face_label
from ...view.html import Content, button, does, dotted
from ...view.names import GRADE_NAMES, duration, labelled, short_size_name
from ...view.scene_view import Panel, SceneView
from . import panels
from .advice import Advice
from .dealer import Dealer
from .place import keep_place, look_at_last_place
from .table import Table
from .today import making_strip

if TYPE_CHECKING:
    from .ending import Ending


class PlayScene(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.new_jobs())
        self._shell = shell
        self._today: Content = None
        self.table = Table(shell, Modes(shell), self._on_game_switched)
        self._on_game_switched()

    def _on_game_switched(self) -> None:
        shell, table = self._shell, self.table
        self.jobs.cancel_all()
        shell.controls.cancel()
        self._advice = Advice(shell, table, self.jobs)
        self._dealer = Dealer(shell, table, self.jobs)
        self._ending: Ending | None = None
        self._offers_take_back = False  # the face has just put a game aside
        self._use_idle_time()
        if not (table.session.in_progress or shell.address.embed):
            self.jobs.start("today", making_strip(shell, table.modes.daily), self._set_today, at_once=False)
        self.prepare_board()
        self._refresh_ending()
        self._advice.refresh()
        look_at_last_place(shell, table.session)

    def viewed(self, view: Viewed) -> None:
        keep_place(self._shell, self.table.session.game, view)

    def recover(self) -> None:
        self.table.reload()
        # Work that has failed would only fail again.
        self.jobs.cancel_all()
        self.table.session.advance(Trigger.STOP_SEARCH)

    @property
    def is_between_games(self) -> bool:
        session = self.table.session
        return session.phase is Phase.READY and not session.in_progress

    def _use_idle_time(self) -> None:
        """Call it before starting other jobs: the newest goes first."""

        def is_idle() -> bool:
            return self.is_between_games or self.table.session.phase is Phase.ENDED

        if is_idle() and not self._shell.address.embed:
            sum_up_when_idle(self._shell, self.jobs, is_idle)

    def find_grade(self) -> None:
        """Of a board that came without one."""
        from ....generator.grades import Grade, grading

        session = self.table.session

        def graded(grade: Grade | None) -> None:
            session.grade = grade and grade.value
            self.table.save()

        if session.game.board and session.grade is None:
            self.jobs.start("grade", grading(session.game.board), graded, at_once=False)

    def _set_today(self, strip: Content) -> None:
        self._today = strip

    def prepare_board(self) -> None:
        """Also after a change of the logic wanted."""
        self._dealer.prepare(self._dealt_ahead)

    def _dealt_ahead(self) -> None:
        self.table.save()
        if self.table.session.game.over:
            self.table.record_ending()
            self._refresh_ending()
            self._advice.refresh()

    def _refresh_ending(self) -> None:
        self._ending = None
        if self.table.session.phase is Phase.ENDED:
            from .ending import Ending

            self._ending = Ending(self._shell, self.table, self.jobs)

    # Moves

    def gesture(self, gesture: Gesture) -> None:
        shell, session = self._shell, self.table.session
        # The press was meant for the board that has just gone.
        if self._follow_date() or session.phase not in TAKING_MOVES:
            return
        steps = shell.controls.steps(gesture, session.game, shell.settings)
        if steps and gesture.intent is Intent.HOLD and shell.settings.vibration:
            shell.emit(Vibrate(HOLD_BUZZ_MS))
        for action, square in steps:
            self._play(action, square)

    def _play(self, action: Action, square: int) -> None:
        shell, table, session = self._shell, self.table, self.table.session
        game, move = session.game, Move(action, square, session.clock.read(shell.host.now()))
        if game.board is None and game.targets(move):
            self._dealer.deal(square, lambda: self._play(action, square))
            return
        was_running, opened_before = session.phase is Phase.RUNNING, game.opened
        if not was_running:
            table.mode.begin(session)
        changed = session.play(move)
        opened_any = game.opened != opened_before
        shell.announce(*speech.move(game, action, square, opened_before, shell.settings.speech == "brief"))
        if not was_running and game.status is not Status.NEW:
            shell.clear_notices()
            shell.emit(TellHost("minesweeper-start", {"difficulty": game.size.difficulty}))
        if game.over:
            session.clock.stop_at(move.ms)
            self._conclude(square)
        elif was_running:
            table.unsaved = True
        else:
            table.save()
        if changed and not game.over:
            shell.sound("open" if opened_any else "mark")
            if opened_any:
                shell.emit(Animate("open", square))
        if changed:
            self._advice.follow_move(opened_any)

    def _conclude(self, square: int) -> None:
        shell, session = self._shell, self.table.session
        game = session.game
        if not session.owes_result:
            self.table.save()
        self.table.record_ending()
        self._use_idle_time()
        self._refresh_ending()
        assert self._ending
        won = self._ending.won
        if won:
            shell.announce(*self._ending.speech)
            shell.emit(AskToPersist())
            if shell.settings.offer_lesson:
                shell.preferences.change(offer_lesson=False)
        else:
            square = next(squares(game.exploded))
            shell.announce(speech.STATUS_NAMES["lost"], *speech.exploded(shell.orientation(game.grid), game))
        shell.emit(Reveal((square,)))
        shell.emit(Animate("win" if won else "lose", square))
        shell.sound("win" if won else "lose")
        detail = {"won": won, "seconds": session.clock.read(0) / 1000, "difficulty": game.size.difficulty}
        shell.emit(TellHost("minesweeper-end", detail))

    # Controls

    def commands(self) -> Commands:
        return {
            Do.NEW_GAME: self._new_game,
            Do.SAME_BOARD: self._same_board,
            Do.TAKE_BACK: self._take_back,
            Do.PAUSE: lambda: self._pause(Trigger.PAUSE) or self._pause(Trigger.RESUME),
            Do.RESUME: lambda: self._pause(Trigger.RESUME),
            Do.UNDO: self._undo,
            Do.ODDS: self._toggle_odds,
            Do.DISMISS: self.back,
            Do.DETAILS: self._toggle_details,
            Do.REVIEW: self._review,
        }

    def _new_game(self) -> None:
        self._shell.clear_notices()
        left = self.table.session
        self.table.new_game()
        self._offers_take_back = left.in_progress and bool(self.table.earlier)
        self._announce_game()

    def _same_board(self) -> None:
        self._shell.close_dialog()
        self.table.same_board()
        self._announce_game()

    def _take_back(self) -> None:
        self._shell.clear_notices()
        if self.table.take_back():
            self._announce_game()

    def _announce_game(self) -> None:
        resumed = self.table.session.in_progress
        self._shell.announce(msg("Back to your game in progress.") if resumed else speech.STATUS_NAMES["new"])

    def _pause(self, trigger: Trigger) -> bool:
        if not self.table.session.advance(trigger):
            return False
        self._shell.controls.cancel()
        self._advice.dismiss_hint()
        self.table.save()
        self._shell.announce(speech.STATUS_NAMES["paused" if trigger is Trigger.PAUSE else "playing"])
        return True

    def _undo(self) -> None:
        shell, session = self._shell, self.table.session
        shell.close_dialog()
        if not session.can_undo:
            shell.announce(msg("There is nothing to undo."))
            return
        was_lost, move = session.game.over, session.undo()
        shell.controls.cursor = move.square
        shell.announce(
            labelled(msg("Undone"), speech.position(shell.orientation(session.game.grid), move.square))
        )
        self._advice.dismiss_hint()
        self._advice.mark_helped()
        if was_lost and session.ranked:
            self._advice.show_note(msg("This game still counts as a loss."))
        self.table.save()
        self._refresh_ending()
        self._advice.refresh()

    def _toggle_odds(self) -> None:
        self._shell.close_dialog()
        if self.table.session.phase in TAKING_MOVES:
            self._advice.dismiss_hint()
            self._advice.toggle_odds()

    def _toggle_details(self) -> None:
        self._shell.preferences.change(details_open=not self._shell.settings.details_open)
        if self._ending:
            self._ending.prepare_details()
            if self._ending.shows_details and (loss := self._advice.loss):
                game = self.table.session.game
                self._shell.emit(Reveal((*squares(game.exploded), *loss.remark.marks)))

    def _review(self) -> None:
        from ..review.scene import ReviewScene

        if self._ending and not self.table.session.is_recap:
            self._shell.scenes.push(
                ReviewScene(self._shell, Record.of(self.table.session.game), self._ending.figures)
            )

    def hint(self) -> None:
        if self.table.session.phase in TAKING_MOVES and not self._follow_date():
            self._advice.advance_hint()
        else:
            self._review()

    def before_analysis(self) -> None:
        self._advice.mark_helped()

    def show_note(self, note: Message) -> None:
        """A line by the board, until the next move."""
        self._advice.show_note(note)

    def back(self) -> None:
        self._advice.dismiss_hint()
        self._dealer.cancel()

    # Time

    def attend(self, attended: bool) -> None:
        session = self.table.session
        if attended and session.phase is Phase.RUNNING:
            session.clock.run(self._shell.host.now(), True)
        elif session.clock.running or (self.table.unsaved and not attended):
            self.table.leave()

    def activate(self) -> None:
        self.table.check_help()
        self._follow_date()

    def catch_up(self) -> None:
        self.table.catch_up()
        self.table.check_help()
        self._refresh_ending()
        self._follow_date()

    def wake(self) -> None:
        self._follow_date()

    def _follow_date(self) -> bool:
        slot = self.table.mode.successor(self.table.session)
        if slot:
            self.table.resume_slot(slot)
        return slot is not None

    def wake_at(self) -> float | None:
        session, now = self.table.session, self._shell.host.now()
        delay = self.table.mode.ms_until_check(session)
        return session.clock.next_second(now) if delay is None else now + delay

    @property
    def wants_drawn(self) -> bool:
        return self.table.unsaved

    def drawn(self) -> None:
        if self.table.unsaved:
            self.table.save()

    # What it shows

    def view(self) -> SceneView:
        shell, session, advice = self._shell, self.table.session, self._advice
        game, phase = session.game, session.phase
        paused = phase is Phase.PAUSED
        has_clock = paused or phase is Phase.RUNNING
        loss = advice.loss if self._ending and self._ending.shows_details else None
        remark = loss.remark if loss else advice.remarks[0] if advice.remarks else None
        arrow = [Do.TAKE_BACK] if self.table.earlier else []
        return SceneView(
            "play",
            "paused" if paused else game.status.value,
            game.grid,
            HIDDEN * game.grid.area if paused else game.picture(),
            game.mines_left,
            short_size_name(game.size),
            self._subtitle(),
            face_label(game.status),
            (Do.HINT, Do.TOGGLE_FLAGGING, *([Do.PAUSE] if has_clock else arrow)),
            session.clock.read(shell.host.now()),
            None if paused else self._panel(),
            advice.remarks[0].sentences if advice.remarks else (),
            remark.marks if remark else {},
            None if paused else advice.odds,
            shell.controls.pressed(game) if phase in TAKING_MOVES else 0,
            held=self._dealer.square,
            busy=phase is Phase.DEALING,
            is_steady=True,
        )

    def _subtitle(self) -> Content:
        session, best = self.table.session, self.table.best
        fact: Content  # a phone has room for one
        if session.assisted and session.ranked:
            fact = msg("With help")
        else:
            fact = GRADE_NAMES.get(session.grade or "") or (
                best and msg("Best {time}", time=duration(best.ms))
            )
        return dotted(self.table.mode.label(session.slot), fact)

    def _panel(self) -> Panel | None:
        if self._ending:
            return self._ending.panel(self._advice)
        panel = panels.waiting_panel(self._shell, self.table, self.jobs, self._dealer) or panels.advice_panel(
            self._advice
        )
        if panel or self.table.session.in_progress:
            return panel
        return (
            panels.take_back_panel()
            if self._offers_take_back
            else panels.offer_panel(self._shell, self._today)
        )

    def menu_actions(self) -> Content:
        session = self.table.session
        return [
            button(msg("Undo"), does(Do.UNDO), "undo", id="menu-undo", disabled=not session.can_undo),
            button(
                msg("Odds"),
                does(Do.ODDS),
                "odds",
                id="odds",
                aria_pressed=str(self._advice.shows_odds and session.phase is not Phase.ENDED).lower(),
                disabled=session.phase not in TAKING_MOVES,
            ),
        ]

    def subject(self) -> Subject:
        session = self.table.session
        game = session.game
        record = Record.of(game) if game.over and not session.is_recap else None
        return Subject(game.board, record, len(game.moves), result=self.table.mode.result_text(session))
