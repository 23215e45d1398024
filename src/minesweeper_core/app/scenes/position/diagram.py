"""A diagram from an article, as a puzzle: the reader opens a square, and the coach judges that."""

from ....coach.remarks import Remark
from ....messages import Message, msg
from ....rules.game import FLAG, HIDDEN
from ....rules.position import Position
from ...core.frame import BoardView
from ...core.input.gestures import Gesture, Intent
from ...core.model.effects import KeepFragment
from ...shell.commands import command
from ...shell.scene import Scene
from ...shell.shell import Shell
from ...view.html import Content, actions, button, sends, tag
from ...view.names import HELP_COSTS_BEST_TIME
from ...view.panels import heading
from ...view.positions import diagram_fragment
from ...view.scene_view import Panel, SceneView
from ...view.words import WORDS
from ..findings import Findings, analyse_position, with_best_guess
from .explainer import SquareExplainer
from .live_games import LiveGameMatcher

_QUESTION = msg("Which square would you open?")


class DiagramScene(Scene):
    def __init__(self, shell: Shell, position: Position) -> None:
        super().__init__(shell.new_jobs())
        self._shell = shell
        self._original = position
        self._position = position  # the author's position, with the reader's own flags
        self._explainer = SquareExplainer(shell, self.jobs)
        self._found: Findings | None = None
        self._opened: int | None = None  # the reader's answer
        self.jobs.start("analysis", analyse_position(position), self._on_analysed)

    def on_shown(self) -> None:
        self._shell.emit(KeepFragment(diagram_fragment(self._original)))

    def close(self) -> None:
        self._shell.emit(KeepFragment(""))

    def _on_analysed(self, found: Findings) -> None:
        self.jobs.start("analysis", with_best_guess(found), self._on_guess_found)

    def _on_guess_found(self, found: Findings) -> None:
        self._found = found
        if self._opened is not None:
            self._explain_square(self._opened)

    def gesture(self, gesture: Gesture) -> None:
        intent, square = gesture
        shown = self._position.picture[square]
        if shown.isdigit():
            self._shell.announce(msg("This square is already open."))
        elif intent in (Intent.MARK, Intent.HOLD) or (intent is Intent.TAP and self._shell.controls.flagging):
            self._position = self._position.with_square(square, FLAG if shown == HIDDEN else HIDDEN)
            self._shell.announce(msg("Flagged.") if shown == HIDDEN else msg("Mark removed."))
        elif shown == FLAG:
            self._shell.announce(msg("Nothing opened: this square is flagged."))
        else:
            self._opened = square
            self._explain_square(square)

    @command
    def hint(self) -> None:
        if self._found and self._explainer.steps.has_more:
            self._explainer.advance(self._found)
        else:
            self._opened = None
            self._explain_square(None)

    def _explain_square(self, square: int | None) -> None:
        found = self._found
        if found and found.fault:
            self._shell.highlight(self._original, Remark((found.fault,), dict(found.marks)))
        elif found:
            if LiveGameMatcher(self._shell).mark_helped(self._original):
                self._shell.notify(HELP_COSTS_BEST_TIME)
            self._explainer.dismiss()
            if square is not None:
                self._shell.announce(_verdict(found, square))
            self._explainer.explain(found._replace(position=self._position), square)

    @command
    def new_game(self) -> None:
        self._position, self._opened = self._original, None
        self._explainer.dismiss()
        self._shell.announce(_QUESTION)

    def view(self) -> SceneView:
        position, found, steps = self._position, self._found, self._explainer.steps
        headline, status = _QUESTION, "playing"
        said: tuple[Message, ...] = (WORDS["diagram"],)
        marks = found.marks if found and found.fault else {}
        if found and found.fault:
            headline, said = found.headline, (found.fault,)
        elif found and self._explainer.explanation:
            headline, said, marks = self._explainer.explanation.headline, steps.sentences, steps.marks
            if self._opened is not None:
                headline = _verdict(found, self._opened)
                status = "won" if found.safe >> self._opened & 1 else "playing"
        title = tag("strong", headline, id="diagram-verdict")
        # In an article there is no game to go back to.
        top = tag("p", title, class_="heading") if self._shell.address.embed else heading(title)
        return SceneView(
            scene="diagram",
            board=BoardView(
                status=status,
                grid=position.grid,
                picture=position.picture,
                mines_left=position.mines_left,
                title=f"{position.width} × {position.height}",
                subtitle=msg("Puzzle"),
                face=msg("Start again"),
                bar=("hint", "mode"),
                busy=found is None,
            ),
            panel=Panel("card", [top, self._buttons()]),
            hint=said,
            marks=marks,
            played=self._explainer.square,
            cut=position.cut,
        )

    def _buttons(self) -> Content:
        explainer = self._explainer
        if not explainer.explanation:
            return actions(button(msg("Show me"), sends("scene.hint"), id="diagram-answer"))
        return actions(
            button(msg("Analyse"), sends("positions.analyse"), id="diagram-analyse"),
            button(
                msg("Try again"),
                sends("scene.new_game"),
                id="diagram-again",
                class_=not explainer.steps.has_more and "primary",
            ),
            explainer.steps.has_more
            and button(msg("More"), sends("scene.hint"), class_="primary", id="hint-more"),
        )


def _verdict(found: Findings, square: int) -> Message:
    if found.safe >> square & 1:
        return msg("Right: that square is provably safe.")
    if found.mines >> square & 1:
        return msg("That square is a mine.")
    if found.safe:
        return msg("That was a guess, and another square is safe.")
    if not found.exact:
        return msg("No proof was found for that square.")
    return msg("That was a guess, but no square is sure here.")
