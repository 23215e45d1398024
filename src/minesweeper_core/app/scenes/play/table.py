"""Owns which game is in play: every way of switching, replacing, taking back and saving it."""

from collections.abc import Callable

from ....rules.game import Game
from ....stats.totals import Best, Category
from ...model.phases import Phase
from ...model.session import Session, opened_at_start
from ...model.slots import Slot
from ...modes.mode import Mode
from ...modes.registry import Modes
from ...saving.games import LastSlots, Saved
from ...shell.effects import ForgetAddress
from ...shell.shell import Shell
from .leftovers import record_owed_results, take_in_inbox
from .recording import record_result


class Table:
    def __init__(self, shell: Shell, modes: Modes, switched: Callable[[], None]) -> None:
        """`switched` hears of every game but the first."""
        self._shell = shell
        self._games = shell.saves.games
        self._switched = switched
        self.modes = modes
        self.unsaved = False
        self.best: Best | None = None
        self.earlier: list[Saved] = []  # what the arrow can take back
        shell.saves.complete()
        record_owed_results(shell, modes)
        played = take_in_inbox(shell, modes)
        self._slots = self._games.last_slots()
        if played and (
            played.identity == shell.visit.shown or not (shell.address.mode or shell.address.size)
        ):
            self._set_session(self._resumed(played.slot))
        else:
            self._set_session(self._resumed(modes.slot_at_start(shell.address, self._slots)))

    @property
    def mode(self) -> Mode:
        return self.modes.of(self.session.slot)

    @property
    def last_own_slot(self) -> Slot:
        return self._slots.own

    def fresh(self, slot: Slot, game: Game | None = None) -> Session:
        return Session(slot, self._shell.new_identity(), game)

    def resume_slot(self, slot: Slot) -> None:
        """Its saved game, or else a new one."""
        self.leave()
        self._switch_to(self._resumed(slot))

    def choose(self, slot: Slot) -> None:
        """As the player asks for it: a finished game gives way to a new one."""
        saved = self._games.summary(slot)
        if saved and not (saved.in_progress or self.modes.of(slot).keeps_result_on_show):
            self.start(self.fresh(slot))
        else:
            self.resume_slot(slot)

    def start(self, session: Session, left: Slot | None = None) -> None:
        """Put a game into its slot. One in progress there is put aside."""
        self.leave()
        self._games.save(session, self._shell.host.now())
        self._games.drop_oldest(session.slot)
        self._switch_to(session, left)

    def new_game(self) -> None:
        old, mode = self.session, self.mode
        slot = mode.successor(old) or mode.slot_after(old, self._slots.own)
        if slot is None:
            return
        left = old.slot if old.in_progress and slot != old.slot else None
        waiting = self._games.summary(slot)
        if self.modes.of(slot).deals_ahead or (slot != old.slot and waiting and waiting.in_progress):
            self.leave()
            self._switch_to(self._resumed(slot), left)
        else:
            self.start(self.fresh(slot), left or self._slots.left)

    @property
    def can_repeat(self) -> bool:
        return self.session.game.board is not None and self.mode.slot_for_repeat(self.session) is not None

    def same_board(self) -> None:
        old = self.session
        if old.game.board and (slot := self.mode.slot_for_repeat(old)):
            session = self.fresh(slot, opened_at_start(old.game.board))
            session.grade = old.grade
            self.start(session)

    def take_back(self, key: str = "") -> bool:
        """The game under this key, or else the one with most squares opened."""
        self.leave()
        self._read_records()
        if self.earlier and not key:
            key = max(reversed(self.earlier), key=lambda saved: saved.summary.progress).key
        session = self._games.read(key) if key else None
        if session is None:
            return False
        # Saving it swaps it with whatever is in its slot.
        self._games.save(session, self._shell.host.now())
        self._switch_to(session)
        return True

    def remove(self, key: str) -> None:
        """Give up a game in progress for good."""
        self.leave()
        is_on_show = key == self._games.key_of(self.session.slot)
        self._games.remove(key)
        if is_on_show:
            self._switch_to(self._resumed(self.session.slot))
        else:
            self._read_records()

    def reload(self) -> None:
        """Drop the game in memory for the saved one."""
        self.unsaved = False
        self._set_session(self._resumed(self.session.slot))
        self._switched()

    def catch_up(self) -> None:
        if self.unsaved:
            self.save()
        if self._games.changed_elsewhere(self.session.slot):
            self.reload()
        else:
            self._read_records()

    def leave(self) -> None:
        """Stop the clock and save it, unless another tab has moved on."""
        session = self.session
        was_running = session.clock.running
        session.clock.run(self._shell.host.now(), False)
        if self.unsaved or (was_running and not self._games.changed_elsewhere(session.slot)):
            self.save()

    def save(self) -> None:
        self.unsaved = False
        if not self.session.is_recap:
            self._games.save(self.session, self._shell.host.now())

    def record_ending(self) -> None:
        record_result(self._shell, self.mode, self.session, self.save)
        self._read_records()

    def mark_helped(self) -> bool:
        """True if it is news that this game can set no best time."""
        session, board = self.session, self.session.game.board
        if board is None or session.game.over:
            return False
        is_news = not session.assisted
        self._shell.saves.mark_helped(board)
        session.assisted = True
        if is_news:
            self.save()
        return is_news and session.ranked and not session.counted

    def check_help(self) -> None:
        """Help belongs to the board, so it may have been given in another game."""
        session, board = self.session, self.session.game.board
        if board and not (session.game.over or session.assisted) and self._shell.saves.is_helped(board):
            session.assisted = True

    def _resumed(self, slot: Slot) -> Session:
        mode = self.modes.of(slot)
        session = mode.resume(slot)
        if session is None:
            return self.fresh(slot) if mode.is_own else self._resumed(self._slots.own)
        return session

    def _switch_to(self, session: Session, left: Slot | None = None) -> None:
        if session.slot != self.session.slot:
            self._shell.emit(ForgetAddress())
        self._shell.saves.complete()
        self._slots = self._slots._replace(left=left)
        self._set_session(session)
        self._switched()

    def _set_session(self, session: Session) -> None:
        self.session, slot = session, session.slot
        slots = LastSlots(slot, slot if self.mode.is_own else self._slots.own, self._slots.left)
        self._slots = slots._replace(left=None) if slots.left == slot else slots
        self._games.remember(self._slots)
        self._games.tidy(lambda each: each == slot or self.modes.of(each).is_lasting(each))
        if session.phase is Phase.ENDED:
            record_result(self._shell, self.mode, session, self.save)
        self.check_help()
        self._read_records()

    def _read_records(self) -> None:
        slot, left = self.session.slot, self._slots.left
        self.best = self._shell.saves.results.ledger().fastest(Category(slot.mode, slot.size))
        waiting = left and self._games.summary(left)
        if left and waiting and waiting.in_progress:
            self.earlier = [Saved(self._games.key_of(left), waiting, put_aside=False)]
        else:
            self.earlier = self._games.put_aside(slot)
