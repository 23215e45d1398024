"""All the ways to learn, in one place."""

from typing import Any

from ...coach.exercises import Lesson
from ...coach.lessons import LESSONS
from ...messages import msg
from ..engine.address import PUZZLES
from ..shell.diagrams import thumbnail
from ..shell.features import Feature
from ..shell.html import Element, icon, row, sends, tag
from ..shell.registry import command
from ..shell.views import Dialog
from ..store.document_type import DocumentType
from .scene import LESSONS_DONE, LessonScene

_BY_KEY = {lesson.key: lesson for lesson in LESSONS}


class Learn(Feature):
    def dialog(self) -> Dialog:
        done = self._app.saves.read(LESSONS_DONE)
        content = [
            tag(
                "div",
                row(msg("How to play"), None, sends("help.show"), "help", id="open-help"),
                row(msg("A guided first game"), None, sends("game.guide"), "play", id="open-guide"),
                row(msg("Puzzles"), None, sends("picker.show", mode=PUZZLES), "hint", id="open-puzzles"),
                class_="rows",
            ),
            tag("h3", msg("Lessons")),
            tag("div", [_lesson_button(lesson, lesson.key in done) for lesson in LESSONS], class_="lessons"),
        ]
        return Dialog("learn", msg("Learn"), content)

    def documents(self) -> list[DocumentType[Any]]:
        return [LESSONS_DONE]

    @command
    def start(self, key: str) -> None:
        app = self._app
        if app.settings.offer_lesson:
            app.preferences.change(offer_lesson=False)
        app.scenes.push(LessonScene(app, _BY_KEY[key]))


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
