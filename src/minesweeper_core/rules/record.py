"""The one stored form of a game: the layout and the timed moves.

Saves, undo, replays, review, statistics and file formats all use it.
"""

from typing import NamedTuple

from .board import Board
from .game import Game
from .moves import Move
from .sizes import Size


class Record(NamedTuple):
    size: Size
    board: Board | None  # None until the first opening lays the mines
    moves: tuple[Move, ...] = ()

    @classmethod
    def of(cls, game: Game) -> "Record":
        return cls(game.size, game.board, tuple(game.moves))

    def replay(self, count: int | None = None) -> Game:
        """The game after the first `count` moves, or after all of them."""
        game = Game(self.board or self.size)
        for move in self.moves[:count]:
            game.play(move)
        return game
