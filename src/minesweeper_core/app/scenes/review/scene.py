"""The scene that steps through a record, or plays it by its own times."""

from ....coach.review import Judgement, Verdict
from ....coach.study import Study, studying
from ....messages import msg
from ....rules.record import Record
from ....stats.figures import GameFigures, game_figures
from ...model.commands import Do
from ...shell.effects import FocusOn, Reveal
from ...shell.scene import Commands, Scene, Subject
from ...shell.shell import Shell
from ...view import speech
from ...view.names import labelled, short_size_name
from ...view.scene_view import SceneView
from .notes import Note, Topic, accuracy_line, note_on
from .panel import ReviewState, review_panel
from .playback import SPEEDS, Playback

_JOB = "review"


class ReviewScene(Scene):
    def __init__(
        self,
        shell: Shell,
        record: Record,
        figures: GameFigures | None = None,
        *,
        title: str = "",
        source: bytes = b"",
        playing: bool = False,
    ) -> None:
        """`source` is the file that the record came from."""
        super().__init__(shell.new_jobs())
        self._shell = shell
        self._record = record
        self._figures = figures or game_figures(record)
        self._title = title
        self._source = source
        self._playback = Playback(record)
        self._study: Study | None = None
        self._topic: Topic = "move"
        self._judgements: dict[int, Judgement] = {}  # by the position before the move
        if record.board:
            shell.saves.mark_helped(record.board)
        if playing:
            self._playback.play(shell.host.now())
        else:
            self._playback.seek(len(record.moves))
        self.jobs.start(_JOB, studying(record), self._studied, at_once=False)

    @property
    def _note(self) -> Note | None:
        judgement = None if self._playback.playing else self._judgements.get(self._playback.position)
        return note_on(self._study, judgement, self._topic) if self._study and judgement else None

    def _studied(self, study: Study) -> None:
        self._study, review = study, study.review
        self._judgements = {judgement.index: judgement for judgement in review.judgements}
        self._shell.announce(accuracy_line(review) or msg("Review"))

    def activate(self) -> None:
        self._shell.emit(FocusOn("review-next"))
        if self._playback.position:
            self._shell.emit(Reveal((self._record.moves[self._playback.position - 1].square,)))

    def commands(self) -> Commands:
        return {
            Do.NEW_GAME: lambda: self._go(0),
            Do.STEP: self._step,
            Do.SEEK: lambda value: self._go(int(value)),
            Do.WATCH: self._toggle,
            Do.SPEED: self._change_speed,
        }

    def _go(self, position: int, topic: Topic = "move") -> None:
        shell, playback = self._shell, self._playback
        playback.seek(position)
        self._topic = topic
        if note := self._note:
            orientation, marks = shell.orientation(playback.game.grid), note.marks
            square = self._record.moves[playback.position].square
            verdict = labelled(note.title, speech.position(orientation, square))
            shell.announce(verdict, note.pace, *note.sentences, *speech.marked(orientation, marks))
            shell.controls.cursor = square
            shell.emit(Reveal((square, *marks)))
        elif playback.at_end:
            shell.announce(msg("End of the game."))

    def _step(self, way: str) -> None:
        """Steps go round: from the end, forward is the first judged move."""
        here, end = self._playback.position, len(self._record.moves)
        if way in ("pause", "chord"):
            self._jump("pause" if way == "pause" else "chord")
            return
        judged = [
            at
            for at, each in self._judgements.items()
            if way != "slip" or each.verdict is not Verdict.LOGICAL
        ]
        stops = [*(judged if self._study else range(end)), end]
        if way == "back":
            self._go(max((stop for stop in stops if stop < here), default=end))
        else:
            self._go(min((stop for stop in stops if stop > here), default=stops[0]))

    def _jump(self, topic: Topic) -> None:
        """To the next longest pause, or the next chord. From the move itself, the first press stays there."""
        study, here = self._study, self._playback.position
        stops = list(study.pauses if topic == "pause" else study.savings) if study else []
        if stops:
            at = stops.index(here) + (self._topic == topic) if here in stops else 0
            self._go(stops[at % len(stops)], topic)
            self._shell.emit(FocusOn(f"review-{topic}"))

    def _toggle(self) -> None:
        self._topic = "move"
        if self._playback.playing:
            self._playback.pause()
        else:
            self._playback.play(self._shell.host.now())

    def _change_speed(self) -> None:
        playback = self._playback
        playback.advance(self._shell.host.now())
        playback.speed = SPEEDS[(SPEEDS.index(playback.speed) + 1) % len(SPEEDS)]

    def wake(self) -> None:
        self._playback.advance(self._shell.host.now())

    def wake_at(self) -> float | None:
        return self._playback.next_change()

    def subject(self) -> Subject:
        return Subject(self._record.board, self._record, self._playback.position, self._source)

    def view(self) -> SceneView:
        playback, note = self._playback, self._note
        game = playback.game
        # Under review the ring is on the move about to be made; in a replay, on the one just made.
        shown = playback.position if note else playback.position - 1
        state = ReviewState(playback, self._figures, self._title, self._study, note, self.jobs.share(_JOB))
        return SceneView(
            "review",
            game.status.value,
            game.grid,
            game.picture(),
            game.mines_left,
            short_size_name(game.size),
            msg("Replay"),
            msg("Start again"),
            ms=int(playback.ms),
            panel=review_panel(state),
            marks=note.marks if note else {},
            played=self._record.moves[shown].square if shown >= 0 else None,
            is_steady=True,
        )
