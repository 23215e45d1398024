"""The scene that shows a finished game again: as a replay, and move by move with the coach's verdicts."""

from typing import TYPE_CHECKING

from ...coach.review import Judgement, Review, Verdict, reviewing
from ...messages import msg
from ...rules.game import Game, Status
from ...rules.moves import Action
from ...rules.record import Record
from ...stats.figures import GameFigures, game_figures
from ..clock import Clock
from ..commands import command
from ..playback import SPEEDS, Playback
from ..view import speech
from ..view.look import Look
from ..view.names import labelled
from ..view.review_panel import VERDICT_NAMES, accuracy_line, review_panel

if TYPE_CHECKING:
    from ..app import App


class Viewer:
    takes_moves = False

    def __init__(
        self, app: "App", record: Record, figures: GameFigures | None = None, title: str = ""
    ) -> None:
        self._app = app
        self.record = record
        self.figures = figures or game_figures(record)
        self.title = title
        self.playback = Playback(record)
        self.review: Review | None = None
        self.judgements: dict[int, Judgement] = {}  # by the position before the move

    @property
    def game(self) -> Game:
        return self.playback.game

    @property
    def judgement(self) -> Judgement | None:
        return None if self.playback.playing else self.judgements.get(self.playback.position)

    @property
    def can_branch(self) -> bool:
        return self.game.status is Status.PLAYING

    def open(self, *, playing: bool = False) -> None:
        app = self._app
        app.show(self)
        if playing:
            self.playback.play(app.host.now())
        elif self.review is None:
            self.playback.seek(len(self.record.moves))
        if self.review is None:
            app.jobs.start("review", reviewing(self.record), self._reviewed, at_once=False)
        app.do("focus_on", "review-next")

    def _reviewed(self, review: Review) -> None:
        self.review = review
        self.judgements = {judgement.index: judgement for judgement in review.judgements}
        self._app.say(accuracy_line(self) or msg("Review"))

    def go(self, position: int) -> None:
        app = self._app
        self.playback.seek(position)
        if judgement := self.judgement:
            square = self.record.moves[position].square
            verdict = labelled(
                VERDICT_NAMES[judgement.verdict],
                speech.position(app.screen, square),
            )
            app.say(verdict, *judgement.remark.sentences, *speech.marked(app.screen, judgement.remark.marks))
            app.controls.cursor = square
            app.do("reveal", square)
        elif self.playback.at_end:
            app.say(msg("End of the game."))

    def act(self, action: Action, square: int) -> None:
        """A finished game takes no moves."""

    def look(self) -> Look:
        playback, game, judgement = self.playback, self.game, self.judgement
        # Under review the ring is on the move about to be made; in a replay, on the one just made.
        shown = playback.position if judgement else playback.position - 1
        return Look(
            "review",
            game.status,
            game.picture(),
            game.mines_left,
            int(playback.ms),
            review_panel(self, self._app.jobs.share("review")),
            marks=judgement.remark.marks if judgement else {},
            played=self.record.moves[shown].square if shown >= 0 else None,
        )

    def wake(self) -> None:
        self.playback.advance(self._app.host.now())

    def wake_at(self) -> float | None:
        return self.playback.next_change()


@command
def current(app: "App") -> None:
    if app.play.ending and app.play.game.over:
        Viewer(app, Record.of(app.play.game), app.play.ending.figures).open()


@command
def step(app: "App", way: str) -> None:
    """Steps go round: from the end, forward is the first judged move."""
    viewer = app.scene
    if not isinstance(viewer, Viewer):
        return
    here, end = viewer.playback.position, len(viewer.record.moves)
    judged = [
        at for at, each in viewer.judgements.items() if way != "slip" or each.verdict is not Verdict.LOGICAL
    ]
    stops = [*(judged if viewer.review else range(end)), end]
    if way == "back":
        viewer.go(max((stop for stop in stops if stop < here), default=end))
    else:
        viewer.go(min((stop for stop in stops if stop > here), default=stops[0]))


@command
def seek(app: "App", value: str) -> None:
    if isinstance(app.scene, Viewer):
        app.scene.go(int(value))


@command
def toggle(app: "App") -> None:
    if isinstance(app.scene, Viewer):
        playback = app.scene.playback
        if playback.playing:
            playback.pause()
        else:
            playback.play(app.host.now())


@command
def change_speed(app: "App") -> None:
    if isinstance(app.scene, Viewer):
        playback = app.scene.playback
        playback.advance(app.host.now())
        playback.speed = SPEEDS[(SPEEDS.index(playback.speed) + 1) % len(SPEEDS)]


@command
def branch(app: "App") -> None:
    """Play on from the position shown, or from the start where the game has not begun or is over."""
    from .share import play_board, slot_of

    viewer = app.scene
    if not isinstance(viewer, Viewer) or (board := viewer.record.board) is None:
        return
    if not viewer.can_branch:
        play_board(app, board)
        return
    game = viewer.record.replay(viewer.playback.position)
    session = app.play.fresh(slot_of(board, "branch"), game)
    session.clock, session.assisted = Clock(game.moves[-1].ms), True
    app.play.replace(session)
    app.say(speech.STATUS_NAMES["playing"])
