"""The plain game, the same on both interpreters: which game is in play, its moves and its clock."""

from collections.abc import Callable

from ...messages import InputError
from ...rules.board import Board
from ...rules.game import HIDDEN, Game, Status
from ...rules.moves import Action, Move
from ...rules.sizes import playable
from . import helped, names, outcomes
from .address import Address
from .controls import Controls
from .events import Key
from .frame import BoardView
from .games import LastSlots, SavedGame, SavedGames, number_of
from .host import Host, earliest
from .jobs import Jobs
from .mode import BaseMode
from .pointers import Gesture, Intent
from .session import TAKING_MOVES, Phase, Session, Trigger, new_identity, opened_at_start
from .settings import Preferences
from .slots import CLASSIC, DAILY, DEALT_MODES, FIRST_SLOT, Slot, slot_of
from .store import derived

DEALING_JOB = "deal"
_DOUBLE_PRESS_MS = 500


class Play:
    def __init__(
        self,
        host: Host,
        games: SavedGames,
        preferences: Preferences,
        controls: Controls,
        mode_named: Callable[[str], BaseMode],
    ) -> None:
        """It has no game until one is opened, or taken over from the starter."""
        self._host = host
        self._games = games
        self._preferences = preferences
        self._controls = controls
        self._mode_named = mode_named
        self._slots = games.last_slots()
        self.report: Callable[[outcomes.Outcome], None] = lambda _: None  # its owner sets this
        self.session = Session(FIRST_SLOT, "")
        # The game's own jobs. They end when another game comes into play.
        self.jobs = Jobs(host.monotonic_ms, self._refuse_board)
        # What Take back offers, with the next at the end.
        self.earlier = derived(self._earlier, lambda: (games.store.revision, self._slots))
        self.link = ""  # the fragment that opened the shared board in play
        self.has_just_switched = False  # the face or Take back chose this game, and no move has followed
        self._waiting_square: int | None = None  # pressed, while its board is being found
        self._last_end_press = -1.0 * _DOUBLE_PRESS_MS  # the move that ended the game, or a Space since

    @property
    def _mode(self) -> BaseMode:
        return self._mode_named(self.session.slot.mode)

    # Which game is in play

    @property
    def last_own_slot(self) -> Slot:
        return self._slots.own

    def slot_asked_for(self, address: Address) -> Slot:
        """The slot that a URL asks for. A mode or size that it does not give is the last one played."""
        mode, own = address.mode if address.mode in DEALT_MODES else None, self._slots.own
        return Slot(mode or own.mode, address.size or own.size) if mode or address.size else self._slots.shown

    def fresh(self, slot: Slot, game: Game | None = None) -> Session:
        return Session(slot, new_identity(self._host), game)

    def open(self, slot: Slot) -> None:
        """Show a slot's stored game, in place of whatever is in memory."""
        self._put_in_play(self._resumed_session(slot), to_other_slot=False)

    def go_to(self, slot: Slot) -> None:
        """Go to a slot's saved game, or else a new one."""
        self.stop_clock()
        self._switch_to(self._resumed_session(slot))

    def choose(self, slot: Slot) -> None:
        """Open a slot from the picker. A finished game is replaced, unless the slot has only one board."""
        saved = self._games.listing(slot)
        if saved and not (saved.in_progress or slot.tag):
            self.start(self.fresh(slot))
        else:
            self.go_to(slot)

    def open_board(self, board: Board, *, again: bool, slot: Slot | None = None) -> None:
        """Open a shared board, resuming any game on it. A finished game restarts only with `again`."""
        slot = slot or slot_of(board)
        saved = self._games.read(self._games.key_of(slot))
        if saved and saved.game.board == board and not (again and saved.game.over):
            self.go_to(slot)
        else:
            self.start(self.fresh(slot, opened_at_start(board)))

    def open_link(self, board: Board, fragment: str, slot: Slot | None = None) -> None:
        self.open_board(board, again=False, slot=slot)
        self.link = fragment
        self.report(outcomes.LinkOpened(fragment))

    def start(self, session: Session, left: Slot | None = None) -> None:
        """Put a new game into its slot. One in progress there is put aside."""
        self.stop_clock()
        replaced = self._games.listing(session.slot)
        self._games.save(session, self._host.monotonic_ms())
        if replaced and replaced.can_be_put_aside:
            self._games.drop_least_played(replaced)
        self._switch_to(session, left)

    def next_slot(self) -> Slot | None:
        """The slot for a new game, or None to do nothing."""
        session, own = self.session, self._slots.own
        if not session.slot.is_shared:
            mode = self._mode.next_mode
            if mode is None:
                return session.slot
            return Slot(mode, session.slot.size) if session.in_progress or session.game.over else None
        # After a shared board comes the player's own game if one is waiting, or else a board like it.
        waiting = self._games.listing(own)
        if waiting and waiting.in_progress:
            return own
        try:
            return Slot(CLASSIC if own.tag else own.mode, playable(*session.slot.size))
        except ValueError:
            return own

    def new_game(self) -> None:
        """Start a new game. If that is in another slot, which has an unfinished game, resume that."""
        old, slot = self.session, self.next_slot()
        if self._games.is_embed and old.slot.is_shared:
            self.repeat(old.slot)  # an embed keeps to its author's board
        elif slot:
            waiting = self._games.listing(slot)
            left = old.slot if old.in_progress and slot != old.slot else None
            if slot.tag or (slot != old.slot and waiting and waiting.in_progress):
                self.stop_clock()
                self._switch_to(self._resumed_session(slot), left)
            else:
                self.start(self.fresh(slot), left or self._slots.left)
        self.has_just_switched = True

    def repeat(self, slot: Slot) -> None:
        """Play the board in play again from its start."""
        old = self.session
        if old.game.board:
            session = self.fresh(slot, opened_at_start(old.game.board))
            session.grade = old.grade
            session.assisted = session.assisted or old.in_progress  # the player has seen part of it
            self.start(session)

    def take_back(self) -> None:
        earlier = self.earlier()
        self.has_just_switched = bool(earlier) and self.bring_back(earlier[-1].key)

    def bring_back(self, key: str) -> bool:
        """Resume a game that was put aside. The one that it replaces is put aside as the oldest."""
        self.stop_clock()
        session = self._games.read(key)
        if session is None or not self._games.save(session, self._host.monotonic_ms(), as_oldest=True):
            return False
        self._switch_to(session, self._slots.left if session.slot == self.session.slot else None)
        return True

    def remove(self, key: str) -> None:
        """Give up a game in progress for good."""
        self.stop_clock()
        self._games.remove(key)
        if key == self._games.key_of(self.session.slot):
            self._switch_to(self._resumed_session(self.session.slot))

    def on_storage_changed(self) -> None:
        """Follow what another tab or a restore has written."""
        if self._games.changed_elsewhere(self.session.slot):
            self.open(self.session.slot)
        self.check_help()

    def stop_clock(self) -> None:
        """Stop the clock and save it, unless another tab has moved on."""
        session = self.session
        was_running = session.clock.running
        session.clock.run(self._host.monotonic_ms(), False)
        if was_running and not self._games.changed_elsewhere(session.slot):
            self.save()

    def save(self) -> bool:
        """Save the game. If another tab has a newer copy, load that instead and return False."""
        session = self.session
        if session.is_placeholder or self._games.save(session, self._host.monotonic_ms()):
            return True
        self.open(session.slot)
        return False

    def recover(self) -> None:
        """Go back to the last save. Opening it restarts the jobs, and one of those may be what failed."""
        self.open(self.session.slot)
        self.jobs.cancel_all()
        self.session.advance(Trigger.STOP_SEARCH)

    def check_help(self) -> None:
        """Mark the game as assisted if help was shown on its board, perhaps in another game."""
        session, board = self.session, self.session.game.board
        if board and not (session.game.over or session.assisted):
            session.assisted = helped.is_helped(self._games.store, board)

    def _resumed_session(self, slot: Slot) -> Session:
        session = self._mode_named(slot.mode).resume(slot)
        return session or (self._resumed_session(self._slots.own) if slot.is_shared else self.fresh(slot))

    def _switch_to(self, session: Session, left: Slot | None = None) -> None:
        if left != self._slots.left:
            self._slots = self._slots._replace(left=left, left_after=self._games.last_number(session.slot))
        self._put_in_play(session, to_other_slot=session.slot != self.session.slot)

    def _put_in_play(self, session: Session, *, to_other_slot: bool) -> None:
        self.session, slot = session, session.slot
        _, own, left, left_after = self._slots
        self._slots = LastSlots(
            slot, own if slot.is_shared else slot, None if left == slot else left, left_after
        )
        self._games.remember(self._slots)
        self._games.tidy(self._keeps_finished_game)
        self.check_help()
        self.jobs.cancel_all()
        self._controls.cancel()
        if session.game.moves:
            self._controls.cursor = session.game.moves[-1].square
        self._controls.flagging = session.flagging = session.flagging and session.in_progress
        self._waiting_square, self.has_just_switched = None, False
        self.link = "" if to_other_slot else self.link
        self._note_ending()
        self.report(outcomes.Switched(to_other_slot))
        self.prepare_board()

    def _keeps_finished_game(self, slot: Slot) -> bool:
        """Only the current slot, a standard size or a daily not yet past keeps one. Others would pile up."""
        if slot.tag:
            return slot == self.session.slot or (slot.mode == DAILY and slot.tag >= self._host.today())
        return slot == self.session.slot or slot.size.difficulty != "custom"

    def _earlier(self) -> list[SavedGame]:
        shown, _, left, left_after = self._slots
        games = self._games.to_take_back(shown)
        if left and (waiting := self._games.listing(left)) and waiting.in_progress:
            older = sum(number_of(saved.key) <= left_after for saved in games)
            games.insert(older, SavedGame(self._games.key_of(left), waiting, False))
        return games

    # Moves

    def is_new_game_key(self, key: Key) -> bool:
        """Whether it is Space after an ending. Space within 500 ms of the last move or Space is ignored."""
        if key.key != " " or key.modified or not (key.on_board and self.session.game.over):
            return False
        is_slip = key.repeat or key.time - self._last_end_press < _DOUBLE_PRESS_MS
        self._last_end_press = max(key.time, self._last_end_press)
        return not is_slip

    def gesture(self, gesture: Gesture) -> None:
        session = self.session
        steps = self._controls.steps(gesture, session.game, self._preferences.settings)
        if session.phase not in TAKING_MOVES or not steps:
            self.report(outcomes.Ignored())
            return
        if gesture.intent is Intent.HOLD:
            self.report(outcomes.LongPressed())
        for action, square in steps:
            if self.session is session:
                self._play_move(action, square)

    def _play_move(self, action: Action, square: int) -> None:
        session, game = self.session, self.session.game
        move = Move(action, square, session.clock.read(self._host.monotonic_ms()))
        if game.board is None and game.targets(move):
            self._deal_board(square, lambda: self._play_move(action, square))
            return
        was_running, opened_before = session.phase is Phase.RUNNING, game.opened
        if not was_running:
            self._mode.begin(session)
        changed, self.has_just_switched = session.play(move), False
        if not was_running and game.status is not Status.NEW:
            self.report(outcomes.Started())
        if game.over and game.board:
            session.clock.stop_at(move.ms)
            self._last_end_press = self._host.monotonic_ms()
            session.ended_at = self._host.unix_time()
            session.assisted = session.assisted or helped.is_helped(self._games.store, game.board)
        if not self.save():
            return
        self._note_ending()
        self.report(outcomes.Moved(action, square, opened_before, changed))
        if game.over:
            self.report(outcomes.Ended(square))

    def _note_ending(self) -> None:
        """Tell the mode of a finished game, whose mines are now on show. Repeating it does no harm."""
        session, board = self.session, self.session.game.board
        if session.game.over and board:
            self._mode.finish(session)
            helped.mark_helped(self._games.store, board)

    # Dealing

    def prepare_board(self) -> None:
        """Start dealing ahead where the mode does so. Call it again when the wanted logic changes."""
        session, mode = self.session, self._mode
        session.advance(Trigger.RECONSIDER)
        if session.game.board is None and mode.deals_ahead:
            self._deal_board(None, self.save)
        elif session.game.board is None:
            self.jobs.start("prepare", mode.deal(session, None), failed=self._refuse_board, first_ms=0)

    def _deal_board(self, square: int | None, then: Callable[[], object]) -> None:
        session = self.session

        def dealt(_: None) -> None:
            self._waiting_square = None
            session.advance(Trigger.STOP_SEARCH)
            self.check_help()
            then()
            self.report(outcomes.Dealt(square))

        if session.advance(Trigger.SEARCH):
            self._waiting_square = square
            work = self._mode.deal(session, square)
            self.jobs.start(DEALING_JOB, work, dealt)

    @property
    def can_cancel_dealing(self) -> bool:
        return self._waiting_square is not None

    def cancel_dealing(self) -> None:
        if self.can_cancel_dealing:
            self._waiting_square = None
            self.jobs.cancel(DEALING_JOB)
            self.session.advance(Trigger.STOP_SEARCH)

    def _refuse_board(self, error: InputError) -> None:
        self._waiting_square = None
        self.jobs.cancel(DEALING_JOB)
        self.session.advance(Trigger.REFUSE)
        self.report(outcomes.Refused(error))

    # The bar

    def toggle_flagging(self, value: str = "") -> None:
        self._controls.toggle_flagging(value)
        self.session.flagging = self._controls.flagging
        if self.session.in_progress:
            self.save()

    def pause(self) -> None:
        """Pause, or resume a paused game."""
        self._set_paused(self.session.phase is not Phase.PAUSED)

    def resume(self) -> None:
        self._set_paused(False)

    def _set_paused(self, paused: bool) -> None:
        if self.session.advance(Trigger.PAUSE if paused else Trigger.RESUME):
            self._controls.cancel()
            if self.save():
                self.report(outcomes.Paused(paused))

    # Time

    def set_active(self, active: bool) -> None:
        """Call it after each event, with whether the board can be seen and played."""
        session = self.session
        if active and session.phase is Phase.RUNNING:
            session.clock.run(self._host.monotonic_ms(), True)
        elif session.clock.running:
            self.stop_clock()

    def wake_at(self) -> float | None:
        """When the timer next changes, or a held finger becomes a long press."""
        second = self.session.clock.next_second(self._host.monotonic_ms())
        return earliest(second, self._controls.fingers.due(self._preferences.settings.hold_ms))

    # What it shows

    @property
    def offers_take_back(self) -> bool:
        """Whether the bar has Take back in place of Pause."""
        phase = self.session.phase
        is_busy = phase is Phase.PAUSED or (phase is Phase.RUNNING and not self.has_just_switched)
        return not is_busy and bool(self.earlier())

    def view(self) -> BoardView:
        session = self.session
        game, phase, paused = session.game, session.phase, session.phase is Phase.PAUSED
        bar: list[str] = [] if game.over else ["hint", "mode"]
        if self.offers_take_back:
            bar.append("take-back")
        if paused or phase is Phase.RUNNING:
            bar.append("pause")
        return BoardView(
            status="paused" if paused else game.status.value,
            grid=game.grid,
            picture=HIDDEN * game.grid.area if paused else game.picture(),
            mines_left=game.mines_left,
            title=names.short_size_name(game.size),
            subtitle=names.mode_name(session.slot, session.slot.tag and self._host.today()),
            face=names.FACE_LABELS.get(game.status, names.NEW_GAME),
            bar=bar,
            ms=session.clock.read(self._host.monotonic_ms()),
            pressed=self._controls.pressed(game) if phase in TAKING_MOVES else 0,
            held=self._waiting_square,
            busy=phase is Phase.DEALING,
            overlay=self._mode.overlay(session),
        )
