"""From moves to mouse buttons: the clicks that would play a record in another program."""

from collections.abc import Sequence
from heapq import merge

from ..rules.board import Board
from ..rules.game import Game
from ..rules.grid import squares
from ..rules.moves import Action, Move
from .buttons import harmless_square, opened_by_blank_chord
from .recording import USUAL_SIDE, Event, MouseAction, Recording

_LEFT = (MouseAction.LEFT_DOWN, MouseAction.LEFT_UP)
_RIGHT = (MouseAction.RIGHT_DOWN, MouseAction.RIGHT_UP)
_MIDDLE = (MouseAction.MIDDLE_DOWN, MouseAction.MIDDLE_UP)


def recording_of(
    board: Board, moves: Sequence[Move], *, question_marks: bool, path: Sequence[Event] = ()
) -> Recording:
    """A click in the middle of each move's square, among the points of the pointer's `path`.

    For a format without `question_marks`, a click that only removes one is kept, but made harmless.
    """
    question_marks = marks_on = question_marks and any(move.action is Action.QUESTION for move in moves)
    game = Game(board)
    events: list[Event] = []
    now = 0

    def add(kinds: Sequence[MouseAction], square: int | None) -> None:
        column, row = (board.width, board.height) if square is None else board.grid.position(square)
        x, y = column * USUAL_SIDE + USUAL_SIDE // 2, row * USUAL_SIDE + USUAL_SIDE // 2
        events.extend(Event(now, kind, x, y) for kind in kinds)

    for move in moves:
        if game.over:
            break
        now = max(now, move.ms)
        square = move.square
        if move.action in (Action.OPEN, Action.CHORD):
            if move.action is Action.CHORD and not game.targets(move):
                # A chord that does nothing here must do nothing there, as one on a hidden square does.
                square = next(squares(opened_by_blank_chord(game, square)), square)
            add(_LEFT if move.action is Action.OPEN else _MIDDLE, square)
            game.play(move)
            continue
        flagged = game.flags >> square & 1
        if game.opened >> square & 1:
            add(_RIGHT, square)
            game.play(move)
            continue
        # What a right click must do here for the flags to be as the move leaves them.
        if flagged and move.action is not Action.FLAG:
            if question_marks and marks_on != (move.action is Action.QUESTION):
                add([MouseAction.MARKS_SWITCHED], square)
                marks_on = not marks_on
            clicks = 1
        elif not flagged and move.action is not Action.QUESTION:
            clicks = (game.questions >> square & 1) + (move.action is Action.FLAG)
        else:
            clicks = 0
        add(_RIGHT * clicks or _RIGHT, square if clicks else harmless_square(game))
        for _ in range(clicks):
            game.play(Move(game.next_mark(square, marks_on), square))

    points = (event._replace(kind=MouseAction.MOVE) for event in path)
    events = list(merge(points, events, key=lambda event: event.ms))
    return Recording(board, events, question_marks=question_marks)
