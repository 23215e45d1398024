"""All the ways to learn, in one place."""

from ...coach.lessons import LESSONS, Lesson
from ...messages import msg
from ..core.model import commands
from ..core.model.address import PUZZLES
from ..core.model.commands import Handlers, on
from ..saving.learning.lessons import LESSONS_DONE
from ..scenes.lesson import LessonScene
from ..view.diagrams import thumbnail
from ..view.html import Element, icon, row, sends, tag
from ..view.scene_view import Dialog
from .feature import Feature

_BY_KEY = {lesson.key: lesson for lesson in LESSONS}


class Learn(Feature):
    def handlers(self) -> Handlers:
        return [
            on(commands.LEARN, self.show),
            on(commands.FIRST_LESSON, self.start_first),
            on(commands.LESSON, self.start),
        ]

    def show(self) -> None:
        self._shell.open_dialog(self._dialog)

    def _dialog(self) -> Dialog:
        done = self._shell.saves.read(LESSONS_DONE)
        content = [
            tag(
                "div",
                row(msg("How to play"), None, sends(commands.HELP), "help", id="open-help"),
                row(msg("Puzzles"), None, sends(commands.PICKER, mode=PUZZLES), "hint", id="open-puzzles"),
                row(msg("Analysis board"), None, sends(commands.ANALYSIS_BOARD), "study", id="open-analysis"),
                class_="rows",
            ),
            tag("h3", msg("Lessons")),
            tag("div", [_lesson_button(lesson, lesson.key in done) for lesson in LESSONS], class_="lessons"),
        ]
        return Dialog("learn", msg("Learn"), content)

    def start_first(self) -> None:
        self.start(LESSONS[0].key)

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
        **sends(commands.LESSON, key=lesson.key),
    )
