"""A puzzle, and its level: that of the easiest proof on its board."""

from enum import IntEnum
from typing import NamedTuple

from ...messages import msg
from ...rules.board import Board
from ...rules.clues import Clues
from ...rules.game import Game, Status
from ...rules.grid import grid_of, mask_of, squares
from ...solver.analysis import analysing
from ...solver.budget import PAGE
from ...solver.numbers import digits_of, settle
from ...work import finish
from ..logic import LOGIC_NAMES, PATTERNS, Logic, LogicClassifier, Proven


class Level(IntEnum):
    ONE_NUMBER = 1  # its mines are flagged
    MINE_FIRST = 2  # one number finds a mine, and then another is complete
    ONE_ONE = 3
    ONE_TWO = 4  # 1-2-1 and 1-2-2-1 too
    TWO_NUMBERS = 5  # two numbers that form no named pattern
    CHAIN = 6  # one pair of numbers after another
    SEVERAL_NUMBERS = 7
    MINE_COUNT = 8


_LEVELS = {
    Logic.ONE_NUMBER: Level.ONE_NUMBER,
    Logic.ONE_ONE: Level.ONE_ONE,
    Logic.ONE_TWO: Level.ONE_TWO,
    Logic.ONE_TWO_ONE: Level.ONE_TWO,
    Logic.ONE_TWO_TWO_ONE: Level.ONE_TWO,
    Logic.TWO_NUMBERS: Level.TWO_NUMBERS,
    Logic.SEVERAL_NUMBERS: Level.SEVERAL_NUMBERS,
    Logic.MINE_COUNT: Level.MINE_COUNT,
}
SYMMETRIES = 8
LONGEST_SIDE = 12


class Puzzle(NamedTuple):
    """Every flag is on a proven mine. `logic` is that of the easiest answer.

    It asks for any safe square, unless it has `choices`: then it asks which of those is certainly a mine.
    """

    board: Board
    opened: int
    flags: int
    level: Level
    logic: Logic
    choices: int = 0

    @property
    def clues(self) -> Clues:
        return Clues.of(self.board, self.opened)

    @property
    def topic(self) -> str:
        """The one of the `TOPICS` that it counts towards."""
        own = {Level.MINE_FIRST: "flags", Level.CHAIN: "chains"}
        return own.get(self.level) or topic_of(self.logic) or ""

    def practises(self, topic: str) -> bool:
        """Whether it suits a run on this topic. Any puzzle suits the empty one."""
        if topic == "reducing":
            return self.logic in PATTERNS
        return topic in ("", self.topic) or (topic in ("numbers", "flags") and self.logic is Logic.ONE_NUMBER)

    def game(self) -> Game:
        game = Game(self.board)
        game.opened, game.flags, game.status = self.opened, self.flags, Status.PLAYING
        return game

    def turned(self, symmetry: int) -> "Puzzle":
        """Mirrored or turned in one of the `SYMMETRIES` ways, of which 0 changes nothing."""
        grid = self.board.grid
        swaps = symmetry & 4
        new = grid_of(grid.height, grid.width) if swaps else grid

        def moved(square: int) -> int:
            column, row = grid.position(square)
            column = grid.width - 1 - column if symmetry & 1 else column
            row = grid.height - 1 - row if symmetry & 2 else row
            return new.square(row, column) if swaps else new.square(column, row)

        masks = self.board.mines, self.opened, self.flags, self.choices
        mines, opened, flags, choices = (mask_of(map(moved, squares(mask))) for mask in masks)
        return self._replace(board=Board(new, mines), opened=opened, flags=flags, choices=choices)


def has_answer(puzzle: Puzzle) -> bool:
    """Check a stored puzzle: its answer and its flags can be proven."""
    if puzzle.choices:
        proven = finish(analysing(puzzle.clues, PAGE)).mine_mask
        return not puzzle.flags & ~proven and bool(proven & puzzle.choices)
    classifier = LogicClassifier(puzzle.clues)
    return not puzzle.flags & ~classifier.mines and bool(finish(classifier.simplest_proof()).safe)


def has_few_answers(puzzle: Puzzle, safe: int) -> bool:
    """Whether at most half of the unflagged hidden squares are right, so that a blind tap seldom passes."""
    return 2 * safe.bit_count() <= (puzzle.clues.hidden ^ puzzle.flags).bit_count()


def level_of(way: Proven) -> Level:
    """The level of a puzzle whose easiest answer is this proof, once its obvious mines are flagged."""
    return Level.CHAIN if way.chained else _LEVELS[way.logic]


def puzzle_of(board: Board, clues: Clues, way: Proven, *, flagged: bool = True) -> Puzzle:
    """`way` is the position's easiest answer. No blank may touch a hidden square."""
    if way.logic is Logic.ONE_NUMBER and not flagged:
        return Puzzle(board, clues.opened, 0, Level.MINE_FIRST, way.logic)
    flags = settle(clues, digits_of(clues.numbers), 0, 0)[0]
    return Puzzle(board, clues.opened, flags, level_of(way), way.logic)


# What can be practised alone. A key that a lesson has too shares that lesson's count of solved practice.
TOPICS = {
    "numbers": LOGIC_NAMES[Logic.ONE_NUMBER],
    "flags": msg("Finding a mine first"),
    "1-1": LOGIC_NAMES[Logic.ONE_ONE],
    "1-2": LOGIC_NAMES[Logic.ONE_TWO],
    "1-2-1": LOGIC_NAMES[Logic.ONE_TWO_ONE],
    "1-2-2-1": LOGIC_NAMES[Logic.ONE_TWO_TWO_ONE],
    "reducing": msg("Subtracting known mines"),
    "two-numbers": LOGIC_NAMES[Logic.TWO_NUMBERS],
    "chains": msg("Chains of pairs"),
    "several-numbers": LOGIC_NAMES[Logic.SEVERAL_NUMBERS],
    "counting": LOGIC_NAMES[Logic.MINE_COUNT],
}


def topic_of(logic: Logic) -> str | None:
    """The puzzle topic that practises a kind of logic. None for a guess."""
    renamed = {Logic.ONE_NUMBER: "numbers", Logic.MINE_COUNT: "counting", Logic.GUESS: None}
    return renamed.get(logic, logic.value)
