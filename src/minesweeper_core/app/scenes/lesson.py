"""The scene that plays a lesson's steps."""

from ...coach.lessons import LESSONS, Attempt, Exercise, Lesson
from ...coach.puzzles.puzzle import TOPICS
from ...messages import msg
from ...rules.moves import Action, Move
from ..input.gestures import Gesture, Intent
from ..model.commands import Do
from ..saving.progress import merge_progress
from ..shell.effects import Animate, FocusOn
from ..shell.scene import Commands, Scene
from ..shell.shell import Shell
from ..view.html import Content, actions, button, does, icon, tag
from ..view.panels import heading
from ..view.scene_view import Panel, SceneView


class LessonScene(Scene):
    def __init__(self, shell: Shell, lesson: Lesson) -> None:
        super().__init__(shell.new_jobs())
        self._shell = shell
        self._lesson = lesson
        self._step = 0
        self._attempt = Attempt(lesson.steps[0])
        self._refused: int | None = None  # the square of the last move, if it was not proven

    @property
    def _is_last_step(self) -> bool:
        return self._step + 1 == len(self._lesson.steps)

    def activate(self) -> None:
        self._shell.controls.cursor = 0
        self._point_out()
        self._shell.emit(FocusOn(f"s{self._shell.controls.cursor}"))

    def _point_out(self) -> None:
        remark = self._attempt.remark
        self._shell.point_out(self._attempt.game.grid, remark.sentences, remark.marks)

    def commands(self) -> Commands:
        return {Do.NEW_GAME: lambda: self._begin(self._attempt.exercise), Do.NEXT: self._advance}

    def _begin(self, exercise: Exercise) -> None:
        self._attempt, self._refused = Attempt(exercise), None
        self.activate()

    def _advance(self) -> None:
        if self._attempt.done and not self._is_last_step:
            self._step += 1
            self._begin(self._lesson.steps[self._step])

    def hint(self) -> None:
        if not self._attempt.done:
            self._refused = None
            self._attempt.show_answer()
            self._point_out()

    def gesture(self, gesture: Gesture) -> None:
        shell, attempt = self._shell, self._attempt
        # A lesson says "tap to open, hold to flag", whatever the switch was left on.
        intent = {Intent.TAP: Intent.DIG, Intent.HOLD: Intent.MARK}.get(gesture.intent, gesture.intent)
        settings = shell.settings._replace(question_marks=False)
        action = shell.controls.action(gesture._replace(intent=intent), attempt.game, settings)
        if attempt.done or action is None:
            return
        accepted = attempt.play(Move(action, gesture.square))
        self._refused = None if accepted else gesture.square
        shell.announce(*attempt.remark.sentences)
        if accepted:
            shell.sound("win" if attempt.done else "mark" if action is Action.FLAG else "open")
            shell.emit(Animate("open", gesture.square))
        if attempt.done:
            shell.emit(FocusOn("lesson-next"))
            if self._is_last_step:
                merge_progress(shell.saves.store, {self._lesson.key: 0})

    def view(self) -> SceneView:
        game, remark, done = self._attempt.game, self._attempt.remark, self._attempt.done
        steps = len(self._lesson.steps)
        place = msg("Step {number} of {total}", number=self._step + 1, total=steps)
        return SceneView(
            "lesson",
            "won" if done else "playing",
            game.grid,
            game.picture(),
            game.mines_left,
            msg("Lesson"),
            place,
            msg("Start again"),
            (Do.HINT,),
            panel=Panel("card", [heading(self._title()), self._footer()]),
            hint=remark.sentences,
            marks=remark.marks,
            pressed=0 if done else self._shell.controls.pressed(game),
            played=self._refused,
        )

    def _title(self) -> Content:
        if self._refused is not None:
            return tag("strong", msg("Not quite"), data_verdict="mistake")
        done = self._attempt.done
        return tag("strong", done and icon("tick"), self._lesson.title, data_verdict=done and "logical")

    def _footer(self) -> Content:
        if not self._attempt.done:
            touch = self._shell.controls.touch
            how = (
                msg("Tap to open. Hold to flag.")
                if touch
                else msg("Click to open. Right-click or press F to flag.")
            )
            answer = button(msg("Show me"), does(Do.HINT), id="lesson-answer")
            return tag("div", tag("small", how, class_="grow"), answer, class_="beside")
        if not self._is_last_step:
            return actions(button(msg("Next"), does(Do.NEXT), class_="primary", id="lesson-next"))
        following = LESSONS[LESSONS.index(self._lesson) + 1 :]
        onward = (
            (msg("Next lesson"), does(Do.LESSON, key=following[0].key))
            if following
            else (msg("Back to the game"), does(Do.BACK_TO_GAME))
        )
        # Chording and guessing have no puzzles of their own.
        practise = does(Do.PUZZLES, topic=self._lesson.key if self._lesson.key in TOPICS else "")
        return actions(
            button(msg("Practise more"), practise, id="lesson-other"),
            button(*onward, class_="primary", id="lesson-next"),
        )
