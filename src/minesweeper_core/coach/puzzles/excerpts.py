"""Cuts small puzzles out of the positions in which a player lost or stalled."""

from ...rules.board import Board
from ...rules.clues import Clues
from ...rules.game import Game, Status
from ...rules.record import Record
from ...solver.analysis import analysing
from ...solver.budget import PAGE
from ...work import Work
from ..logic import RANK, Logic, LogicClassifier
from ..pace import Pace
from ..plans import plan_proof
from .mistakes import mistake_puzzle
from .puzzle import LONGEST_SIDE, Puzzle, has_few_answers, puzzle_of
from .windows import windows_around

STALL_MS = 5000
_MOST_A_GAME = 2
_WINDOW_SIDES = (7, 9, 6, 5)


def extract_puzzles(record: Record, pace: Pace) -> Work[list[Puzzle]]:
    """Puzzles from a game's loss and its longest pauses. A position that needed a guess gives none."""
    stalls = [pause.index for pause in pace.pauses() if pause.ms >= STALL_MS]
    game = Game(record.board or record.size)
    before = {}
    for index, move in enumerate(record.moves):
        if game.over:
            break
        opened, flags, targets = game.opened, game.flags, game.targets(move)
        game.play(move)
        if game.status is Status.LOST and opened:
            stalls = [index, *(each for each in stalls if each != index)]
        if index in stalls:
            before[index] = opened, flags, targets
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


def _extract_puzzle(board: Board, opened: int, flags: int, targets: int, played: int) -> Work[Puzzle | None]:
    """A puzzle around the square that was played if it was provable, or else the nearest easy one."""
    clues = Clues.of(board, opened)
    if targets & board.mines and (missed := targets & (yield from analysing(clues, PAGE)).mine_mask):
        return (yield from mistake_puzzle(board, opened, flags, missed.bit_length() - 1))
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
    for window in windows_around(board.grid, square, _WINDOW_SIDES):
        small, shown, target = window.board(board), window.cut(opened), window.cut(1 << square)
        puzzle = yield from _without_easier_answers(small, shown, target, logic)
        if puzzle and puzzle.logic is logic:
            return puzzle
        if puzzle and (best is None or RANK[puzzle.logic] > RANK[best.logic]):
            best = puzzle
        yield None
    return best or (yield from _whole_position(board, opened, square))


def _whole_position(board: Board, opened: int, square: int) -> Work[Puzzle | None]:
    """As much of the position as a puzzle can show, however many answers it has."""
    for window in windows_around(board.grid, square, (LONGEST_SIDE,)):
        small = window.board(board)
        clues = Clues.of(small, small.cascade(window.cut(opened)))
        if (way := (yield from LogicClassifier(clues).simplest_proof())).safe:
            return puzzle_of(small, clues, way)
    return None


def _without_easier_answers(board: Board, opened: int, target: int, logic: Logic) -> Work[Puzzle | None]:
    """Play the answers that are cheaper than `logic`, for as long as that leaves the target hidden."""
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
            puzzle, safe = puzzle_of(board, clues, way), (yield from analysing(clues, PAGE)).safe_mask
            return puzzle if has_few_answers(puzzle, safe) else None
        opened = further
