"""One game as the player has it: its moves, its phase, its clock, and whether it may count."""

from enum import Enum, auto

from ...messages import InputError, msg
from ...rules.board import Board
from ...rules.game import Checkpoint, Game, Status
from ...rules.grid import squares
from ...rules.moves import Action, Move
from .host import Clock, Host
from .slots import Slot


class Phase(Enum):
    READY = auto()  # the clock has not started; there may be marks
    DEALING = auto()
    REFUSED = auto()  # no board of the kind asked for can be dealt
    RUNNING = auto()
    PAUSED = auto()
    ENDED = auto()


class Trigger(Enum):
    SEARCH = auto()
    STOP_SEARCH = auto()  # found or cancelled
    REFUSE = auto()
    RECONSIDER = auto()
    START = auto()
    PAUSE = auto()
    RESUME = auto()
    FINISH = auto()
    UNDO = auto()
    UNDO_ALL = auto()


_TRANSITIONS = {
    Phase.READY: {
        Trigger.SEARCH: Phase.DEALING,
        Trigger.REFUSE: Phase.REFUSED,
        Trigger.START: Phase.RUNNING,
        Trigger.FINISH: Phase.ENDED,
    },
    Phase.DEALING: {Trigger.STOP_SEARCH: Phase.READY, Trigger.REFUSE: Phase.REFUSED},
    Phase.REFUSED: {Trigger.RECONSIDER: Phase.READY, Trigger.SEARCH: Phase.DEALING},
    Phase.RUNNING: {
        Trigger.PAUSE: Phase.PAUSED,
        Trigger.FINISH: Phase.ENDED,
        Trigger.UNDO: Phase.RUNNING,
        Trigger.UNDO_ALL: Phase.READY,
    },
    Phase.PAUSED: {Trigger.RESUME: Phase.RUNNING},
    Phase.ENDED: {Trigger.UNDO: Phase.RUNNING, Trigger.UNDO_ALL: Phase.READY},
}
TAKING_MOVES = (Phase.READY, Phase.REFUSED, Phase.RUNNING)


def after(phase: Phase, trigger: Trigger) -> Phase | None:
    """The phase that a trigger leads to, or None where it does not apply."""
    return _TRANSITIONS[phase].get(trigger)


IDENTITY_DIGITS = 10  # enough to tell apart one player's games and devices


def new_identity(host: Host) -> str:
    return f"{host.seed():016x}"[-IDENTITY_DIGITS:]


class Session:
    def __init__(self, slot: Slot, identity: str, game: Game | None = None) -> None:
        """A `game` that is given comes with its moves so far, and enters no statistics."""
        self.slot = slot
        self.identity = identity
        self.clock = Clock()
        self.grade: str | None = None
        self.ranked = game is None
        self.assisted = False
        # Unlike `assisted`, which follows the layout, these are of this one game. The Journey sets them.
        self.slips = 0
        self.hinted = False
        self.is_recorded = False  # its result is in the statistics
        self.loss_undone = False  # it still counts as lost, however it ends
        self.restored = False  # it came from a backup, and has not been played here since
        self.flagging = False  # the Dig / Flag switch
        self.ended_at: int | None = None  # Unix time
        self.is_placeholder = False  # it is made up, to show a result whose moves are no longer stored
        # Fields that a newer version stored, kept to be written back.
        self.unknown_fields: dict[str, object] = {}
        self.set_up(game or Game(slot.size))

    def set_up(self, game: Game) -> None:
        """The game's moves so far were made for the player, as a daily's opening is."""
        self.game = game
        self.preset_moves = len(game.moves)
        self._phase = Phase.ENDED if game.over else Phase.READY
        self._checkpoints: list[Checkpoint] = []

    @property
    def phase(self) -> Phase:
        return self._phase

    def advance(self, trigger: Trigger) -> bool:
        """False, and nothing changes, where the trigger does not apply."""
        phase = after(self._phase, trigger)
        self._phase = phase or self._phase
        return phase is not None

    @property
    def in_progress(self) -> bool:
        """Whether replacing it would lose something that the player did."""
        return not self.game.over and len(self.game.moves) > self.preset_moves

    @property
    def is_untouched(self) -> bool:
        return self._phase is Phase.READY and not self.in_progress

    @property
    def is_unrecorded(self) -> bool:
        return self.game.over and self.ranked and not self.is_recorded

    def play(self, move: Move) -> bool:
        game = self.game
        before, had_begun = game.checkpoint(), game.status is Status.PLAYING
        changed = game.play(move)
        self.restored = False
        # The first move cannot be undone, since the mines were laid around it.
        if changed and had_begun:
            self._checkpoints.append(before)
        if game.status is not Status.NEW:
            self.advance(Trigger.FINISH if game.over else Trigger.START)
        return changed

    @property
    def can_undo(self) -> bool:
        undoable = after(self._phase, Trigger.UNDO) is not None and self.game.status is not Status.WON
        return undoable and bool(self._checkpoints)

    def undo(self) -> Move:
        """Take back the last move that changed anything."""
        checkpoint = self._checkpoints.pop()
        move = self.game.moves[checkpoint[0]]
        self.loss_undone = self.loss_undone or self.game.over
        self.game.rewind(checkpoint)
        self.advance(Trigger.UNDO if self.in_progress else Trigger.UNDO_ALL)
        self.ended_at = None
        return move


def with_start(board: Board) -> Board:
    """The board with a safe start square. One is chosen if its file named none."""
    if board.start is not None:
        return board
    if not board.safe:
        raise InputError(msg("This board has no safe square to start from."))
    return Board(board.grid, board.mines, next(squares(board.blanks or board.safe)))


def opened_at_start(board: Board) -> Game:
    game = Game(with_start(board))
    assert game.board and game.board.start is not None
    game.play(Move(Action.OPEN, game.board.start))
    return game
