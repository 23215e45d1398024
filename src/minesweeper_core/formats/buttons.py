"""From mouse buttons to moves, counting clicks as the community's programs do.

Every counted click becomes a move, so that an export of the record has the same counts. A click beside
the board becomes a move that changes nothing.
"""

from typing import NamedTuple

from ..rules.board import Board
from ..rules.game import Game, Status
from ..rules.grid import squares
from ..rules.moves import Action, Move
from ..rules.record import Record
from ..stats.figures import GameFigures, game_figures
from .limits import MAX_CLICKS, MAX_HOURS, too_long
from .recording import Event, MouseAction, Recording


class Played(NamedTuple):
    record: Record
    figures: GameFigures
    lost: bool
    events: list[Event]  # up to the game's end, on its clock, with presses and releases spelled out


def play(recording: Recording) -> Played:
    mouse = _Mouse(recording)
    game = mouse.game
    for event in recording.events:
        mouse.handle(event)
        if game.over:
            break
    if recording.events and mouse.now - recording.events[0].ms > MAX_HOURS * 3_600_000:
        raise too_long()
    zero = mouse.now if mouse.started is None else mouse.started
    board = Board(game.grid, recording.board.mines, mouse.start)
    record = Record(board.size, board, tuple(game.moves))
    # The clock of an unfinished game runs to the last event, which need not be a click.
    figures = game_figures(record, game)
    figures = figures._replace(ms=mouse.now - zero, left=figures.left - mouse.stand_ins)
    events = mouse.events
    if zero:
        events = [Event(ms - zero, kind, x, y) for ms, kind, x, y in events]
    return Played(record, figures, game.status is Status.LOST, events)


def harmless_square(game: Game) -> int | None:
    """An opened square, where no single click does anything: the last move's, if that is one."""
    if game.moves and game.opened >> game.moves[-1].square & 1:
        return game.moves[-1].square
    return next(squares(game.opened), None)


def opened_by_blank_chord(game: Game, square: int) -> int:
    """What other programs open, and we do not, for a chord on a blank whose cascade a flag once stopped."""
    around = game.grid.neighbours(square)
    if game.board and (game.opened & game.board.blanks) >> square & 1 and not around & game.flags:
        return around & ~game.opened
    return 0


class _Mouse:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.game = Game(recording.board)
        self.events: list[Event] = []
        self.now = recording.events[0].ms if recording.events else 0
        self.pointer = Event(self.now, MouseAction.MOVE, 0, 0)
        self.started: int | None = None  # the time of the first opening
        self.start: int | None = None  # the square of the first opening, if it was safe
        self.question_marks = recording.question_marks
        self.left = self.right = self.middle = False
        self.shifted = False
        self.spent = False  # this press of the left button has served in a chord
        self.idle: int | None = None  # the move made by a right press that marked nothing
        self.clicks = 0
        self.stand_ins = 0  # openings that do the work of a chord on a blank

    def handle(self, event: Event) -> None:
        if event.ms < self.now:
            event = event._replace(ms=self.now)
        self.now = event.ms
        if event.kind is MouseAction.MOVE:
            self.events.append(event)
            return
        kinds = self._spelled_out(event.kind)
        square = self._square_under(event)
        # ms_toollib crashes on a middle click beside the board. It also miscounts all but the plainest
        # clicks before the start, so `_play` writes those anew.
        if self.started is not None or event.kind is MouseAction.MARKS_SWITCHED:
            is_void = not kinds or (square is None and kinds == [MouseAction.MIDDLE_UP])
            self.events += [event._replace(kind=kind) for kind in ([MouseAction.MOVE] if is_void else kinds)]
        self.pointer = event
        if event.kind is MouseAction.EARLY_FLAG:
            self._mark(square)
            return
        for kind in kinds:
            self._apply(kind, square)

    def _square_under(self, event: Event) -> int | None:
        grid = self.game.grid
        column, row = event.x // self.recording.side, event.y // self.recording.side
        return row * grid.width + column if 0 <= column < grid.width and 0 <= row < grid.height else None

    def _spelled_out(self, kind: MouseAction) -> list[MouseAction]:
        """The presses and releases that an event means, given the buttons that are down."""
        match kind:
            case MouseAction.EARLY_FLAG:
                return [MouseAction.RIGHT_DOWN, MouseAction.RIGHT_UP]
            case MouseAction.BOTH_DOWN:
                return self._spelled_out(MouseAction.LEFT_DOWN) + self._spelled_out(MouseAction.RIGHT_DOWN)
            case MouseAction.LEFT_CHANGED:
                return [MouseAction.LEFT_UP if self.left else MouseAction.LEFT_DOWN]
            case MouseAction.RIGHT_CHANGED:
                return [MouseAction.RIGHT_UP if self.right else MouseAction.RIGHT_DOWN]
            case MouseAction.MIDDLE_CHANGED:
                return [MouseAction.MIDDLE_UP if self.middle else MouseAction.MIDDLE_DOWN]
            case MouseAction.LEFT_DOWN | MouseAction.SHIFT_LEFT_DOWN:
                return [] if self.left else [kind]
            case MouseAction.RIGHT_DOWN:
                return [] if self.right else [kind]
            case MouseAction.LEFT_UP:
                return [kind] if self.left else []
            case MouseAction.RIGHT_UP:
                return [kind] if self.right else []
        return [kind]

    def _apply(self, kind: MouseAction, square: int | None) -> None:
        both = self.left and self.right
        match kind:
            case MouseAction.LEFT_DOWN | MouseAction.SHIFT_LEFT_DOWN:
                self.left, self.spent, self.shifted = True, False, kind is MouseAction.SHIFT_LEFT_DOWN
            case MouseAction.RIGHT_DOWN:
                self.right, self.idle = True, None
                if not self.left:
                    self._mark(square)
            case MouseAction.LEFT_UP | MouseAction.RIGHT_UP if both:
                self.left, self.right, self.spent = (
                    kind is MouseAction.RIGHT_UP,
                    kind is MouseAction.LEFT_UP,
                    True,
                )
                if self.idle is not None:  # it was the first half of this chord, not a click
                    del self.game.moves[self.idle]
                    self.idle = None
                self._chord(square)
            case MouseAction.LEFT_UP:
                self.left = False
                if not self.spent:
                    self._left_click(square)
            case MouseAction.RIGHT_UP:
                self.right = False
            case MouseAction.MIDDLE_DOWN:
                self.middle = True
            case MouseAction.MIDDLE_UP:
                self.middle = False
                self._chord(square)
            case MouseAction.MARKS_SWITCHED:
                self.question_marks = not self.question_marks

    def _left_click(self, square: int | None) -> None:
        on_number = square is not None and self.game.opened >> square & 1
        if self.shifted or (on_number and self.recording.left_click_chords):
            self._chord(square)
        else:
            self._play(Action.OPEN, square)

    def _chord(self, square: int | None) -> None:
        if square is not None and self.started is not None:
            self._play(Action.CHORD, square)
            for neighbour in squares(opened_by_blank_chord(self.game, square)):
                if not self.game.opened >> neighbour & 1:
                    self.game.play(Move(Action.OPEN, neighbour, self.now - self.started))
                    self.stand_ins += 1

    def _mark(self, square: int | None) -> None:
        game = self.game
        if square is not None and not game.opened >> square & 1:
            self._play(game.next_mark(square, self.question_marks), square)
        else:
            self._play(Action.FLAG, square)
            self.idle = len(game.moves) - 1 if game.moves else None

    def _play(self, action: Action, square: int | None) -> None:
        game = self.game
        self.clicks += 1
        if self.clicks > MAX_CLICKS:
            raise too_long()
        if self.started is None and (square is not None or game.flags):
            self._write_early_click(action, square)
        if square is None:
            square = harmless_square(game) if game.opened else next(squares(game.flags), None)
            if square is None:
                return
        game.play(Move(action, square, 0 if self.started is None else self.now - self.started))
        if self.started is not None:
            return
        if game.status is not Status.NEW:
            self.started, self.start = self.now, square if game.opened else None
        elif not game.flags:  # nothing counts until it leaves a trace on the board
            game.moves.clear()
            self.idle = None

    def _write_early_click(self, action: Action, square: int | None) -> None:
        point = self.pointer
        down, up = (
            (MouseAction.LEFT_DOWN, MouseAction.LEFT_UP)
            if action is Action.OPEN
            else (MouseAction.RIGHT_DOWN, MouseAction.RIGHT_UP)
        )
        # A left button released on a flag would stay down there. Beside the board it counts the same.
        on_flag = action is Action.OPEN and square is not None and self.game.flags >> square & 1
        release = point._replace(x=-1, y=-1) if on_flag else point
        self.events += [point._replace(kind=down), release._replace(kind=up)]
