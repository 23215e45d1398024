"""The scene that plays a lesson's steps, and notes which lessons are done."""

from ...coach.attempts import Attempt
from ...coach.exercises import Exercise
from ...coach.journey import CHAPTERS, numbers_of
from ...coach.lessons import LESSONS
from ...coach.puzzles.puzzle import TOPICS
from ...messages import Message, msg
from ...rules.moves import Action, Move
from ..engine.effects import Animate, FocusOn
from ..engine.frame import BoardView
from ..engine.names import MODE_NAMES, board_name
from ..engine.pointers import Gesture, Intent
from ..engine.slots import JOURNEY, PUZZLES
from ..shell.app import App
from ..shell.html import Content, Value, actions, button, icon, sends, tag
from ..shell.registry import command
from ..shell.scenes import Scene
from ..shell.views import Panel, SceneView, heading
from ..shell.words import as_sentence, labelled
from .progress import LESSONS_DONE, PROGRESS, marks_of


class LessonScene(Scene):
    def __init__(self, app: App, key: str) -> None:
        super().__init__(app.new_jobs())
        self._app = app
        self._lesson = lesson = next(each for each in LESSONS if each.key == key)
        self._step = 0
        self._attempt = Attempt(lesson.steps[0])
        self._refused: int | None = None  # the square of the last move, if it was not proven

    @property
    def _is_last_step(self) -> bool:
        return self._step + 1 == len(self._lesson.steps)

    @property
    def _titles(self) -> tuple[Message, Message]:
        return (
            msg("Lesson"),
            msg("Step {number} of {total}", number=self._step + 1, total=len(self._lesson.steps)),
        )

    def on_shown(self) -> None:
        self._app.announce(labelled(self._titles[0], self._lesson.title), as_sentence(self._titles[1]))
        self._app.controls.cursor = 0
        self._highlight()
        self._app.emit(FocusOn(f"s{self._app.controls.cursor}"))

    def _highlight(self) -> None:
        self._app.highlight(self._attempt.game, self._attempt.remark)

    @command
    def new_game(self) -> None:
        self._begin_exercise(self._attempt.exercise)

    def _begin_exercise(self, exercise: Exercise) -> None:
        self._attempt, self._refused = Attempt(exercise), None
        self.on_shown()

    @command
    def next(self) -> None:
        if self._attempt.done and not self._is_last_step:
            self._step += 1
            self._begin_exercise(self._lesson.steps[self._step])

    @command
    def hint(self) -> None:
        if not self._attempt.done:
            self._refused = None
            self._attempt.show_answer()
            self._highlight()

    def gesture(self, gesture: Gesture) -> None:
        app, attempt = self._app, self._attempt
        # A lesson says "tap to open, hold to flag", whatever the switch was left on.
        intent = {Intent.TAP: Intent.DIG, Intent.HOLD: Intent.MARK}.get(gesture.intent, gesture.intent)
        settings = app.settings._replace(question_marks=False)
        action = app.controls.action(gesture._replace(intent=intent), attempt.game, settings)
        if attempt.done or action is None:
            app.announce(msg("Nothing to open here."))
            return
        accepted = attempt.play(Move(action, gesture.square))
        self._refused = None if accepted else gesture.square
        app.describe(attempt.game, attempt.remark)
        if accepted:
            app.sound("win" if attempt.done else "mark" if action is Action.FLAG else "open")
            app.emit(Animate("open", gesture.square))
        if attempt.done:
            app.emit(FocusOn("lesson-next"))
            if self._is_last_step:
                app.saves.add(LESSONS_DONE, {self._lesson.key})

    def view(self) -> SceneView:
        game, remark, done = self._attempt.game, self._attempt.remark, self._attempt.done
        return SceneView(
            scene="lesson",
            board=BoardView(
                status="won" if done else "playing",
                grid=game.grid,
                picture=game.picture(),
                mines_left=game.mines_left,
                title=self._titles[0],
                subtitle=self._titles[1],
                face=msg("Start again"),
                bar=("hint",),
                pressed=0 if done else self._app.controls.pressed(game),
            ),
            panel=Panel("card", [heading(self._title()), self._footer()]),
            hint=remark.sentences,
            marks=remark.marks,
            played=self._refused,
        )

    def _title(self) -> Content:
        if self._refused is not None:
            return tag("strong", msg("Not quite"), data_verdict="mistake")
        done = self._attempt.done
        return tag("strong", done and icon("tick"), self._lesson.title, data_verdict=done and "logical")

    def _footer(self) -> Content:
        if not self._attempt.done:
            touch = self._app.controls.touch
            how = (
                msg("Tap to open. Hold to flag.")
                if touch
                else msg("Click to open. Right-click or press F to flag.")
            )
            answer = button(msg("Show me"), sends("scene.hint"), id="lesson-answer")
            return tag("div", tag("small", how, class_="grow"), answer, class_="beside")
        if not self._is_last_step:
            return actions(button(msg("Next"), sends("scene.next"), class_="primary", id="lesson-next"))
        # Not every lesson has puzzles of its own.
        practise = sends("puzzles.start", topic=self._lesson.key if self._lesson.key in TOPICS else "")
        return tag(
            "div",
            button(*self._onward(), class_="primary", id="lesson-next"),
            button(MODE_NAMES[PUZZLES], practise, "hint", id="lesson-other"),
            class_="next-steps",
        )

    def _onward(self) -> tuple[Message, dict[str, Value]]:
        """To the chapter's next lesson, and then to its board that is waiting or still to be cleared."""
        key, slot = self._lesson.key, self._app.play.session.slot
        chapter = next((each for each in CHAPTERS if key in each.lessons), None)
        if chapter is None:
            return msg("Play a game"), sends("game.play_on")
        if following := chapter.lessons[chapter.lessons.index(key) + 1 :]:
            return msg("Next lesson"), sends("journey.learn", key=following[0])
        known, is_waiting = self._app.saves.read(PROGRESS), not self._app.play.session.game.over
        waiting = int(slot.tag) if slot.mode == JOURNEY and is_waiting else 0
        number = min(numbers_of(chapter), key=lambda each: (each != waiting, bool(marks_of(known, each))))
        return board_name(number), sends("journey.play", number=str(number))
