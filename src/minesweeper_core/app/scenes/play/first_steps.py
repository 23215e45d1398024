"""What a newcomer is told on the board: the guided game's prompts, or else one line about the goal."""

from typing import TYPE_CHECKING

from ....messages import msg
from ....rules.moves import Action
from ....work import finish
from ...core.input.gestures import Gesture
from ...core.model.session import Session, opened_at_start
from ...core.model.slots import FIRST_SLOT, NO_GUESS
from ...core.play import Play
from ...saving.told import FLAGGED, GUIDED_GAME, TOLD
from ...shell.shell import Shell
from ...view.html import button, joined, sends, tag
from ...view.panels import pips
from ...view.scene_view import Panel

if TYPE_CHECKING:
    from ....coach.remarks import Remark

_GOAL = msg("Open every square without a mine. A number counts the mines that touch it.")
_TOUCH_TIP, _MOUSE_TIP = (
    Panel("optional", tag("p", joined([_GOAL, how]), id="tip"))
    for how in (msg("Hold a square to flag it."), msg("Right-click a square to flag it."))
)


class FirstSteps:
    def __init__(self, shell: Shell, play: Play) -> None:
        self._shell = shell
        self._play = play
        self._told = shell.derived(lambda: shell.saves.read(TOLD))
        self._has_read = False  # the first prompt, which asks for no move

    def start_guided_game(self) -> None:
        from ....coach.first_game import first_board
        from ....generator.chance import Chance

        shell, current = self._shell, self._play.current
        session = current.fresh(FIRST_SLOT._replace(mode=NO_GUESS))
        board = finish(first_board(Chance(shell.host.seed())))
        session.set_up(opened_at_start(board))
        session.assisted, session.grade = True, "gentle"
        shell.saves.mark_helped(board)
        shell.saves.mark_told(GUIDED_GAME, session.identity)
        self._has_read = False
        current.start(session)
        self.speak()

    def read_on(self) -> None:
        self._has_read = True
        self.speak()
        self._shell.focus_board()

    def end_guide(self) -> None:
        if self.prompt():
            self._shell.saves.mark_told(GUIDED_GAME, "")

    def follow_move(self, session: Session) -> None:
        if session.game.flags and self._shell.settings.offer_lesson and FLAGGED not in self._told():
            self._shell.saves.mark_told(FLAGGED, session.identity)
        self.speak()

    def is_slip(self, gesture: Gesture) -> bool:
        """Whether a press would open the mine that the guide asks to flag, as too short a hold does."""
        shell, game, prompt = self._shell, self._play.session.game, self.prompt()
        is_asked_for = prompt and prompt[1].marked("area") == 1 << gesture.square
        return bool(is_asked_for) and shell.controls.action(gesture, game, shell.settings) is Action.OPEN

    def speak(self) -> None:
        if (prompt := self.prompt()) is None:
            return
        # Dashes mean nothing by ear.
        said, dashed = prompt[1], prompt[1].marked("area")
        marks = {square: mark for square, mark in said.marks.items() if mark != "area"}
        # A lone dashed square is the mine to flag. It takes the cursor, so that F works at once.
        if dashed.bit_count() == 1:
            self._shell.controls.cursor = mine = dashed.bit_length() - 1
            marks[mine] = "mine"
        self._shell.highlight(self._play.session.game, said._replace(marks=marks))

    def prompt(self) -> "tuple[int, Remark] | None":
        session = self._play.session
        if not session.assisted or self._told().get(GUIDED_GAME) != session.identity:
            return None
        from ....coach.first_game import prompt

        return prompt(session.game, has_read=self._has_read, touch=self._shell.controls.touch)

    def prompt_panel(self, number: int) -> Panel:
        from ....coach.first_game import PROMPTS

        label = msg("Got it") if number > PROMPTS else msg("I know how to play")
        leave = button(label, sends("scene.end_guide"), class_="quiet", id="guide-leave")
        onward = number == 1 and button(msg("Next"), sends("scene.next"), class_="primary", id="guide-next")
        return Panel(
            "card", tag("div", pips(["done"] * number, PROMPTS), leave, onward, class_="beside", id="guide")
        )

    def tip_panel(self) -> Panel | None:
        """For a game in progress, until the player's first flag or win."""
        shell = self._shell
        if not shell.settings.offer_lesson or self._play.session.game.flags or FLAGGED in self._told():
            return None
        return _TOUCH_TIP if shell.controls.touch else _MOUSE_TIP
