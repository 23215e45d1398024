"""What a finished game means to the player. It is read from the records, so that the two always agree."""

from ....messages import Message, msg
from ....rules.game import Status
from ....rules.record import Record
from ....stats.figures import game_figures
from ....stats.totals import Best, Category
from ....work import Work
from ...model.commands import Do
from ...model.session import Session
from ...shell.jobs import Jobs
from ...shell.shell import Shell
from ...view.html import Content, actions, button, does, sentences, tag
from ...view.names import HELP_COSTS_BEST_TIME, duration, percent
from ...view.result_card import ResultCard, explained_figures, result_panel
from ...view.scene_view import Panel
from ...view.words import WORDS
from .advice import Advice
from .table import Table

_NEARLY_ALL = 0.99  # a loss never rounds to 100%


class Ending:
    def __init__(self, shell: Shell, table: Table, jobs: Jobs) -> None:
        self._shell = shell
        self._jobs = jobs
        self._session = session = table.session
        self._can_repeat = table.can_repeat
        self._sequel = table.mode.sequel(session)
        self._zini: int | None = None
        self.figures = game_figures(Record.of(session.game), session.game)._replace(ms=session.clock.read(0))
        self.won = session.game.status is Status.WON
        self.tone, self.headline, meaning = _judged(shell, session)
        if not (self.won or meaning or session.is_recap):
            width, height, mines = session.game.size
            share = session.game.opened.bit_count() / (width * height - mines)
            meaning = (msg("Lost with {share} cleared.", share=percent(min(share, _NEARLY_ALL))),)
        self.meaning = (*meaning, *self._sequel.meaning)
        # None where there will be no such line. It is empty until it is known, so that it keeps its room.
        self._pace: Content = None
        if self.won and not session.is_recap:
            self._pace = ""
            jobs.start("pace", self._pacing(), lambda _: None, at_once=False)
        self.prepare_details()

    def _pacing(self) -> Work[None]:
        from ....coach.pace import pacing
        from ...view.charts import seconds

        self._pace = (yield from pacing(Record.of(self._session.game))).line(seconds) or ""

    @property
    def speech(self) -> tuple[Message, ...]:
        return self.headline, msg("Cleared in {time}.", time=duration(self.figures.ms)), *self.meaning

    @property
    def shows_details(self) -> bool:
        return self._shell.settings.details_open

    def prepare_details(self) -> None:
        if self.shows_details and self._zini is None:
            self._jobs.start("zini", self._counting_zini(), lambda _: None, at_once=False)

    def _counting_zini(self) -> Work[None]:
        from ....stats.zini import zini

        yield None
        assert self._session.game.board
        self._zini = zini(self._session.game.board)

    def panel(self, advice: Advice) -> Panel:
        session, sequel, loss = self._session, self._sequel, advice.loss
        review = not session.is_recap and button(msg("Review"), does(Do.REVIEW), "review", id="review")
        undo = session.can_undo and button(msg("Undo"), does(Do.UNDO), "undo", id="undo")
        # A phone has room for two beside the main button and Details.
        crowded = bool(undo and sequel.others)
        card = ResultCard(
            loss.headline if loss else self.headline,
            self.tone,
            self.figures.ms,
            self.meaning,
            sequel.main or button(WORDS["newGame"], does(Do.NEW_GAME), class_="primary", id="again"),
            [sequel.others, undo, not crowded and review],
            self._details(advice, crowded and review) if self.shows_details else None,
            self._pace,
        )
        return result_panel(card)

    def _details(self, advice: Advice, more: Content) -> Content:
        return [
            advice.loss and tag("p", sentences(advice.loss.remark.sentences), id="reason"),
            not self._session.is_recap and explained_figures(self.figures, self._zini),
            actions(
                more,
                self._can_repeat and button(msg("Same board"), does(Do.SAME_BOARD), "retry", id="retry"),
                not self.won and button(msg("Analyse"), does(Do.ANALYSE), "study", id="study"),
                button(msg("Share this board"), does(Do.SHARE), "share"),
            ),
        ]


def _judged(shell: Shell, session: Session) -> tuple[str, Message, tuple[Message, ...]]:
    """The card's tone, its headline, and what the time means."""
    won, ms = session.game.status is Status.WON, session.clock.read(0)
    tone, headline = ("won", WORDS["won"]) if won else ("lost", WORDS["lost"])
    result = shell.saves.results.find(session.identity) if session.ranked else None
    if result and (result.won, result.ms) != (won, ms):
        if result.won:
            return tone, headline, (msg("This game was already won in {time}.", time=duration(result.ms)),)
        still_lost = (msg("This game still counts as a loss."),)
        return ("undone", msg("Board cleared"), still_lost) if won else (tone, headline, still_lost)
    if not won:
        return tone, headline, ()
    if not session.ranked:
        return tone, headline, (msg("A known board sets no best time."),)
    if result.category.assisted if result else session.assisted:
        return tone, headline, (HELP_COSTS_BEST_TIME,)
    times = shell.saves.results.ledger().best.get(Category(session.slot.mode, session.slot.size), [])
    if len(times) > 1 and times[0].identity == session.identity:
        gain = msg("{time} faster than before.", time=_gap(times[1].ms, ms))
        return "best", msg("New best time!"), (gain,)
    return tone, headline, _standing(times, session.identity, ms)


def _standing(times: list[Best], identity: str, ms: int) -> tuple[Message, ...]:
    if not times:
        return ()
    if times[0].identity == identity:
        return (msg("Your first win here, and the time to beat."),)
    places = dict(
        zip((best.identity for best in times[1:]), (msg("2nd fastest."), msg("3rd fastest.")), strict=False)
    )
    behind = msg("{time} off your best.", time=_gap(ms, times[0].ms))
    return (places[identity], behind) if identity in places else (behind,)


def _gap(longer: int, shorter: int) -> Message:
    """Between the times as they are shown."""
    return duration(max(longer // 10 - shorter // 10, 0) * 10)
