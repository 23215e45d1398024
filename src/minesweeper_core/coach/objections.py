"""Why a move that the numbers do not prove is not played. It never looks at a hidden square."""

from ..messages import Message, msg
from ..rules.game import Game
from ..rules.moves import Action, Move
from ..solver.analysis import analysing
from ..solver.budget import DEFAULT
from ..work import Work
from .logic import LogicClassifier
from .picked import explaining_square
from .remarks import Remark, remark


def _led_by(lead: Message, steps: tuple[Remark, ...]) -> tuple[Remark, ...]:
    return steps[0]._replace(sentences=(lead, *steps[0].sentences)), *steps[1:]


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
        if wrong := doubtful & safe:
            told = yield from explaining_square(
                clues, wrong.bit_length() - 1, safe, mines, None, flags=game.flags
            )
            return _led_by(msg("One of that number’s flags is on a safe square."), told.steps)
        said = remark(
            msg("A chord trusts the flags around its number, and the numbers do not prove any dashed flag."),
            clue=1 << move.square,
            area=doubtful,
        )
        return (said,)
    if targets & mines:
        told = yield from explaining_square(clues, move.square, safe, mines, None, flags=game.flags)
        return _led_by(msg("You pressed a mine."), told.steps)
    rings = clues.opened & game.grid.neighbours(move.square)
    has_doubtful_flag = game.grid.dilate(rings) & game.flags & ~mines
    said = remark(
        msg("That would be a guess: the numbers still allow a mine on the dashed square."),
        msg("One or more flags here are unproven, and do not count.")
        if has_doubtful_flag
        else msg("Another square is certain to be safe."),
        clue=rings,
        area=targets,
    )
    return (said,)
