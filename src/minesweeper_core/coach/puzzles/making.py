"""Makes puzzles by playing random boards until the easiest answer is of the kind wanted."""

from ...generator.chance import Chance
from ...generator.classic import classic_board
from ...messages import untranslated_error
from ...rules.clues import Clues
from ...rules.grid import squares
from ...rules.sizes import Size
from ...solver.analysis import analysing
from ...solver.budget import PAGE
from ...work import Work
from ..logic import Logic, LogicClassifier, Proven
from ..small_boards import small_board
from .puzzle import Level, Puzzle, has_few_answers, level_of, puzzle_of

_TOPIC_LEVELS = {
    "numbers": (Level.ONE_NUMBER,),
    "flags": (Level.MINE_FIRST,),
    "1-1": (Level.ONE_ONE,),
    "1-2": (Level.ONE_TWO,),
    "1-2-1": (Level.ONE_TWO,),
    "1-2-2-1": (Level.ONE_TWO,),
    "reducing": (Level.ONE_ONE, Level.ONE_TWO),
    "two-numbers": (Level.TWO_NUMBERS,),
    "chains": (Level.CHAIN,),
    "several-numbers": (Level.SEVERAL_NUMBERS,),
    "counting": (Level.MINE_COUNT,),
}
_HARDEST = {Level.SEVERAL_NUMBERS: Logic.SEVERAL_NUMBERS, Level.MINE_COUNT: Logic.MINE_COUNT}
_FEWEST_OPENED = 20  # smaller openings all look alike
LARGE_SIZES = (Size(9, 9, 19), Size(11, 10, 27), Size(12, 12, 36))
_BUSY_SQUARES = 5  # each step up in size needs this many more hidden squares beside numbers


def making(wanted: Level | str, chance: Chance, size: int = 0) -> Work[Puzzle]:
    """A new puzzle of this level, or of this one of the `TOPICS`. A `size` from 1 picks from LARGE_SIZES."""
    topic = wanted if isinstance(wanted, str) else ""
    if isinstance(wanted, str) and wanted not in _TOPIC_LEVELS:
        raise untranslated_error(f"There are no puzzles on {wanted}.")
    levels = _TOPIC_LEVELS[wanted] if isinstance(wanted, str) else (wanted,)
    hardest = _HARDEST.get(levels[0], Logic.TWO_NUMBERS)
    while True:
        if size:
            large = LARGE_SIZES[size - 1]
            board = classic_board(large, chance.below(large.width * large.height), chance)
        else:
            # Hard logic comes up sooner among more mines.
            board = small_board(topic, chance, dense=levels[0] >= Level.CHAIN)
        assert board.start is not None
        opened, mines = board.cascade(1 << board.start), 0
        while opened != board.safe:
            clues = Clues.of(board, opened)
            classifier = LogicClassifier(clues, mines)
            way = yield from classifier.simplest_proof(hardest=hardest)
            undecided = clues.grid.dilate(opened) & clues.hidden & ~classifier.mines
            # Passing over most easy positions spreads the puzzles from a board's opening to its end.
            if (
                opened.bit_count() >= _FEWEST_OPENED
                and way.safe
                and (undecided.bit_count() >= _BUSY_SQUARES * size or Level.MINE_COUNT in levels)
                and (way.logic is not Logic.ONE_NUMBER or not chance.below(3))
            ):
                bare = Level.MINE_FIRST in levels and way.logic is Logic.ONE_NUMBER
                if (bare or level_of(way) in levels) and _is_on(topic, classifier, way):
                    puzzle = puzzle_of(board, clues, way, flagged=not bare)
                    if (yield from _is_fair(puzzle, classifier)):
                        return puzzle
            # Where that logic is stuck, a lucky guess leads on to more positions.
            safe = way.safe or _any_of(board.safe & clues.hidden, chance)
            opened, mines = opened | board.cascade(safe), classifier.mines
        yield None


def _any_of(mask: int, chance: Chance) -> int:
    options = list(squares(mask))
    return 1 << options[chance.below(len(options))]


def _is_on(topic: str, classifier: LogicClassifier, way: Proven) -> bool:
    if topic == "reducing":
        # No pattern can be read straight off the numbers.
        return all(
            classifier.clues.grid.dilate(pair.line) & classifier.mines
            for pair in classifier.pairs
            if pair.line
        )
    return not topic[:1].isdigit() or way.logic == topic


def _is_fair(puzzle: Puzzle, classifier: LogicClassifier) -> Work[bool]:
    """Whether the puzzle is hard to solve by luck, or by a glance at the mine counter."""
    clues = classifier.clues
    safe = (yield from analysing(clues, PAGE)).safe_mask
    if puzzle.level is Level.MINE_COUNT:
        enough_doubt = classifier.mines != puzzle.board.mines
    else:
        enough_doubt = not safe & ~clues.grid.dilate(clues.opened)
    return enough_doubt and has_few_answers(puzzle, safe)
