"""One game as the player has it: its moves, its clock, and whether it may count."""

from ..messages import InputError, msg
from ..rules.board import Board
from ..rules.game import Game, Status
from ..rules.grid import squares
from ..rules.moves import Action, Move
from ..rules.record import Record
from .clock import Clock
from .slots import DAILY, Slot


class Session:
    def __init__(self, slot: Slot, identity: str, game: Game | None = None) -> None:
        self.slot = slot
        self.identity = identity
        self.game = game or Game(slot.size)
        self.clock = Clock()
        self.given = len(self.game.moves)  # moves made for the player, such as a daily's opening
        self.grade: str | None = None
        self.ranked = game is None  # a board seen before, or chosen by someone, enters no statistics
        self.assisted = False
        self.counted = False
        self.paused = False

    @property
    def in_progress(self) -> bool:
        """Whether replacing it would lose something that the player did."""
        return not self.game.over and len(self.game.moves) > self.given

    @property
    def timed(self) -> bool:
        return self.in_progress and self.game.status is Status.PLAYING

    @property
    def is_first_daily(self) -> bool:
        """Whether it is the one attempt at a daily that counts, and is unfinished."""
        return self.slot.mode == DAILY and self.ranked and self.in_progress

    def give(self, board: Board) -> None:
        """Set the board up with its start square open and the clock waiting."""
        self.game = opened_at_start(board)
        self.given = len(self.game.moves)

    @property
    def can_undo(self) -> bool:
        return self.game.status in (Status.PLAYING, Status.LOST) and len(self.game.moves) > self.given

    def undo(self) -> Move | None:
        """Take back the last move that changed anything. The opening stays: the mines were laid round it."""
        record = Record.of(self.game)
        game, last = record.replay(self.given), None
        for index in range(self.given, len(record.moves)):
            after_the_opening = game.status is Status.PLAYING
            if game.play(record.moves[index]) and after_the_opening:
                last = index
        if last is None:
            return None
        self.game = record.replay(last)
        self.assisted = True
        return record.moves[last]


def startable(board: Board) -> Board:
    """A board from a file may name no start square. Nobody should have to guess one, so it is given one."""
    if board.start is not None:
        return board
    if not board.safe:
        raise InputError(msg("This board has no safe square to start from."))
    return Board(board.grid, board.mines, next(squares(board.blanks or board.safe)))


def opened_at_start(board: Board) -> Game:
    game = Game(startable(board))
    assert game.board and game.board.start is not None
    game.play(Move(Action.OPEN, game.board.start))
    return game
