"""Cuts small puzzles out of the positions in which a player lost or stalled."""

from itertools import product
from typing import NamedTuple

from ...grid import Grid, grid_of
from ...rules.board import Board
from ...rules.clues import Clues
from ...rules.game import Game, Status
from ...rules.record import Record
from ...work import Work
from ..logic import RANK, Logic, LogicClassifier
from ..pace import Pace
from ..plans import plan_proof
from .puzzle import LONGEST_SIDE, Puzzle, puzzle_of

STALL_MS = 5000
_MOST_A_GAME = 2
_SIDES = (7, LONGEST_SIDE, 6, 5)


class _Window(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def cut(self, grid: Grid, mask: int) -> int:
        mask >>= self.top * grid.width + self.left
        line = (1 << self.width) - 1
        return sum((mask >> row * grid.width & line) << row * self.width for row in range(self.height))


def _windows(grid: Grid, square: int) -> list[_Window]:
    """The rectangles around a square that could be cut out as a puzzle, the likeliest first."""
    column, row = grid.position(square)
    windows = []
    for side, across, down in product(_SIDES, (0, -1, 1), (0, -1, 1)):
        width, height = min(side, grid.width), min(side, grid.height)
        left = min(max(column - width // 2 + across, 0), grid.width - width)
        top = min(max(row - height // 2 + down, 0), grid.height - height)
        windows.append(_Window(left, top, width, height))
    return list(dict.fromkeys(windows))


def extract_puzzles(record: Record, pace: Pace) -> Work[list[Puzzle]]:
    """Puzzles from a game's loss and its longest pauses. A position that needed a guess gives none."""
    stalls = [pause.index for pause in pace.pauses() if pause.ms >= STALL_MS]
    game = Game(record.board or record.size)
    before = {}
    for index, move in enumerate(record.moves):
        if game.over:
            break
        opened, targets = game.opened, game.targets(move)
        game.play(move)
        if game.status is Status.LOST and opened:
            stalls = [index, *(each for each in stalls if each != index)]
        if index in stalls:
            before[index] = opened, targets
        yield None
    puzzles: list[Puzzle] = []
    for index in stalls:
        assert record.board is not None
        puzzle = yield from _extract_puzzle(record.board, *before[index], record.moves[index].square)
        if puzzle and puzzle not in puzzles:
            puzzles.append(puzzle)
        if len(puzzles) == _MOST_A_GAME:
            break
    return puzzles


def _extract_puzzle(board: Board, opened: int, targets: int, played: int) -> Work[Puzzle | None]:
    """A puzzle around the square that was played if it was provable, or else the nearest easy one."""
    clues = Clues.of(board, opened)
    classifier = LogicClassifier(clues)
    wanted = targets
    if not (yield from classifier.simplest_proof(targets)).safe and not (
        wanted := (yield from classifier.simplest_proof()).safe
    ):
        return None
    goal = (yield from plan_proof(clues, classifier.mines, wanted, played))[-1].goal
    square = goal.bit_length() - 1
    logic = (yield from classifier.simplest_proof(1 << square)).logic
    best = None
    for window in _windows(board.grid, square):
        mines, shown, target = (window.cut(board.grid, mask) for mask in (board.mines, opened, 1 << square))
        small = Board(grid_of(window.width, window.height), mines)
        puzzle = yield from _without_easier_answers(small, shown, target, logic)
        if puzzle and puzzle.logic is logic:
            return puzzle
        if puzzle and (best is None or RANK[puzzle.logic] > RANK[best.logic]):
            best = puzzle
        yield None
    return best


def _without_easier_answers(board: Board, opened: int, target: int, logic: Logic) -> Work[Puzzle | None]:
    """Play the answers that are cheaper than `logic`, for as long as that leaves the target hidden.

    The numbers at a cut edge have lost their mines beyond it, so everything is proven afresh.
    """
    opened = board.cascade(opened)
    if opened & target:
        return None
    while True:
        clues = Clues.of(board, opened)
        classifier = LogicClassifier(clues)
        if not (yield from classifier.simplest_proof(target)).safe or classifier.mines == board.mines:
            return None
        way = yield from classifier.simplest_proof()
        further = opened | board.cascade(way.safe)
        if RANK[way.logic] >= RANK[logic] or (further | way.safe) & target:
            return puzzle_of(board, clues, way)
        opened = further
