"""All the ways to learn, in one place."""

from ...coach.lessons import LESSONS, Lesson
from ...messages import msg
from ..model.address import PUZZLES
from ..model.commands import Do
from ..saving.progress import read_progress
from ..scenes.lesson import LessonScene
from ..view.diagrams import thumbnail
from ..view.html import Element, does, icon, row, tag
from ..view.scene_view import Dialog
from .feature import Feature

_BY_KEY = {lesson.key: lesson for lesson in LESSONS}


class Learn(Feature):
    def show(self) -> None:
        done = read_progress(self._shell.saves.store)
        content = [
            tag(
                "div",
                row(msg("How to play"), None, does(Do.HELP), "help", id="open-help"),
                row(msg("Puzzles"), None, does(Do.PICKER, mode=PUZZLES), "hint", id="open-puzzles"),
                row(msg("Analysis board"), None, does(Do.ANALYSIS_BOARD), "study", id="open-analysis"),
                class_="rows",
            ),
            tag("h3", msg("Lessons")),
            tag("div", [_lesson_button(lesson, lesson.key in done) for lesson in LESSONS], class_="lessons"),
        ]
        self._shell.open_dialog(Dialog("learn", msg("Learn"), content), self.show)

    def start(self, key: str = LESSONS[0].key) -> None:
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
        **does(Do.LESSON, key=lesson.key),
    )
