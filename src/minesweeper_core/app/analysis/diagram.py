"""A diagram from an article, as a puzzle: the reader opens a square, and the coach judges that."""

import re

from ...coach.remarks import Remark
from ...messages import Message, msg
from ...rules.game import FLAG, HIDDEN
from ...rules.grid import grid_of, squares
from ...rules.position import Position
from ..engine.effects import KeepFragment
from ..engine.frame import BoardView
from ..engine.pointers import Gesture, Intent
from ..play.findings import Findings, analyse_position, with_best_guess
from ..shell.app import App
from ..shell.html import Content, actions, button, sends, tag
from ..shell.positions import diagram_fragment
from ..shell.registry import command
from ..shell.scenes import Scene
from ..shell.views import Panel, SceneView, heading
from ..shell.words import HELP_COSTS_BEST_TIME, WORDS
from .explainer import SquareExplainer
from .live_games import LiveGameMatcher

_QUESTION = msg("Which square would you open?")


class DiagramScene(Scene):
    def __init__(self, app: App, position: Position, played: str = "") -> None:
        """`played` is what a reader had done, as `_keep_address` writes it."""
        super().__init__(app.new_jobs())
        self._app = app
        app.controls.turned = False  # the page never turns a position
        self._original = position
        self._position = position  # the author's position, with the reader's own flags
        self._explainer = SquareExplainer(app, self.jobs)
        self._found: Findings | None = None
        self._opened: int | None = None  # the reader's answer
        for kind, digits in re.findall("([fo])([0-9]{1,4})", played):
            if position.picture[(square := int(digits)) : square + 1] not in (HIDDEN, FLAG):
                continue
            if kind == "f":
                self._toggle_flag(square)
            else:
                self._opened = square
        self.jobs.start("analysis", analyse_position(position), self._on_analysed)

    def on_shown(self) -> None:
        self._keep_address()

    def _keep_address(self) -> None:
        """An embed keeps the reader's moves there. Elsewhere they would spoil a link that is passed on."""
        played = "".join(f"f{square}" for square in squares(self._position.flags ^ self._original.flags))
        played += "" if self._opened is None else f"o{self._opened}"
        kept = f"&played={played}" if played and self._app.address.embed else ""
        self._app.emit(KeepFragment(diagram_fragment(self._original) + kept))

    @property
    def is_saved(self) -> bool:
        return True

    def _toggle_flag(self, square: int) -> None:
        is_flagged = self._position.picture[square] == FLAG
        self._position = self._position.with_square(square, HIDDEN if is_flagged else FLAG)

    def close(self) -> None:
        self._app.emit(KeepFragment(""))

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
            self._app.announce(msg("This square is already open."))
        elif intent in (Intent.MARK, Intent.HOLD) or (intent is Intent.TAP and self._app.controls.flagging):
            self._toggle_flag(square)
            self._app.announce(msg("Flagged.") if shown == HIDDEN else msg("Mark removed."))
        elif shown == FLAG:
            self._app.announce(msg("Nothing opened: this square is flagged."))
        else:
            self._opened = square
            self._explain_square(square)
        self._keep_address()

    @command
    def hint(self) -> None:
        if self._found and self._explainer.steps.has_more:
            self._explainer.advance(self._found)
        else:
            self._opened = None
            self._explain_square(None)
            self._keep_address()

    def _explain_square(self, square: int | None) -> None:
        found = self._found
        if found and found.fault:
            self._app.highlight(self._original, Remark((found.fault,), dict(found.marks)))
        elif found:
            if LiveGameMatcher(self._app).mark_helped(self._original):
                self._app.notify(HELP_COSTS_BEST_TIME)
            self._explainer.dismiss()
            if square is not None:
                self._app.announce(_verdict(found, square))
            self._explainer.explain(found._replace(position=self._position), square)

    @command
    def toggle_flagging(self, value: str = "") -> None:
        self._app.controls.toggle_flagging(value)

    @command
    def new_game(self) -> None:
        self._position, self._opened = self._original, None
        self._explainer.dismiss()
        self._app.announce(_QUESTION)
        self._keep_address()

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
        top = tag("p", title, class_="heading") if self._app.address.embed else heading(title)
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
            button(msg("Analyse"), sends("analysis.analyse"), id="diagram-analyse"),
            button(
                msg("Try again"),
                sends("scene.new_game"),
                id="diagram-again",
                class_=not explainer.steps.has_more and "primary",
            ),
            explainer.more_button(),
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


_GRID = grid_of(5, 1)


class UnreadableScene(Scene):
    """What an embed shows when its author's position cannot be read: the reason, and no game in its place."""

    def __init__(self, app: App, reason: Message) -> None:
        super().__init__(app.new_jobs())
        self._reason = reason

    def view(self) -> SceneView:
        headline = tag("strong", msg("This position could not be read"), id="diagram-verdict")
        return SceneView(
            scene="diagram",
            board=BoardView(
                status="playing",
                grid=_GRID,
                picture=HIDDEN * _GRID.area,
                mines_left=None,
                title=msg("Puzzle"),
                subtitle="",
                face=msg("Start again"),
            ),
            panel=Panel("card", tag("p", headline, class_="heading")),
            hint=(self._reason,),
        )
