"""All the ways to learn, in one place."""

from ...coach.lessons import LESSONS, Lesson
from ...messages import msg
from ..core.model.address import PUZZLES
from ..saving.learning.lessons import LESSONS_DONE
from ..scenes.lesson import LessonScene
from ..shell.commands import command
from ..view.diagrams import thumbnail
from ..view.html import Element, icon, row, sends, tag
from ..view.scene_view import Dialog
from .feature import Feature

_BY_KEY = {lesson.key: lesson for lesson in LESSONS}


class Learn(Feature):
    @command
    def show(self) -> None:
        self._shell.open_dialog(self._dialog)

    def _dialog(self) -> Dialog:
        done = self._shell.saves.read(LESSONS_DONE)
        content = [
            tag(
                "div",
                row(msg("How to play"), None, sends("help.show"), "help", id="open-help"),
                row(msg("A guided first game"), None, sends("learn.guide"), "play", id="open-guide"),
                row(msg("Puzzles"), None, sends("picker.show", mode=PUZZLES), "hint", id="open-puzzles"),
                row(msg("Analysis board"), None, sends("positions.show"), "study", id="open-analysis"),
                class_="rows",
            ),
            tag("h3", msg("Lessons")),
            tag("div", [_lesson_button(lesson, lesson.key in done) for lesson in LESSONS], class_="lessons"),
        ]
        return Dialog("learn", msg("Learn"), content)

    @command
    def guide(self) -> None:
        shell = self._shell
        shell.preferences.change(offer_lesson=False)
        shell.scenes.return_to_game()
        self._scene.start_guided_game()

    @command
    def play(self) -> None:
        """Go back to the game, or on to a new one if that has ended."""
        self._shell.scenes.return_to_game()
        if self._scene.session.game.over:
            self._scene.new_game()

    @command
    def start(self, key: str) -> None:
        shell = self._shell
        if shell.settings.offer_lesson:
            shell.preferences.change(offer_lesson=False)
        shell.scenes.push(LessonScene(shell, _BY_KEY[key]))


def _lesson_button(lesson: Lesson, done: bool) -> Element:
    step = lesson.steps[0]
    return tag(
        "button",
        thumbnail(step.board, step.opened, step.flags, step.ringed or step.choices or step.safe | step.mines),
        tag(
            "span",
            tag("span", lesson.title),
            done and tag("small", icon("tick"), msg("Done"), class_="status"),
        ),
        type="button",
        id=f"lesson-{lesson.key}",
        **sends("learn.start", key=lesson.key),
    )
