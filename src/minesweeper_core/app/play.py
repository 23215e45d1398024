"""The scene of the game in play: it applies moves, keeps the time and saves."""

from typing import TYPE_CHECKING

from ..messages import msg
from ..rules.game import HIDDEN, Game, Status
from ..rules.moves import Action, Move
from ..stats.totals import Best, Category
from . import dealing, outcome
from .advice import Advice
from .events import Command
from .saving.records import read_records
from .saving.shelf import PREVIOUS, Shelf
from .session import Session
from .slots import DAILY, SHARED, Slot
from .view import panels, speech
from .view.look import Look

if TYPE_CHECKING:
    from ..generator.limits import NoBoardFound
    from .app import App


class Play:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.shelf = Shelf(app.store, app.address.embed)
        last, self.home = self.shelf.last_slots()
        self.session = Session(last, "")
        self.advice = Advice()
        self.ending: outcome.Ending | None = None
        self.best: Best | None = None
        self.can_take_back = False
        self.waiting_square: int | None = None  # pressed, while its no-guess board is being found
        self.refusal: NoBoardFound | None = None
        self._saved_text: str | None = None

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def takes_moves(self) -> bool:
        return not (self.game.over or self.session.paused or "deal" in self._app.jobs)

    def fresh(self, slot: Slot, game: Game | None = None) -> Session:
        return Session(slot, self._app.new_identity(), game)

    def open(self, slot: Slot) -> None:
        """Resume the slot's game, or begin one."""
        self.leave()
        session = self.shelf.load(slot)
        if session is None and slot.mode == SHARED:
            self.open(self.home)
        else:
            self.take_up(session or self.fresh(slot))

    def reload(self) -> None:
        """Drop the game in memory for the saved one."""
        self.session = Session(self.session.slot, "")
        self.open(self.session.slot)

    def replace(self, session: Session) -> None:
        """Put a game into its slot. One in progress there can be taken back."""
        self.leave()
        old = self.shelf.load(session.slot)
        if old and old.in_progress and not self.shelf.first_daily_put_by(old.slot):
            self.shelf.save(old, self._app.host.now(), PREVIOUS)
        self.shelf.save(session, self._app.host.now())
        self.take_up(session)
        if self.shelf.first_daily_put_by(session.slot):
            self._app.tell(msg("Only your first attempt counts. You can take it back from the menu."))

    def leave(self) -> None:
        """Stop the clock and save it, unless another tab has moved on."""
        self.session.clock.run(self._app.host.now(), False)
        if self.session.timed and not self._changed_elsewhere():
            self.save()

    def take_up(self, session: Session) -> None:
        app, slot = self._app, session.slot
        if slot != self.session.slot and self.session.identity:
            app.do("forget_address")
            self.shelf.tidy(slot, app.today)
        self.home = self.home if slot.mode == SHARED else slot
        self.shelf.remember(slot, self.home)
        self._adopt(session)
        self.enter()

    def enter(self) -> None:
        """Take the board, perhaps back from a review or a lesson, and start the work that this game needs."""
        self._app.show(self)
        dealing.prepare(self._app)
        self.consult_coach()

    def catch_up(self) -> None:
        """Follow what another tab has done to this game and to the records."""
        if self._changed_elsewhere() and (session := self.shelf.load(self.session.slot)):
            self._adopt(session)
            if self._app.scene is self:
                self._app.controls.cancel()
                self._app.jobs.cancel("deal", "hint", "odds", "loss")
                dealing.prepare(self._app)
                self.consult_coach()
        self.read_best()

    def _changed_elsewhere(self) -> bool:
        return self.shelf.text(self.session.slot) not in (None, self._saved_text)

    def _adopt(self, session: Session) -> None:
        self.session, self.advice, self.refusal, self.waiting_square = session, Advice(), None, None
        self._saved_text = self.shelf.text(session.slot)
        self.can_take_back = self.shelf.text(session.slot, PREVIOUS) is not None
        self.read_best()
        self.ending = outcome.summarise(self._app, session, self.best)

    def read_best(self) -> None:
        slot = self.session.slot
        self.best = read_records(self._app.store).ledger.fastest(Category(slot.mode, slot.size))

    def save(self) -> None:
        self.shelf.save(self.session, self._app.host.now())
        self._saved_text = self.shelf.text(self.session.slot)

    def keep_time(self) -> None:
        app, session = self._app, self.session
        wanted = session.timed and not session.paused and app.visible and app.scene is self and not app.dialog
        if wanted:
            session.clock.run(app.host.now(), True)
        elif session.clock.running:
            self.leave()

    def act(self, action: Action, square: int) -> None:
        app, session, game = self._app, self.session, self.game
        move = Move(action, square, session.clock.read(app.host.now()))
        if game.board is None and game.targets(move):
            dealing.deal(app, square)
            return
        was_timed, opened_before = session.timed, game.opened
        if session.slot.mode == DAILY and not session.in_progress:
            app.run(Command("daily.begin"))
        changed = game.play(move)
        app.say(*speech.move(game, action, square, opened_before, app.brief))
        if not was_timed and (session.timed or game.over):
            app.notices.clear()
            app.do("tell_host", "minesweeper-start", {"difficulty": game.size.difficulty})
        if game.over:
            session.clock.stop_at(move.ms)
            outcome.conclude(app)
        elif changed:
            app.sound("open" if game.opened != opened_before else "mark")
        self.save()
        if changed:
            app.jobs.cancel("hint")
            self.advice.follow(game, square)
        if game.opened != opened_before or game.over:
            self.consult_coach()

    def consult_coach(self) -> None:
        """Bring the odds, and the reason for a loss, up to date."""
        self._app.jobs.cancel("odds", "loss")
        self.advice.odds, self.advice.loss = {}, None
        if self.game.status is Status.LOST:
            self._app.run(Command("hints.explain_loss"))
        elif self.advice.shows_odds and self.game.status is Status.PLAYING:
            self._app.run(Command("hints.count_odds"))

    def look(self) -> Look:
        game, advice = self.game, self.advice
        ms = self.session.clock.read(self._app.host.now())
        if self.session.paused:
            return Look("play", "paused", HIDDEN * game.grid.area, game.mines_left, ms)
        remark = advice.loss or advice.hint
        return Look(
            "play",
            game.status,
            game.picture(),
            game.mines_left,
            ms,
            panels.for_play(self._app),
            marks=remark.marks if remark else {},
            hint=advice.hint.sentences if advice.hint else (),
            odds={square: odds for square, odds in advice.odds.items() if not game.flags >> square & 1},
        )

    def wake(self) -> None:
        """The timer is read afresh for every frame, so there is nothing to advance."""

    def wake_at(self) -> float | None:
        return self.session.clock.next_second(self._app.host.now())
