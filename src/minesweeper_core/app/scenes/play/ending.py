"""What a finished game means to the player. It is read from the records, so that the two always agree."""

from typing import NamedTuple

from ....messages import Message, msg
from ....rules.game import Status
from ....rules.record import Record
from ....stats.figures import game_figures
from ....stats.totals import Best, Category, Result
from ....work import Work
from ...core.jobs import Jobs
from ...core.model import commands
from ...core.model.host import seconds_until_midnight
from ...core.model.session import Session
from ...modes.daily.days import ended_attempt_at, slot_for_repeat
from ...modes.mode import Mode
from ...saving.results.dailies import WON
from ...shell.shell import Shell
from ...view.html import Content, Value, actions, button, sends, tag
from ...view.names import HELP_COSTS_BEST_TIME, duration, percent
from ...view.result_card import ResultCard, game_facts, result_panel, todays_tally
from ...view.scene_view import Panel
from ...view.words import WORDS
from .advice import Advice

_DAY_SECONDS = 86_400
_NEARLY_ALL = 0.99  # a loss never rounds to 100%


class Verdict(NamedTuple):
    tone: str
    headline: Message
    meaning: tuple[Message, ...]  # of the time


class Ending:
    def __init__(self, shell: Shell, session: Session, mode: Mode, jobs: Jobs) -> None:
        self._shell = shell
        self._jobs = jobs
        self._session = session
        self._verdict = shell.derived(lambda: _judged(shell, session))
        self._extras = shell.derived(lambda: mode.result_card(session))
        self._can_repeat = shell.derived(lambda: slot_for_repeat(shell, session) is not None)
        self._zini: int | None = None
        self.figures = game_figures(Record.of(session.game), session.game)._replace(ms=session.clock.read(0))
        self.won = session.game.status is Status.WON
        self._pace: Message | None = None
        self._tally = shell.derived(lambda: todays_tally(_todays_results(shell, session)))
        self.prepare_details()

    @property
    def _meaning(self) -> tuple[Message, ...]:
        return *self._verdict().meaning, *self._extras().meaning

    @property
    def speech(self) -> tuple[Message, ...]:
        return (
            self._verdict().headline,
            msg("Cleared in {time}.", time=duration(self.figures.ms)),
            *self._meaning,
        )

    @property
    def shows_details(self) -> bool:
        return self._shell.settings.details_open

    def prepare_details(self) -> None:
        if self.shows_details and self._zini is None:
            self._jobs.start("details", self._work_out_details(), at_once=False)

    def _work_out_details(self) -> Work[None]:
        from ....coach.pace import pacing
        from ....stats.zini import zini
        from ...view.charts import seconds

        yield None
        game = self._session.game
        assert game.board
        self._zini = zini(game.board)
        if self.won and not self._session.is_placeholder:
            self._pace = (yield from pacing(Record.of(game))).line(seconds)

    def panel(self, advice: Advice) -> Panel:
        session, verdict, extras, loss = self._session, self._verdict(), self._extras(), advice.loss
        review = not session.is_placeholder and button(
            msg("Review"), sends(commands.REVIEW), "review", id="review"
        )
        undo = session.can_undo and button(msg("Undo"), sends(commands.UNDO), "undo", id="undo")
        # A phone has room for two beside the main button and Details.
        crowded = bool(undo and extras.others)
        card = ResultCard(
            headline=loss.headline if loss else verdict.headline,
            tone=verdict.tone,
            ms=self.figures.ms,
            reason=loss.remark.sentences if loss else (),
            meaning=self._meaning,
            main=extras.main
            or button(WORDS["newGame"], sends(commands.NEW_GAME), class_="primary", id="again"),
            others=[extras.others, undo, not crowded and review],
            details=self._details(crowded and bool(review)) if self.shows_details else None,
        )
        return result_panel(card)

    def _details(self, with_review: bool) -> Content:
        def small(label: Message, action: dict[str, Value], symbol: str, name: str) -> Content:
            return button(label, action, symbol, id=name, class_="captioned")

        return [
            not self._session.is_placeholder and game_facts(self.figures, self._zini),
            self._pace and tag("p", self._pace, id="result-pace", class_="note"),
            actions(
                with_review and small(msg("Review"), sends(commands.REVIEW), "review", "review"),
                self._can_repeat() and small(msg("Same board"), sends(commands.SAME_BOARD), "retry", "retry"),
                not self.won and small(msg("Analyse"), sends(commands.ANALYSE), "study", "study"),
                small(msg("Share board"), sends(commands.SHARE), "share", "share-board"),
                small(msg("Terms"), sends(commands.TERMS), "help", "terms"),
            ),
            self._tally(),
        ]


def _todays_results(shell: Shell, session: Session) -> list[Result]:
    host, slot = shell.host, session.slot
    since = host.unix_time() + seconds_until_midnight(host) - _DAY_SECONDS
    return [each for each in shell.saves.results.since(since) if each.category[:2] == (slot.mode, slot.size)]


def _counted_as(shell: Shell, session: Session) -> tuple[bool, int | None] | None:
    """Whether the game counts as won, and in what time, by whichever record of it is left."""
    if not session.ranked:
        return None
    if result := shell.saves.results.find(session.identity):
        return result.won, result.ms
    attempt = ended_attempt_at(shell, session.slot)
    if attempt and attempt.identity == session.identity:
        return attempt.outcome == WON, attempt.ms
    return (False, None) if session.loss_undone else None


def _judged(shell: Shell, session: Session) -> Verdict:
    game, ms = session.game, session.clock.read(0)
    won, tone, headline = game.status is Status.WON, game.status.value, WORDS[game.status]
    counted = _counted_as(shell, session)
    if counted and counted != (won, ms):
        if counted[0]:
            return Verdict(
                tone, headline, (msg("This game was already won in {time}.", time=duration(counted[1] or 0)),)
            )
        still_lost = (msg("This game still counts as a loss."),)
        return (
            Verdict("undone", msg("Board cleared"), still_lost)
            if won
            else Verdict(tone, headline, still_lost)
        )
    if not won:
        share = min(game.opened.bit_count() / (game.grid.area - game.size.mines), _NEARLY_ALL)
        cleared = msg("Lost with {share} cleared.", share=percent(share))
        return Verdict(tone, headline, () if session.is_placeholder else (cleared,))
    if not session.ranked:
        return Verdict(tone, headline, (msg("A known board sets no best time."),))
    result = shell.saves.results.find(session.identity)
    if result.category.assisted if result else session.assisted:
        return Verdict(tone, headline, (HELP_COSTS_BEST_TIME,))
    times = shell.saves.results.ledger().best.get(Category(session.slot.mode, session.slot.size), [])
    if len(times) > 1 and times[0].identity == session.identity:
        gain = msg("{time} faster than before.", time=_gap(times[1].ms, ms))
        return Verdict("best", msg("New best time!"), (gain,))
    return Verdict(tone, headline, _ranking(times, session.identity, ms))


def _ranking(times: list[Best], identity: str, ms: int) -> tuple[Message, ...]:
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
    """The difference between two times, each first cut to hundredths as on the screen."""
    return duration(max(longer // 10 - shorter // 10, 0) * 10)
