"""The figures that speed players quote: 3BV for a board, and speed and efficiency for a game."""

from collections import Counter
from typing import NamedTuple

from ..rules.board import Board
from ..rules.game import Game, Status
from ..rules.grid import Grid
from ..rules.moves import Action
from ..rules.record import Record


class BoardFigures(NamedTuple):
    bbbv: int  # 3BV: the fewest left clicks that clear the board
    openings: int
    islands: int


class GameFigures(NamedTuple):
    ms: int
    bbbv: int
    bbbv_solved: int
    left: int
    right: int
    double: int
    won: bool

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.double

    @property
    def bbbv_per_second(self) -> float | None:
        return self.bbbv_solved * 1000 / self.ms if self.ms else None

    @property
    def efficiency(self) -> float | None:
        """Solved 3BV a click. Chording can take it above 1."""
        return self.bbbv_solved / self.clicks if self.clicks else None

    @property
    def fraction_solved(self) -> float:
        return self.bbbv_solved / self.bbbv if self.bbbv else 0.0


def groups(grid: Grid, mask: int) -> list[int]:
    """The parts of a mask that are connected in eight directions."""
    found = []
    while mask:
        before = mask
        edge = mask & -mask
        while edge:
            mask ^= edge
            edge = grid.dilate(edge) & mask
        found.append(before ^ mask)
    return found


def lone_numbers(board: Board) -> int:
    """The numbers that no opening uncovers."""
    return board.safe & ~board.grid.dilate(board.blanks)


def board_figures(board: Board) -> BoardFigures:
    lone = lone_numbers(board)
    openings = len(groups(board.grid, board.blanks))
    return BoardFigures(openings + lone.bit_count(), openings, len(groups(board.grid, lone)))


def game_figures(record: Record, game: Game | None = None) -> GameFigures:
    """Every move is a click. Pass the game that the record leads to, if at hand, to save replaying it."""
    game = game or record.replay()
    bbbv = solved = 0
    if board := record.board:
        lone, openings = lone_numbers(board), groups(board.grid, board.blanks)
        bbbv = lone.bit_count() + len(openings)
        solved = (lone & game.opened).bit_count() + sum(each & game.opened == each for each in openings)
    actions = Counter(move.action for move in game.moves)
    left, double = actions[Action.OPEN], actions[Action.CHORD]
    ms = game.moves[-1].ms if game.moves else 0
    right = len(game.moves) - left - double
    return GameFigures(ms, bbbv, solved, left, right, double, game.status is Status.WON)
