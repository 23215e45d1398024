"""What a screen reader is told. Rows and columns are the screen's, and count from 1."""

from ...messages import Message, msg, nmsg
from ...rules.game import FLAG, HIDDEN, QUESTION, Game
from ...rules.grid import squares
from ...rules.moves import Action
from ..engine.cursor import Orientation
from ..engine.frame import BoardView
from ..engine.names import ENDINGS
from .words import STATE_NAMES, labelled

_DIRECTIONS = {
    (-1, -1): msg("Up left"),
    (0, -1): msg("Up"),
    (1, -1): msg("Up right"),
    (-1, 0): msg("Left"),
    (1, 0): msg("Right"),
    (-1, 1): msg("Down left"),
    (0, 1): msg("Down"),
    (1, 1): msg("Down right"),
}
MARK_NAMES = {
    "clue": msg("Ringed number"),
    "area": msg("Dashed square"),
    "mine": msg("Mine"),
    "safe": msg("Safe"),
    "guess": msg("Best guess"),
}
STATUS_NAMES = {
    "new": msg("New game."),
    "playing": msg("Playing."),
    "paused": msg("Paused."),
    **ENDINGS,
}
KEYS = msg("Arrow keys move. Space opens. F flags. Question mark lists all keys.")
EDGES = {
    "arrowleft": msg("Left edge."),
    "arrowright": msg("Right edge."),
    "arrowup": msg("Top edge."),
    "arrowdown": msg("Bottom edge."),
}
_MARKINGS = {
    Action.FLAG: msg("Flagged."),
    Action.QUESTION: msg("Question mark."),
    Action.CLEAR: msg("Mark removed."),
}


def _square_name(character: str) -> Message | str:
    return STATE_NAMES.get(character, character)


def coordinates(orientation: Orientation, square: int) -> Message:
    x, y = orientation.place(square)
    return msg("row {row}, column {column}", row=y + 1, column=x + 1)


def _mines_left(count: int) -> Message:
    return labelled(msg("Mines left"), str(count))


def move(game: Game, action: Action, square: int, opened_before: int, brief: bool) -> list[Message]:
    """What a move did. The end of a game is told apart from this."""
    if action in _MARKINGS:
        return [_MARKINGS[action]] if brief else [_MARKINGS[action], _mines_left(game.mines_left)]
    count = (game.opened & ~opened_before).bit_count()
    if game.exploded:
        return []
    if not count:
        return [_why_refused(game, square)]
    told = [nmsg("Opened {count} square.", "Opened {count} squares.", count)]
    if action is Action.OPEN and game.board and (count == 1 or not brief):
        here = labelled(msg("Here"), _square_name(str(game.board.numbers[square])))
        return [here] if brief else [*told, here]
    return told


def _why_refused(game: Game, square: int) -> Message:
    if game.flags >> square & 1:
        return msg("Nothing opened: this square is flagged.")
    number = game.board.numbers[square] if game.board and game.opened >> square & 1 else 0
    flags = (game.grid.neighbours(square) & game.flags).bit_count()
    if number and flags != number:
        return nmsg(
            "Nothing opened: this {number} has {count} flag.",
            "Nothing opened: this {number} has {count} flags.",
            flags,
            number=number,
        )
    return msg("Nothing to open here.")


def around(orientation: Orientation, picture: str, square: int, brief: bool) -> list[Message]:
    x, y = orientation.place(square)
    neighbours = {
        step: picture[neighbour]
        for step in _DIRECTIONS
        if (neighbour := orientation.square_at(x + step[0], y + step[1])) is not None
    }
    seen = list(neighbours.values())
    summary = msg(
        "Around: {hidden} hidden, {flagged} flagged.",
        hidden=seen.count(HIDDEN) + seen.count(QUESTION),
        flagged=seen.count(FLAG),
    )
    listed = [
        labelled(_DIRECTIONS[step], _square_name(state))
        for step, state in neighbours.items()
        if not (brief and state.isdigit())
    ]
    return [summary, *listed]


def status(orientation: Orientation, view: BoardView, cursor: int) -> list[Message]:
    return [
        STATUS_NAMES[view.status],
        *([] if view.mines_left is None else [_mines_left(view.mines_left)]),
        labelled(msg("Hidden squares"), str(view.picture.count(HIDDEN) + view.picture.count(QUESTION))),
        *([] if view.ms is None else [labelled(msg("Seconds"), str(view.ms // 1000))]),
        labelled(msg("Here"), coordinates(orientation, cursor)),
    ]


def exploded(orientation: Orientation, game: Game, cursor: int) -> list[Message]:
    """Where a chord found its mines. The player knows where the cursor is."""
    return [
        labelled(MARK_NAMES["mine"], coordinates(orientation, square))
        for square in squares(game.exploded & ~(1 << cursor))
    ]
