"""The scene that plays a lesson's steps, and then its drills."""

from ...coach.lessons import LESSONS, Attempt, Exercise, Lesson, drilling
from ...generator.chance import Chance
from ...messages import msg
from ...rules.moves import Action, Move
from ..input.gestures import Gesture, Intent
from ..model.commands import Do
from ..saving.progress import merge_progress, read_progress
from ..shell.effects import Animate, FocusOn
from ..shell.scene import Commands, Scene
from ..shell.shell import Shell
from ..view.html import Content, actions, button, does, tag
from ..view.panels import heading
from ..view.scene_view import Panel, SceneView


class LessonScene(Scene):
    def __init__(self, shell: Shell, lesson: Lesson) -> None:
        super().__init__(shell.new_jobs())
        self._shell = shell
        self._lesson = lesson
        self._step = 0  # past the lesson's own steps come the drills
        self._attempt = Attempt(lesson.steps[0])

    @property
    def _past_the_steps(self) -> int:
        """Negative before the last step, 0 on it, and positive in drills."""
        return self._step + 1 - len(self._lesson.steps)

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
        self._attempt = Attempt(exercise)
        self.activate()

    def _advance(self) -> None:
        if not self._attempt.done or self.jobs:
            return
        self._step += 1
        if self._past_the_steps <= 0:
            self._begin(self._lesson.steps[self._step])
        else:
            self.jobs.start("drill", drilling(self._lesson.key, Chance(self._shell.host.seed())), self._begin)

    def hint(self) -> None:
        if not self._attempt.done:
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
        shell.announce(*attempt.remark.sentences)
        if accepted:
            shell.sound("win" if attempt.done else "mark" if action is Action.FLAG else "open")
            shell.emit(Animate("open", gesture.square))
        if attempt.done:
            shell.emit(FocusOn("lesson-next"))
            if self._past_the_steps >= 0:
                key, store = self._lesson.key, shell.saves.store
                merge_progress(store, {key: read_progress(store).get(key, 0) + (self._past_the_steps > 0)})

    def view(self) -> SceneView:
        game, remark, done = self._attempt.game, self._attempt.remark, self._attempt.done
        steps = len(self._lesson.steps)
        place = msg("Step {number} of {total}", number=self._step + 1, total=steps)
        place = msg("Practice") if self._step >= steps else place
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
            panel=Panel("card", [heading(tag("strong", self._lesson.title)), self._footer()]),
            hint=remark.sentences,
            marks=remark.marks,
            pressed=0 if done else self._shell.controls.pressed(game),
        )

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
        if self._past_the_steps < 0:
            return actions(button(msg("Next"), does(Do.NEXT), class_="primary", id="lesson-next"))
        following = LESSONS[LESSONS.index(self._lesson) + 1 :]
        onward = (
            (msg("Next lesson"), does(Do.LESSON, key=following[0].key))
            if following
            else (msg("Back to the game"), does(Do.BACK_TO_GAME))
        )
        choices = [onward, (msg("Practise more"), does(Do.NEXT))]
        first, second = choices[::-1] if self._past_the_steps else choices
        return actions(button(*second, id="lesson-other"), button(*first, class_="primary", id="lesson-next"))
