"""A game in play. `Game.play` is the one function that applies a move."""

from enum import StrEnum
from typing import TypeAlias

from ..messages import InputError, msg
from .board import Board
from .clues import Clues
from .grid import Place, grid_of
from .moves import Action, Move
from .sizes import Size

# A picture has one character a square: a digit, or one of these.
HIDDEN, FLAG, QUESTION, MINE, EXPLODED, WRONG_FLAG = ".F?*XW"
# The characters by their codes in `Game.picture`. A number's code is one more than the number.
_CODES = HIDDEN + "012345678" + FLAG + QUESTION + MINE + EXPLODED + WRONG_FLAG
_PICTURE_OF_CODE = bytes.maketrans(bytes(range(len(_CODES))), _CODES.encode())


class Status(StrEnum):
    NEW = "new"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


# All that a move changes: the number of moves, the status, and the opened, flagged and questioned squares.
Checkpoint: TypeAlias = tuple[int, Status, int, int, int]


class Game:
    """Made from a board, or from a size alone: then set `board` before the first opening."""

    __iter__ = None  # or Python would try game[0], game[1] and so on

    def __init__(self, source: Board | Size) -> None:
        self._board = source if isinstance(source, Board) else None
        self.size = source.size if isinstance(source, Board) else source
        self.grid = grid_of(self.size.width, self.size.height)
        self.status = Status.NEW
        self.opened = self.flags = self.questions = self.exploded = 0
        self.moves: list[Move] = []  # useless ones too: they count as clicks

    @property
    def board(self) -> Board | None:
        return self._board

    @board.setter
    def board(self, board: Board | None) -> None:
        if board is not None and board.size != self.size:
            raise InputError(msg("This layout has another size or number of mines than the game."))
        if (self.opened or self.exploded) and not (board and self._fits_what_is_open(board)):
            raise InputError(msg("This layout contradicts the squares that are already open."))
        self._board = board

    def _fits_what_is_open(self, board: Board) -> bool:
        if self.opened & board.mines or self.exploded & board.safe:
            return False
        return self._board is None or Clues.of(board, self.opened).numbers == self.clues.numbers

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

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    @property
    def opened_squares(self) -> list[Place]:
        return self.grid.positions(self.opened)

    @property
    def hidden_squares(self) -> list[Place]:
        """The squares that are not open, including those with a flag or a question mark."""
        return self.grid.positions(self.grid.everything ^ self.opened)

    @property
    def flag_squares(self) -> list[Place]:
        return self.grid.positions(self.flags)

    @property
    def question_squares(self) -> list[Place]:
        return self.grid.positions(self.questions)

    @property
    def exploded_squares(self) -> list[Place]:
        return self.grid.positions(self.exploded)

    def __getitem__(self, position: Place) -> int | None:
        """`game[column, row]` is the square's number, or None if it is hidden."""
        square = self.grid.square_at(position)
        return self._board.numbers[square] if self._board and self.opened >> square & 1 else None

    def neighbours(self, column: int, row: int) -> list[Place]:
        return self.grid.positions(self.grid.neighbours(self.grid.square(column, row)))

    def open(self, column: int, row: int) -> bool:
        return self.play(Move(Action.OPEN, self.grid.square(column, row)))

    def chord(self, column: int, row: int) -> bool:
        return self.play(Move(Action.CHORD, self.grid.square(column, row)))

    def mark(self, column: int, row: int, *, question_marks: bool = False) -> bool:
        square = self.grid.square(column, row)
        return self.play(Move(self.next_mark(square, question_marks), square))

    def next_mark(self, square: int, question_marks: bool) -> Action:
        self._check_square(square)
        if self.flags >> square & 1:
            return Action.QUESTION if question_marks else Action.CLEAR
        return Action.CLEAR if self.questions >> square & 1 else Action.FLAG

    def targets(self, move: Move) -> int:
        """The squares that a move would open directly, before any cascade."""
        self._check_square(move.square)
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
        self._check_square(move.square)
        if self.over:
            return False
        if move.action in (Action.OPEN, Action.CHORD):
            changed = self._uncover(self.targets(move))
        else:
            changed = self._mark(move.action, 1 << move.square & ~self.opened)
        self.moves.append(move)
        return changed

    def checkpoint(self) -> Checkpoint:
        """A snapshot of a game that is not over, for `rewind` to return to."""
        return len(self.moves), self.status, self.opened, self.flags, self.questions

    def rewind(self, checkpoint: Checkpoint) -> None:
        count, self.status, self.opened, self.flags, self.questions = checkpoint
        self.exploded = 0
        del self.moves[count:]

    def _check_square(self, square: int) -> None:
        if not 0 <= square < self.grid.area:
            self.grid.square(*self.grid.position(square))  # raises, naming the column and row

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
        grid, board, flags = self.grid, self._board, self.flags
        layers = [(self.opened, "0"), (flags, FLAG), (self.questions, QUESTION)]
        if board and self.status is Status.LOST:
            layers[1:] = [
                (flags & board.mines, FLAG),
                (self.questions & board.safe, QUESTION),
                (board.mines & ~(flags | self.exploded), MINE),
                (self.exploded, EXPLODED),
                (flags & board.safe, WRONG_FLAG),
            ]
        # No two layers share a square, so with a byte a square their codes add up for all squares at once.
        codes = int.from_bytes(self.clues.numbers, "little")
        for mask, character in layers:
            if mask:
                codes += int.from_bytes(grid.spread(mask), "little") * _CODES.index(character)
        return codes.to_bytes(grid.area, "little").translate(_PICTURE_OF_CODE).decode()

    def __str__(self) -> str:
        return self.grid.rows(self.picture())

    def __repr__(self) -> str:
        width, height, mines = self.size
        return f"<Game {width}x{height}/{mines} {self.status}, {self.opened.bit_count()} opened>"

    def _repr_svg_(self) -> str:
        from .text.svg import draw  # here, so that the page starts without it

        return draw(self.picture(), self.width)
