"""What the coach is showing on the game in play: a hint, a slip, the odds, or why the game was lost.

The coach is imported on first use, so that the game starts without it.
"""

from typing import TYPE_CHECKING

from ...messages import Message, msg
from ...rules.game import Status
from ...rules.grid import squares
from ...rules.position import Position
from ...rules.record import Record
from ..engine.effects import ScrollIntoView
from ..engine.pointers import WINDOW_MS
from ..engine.slots import CLASSIC
from ..shell import speech
from ..shell.app import App
from ..shell.features import mode_named
from ..shell.views import Odds, RemarkSteps
from ..shell.words import HELP_COSTS_BEST_TIME, labelled
from ..store.saves import TOLD

if TYPE_CHECKING:
    from ...coach.remarks import Remark
    from ...coach.review import Judgement

HINT_JOB = "hint"
_NO_GUESS_OFFER, _HINT_COST = "no-guess", "hint-cost"  # their keys in TOLD
HINT_WARNING = msg("With a hint, this game sets no best time.")


class Advice:
    """The hint, odds and reason for a loss of one game. A new game gets a new one."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._play = app.play
        self._jobs = app.play.jobs
        self.hint = RemarkSteps()
        self._is_stale = False  # the last remark has been acted on, so the next press asks afresh
        self.shows_odds = False
        self.odds: Odds | None = None
        self.loss: Judgement | None = None
        self.note: Message | None = None  # what help has cost; it stays until the next move
        self.has_told_cost = False  # "help sets no best time" is said once a game
        self.offers_no_guess = False
        self.is_warning = False  # the next press of Hint accepts its cost
        self._warned_at = 0.0
        self.refused: int | None = None  # the square of a move that was not played, while its reason shows

    def advance_hint(self) -> None:
        if HINT_JOB in self._jobs:
            return
        if self.hint.has_more or (self.hint.remarks and not self._is_stale):
            self._show_hint(self.hint.next_step())
            return
        now = self._app.host.monotonic_ms()
        if self.is_warning:
            # The second half of a double tap accepts nothing.
            if now - self._warned_at > WINDOW_MS:
                self.accept_hint()
        elif self._needs_warning():
            self.is_warning, self._warned_at = True, now
            self._app.announce(HINT_WARNING)
        else:
            self._find_hint()

    def accept_hint(self) -> None:
        if self.is_warning:
            self.is_warning = False
            self._app.saves.mark_told(_HINT_COST, self._play.session.identity)
            self._find_hint()
            self.note = None  # it would repeat the warning

    def _find_hint(self) -> None:
        from ...coach.hints import hinting

        game = self._play.session.game
        if self.refused is not None:
            self.dismiss_hint()
        self.mark_helped()
        work = hinting(game.clues, game.flags, game.moves[-1].square if game.opened else None)
        self._jobs.start(HINT_JOB, work, lambda remarks: self._show_hint(RemarkSteps(remarks)))

    def _needs_warning(self) -> bool:
        """A thumb can brush the button, so a best time is not forfeited until the player knows the cost."""
        app, session = self._app, self._play.session
        could_be_best = (
            session.game.board and session.ranked and not (session.assisted or session.is_recorded)
        )
        return bool(app.controls.touch and could_be_best) and _HINT_COST not in app.saves.read(TOLD)

    def _show_hint(self, hint: RemarkSteps) -> None:
        self.hint, self._is_stale = hint, self.refused is not None
        self._app.highlight(self._play.session.game, hint.remark)
        self._app.focus_board()

    def show_slip(self, reason: "tuple[Remark, ...]", square: int) -> None:
        self.dismiss_hint()
        self.hint, self._is_stale, self.refused = RemarkSteps(reason), True, square
        self.show_note(msg("That is a slip. The square stays closed."))
        self._app.describe(self._play.session.game, reason[0])
        self._app.emit(ScrollIntoView((square, *reason[0].marks)))

    def dismiss_hint(self) -> None:
        self._jobs.cancel(HINT_JOB)
        self.hint, self.note, self.is_warning, self.refused = RemarkSteps(), None, False, None

    def clear(self) -> None:
        self.dismiss_hint()
        self._jobs.cancel("odds")
        self.odds = None

    def toggle_odds(self) -> None:
        self.shows_odds = not self.shows_odds
        self._app.announce(msg("Odds are shown.") if self.shows_odds else msg("Odds are hidden."))
        self._app.focus_board()
        self.refresh()

    def mark_helped(self) -> None:
        """Mark the game as assisted, and tell the player if that has just cost them a best time."""
        session, board = self._play.session, self._play.session.game.board
        if board is None or session.game.over:
            return
        self._app.saves.mark_helped(board)
        mode_named(self._app, session.slot.mode).on_help(session)
        if not session.assisted:
            session.assisted = True
            if self._play.save() and session.ranked and not session.is_recorded:
                self.has_told_cost = True
                self.show_note(HELP_COSTS_BEST_TIME)

    def show_note(self, note: Message) -> None:
        self.note = note
        self._app.announce(note)

    def follow_move(self, opened_any: bool) -> None:
        """Update the hint and the odds after a move. The hint stays while any of it is still to be done."""
        game, remarks = (
            self._play.session.game,
            self.hint.remarks[self.hint.at :] if self.refused is None else (),
        )
        self.dismiss_hint()
        if remarks:
            from ...coach.hints import remaining

            self.hint, self._is_stale = RemarkSteps(remaining(remarks, game.opened, game.flags)), True
        if opened_any:
            self.refresh()

    def refresh(self) -> None:
        """Bring the odds, and the reason for a loss, up to date."""
        session = self._play.session
        self._jobs.cancel("odds", "loss")
        self.odds = self.loss = None
        if session.game.status is Status.LOST and not session.is_placeholder:
            from ...coach.review import explaining_loss

            # The explosion is drawn first.
            self._jobs.start(
                "loss", explaining_loss(Record.of(session.game)), self._on_loss_explained, first_ms=0
            )
        elif self.shows_odds and session.game.status is Status.PLAYING:
            from .findings import game_odds

            self.mark_helped()
            self._jobs.start("odds", game_odds(Position.of(session.game)), self._set_odds)

    def _set_odds(self, odds: Odds) -> None:
        self.odds = odds

    def _on_loss_explained(self, loss: "Judgement") -> None:
        from ...coach.review import bare_reason

        self.loss = loss = loss._replace(remark=bare_reason(loss))
        session, saves = self._play.session, self._app.saves
        if loss.is_bad_luck and session.slot.mode == CLASSIC and not self._app.address.embed:
            saves.add(TOLD, {_NO_GUESS_OFFER: session.identity})
            self.offers_no_guess = saves.read(TOLD).get(_NO_GUESS_OFFER) == session.identity
        self._app.emit(ScrollIntoView((*squares(self._play.session.game.exploded), *loss.remark.marks)))
        self._app.announce(loss.headline)
        self._app.describe(session.game, loss.remark, self._app.controls.cursor)

    def undo_move(self) -> None:
        """Undoing a move counts as help."""
        app, session = self._app, self._play.session
        was_lost, move = session.game.over, session.undo()
        app.controls.cursor = move.square
        place = speech.coordinates(app.orientation(session.game.grid), move.square)
        app.announce(labelled(msg("Undone"), place))
        self.dismiss_hint()
        self.mark_helped()
        if was_lost and session.ranked:
            self.show_note(msg("This game still counts as a loss."))
        self._play.save()
        self.refresh()
