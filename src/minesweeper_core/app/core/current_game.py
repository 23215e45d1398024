"""Which game is in play: every way of switching, replacing, taking back and saving it."""

from collections.abc import Callable, Mapping

from ...rules.board import Board
from ...rules.game import Game
from ...rules.sizes import playable
from .dealer import Dealer
from .derived import derived
from .model.address import Address
from .model.host import Host
from .model.session import Session, new_identity, opened_at_start
from .model.shared_boards import slot_of
from .model.slots import CLASSIC, DAILY, DEALT_MODES, FIRST_SLOT, Slot
from .saving import helped
from .saving.games import LastSlots, SavedGame, SavedGames, number_of


class CurrentGame:
    def __init__(
        self, host: Host, games: SavedGames, dealers: Mapping[str, Dealer], switched: Callable[[bool], None]
    ) -> None:
        """`switched` hears of each game that comes into play, and whether it is in another slot."""
        self._host = host
        self._games = games
        self._dealers = dealers
        self._switched = switched
        self._slots = games.last_slots()
        self.session = Session(FIRST_SLOT, "")  # a stand-in until `open` is called
        # What Take back offers, with the next at the end.
        self.earlier = derived(self._earlier, lambda: (games.store.revision, self._slots))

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

    def resume(self, slot: Slot) -> None:
        """Go to a slot's saved game, or else a new one."""
        self.leave()
        self._switch_to(self._resumed_session(slot))

    def choose(self, slot: Slot) -> None:
        """Open a slot from the picker. A finished game is replaced, unless the slot has only one board."""
        saved = self._games.listing(slot)
        if saved and not (saved.in_progress or slot.tag):
            self.start(self.fresh(slot))
        else:
            self.resume(slot)

    def open_board(self, board: Board, *, again: bool, slot: Slot | None = None) -> None:
        """Open a shared board, resuming any game on it. A finished game restarts only with `again`."""
        slot = slot or slot_of(board)
        saved = self._games.read(self._games.key_of(slot))
        if saved and saved.game.board == board and not (again and saved.game.over):
            self.resume(slot)
        else:
            self.start(self.fresh(slot, opened_at_start(board)))

    def start(self, session: Session, left: Slot | None = None) -> None:
        """Put a new game into its slot. One in progress there is put aside."""
        self.leave()
        replaced = self._games.listing(session.slot)
        self._games.save(session, self._host.monotonic_ms())
        if replaced and replaced.can_be_put_aside:
            self._games.drop_least_played(replaced)
        self._switch_to(session, left)

    def next_slot(self) -> Slot | None:
        """The slot for a new game, or None to do nothing."""
        session, own = self.session, self._slots.own
        if not session.slot.is_shared:
            mode = self._dealers[session.slot.mode].next_mode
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

    def new_game(self, slot: Slot) -> None:
        """Start a new game in a slot. If that is another slot with an unfinished game, resume it instead."""
        old, waiting = self.session, self._games.listing(slot)
        left = old.slot if old.in_progress and slot != old.slot else None
        if slot.tag or (slot != old.slot and waiting and waiting.in_progress):
            self.leave()
            self._switch_to(self._resumed_session(slot), left)
        else:
            self.start(self.fresh(slot), left or self._slots.left)

    def repeat(self, slot: Slot) -> None:
        """Play the board in play again from its start."""
        old = self.session
        if old.game.board:
            session = self.fresh(slot, opened_at_start(old.game.board))
            session.grade = old.grade
            session.assisted = session.assisted or old.in_progress  # the player has seen part of it
            self.start(session)

    def take_back(self, key: str) -> bool:
        """Resume a game that was put aside. The one that it replaces is put aside as the oldest."""
        self.leave()
        session = self._games.read(key)
        if session is None or not self._games.save(session, self._host.monotonic_ms(), as_oldest=True):
            return False
        self._switch_to(session, self._slots.left if session.slot == self.session.slot else None)
        return True

    def remove(self, key: str) -> None:
        """Give up a game in progress for good."""
        self.leave()
        self._games.remove(key)
        if key == self._games.key_of(self.session.slot):
            self._switch_to(self._resumed_session(self.session.slot))

    def on_storage_changed(self) -> None:
        """Follow what another tab or a restore has written."""
        if self._games.changed_elsewhere(self.session.slot):
            self.open(self.session.slot)
        self.check_help()

    def leave(self) -> None:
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

    def check_help(self) -> None:
        """Mark the game as assisted if help was shown on its board, perhaps in another game."""
        session, board = self.session, self.session.game.board
        if board and not (session.game.over or session.assisted):
            session.assisted = helped.is_helped(self._games.store, board)

    def _resumed_session(self, slot: Slot) -> Session:
        session = self._dealers[slot.mode].resume(slot)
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
        self._switched(to_other_slot)

    def _keeps_finished_game(self, slot: Slot) -> bool:
        """Only the current slot, a standard size or a daily not yet past keeps one. Others would pile up."""
        if slot.tag:
            return slot == self.session.slot or (slot.mode == DAILY and slot.tag >= self._host.today())
        return slot == self.session.slot or slot.size.difficulty != "custom"

    def _earlier(self) -> list[SavedGame]:
        shown, _, left, left_after = self._slots
        games = self._games.put_aside(shown)
        if left and (waiting := self._games.listing(left)) and waiting.in_progress:
            older = sum(number_of(saved.key) <= left_after for saved in games)
            games.insert(older, SavedGame(self._games.key_of(left), waiting, False))
        return games
