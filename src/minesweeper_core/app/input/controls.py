"""The state of the player's hands: buttons, fingers, the Dig / Flag toggle and the keyboard's cursor."""

from ...rules.game import Game
from ...rules.grid import squares
from ...rules.moves import Action
from ..model.events import Click, Mouse, Touch
from ..model.settings import Settings
from .gestures import Gesture, Intent
from .mouse import MouseButtons
from .touch import Fingers

# A click this soon after a release belongs to that release, which has acted already.
ECHO_MS = 700
HOLD_BUZZ_MS = 20


class Controls:
    def __init__(self, touch: bool) -> None:
        self.mouse = MouseButtons()
        self.fingers = Fingers()
        self.flagging = False
        self.touch = touch  # whether to speak of taps or of clicks
        self.cursor = 0
        self.turned = False
        self._last_press = -ECHO_MS - 1.0

    def cancel(self) -> None:
        self.mouse.cancel()
        self.fingers.cancel()

    def ignore(self, event: Mouse | Touch) -> None:
        """This press makes no move, and nor does the click that follows it."""
        self._last_press = event.time
        self.fingers.cancel()
        if isinstance(event, Mouse):
            self.mouse.ignore(event)

    def read(self, event: Mouse | Touch | Click, settings: Settings) -> Gesture | None:
        if isinstance(event, Click):
            echo = not event.bare and event.time - self._last_press < ECHO_MS
            return None if echo else Gesture(Intent.TAP, event.square)
        if isinstance(event, Touch):
            self.touch, self._last_press = True, event.time
            return self.fingers.handle(event, settings.hold_ms)
        if event.buttons or self.mouse.held:
            self._last_press = event.time
        return self.mouse.handle(event)

    def steps(self, gesture: Gesture, game: Game, settings: Settings) -> list[tuple[Action, int]]:
        """Each action to take, with its square. Quick flags can make several of one press."""
        action, square = self.action(gesture, game, settings), gesture.square
        if action is Action.CHORD and settings.quick_flags and game.board and game.opened >> square & 1:
            hidden = game.grid.neighbours(square) & ~game.opened
            if hidden.bit_count() == game.board.numbers[square] and hidden & ~game.flags:
                return [(Action.FLAG, each) for each in squares(hidden & ~game.flags)]
        return [(action, square)] if action else []

    def action(self, gesture: Gesture, game: Game, settings: Settings) -> Action | None:
        intent, square = gesture
        if game.opened >> square & 1:
            return None if intent in (Intent.MARK, Intent.HOLD) else Action.CHORD
        if intent is Intent.TAP:
            intent = Intent.MARK if self.flagging else Intent.DIG
        elif intent is Intent.HOLD:
            intent = Intent.DIG if self.flagging and settings.hold_digs else Intent.MARK
        if intent is Intent.MARK:
            return game.next_mark(square, settings.question_marks)
        return Action.OPEN if intent is Intent.DIG else Action.CHORD

    @property
    def pressing(self) -> Gesture | None:
        held = self.fingers.square
        return self.mouse.pressing if held is None else Gesture(Intent.TAP, held)

    def pressed(self, game: Game) -> int:
        """The squares that look pushed in."""
        gesture = self.pressing
        if gesture is None or gesture.square >= game.grid.area:
            return 0
        area = 1 << gesture.square
        if gesture.intent is Intent.CHORD or game.opened & area:
            area = game.grid.dilate(area)
        return area & ~(game.opened | game.flags)
