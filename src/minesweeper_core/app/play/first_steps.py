"""What a newcomer is told on the board: the guided game's prompts, or else one line about the goal."""

from typing import TYPE_CHECKING

from ...messages import msg
from ...rules.moves import Action
from ...work import finish
from ..engine.pointers import Gesture
from ..engine.session import Session, opened_at_start
from ..engine.slots import FIRST_SLOT, NO_GUESS
from ..shell.app import App
from ..shell.html import button, joined, sends, tag
from ..shell.views import Panel, pips
from ..store.saves import TOLD

if TYPE_CHECKING:
    from ...coach.remarks import Remark

_GUIDED_GAME, _FLAGGED = "guided-game", "flagged"  # keys in TOLD
_GOAL = msg("Open every square without a mine. A number counts the mines that touch it.")
_TOUCH_TIP, _MOUSE_TIP = (
    Panel("optional", tag("p", joined([_GOAL, how]), id="tip"))
    for how in (msg("Hold a square to flag it."), msg("Right-click a square to flag it."))
)


class FirstSteps:
    def __init__(self, app: App) -> None:
        self._app = app
        self._play = app.play
        self._told = app.derived(lambda: app.saves.read(TOLD))
        self._has_read = False  # the first prompt, which asks for no move

    def start_guided_game(self) -> None:
        from ...coach.first_game import first_board
        from ...generator.chance import Chance

        app, play = self._app, self._play
        session = play.fresh(FIRST_SLOT._replace(mode=NO_GUESS))
        board = finish(first_board(Chance(app.host.seed())))
        session.set_up(opened_at_start(board))
        session.assisted, session.grade = True, "gentle"
        app.saves.mark_helped(board)
        app.saves.mark_told(_GUIDED_GAME, session.identity)
        self._has_read = False
        play.start(session)
        self.speak()

    def read_on(self) -> None:
        self._has_read = True
        self.speak()
        self._app.focus_board()

    def end_guide(self) -> None:
        if self.prompt():
            self._app.saves.mark_told(_GUIDED_GAME, "")

    def follow_move(self, session: Session) -> None:
        if session.game.flags and self._app.settings.offer_lesson and _FLAGGED not in self._told():
            self._app.saves.mark_told(_FLAGGED, session.identity)
        self.speak()

    def is_slip(self, gesture: Gesture) -> bool:
        """Whether a press would open the mine that the guide asks to flag, as too short a hold does."""
        app, game, prompt = self._app, self._play.session.game, self.prompt()
        is_asked_for = prompt and prompt[1].marked("area") == 1 << gesture.square
        return bool(is_asked_for) and app.controls.action(gesture, game, app.settings) is Action.OPEN

    def speak(self) -> None:
        if (prompt := self.prompt()) is None:
            return
        # Dashes mean nothing by ear.
        said, dashed = prompt[1], prompt[1].marked("area")
        marks = {square: mark for square, mark in said.marks.items() if mark != "area"}
        # A lone dashed square is the mine to flag. It takes the cursor, so that F works at once.
        if dashed.bit_count() == 1:
            self._app.controls.cursor = mine = dashed.bit_length() - 1
            marks[mine] = "mine"
        self._app.highlight(self._play.session.game, said._replace(marks=marks))

    def prompt(self) -> "tuple[int, Remark] | None":
        session = self._play.session
        if not session.assisted or self._told().get(_GUIDED_GAME) != session.identity:
            return None
        from ...coach.first_game import prompt

        return prompt(session.game, has_read=self._has_read, touch=self._app.controls.touch)

    def prompt_panel(self, number: int) -> Panel:
        from ...coach.first_game import PROMPTS

        label = msg("Got it") if number > PROMPTS else msg("I know how to play")
        leave = button(label, sends("scene.end_guide"), class_="quiet", id="guide-leave")
        onward = number == 1 and button(msg("Next"), sends("scene.next"), class_="primary", id="guide-next")
        return Panel(
            "card", tag("div", pips(["done"] * number, PROMPTS), leave, onward, class_="beside", id="guide")
        )

    def tip_panel(self) -> Panel | None:
        """For a game in progress, until the player's first flag or win."""
        app = self._app
        if not app.settings.offer_lesson or self._play.session.game.flags or _FLAGGED in self._told():
            return None
        return _TOUCH_TIP if app.controls.touch else _MOUSE_TIP
