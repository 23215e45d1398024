"""Why a move that the numbers do not prove is not played. It never looks at a hidden square."""

from ..messages import msg
from ..rules.game import Game
from ..rules.moves import Action, Move
from ..solver.analysis import analysing
from ..solver.budget import DEFAULT
from ..work import Work
from .logic import LogicClassifier
from .picked import explaining_square
from .remarks import Remark, remark


def objection_to(game: Game, move: Move) -> Work[tuple[Remark, ...]]:
    """The reason, step by step. It is empty if every square that the move would open is proven safe."""
    clues, targets = game.clues, game.targets(move)
    if not targets or not targets & ~LogicClassifier(clues).safe:
        return ()
    analysis = yield from analysing(clues, DEFAULT)
    safe, mines = analysis.safe_mask, analysis.mine_mask
    if not targets & ~safe:
        return ()
    if move.action is Action.CHORD:
        doubtful = game.grid.neighbours(move.square) & game.flags & ~mines
        said = remark(
            msg("A chord trusts the flags around its number, and each dashed flag is wrong or unproven."),
            clue=1 << move.square,
            area=doubtful,
        )
        return (said,)
    if targets & mines:
        told = yield from explaining_square(clues, move.square, safe, mines, None, flags=game.flags)
        first, *rest = told.steps
        return first._replace(sentences=(msg("You pressed a mine."), *first.sentences)), *rest
    said = remark(
        msg("That would be a guess: the numbers still allow a mine on the dashed square."),
        msg("Another square is certain to be safe."),
        clue=clues.opened & game.grid.neighbours(move.square),
        area=targets,
    )
    return (said,)
