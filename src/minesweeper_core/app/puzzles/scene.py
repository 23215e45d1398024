"""The scene that asks one puzzle after another, in rounds of ten."""

from typing import NamedTuple

from ...coach.logic import LOGIC_NAMES
from ...coach.puzzles.answers import explain_answer, help_steps, judge_answer
from ...coach.puzzles.puzzle import TOPICS
from ...coach.puzzles.rating import ROUND, PuzzleOutcome, solved_in
from ...coach.remarks import Remark
from ...messages import Message, msg
from ...rules.grid import squares
from ...rules.moves import Action, Move
from ...work import finish
from ..engine.effects import Animate, FocusOn, ForgetAddress
from ..engine.frame import BoardView
from ..engine.host import Clock
from ..engine.names import MODE_NAMES
from ..engine.pointers import WINDOW_MS, Gesture, Intent
from ..engine.slots import PUZZLES
from ..shell import speech
from ..shell.app import App
from ..shell.charts import seconds
from ..shell.html import Content, actions, button, joined, sends, tag
from ..shell.registry import command
from ..shell.scenes import Scene
from ..shell.views import Panel, RemarkSteps, SceneView, confetti, heading, pips
from ..shell.words import labelled
from .run import PuzzleRun

_TASK = msg("Open a square that you can prove safe. A lucky guess does not count.")
_PERFECT = msg("A perfect round!")
_MINE_TASK = msg("One of the dashed squares is certainly a mine. Choose it.")


_GIVING_UP = msg("Show me and Skip count as a miss.")


def _rating_change(rating: int, before: int) -> Message:
    return labelled(msg("Rating"), f"{rating} ({rating - before:+})".replace("-", "−"))


def rating_name(rating: int) -> Message:
    return msg("Rating {rating}", rating=rating)


class _Answered(NamedTuple):
    outcome: PuzzleOutcome
    headline: Message
    notes: tuple[Message, ...]
    steps: tuple[Remark, ...]
    square: int | None


class PuzzleScene(Scene):
    def __init__(self, app: App, topic: str, *, own_first: bool = False) -> None:
        super().__init__(app.new_jobs())
        self._app = app
        self._advanced_at = -1.0 - WINDOW_MS
        self._run = PuzzleRun(app, self.jobs, topic, own_first=own_first)
        self._set_up()

    def _set_up(self) -> None:
        self._game = self._run.puzzle.game()
        self._clock = Clock()
        self._answered: _Answered | None = None
        self._reason = RemarkSteps()
        self._gain: Message | None = None  # what the answer did to the rating

    @property
    def _is_perfect_round(self) -> bool:
        return self._run.is_round_over and all(solved for _, solved in self._run.round.answers)

    @property
    def _task(self) -> Message:
        return _MINE_TASK if self._run.puzzle.choices else _TASK

    @property
    def _choices(self) -> dict[int, str]:
        return dict.fromkeys(squares(self._run.puzzle.choices), "area")

    def on_shown(self) -> None:
        app = self._app
        if self._answered is None:
            app.controls.cursor = 0
            app.announce(self._heading())
            app.describe(self._game, Remark((self._task, _GIVING_UP), self._choices))
        app.emit(FocusOn("next-puzzle" if self._answered else f"s{app.controls.cursor}"))

    def close(self) -> None:
        self._run.end()
        self._app.emit(ForgetAddress())

    def set_active(self, active: bool) -> None:
        self._clock.run(self._app.host.monotonic_ms(), active and self._answered is None)

    @command
    def new_game(self) -> None:
        now = self._app.host.monotonic_ms()
        if self._answered:
            self._advanced_at = now
        elif now - self._advanced_at <= WINDOW_MS:
            return  # the second half of a double tap on Next, which has become Skip
        else:
            self.show_answer()
            if self._run.is_round_over:
                return
        self._app.controls.cancel()
        self._run.advance()
        self._set_up()
        self.on_shown()

    def gesture(self, gesture: Gesture) -> None:
        app, game, puzzle, square = self._app, self._game, self._run.puzzle, gesture.square
        if self._answered:
            app.announce(self._answered.headline)
        elif (puzzle.opened | puzzle.flags) >> square & 1 or gesture.intent is Intent.CHORD:
            app.announce(msg("Nothing to open here."))
        elif puzzle.choices >> square & 1:
            self._answer_with(square)
        elif puzzle.choices:
            app.describe(game, Remark((self._task,), self._choices))
        # There is no Dig / Flag switch here, so a tap opens whatever it was left on.
        elif gesture.intent in (Intent.HOLD, Intent.MARK):
            game.play(Move(game.next_mark(square, app.settings.question_marks), square))
            app.announce(*speech.move(game, game.moves[-1].action, square, game.opened, brief=True))
            app.sound("mark")
        elif game.flags >> square & 1:
            app.announce(msg("Nothing opened: this square is flagged."))
        else:
            self._answer_with(square)

    def _answer_with(self, square: int) -> None:
        app, puzzle = self._app, self._run.puzzle
        ms, (right, headline, steps, logic) = (
            self._clock.read(app.host.monotonic_ms()),
            finish(judge_answer(puzzle, square)),
        )
        app.sound("win" if right else "lose")
        if not right:
            self._finish_puzzle(_Answered(PuzzleOutcome.MISSED, headline, (), steps, square))
            return
        pace = labelled(LOGIC_NAMES[logic], seconds(ms))
        outcome = PuzzleOutcome.HINTED if self._run.hinted else solved_in(ms, puzzle.level)
        headline = msg("Correct, with a hint.") if self._run.hinted else headline
        self._finish_puzzle(_Answered(outcome, headline, (pace,), steps, square))
        self._game.play(Move(Action.FLAG if puzzle.choices else Action.OPEN, square))
        app.emit(Animate("open", square))

    def _finish_puzzle(self, answered: _Answered) -> None:
        run, before = self._run, self._run.standing()
        run.save_outcome(answered.outcome, self._clock.read(self._app.host.monotonic_ms()))
        self._gain = (
            None if run.standing() == before else _rating_change(run.standing().rating, before.rating)
        )
        if self._gain and answered.outcome is PuzzleOutcome.HINTED:
            answered = answered._replace(
                notes=(*answered.notes, msg("With a hint, your rating stays as it is."))
            )
        self._answered, self._game, self._reason = answered, run.puzzle.game(), RemarkSteps()
        self._app.announce(answered.headline, *answered.notes)
        self._app.announce(*[_PERFECT] * self._is_perfect_round, self._round_progress())
        if not answered.outcome.is_solved:
            # A mine is explained first. Otherwise the answer leads, and its proof is a press away.
            is_mine = answered.square is not None and answered.steps[0].goal == 1 << answered.square
            self._show_reason(RemarkSteps(answered.steps, 0 if is_mine else len(answered.steps) - 1))
        self._app.emit(FocusOn("next-puzzle"))

    @command
    def hint(self) -> None:
        if self._answered:
            self._show_reason(
                self._reason.next_step() if self._reason.has_more else RemarkSteps(self._answered.steps)
            )
            return
        if self._reason.remarks:
            self._show_reason(self._reason.next_step())
            return
        # A hint stops short of the answer, so that no press of it can cost the puzzle.
        *steps, _ = finish(help_steps(self._run.puzzle))
        ending = msg("That is all that a hint can tell."), _GIVING_UP
        self._run.mark_hinted()
        self._show_reason(RemarkSteps([*steps, steps[-1]._replace(sentences=ending)]))

    def before_analysis(self) -> None:
        self.show_answer()

    @command
    def show_answer(self) -> None:
        if self._answered is None:
            steps = finish(explain_answer(self._run.puzzle))
            self._finish_puzzle(_Answered(PuzzleOutcome.SHOWN, msg("Here is the answer."), (), steps, None))

    def _show_reason(self, reason: RemarkSteps) -> None:
        """Show one step of the reason, on the position as it was asked."""
        self._reason, self._game = reason, self._run.puzzle.game()
        self._app.highlight(self._game, reason.remark)

    def _heading(self) -> Message:
        if self._answered:
            return self._answered.headline
        return msg("From one of your games.") if self._run.repeat else msg("Find a safe square.")

    def _round_progress(self) -> Message:
        """The place in the round, or its summary once it is over."""
        run, answers = self._run, self._run.round.answers
        if not run.is_round_over:
            place = msg("Puzzle {number} of {total}", number=len(answers) + (not self._answered), total=ROUND)
            return self._gain or place
        solved = msg(
            "Round over: {number} of {total} solved.", number=sum(each for _, each in answers), total=ROUND
        )
        change = _rating_change(run.standing().rating, run.round.first_rating)
        return solved if run.topic else joined([solved, change])

    def view(self) -> SceneView:
        game, run, answered = self._game, self._run, self._answered
        solved = bool(answered and answered.outcome.is_solved)
        marks = self._reason.marks if answered else {**self._choices, **self._reason.marks}
        states = ["done" if solved else "missed" for _, solved in run.round.answers]
        progress = tag(
            "div", pips(states, ROUND), tag("small", self._round_progress()), class_="beside", id="round"
        )
        head = tag(
            "div",
            heading(tag("strong", _PERFECT if self._is_perfect_round else self._heading())),
            progress,
            self._is_perfect_round and confetti(),
            id="puzzle",
            data_perfect=self._is_perfect_round,
            data_status="solved" if solved else "missed" if answered else "open",
            data_level=int(run.puzzle.level),
        )
        said = answered.notes if answered else (self._task, _GIVING_UP)
        return SceneView(
            scene="puzzle",
            board=BoardView(
                status="won" if solved else "playing",
                grid=game.grid,
                picture=game.picture(),
                mines_left=game.mines_left,
                title=MODE_NAMES[PUZZLES],
                subtitle=TOPICS[run.topic] if run.topic else rating_name(run.standing().rating),
                face=None,
                bar=("hint",),
                pressed=0 if answered else self._app.controls.pressed(game),
            ),
            panel=Panel("card", [head, self._buttons()]),
            hint=self._reason.sentences or said,
            marks=marks,
            known_mines=self._reason.known_mines,
            dims=bool(self._reason.remarks),
            played=answered.square if answered else None,
        )

    def _buttons(self) -> Content:
        """The card's two buttons. They are there in every state, so that neither moves under a finger."""
        reason = self._reason
        if self._answered is None:
            return actions(
                button(msg("Show me"), sends("scene.show_answer"), id="puzzle-reason"),
                button(msg("Skip"), sends("scene.new_game"), id="next-puzzle"),
            )
        why = msg("More") if reason.has_more else msg("Why?")
        return actions(
            button(why, sends("scene.hint"), id="puzzle-reason", disabled=len(reason.remarks) == 1),
            button(
                msg("Next round") if self._run.is_round_over else msg("Next puzzle"),
                sends("scene.new_game"),
                class_="primary",
                id="next-puzzle",
            ),
        )
