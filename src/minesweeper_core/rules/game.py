"""A game in play. `Game.play` is the one function that applies a move."""

from enum import StrEnum

from .board import Board
from .clues import Clues
from .grid import grid_of, squares
from .moves import Action, Move
from .sizes import Size

# A picture has one character a square: a digit, or one of these.
HIDDEN, FLAG, QUESTION, MINE, EXPLODED, WRONG_FLAG = ".F?*XW"
_PICTURE_OF_NUMBER = bytes.maketrans(bytes(range(10)), b".012345678")


class Status(StrEnum):
    NEW = "new"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Game:
    """Made from a board, or from a size alone: then set `board` before the first opening."""

    def __init__(self, source: Board | Size) -> None:
        self.board = source if isinstance(source, Board) else None
        self.size = source.size if isinstance(source, Board) else source
        self.grid = grid_of(self.size.width, self.size.height)
        self.status = Status.NEW
        self.opened = self.flags = self.questions = self.exploded = 0
        self.moves: list[Move] = []  # useless ones too: they count as clicks

    @property
    def over(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    @property
    def mines_left(self) -> int:
        return self.size.mines - self.flags.bit_count()

    @property
    def clues(self) -> Clues:
        if self.board is None:
            return Clues(self.grid, 0, bytes(self.grid.area), self.size.mines)
        return Clues.of(self.board, self.opened)

    def open(self, column: int, row: int) -> bool:
        return self.play(Move(Action.OPEN, self.grid.square(column, row)))

    def chord(self, column: int, row: int) -> bool:
        return self.play(Move(Action.CHORD, self.grid.square(column, row)))

    def mark(self, column: int, row: int, *, question_marks: bool = False) -> bool:
        square = self.grid.square(column, row)
        return self.play(Move(self.next_mark(square, question_marks), square))

    def next_mark(self, square: int, question_marks: bool) -> Action:
        if self.flags >> square & 1:
            return Action.QUESTION if question_marks else Action.CLEAR
        return Action.CLEAR if self.questions >> square & 1 else Action.FLAG

    def targets(self, move: Move) -> int:
        """The squares that a move would open directly, before any cascade."""
        closed = ~(self.opened | self.flags)
        if move.action is Action.OPEN:
            return 1 << move.square & closed
        if move.action is Action.CHORD and self.board and self.opened >> move.square & 1:
            around = self.grid.neighbours(move.square)
            if 0 < self.board.numbers[move.square] == (around & self.flags).bit_count():
                return around & closed
        return 0

    def play(self, move: Move) -> bool:
        """Apply a move, and say whether it changed anything."""
        if self.over:
            return False
        if move.action in (Action.OPEN, Action.CHORD):
            changed = self._uncover(self.targets(move))
        else:
            changed = self._mark(move.action, 1 << move.square & ~self.opened)
        self.moves.append(move)
        return changed

    def _uncover(self, targets: int) -> bool:
        if not targets:
            return False
        board = self.board
        if board is None:
            raise RuntimeError("set Game.board before the first opening")
        self.opened |= board.cascade(targets & board.safe, closed=self.opened | self.flags)
        self.questions &= ~self.opened
        self.exploded = targets & board.mines
        if self.exploded:
            self.status = Status.LOST
        elif self.opened == board.safe:
            self.status, self.flags, self.questions = Status.WON, board.mines, 0
        else:
            self.status = Status.PLAYING
        return True

    def _mark(self, action: Action, target: int) -> bool:
        before = self.flags, self.questions
        self.flags = self.flags | target if action is Action.FLAG else self.flags & ~target
        self.questions = self.questions | target if action is Action.QUESTION else self.questions & ~target
        return before != (self.flags, self.questions)

    def picture(self) -> str:
        """What the player sees, one character a square."""
        shown = int.from_bytes(self.clues.numbers, "little") + int.from_bytes(
            self.grid.spread(self.opened), "little"
        )
        picture = bytearray(shown.to_bytes(self.grid.area, "little").translate(_PICTURE_OF_NUMBER))
        layers = [(self.questions, QUESTION), (self.flags, FLAG)]
        if self.board and self.status is Status.LOST:
            mines = self.board.mines
            layers += [
                (mines & ~self.flags, MINE),
                (self.flags & ~mines, WRONG_FLAG),
                (self.exploded, EXPLODED),
            ]
        for mask, character in layers:
            for square in squares(mask):
                picture[square] = ord(character)
        return picture.decode()

    def __str__(self) -> str:
        return self.grid.rows(self.picture())
