"""The analysis board: any position, with what is safe in it and why. It can be painted square by square."""

from ...coach.remarks import Remark
from ...formats import position_code
from ...messages import Message, msg
from ...rules.game import FLAG, HIDDEN
from ...rules.grid import squares
from ...rules.position import Position
from ..engine.effects import FocusOn, KeepFragment, ScrollIntoView
from ..engine.events import Key
from ..engine.frame import BoardView
from ..engine.pointers import Gesture, Intent
from ..play.findings import Findings, analyse_position, with_best_guess
from ..shell import speech
from ..shell.app import App
from ..shell.html import Content, button, sends
from ..shell.registry import command
from ..shell.scenes import Scene
from ..shell.views import Marks, Odds, SceneView
from ..shell.words import HELP_COSTS_BEST_TIME, STATE_NAMES, labelled
from . import panel
from .edits import POSITIONS, EditHistory, line_between, resized, with_blanks, with_newest
from .explainer import SquareExplainer
from .live_games import LiveGameMatcher

_JOB = "analysis"
_TYPED = {brush.lower(): brush for brush in panel.BRUSHES if brush not in (FLAG, panel.FILL)}


class PositionScene(Scene):
    def __init__(
        self, app: App, position: Position, note: Message | None = None, seen_open: int | None = None
    ) -> None:
        """A `note` says where the player brought the position from. It is then their work, and is stored.

        A position from a picture has `seen_open`: the squares that count as hidden, but look opened there.
        """
        super().__init__(app.new_jobs())
        self._app = app
        app.controls.turned = False  # the page never turns a position
        self._original = position
        self._seen_open = seen_open
        self._is_leading = False  # the explanation on show is the first answer, and was not asked for
        self._edits = EditHistory(position)
        self._live_games = LiveGameMatcher(app)
        self._explainer = SquareExplainer(app, self.jobs)
        self._notes = [note] if note else []
        self._editing = not position.opened
        self._brush = "1"
        self._in_stroke = False  # the mouse or a finger has painted since it went down
        self._dragged_to: int | None = None
        self._after_typing: int | None = None  # where typing has left the cursor
        self._is_own = note is not None
        self._stored_code = position_code.encode(position)  # the stored position that an edit replaces
        self._found: Findings | None = None
        self._layers: tuple[Marks, Odds | None] = {}, None  # the marks and odds of `_found`, worked out once
        self._analyse()

    @property
    def _position(self) -> Position:
        return self._edits.position

    def on_shown(self) -> None:
        self._save()
        self._app.announce(*self._notes)
        self._app.emit(FocusOn(f"s{min(self._app.controls.cursor, len(self._position.picture) - 1)}"))

    def close(self) -> None:
        self._app.emit(KeepFragment(""))

    def on_storage_changed(self) -> None:
        self._live_games.forget()

    # The analysis

    def _analyse(self) -> None:
        self._explainer.dismiss()
        rings = {square: mark for square, mark in self._layers[0].items() if mark == "clue"}
        self._found, self._layers, self._is_leading = None, ({}, None), False
        self.jobs.cancel(_JOB)
        # A half-painted position is usually impossible, so verdicts wait until the painting is done.
        # But numbers that were seen to clash stay ringed until they are mended.
        if self._editing:
            if rings:
                self._layers = (
                    {at: mark for at, mark in rings.items() if at < len(self._position.picture)},
                    None,
                )
                self.jobs.start(_JOB, analyse_position(self._position), self._ring_clash)
            return
        if self._live_games.mark_helped(self._position):
            self._notes.append(HELP_COSTS_BEST_TIME)
        self.jobs.start(_JOB, analyse_position(self._position), self._on_analysed)

    def _ring_clash(self, found: Findings) -> None:
        self._layers = dict.fromkeys(squares(found.clash), "clue"), None

    def _on_analysed(self, found: Findings) -> None:
        if self._seen_open is not None and self._position == self._original:
            found = found._replace(safe=found.safe & ~self._seen_open)
            self._is_leading = bool(found.safe)
        self._show_findings(found)
        if first := found.clash or found.safe:
            self._app.emit(ScrollIntoView(tuple(squares(first))))
        if found.needs_guess and found.analysis:
            self.jobs.start(_JOB, with_best_guess(found), self._on_guess_found, first_ms=0)
        elif found.fault:
            self._speak_marks(found.marks, found.fault)
        elif self._is_leading:
            self._explainer.explain(found, None)
        else:
            self._app.announce(panel.spoken(found.headline))
            self._speak_marks(dict.fromkeys(squares(found.safe), "safe"))

    def _on_guess_found(self, found: Findings) -> None:
        self._show_findings(found)
        self._app.announce(panel.spoken(found.headline))
        if found.win_chance:
            self._app.announce(found.win_chance.sentence)
        if found.best is not None:
            self._speak_marks({found.best: "guess"})
            self._app.emit(ScrollIntoView((found.best,)))

    def _show_findings(self, found: Findings) -> None:
        self._found, self._layers = found, (found.marks, found.odds)

    def _speak_marks(self, marks: Marks, *sentences: Message) -> None:
        self._app.describe(self._position, Remark(sentences, dict(marks)))

    @command
    def hint(self) -> None:
        if self._editing:
            self.edit()
        elif self._found and self._explainer.steps.has_more:
            self._explainer.advance(self._found)
        else:
            self._explain_square(None)

    def _explain_square(self, square: int | None) -> None:
        found, self._is_leading = self._found, False
        if found and found.fault:
            self._app.highlight(self._position, Remark((found.fault,), dict(found.marks)))
        elif found:
            self._explainer.explain(found, square)

    # Edits

    def _on_edited(self, changed: bool) -> None:
        if changed:
            self._notes, self._is_own = [], True
            self._save()
            self._analyse()

    def _paint_square(self, square: int, brush: str, *, same_stroke: bool = False) -> bool:
        position = self._position
        painted = (
            with_blanks(position, square) if brush == panel.FILL else position.with_square(square, brush)
        )
        changed, brush = self._edits.change(painted, same_stroke=same_stroke), painted.picture[square]
        if changed:
            place = speech.coordinates(self._app.orientation(self._position.grid), square)
            self._app.announce(labelled(place, STATE_NAMES.get(brush, brush)))
        self._on_edited(changed)
        return changed

    def gesture(self, gesture: Gesture) -> None:
        intent, square = gesture
        shown = self._position.picture[square]
        if intent in (Intent.MARK, Intent.HOLD):
            # While editing, a right click or a hold also covers a number.
            if self._editing or not shown.isdigit():
                self._paint_square(square, FLAG if shown == HIDDEN else HIDDEN)
        elif self._editing:
            self._paint_square(square, self._brush, same_stroke=self._in_stroke)
        elif shown.isdigit() or square == self._explainer.square:
            self._explainer.dismiss()
        else:
            self._explain_square(square)

    def set_active(self, active: bool) -> None:
        """The mouse or a finger paints every square that it is dragged over, and all of that is one edit."""
        controls = self._app.controls
        press = controls.mouse.pressing
        dragged = (press.square,) if press and press.intent is Intent.TAP else controls.fingers.dragged
        grid, is_painting = self._position.grid, active and self._editing and self._brush != panel.FILL
        if dragged and is_painting and max(dragged) < grid.area:
            # A fast drag is heard of only every few squares.
            start = dragged[0] if self._dragged_to is None else self._dragged_to
            for square in line_between(grid, start, dragged[-1]):
                self._in_stroke |= self._paint_square(square, self._brush, same_stroke=self._in_stroke)
        self._dragged_to = dragged[-1] if dragged and is_painting else None
        if not (controls.mouse.held or dragged):
            self._in_stroke = False

    def key(self, key: Key) -> bool:
        name = key.key.lower()
        if key.modified:
            if name == "y" or (name == "z" and key.shift):
                self.redo()
            elif name == "z":
                self.undo()
            return name in ("z", "y")
        if name == "e":
            self.edit()
        elif self._editing and key.on_board and name in ("backspace", "delete"):
            self._erase(may_step_back=name == "backspace")
        elif self._editing and key.on_board and name in _TYPED:
            self._type_square(_TYPED[name])
        else:
            return False
        return True

    def _type_square(self, brush: str) -> None:
        """The cursor moves on as in a text, so that a row can be typed in one go."""
        cursor = self._app.controls.cursor
        self._paint_square(cursor, brush)
        self._after_typing = cursor + 1
        self._app.controls.focus(min(cursor + 1, len(self._position.picture) - 1))

    def _erase(self, *, may_step_back: bool) -> None:
        """Backspace takes back what was just typed. If the arrows have led to a number, it erases that."""
        cursor = self._app.controls.cursor
        if may_step_back and (cursor == self._after_typing or self._position.picture[cursor] == HIDDEN):
            cursor = self._after_typing = max(cursor - 1, 0)
            self._app.controls.focus(cursor)
        self._paint_square(cursor, HIDDEN)

    @command
    def ask_size(self) -> None:
        self._app.open_dialog(lambda: panel.size_dialog(self._position))

    @command
    def redo(self) -> None:
        self._on_edited(self._edits.redo())

    @command
    def new_game(self) -> None:
        if not self._app.is_fixed:
            self._clear_board()
            return
        self._editing = not self._original.opened
        self._edits.change(self._original)
        self._on_edited(True)

    def _clear_board(self) -> None:
        """The drawing stays among the stored positions, and the empty board begins another."""
        self._editing = True
        if self._edits.change(self._position._replace(picture=HIDDEN * len(self._position.picture))):
            self._on_edited(True)
            self._stored_code, self._notes = "", [msg("The board is cleared. Undo brings it back.")]
            self._app.announce(*self._notes)

    @command
    def cut(self, name: str, value: str = "") -> None:
        """Cut the sides in `name`, or with no `value` make them the board's edge again."""
        self._on_edited(self._edits.change(self._position.with_sides(name, are_cut=bool(value))))

    @property
    def is_saved(self) -> bool:
        """The address holds the position, but not the edits that led to it."""
        return not self._edits.can_undo

    @property
    def steps_inside(self) -> int:
        return int(self._explainer.explanation is not None and not self._is_leading)

    @command
    def undo(self) -> None:
        self._app.scenes.close_dialogs()
        changed = self._edits.undo()
        if not changed:
            self._app.announce(msg("There is nothing to undo."))
        self._on_edited(changed)

    @command
    def back(self) -> None:
        self._explainer.dismiss()
        self._app.emit(FocusOn(f"s{self._app.controls.cursor}"))

    @command
    def edit(self) -> None:
        self._editing = not self._editing
        self._analyse()
        self._app.announce(panel.instruction(self._editing, self._app.controls.touch))

    @command
    def brush(self, brush: str) -> None:
        self._brush = brush if brush in panel.BRUSHES else self._brush

    @command
    def check_resize(self, width: str = "", height: str = "", mines: str = "") -> None:
        self._app.recheck_if_error(lambda: resized(self._position, width, height, mines))

    @command
    def resize(self, width: str = "", height: str = "", mines: str = "") -> None:
        position = resized(self._position, width, height, mines)
        self._app.scenes.close_dialogs()
        # A smaller board loses squares, so the larger one stays stored too.
        if position.opened.bit_count() < self._position.opened.bit_count():
            self._stored_code = ""
        self._on_edited(self._edits.change(position))

    def _save(self) -> None:
        app, position, code = self._app, self._position, position_code.encode(self._position)
        app.emit(KeepFragment(f"#position={code}"))
        if self._is_own and position.opened | position.flags and not app.address.embed:
            replaced, self._stored_code = self._stored_code, code
            app.saves.update(POSITIONS, lambda document: with_newest(document, code, replaced))

    # What it shows

    def menu_actions(self) -> list[Content]:
        return (
            [button(msg("Undo"), sends("scene.undo"), "undo", id="menu-undo")] if self._edits.can_undo else []
        )

    def view(self) -> SceneView:
        position, steps = self._position, self._explainer.steps
        marks, odds = (steps.marks, None) if steps.remarks else self._layers
        state = panel.PanelState(
            found=self._found,
            explainer=self._explainer,
            notes=self._notes,
            brush=self._brush if self._editing else None,
            can_undo=self._edits.can_undo,
            can_redo=self._edits.can_redo,
            touch=self._app.controls.touch,
            can_open=not self._app.is_fixed,
            from_picture=self._seen_open is not None,
            is_leading=self._is_leading,
        )
        return SceneView(
            scene="position-editor" if self._editing else "position",
            board=BoardView(
                status="playing",
                grid=position.grid,
                picture=position.picture,
                mines_left=position.mines_left,
                title=f"{position.width} × {position.height}",
                subtitle=msg("Analysis"),
                face=msg("Start again") if self._app.is_fixed else None,
                bar=("hint",),
                busy=_JOB in self.jobs and not (self._found or self._editing),
            ),
            panel=panel.analysis_panel(state),
            hint=panel.sentences_of(state),
            marks=marks,
            odds=odds,
            played=self._explainer.square,
            dims=not self._editing,
            cut=position.cut,
            size_command="scene.ask_size",
        )
