"""The course: its list, and the scene that plays a lesson's steps and then its drills."""

from typing import TYPE_CHECKING

from ...coach.lessons import LESSONS, Attempt, Exercise, Lesson, drilling
from ...generator.chance import Chance
from ...messages import Message, msg, nmsg
from ...rules.game import Game
from ...rules.moves import Action, Move
from ..commands import command
from ..saving.progress import merge_progress, read_progress
from ..view.html import Content, actions, button, does, icon, tag
from ..view.look import Dialog, Look, Panel, Scene
from ..view.panels import close_button
from .hints import point_out
from .review import Viewer

if TYPE_CHECKING:
    from ..app import App

_BY_KEY = {lesson.key: lesson for lesson in LESSONS}


class Classroom:
    def __init__(self, app: "App", lesson: Lesson, came_from: Scene) -> None:
        self._app = app
        self.lesson = lesson
        self.came_from = came_from
        self.step = 0  # past the lesson's own steps come the drills
        self.attempt = Attempt(lesson.steps[0])

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def takes_moves(self) -> bool:
        return not self.attempt.done

    @property
    def _past_the_steps(self) -> int:
        """Negative before the last step, 0 on it, and positive in drills."""
        return self.step + 1 - len(self.lesson.steps)

    def begin(self, exercise: Exercise) -> None:
        app = self._app
        self.attempt = Attempt(exercise)
        app.show(self)
        app.controls.cursor = 0
        point_out(app, self.attempt.remark)
        app.do("focus_on", f"s{app.controls.cursor}")

    def advance(self) -> None:
        self.step += 1
        if self._past_the_steps <= 0:
            self.begin(self.lesson.steps[self.step])
        else:
            self._app.jobs.start(
                "drill", drilling(self.lesson.key, Chance(self._app.host.seed())), self.begin
            )

    def act(self, action: Action, square: int) -> None:
        app = self._app
        # A lesson has no use for question marks.
        accepted = self.attempt.play(Move(Action.CLEAR if action is Action.QUESTION else action, square))
        app.say(*self.attempt.remark.sentences)
        if accepted:
            app.sound("win" if self.attempt.done else "open")
        if self.attempt.done:
            app.do("focus_on", "lesson-next")
            if self._past_the_steps >= 0:
                drills = read_progress(app.store).get(self.lesson.key, 0) + (self._past_the_steps > 0)
                merge_progress(app.store, {self.lesson.key: drills})

    def look(self) -> Look:
        game, remark = self.game, self.attempt.remark
        status = "won" if self.attempt.done else "playing"
        panel = Panel("strip", [self._heading(), self._footer()])
        return Look(
            "lesson", status, game.picture(), game.mines_left, 0, panel, remark.marks, remark.sentences
        )

    def _heading(self) -> Content:
        steps = len(self.lesson.steps)
        place = (
            msg("Practice")
            if self.step >= steps
            else msg("Step {number} of {total}", number=self.step + 1, total=steps)
        )
        title = tag("p", tag("strong", self.lesson.title), " ", tag("small", place), class_="grow")
        return tag("div", title, close_button("lessons.leave"), class_="beside heading")

    def _footer(self) -> Content:
        if not self.attempt.done:
            how = (
                msg("Tap to open. Hold to flag.")
                if self._app.controls.touch
                else msg("Click to open. Right-click or press F to flag.")
            )
            answer = button(msg("Show me"), does("lessons.answer"), id="lesson-answer")
            return tag("div", tag("small", how, class_="grow"), answer, class_="beside")
        if self._past_the_steps < 0:
            return actions(button(msg("Next"), does("lessons.advance"), class_="primary", id="lesson-next"))
        following = LESSONS[LESSONS.index(self.lesson) + 1 :]
        onward = (
            (msg("Next lesson"), does("lessons.start", key=following[0].key))
            if following
            else (msg("Back to the game"), does("page.back_to_game"))
        )
        choices = [onward, (msg("Practise more"), does("lessons.advance"))]
        first, second = choices[::-1] if self._past_the_steps else choices
        return actions(button(*first, class_="primary", id="lesson-next"), button(*second, id="lesson-other"))

    def wake(self) -> None:
        """Lessons are not timed."""

    def wake_at(self) -> float | None:
        return None


@command
def show(app: "App") -> None:
    progress = read_progress(app.store)

    def note(key: str) -> Message:
        drills = progress[key]
        return nmsg("{count} drill solved", "{count} drills solved", drills) if drills else msg("Done")

    rows = [
        tag(
            "button",
            tag("span", tag("strong", f"{number}. ", lesson.title)),
            lesson.key in progress and tag("small", note(lesson.key), icon("tick"), class_="status"),
            type="button",
            class_="choice",
            id=f"lesson-{lesson.key}",
            **does("lessons.start", key=lesson.key),
        )
        for number, lesson in enumerate(LESSONS, 1)
    ]
    about = tag(
        "p", msg("Each takes a minute, and you make the moves. Your game waits for you."), class_="note"
    )
    app.open_dialog("lessons", Dialog(msg("Lessons"), [about, tag("div", rows, class_="list")]))


@command
def start(app: "App", key: str) -> None:
    if app.settings.offer_lesson:
        app.change_settings({"offer_lesson": False})
    came_from = app.scene.came_from if isinstance(app.scene, Classroom) else app.scene
    lesson = _BY_KEY[key]
    Classroom(app, lesson, came_from).begin(lesson.steps[0])


@command
def first(app: "App") -> None:
    start(app, LESSONS[0].key)


@command
def advance(app: "App") -> None:
    if isinstance(app.scene, Classroom) and app.scene.attempt.done and "drill" not in app.jobs:
        app.scene.advance()


@command
def answer(app: "App") -> None:
    if isinstance(app.scene, Classroom) and not app.scene.attempt.done:
        app.scene.attempt.show_answer()
        point_out(app, app.scene.attempt.remark)


@command
def leave(app: "App") -> None:
    """Back to the review that sent the player here, or else to their game."""
    if isinstance(app.scene, Classroom) and isinstance(app.scene.came_from, Viewer):
        app.scene.came_from.open()
    else:
        app.play.enter()
