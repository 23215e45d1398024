"""Small recorded games that the coach's tests share."""

from minesweeper_core.rules.board import Board
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.record import Record
from tests.coach.players import careless_turns, started

# Opening square 0 shows the top two rows, the second reading 1 1 1 2 2 2 1.
WALL = "....... ....... *..**.* .*...*."


COIN_TOSS = ".. .. *."


def record(layout, *moves):
    board = Board.parse(layout)
    played = (move if isinstance(move, Move) else Move(Action.OPEN, move) for move in moves)
    return Record(board.size, board, tuple(played))


def careless_record(size, seed, slips):
    game = started(size, seed)
    list(careless_turns(game, seed, slips))
    return Record.of(game)
