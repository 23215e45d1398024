"""The scene that steps through a record, or plays it by its own times."""

from collections.abc import Sequence
from typing import Literal

from ...coach.remarks import Remark
from ...coach.review import Judgement, Verdict
from ...coach.study import Study, study_record
from ...messages import msg
from ...stats.figures import GameFigures, game_figures
from ..engine.effects import FocusOn, ScrollIntoView
from ..engine.frame import BoardView
from ..engine.names import short_size_name
from ..shell import speech
from ..shell.app import App
from ..shell.features import share_buttons, side_column
from ..shell.registry import command
from ..shell.scenes import Scene, Shareable
from ..shell.views import SceneView
from ..shell.words import as_sentence, labelled
from .panel import Note, ReviewState, Topic, accuracy_line, details_dialog, note_on, review_panel, timeline
from .playback import SPEEDS, Playback, Point, PointerPath

_JOB = "review"


class ReviewScene(Scene):
    def __init__(
        self,
        app: App,
        game: Shareable,
        figures: GameFigures | None = None,
        *,
        title: str = "",
        path: Sequence[Point] = (),
        start: int | Literal["playing", "end"] = "end",
        origin: str = "",
    ) -> None:
        """A file can bring its own `figures`, and the `path` of its pointer.

        `start` may be the index of a move to look at. `origin` is the element that led here.
        """
        super().__init__(app.new_jobs())
        assert game.record
        self._app = app
        self._game = game
        self._record = record = game.record
        self._figures = figures or game_figures(record)
        self._title = title
        self._share_buttons = share_buttons(app, game)
        self._playback = Playback(record)
        self._path = PointerPath(record, path)
        self._study: Study | None = None
        self._timeline = timeline(None, len(record.moves))
        self._topic: Topic = "move"
        self._judgements: dict[int, Judgement] = {}  # by the position before the move
        if record.board:
            app.saves.mark_helped(record.board)
        self._start, self._origin = start, origin
        if start == "playing":
            self._playback.play(app.host.monotonic_ms())
        else:
            self._playback.seek(len(record.moves) if start == "end" else start)
        self.jobs.start(_JOB, study_record(record), self._on_reviewed, first_ms=0)

    @property
    def _current_note(self) -> Note | None:
        judgement = None if self._playback.playing else self._judgements.get(self._playback.moves_made)
        return note_on(self._study, judgement, self._topic) if self._study and judgement else None

    def _on_reviewed(self, study: Study) -> None:
        self._study, review = study, study.review
        self._timeline = timeline(study, len(self._record.moves))
        self._judgements = {judgement.index: judgement for judgement in review.judgements}
        self._app.announce(accuracy_line(review) or msg("Review"))
        if self._playback.moves_made == self._start:
            self._go_to_move(self._start, "pause" if self._start in study.pauses else "move")

    def on_shown(self) -> None:
        self._app.emit(FocusOn("review-next"))
        if self._playback.moves_made:
            self._app.emit(ScrollIntoView((self._record.moves[self._playback.moves_made - 1].square,)))

    def close(self) -> None:
        self._app.announce(msg("The review is closed."))
        if self._origin:
            self._app.emit(FocusOn(self._origin))

    @command
    def new_game(self) -> None:
        self._go_to_move(0)

    @command
    def seek(self, value: str = "0") -> None:
        self._go_to_move(int(value))

    def _go_to_move(self, moves_made: int, topic: Topic = "move") -> None:
        app, playback = self._app, self._playback
        playback.seek(moves_made)
        self._topic = topic
        if note := self._current_note:
            orientation, marks = app.orientation(playback.game.grid), note.marks
            square = self._record.moves[playback.moves_made].square
            verdict = labelled(note.title, speech.coordinates(orientation, square))
            app.announce(verdict, as_sentence(note.pace))
            app.describe(playback.game, Remark(note.sentences, dict(marks)))
            app.controls.cursor = square
            app.emit(ScrollIntoView((square, *marks)))
        elif playback.at_end:
            app.announce(msg("End of the game."))

    @command
    def step(self, way: str) -> None:
        """Go to the next or previous judged move, wrapping round at the ends."""
        here, end = self._playback.moves_made, len(self._record.moves)
        if way in ("pause", "chord"):
            self._jump_to_topic("pause" if way == "pause" else "chord")
            return
        judged = [
            at
            for at, each in self._judgements.items()
            if way != "slip" or each.verdict is not Verdict.LOGICAL
        ]
        stops = [*(judged if self._study else range(end)), end]
        if way == "back":
            self._go_to_move(max((stop for stop in stops if stop < here), default=end))
        else:
            self._go_to_move(min((stop for stop in stops if stop > here), default=stops[0]))

    def _jump_to_topic(self, topic: Topic) -> None:
        """Go to the next longest pause or the next missed chord, starting with the one on show."""
        study, here = self._study, self._playback.moves_made
        stops = list(study.pauses if topic == "pause" else study.missed_chords) if study else []
        if stops:
            at = stops.index(here) + (self._topic == topic) if here in stops else 0
            self._go_to_move(stops[at % len(stops)], topic)
            self._app.emit(FocusOn(f"review-{topic}"))

    @command
    def watch(self) -> None:
        self._topic = "move"
        if self._playback.playing:
            self._playback.pause()
        else:
            self._playback.play(self._app.host.monotonic_ms())

    @command
    def speed(self) -> None:
        playback = self._playback
        playback.advance(self._app.host.monotonic_ms())
        playback.speed = SPEEDS[(SPEEDS.index(playback.speed) + 1) % len(SPEEDS)]

    def wake(self) -> None:
        self._playback.advance(self._app.host.monotonic_ms())

    def wake_at(self) -> float | None:
        return self._playback.next_change(self._path.next_time(self._playback.ms))

    def shareable(self) -> Shareable:
        return self._game._replace(moves_made=self._playback.moves_made)

    @command
    def details(self) -> None:
        self._app.open_dialog(lambda: details_dialog(self._figures, self._share_buttons))

    def view(self) -> SceneView:
        playback, note = self._playback, self._current_note
        game = playback.game
        # Under review the ring is on the move about to be made; in a replay, on the one just made.
        shown = playback.moves_made if note else playback.moves_made - 1
        state = ReviewState(
            playback=playback,
            title=self._title,
            study=self._study,
            note=note,
            progress=self.jobs.progress(_JOB),
            timeline=self._timeline,
        )
        return SceneView(
            scene="review",
            board=BoardView(
                status=game.status.value,
                grid=game.grid,
                picture=game.picture(),
                mines_left=game.mines_left,
                title=short_size_name(game.size),
                subtitle=msg("Replay"),
                face=msg("Start again"),
                ms=int(playback.ms),
            ),
            panel=review_panel(state),
            marks=note.marks if note else {},
            played=self._record.moves[shown].square if shown >= 0 else None,
            pointer=self._path.pointer(playback, self._app.controls.turned),
            column=side_column(self._app),
            is_steady=True,
        )
