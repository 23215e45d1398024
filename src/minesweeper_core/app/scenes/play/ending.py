"""What a finished game means to the player. It is read from the records, so that the two always agree."""

from typing import NamedTuple

from ....messages import Message, msg
from ....rules.game import Status
from ....rules.record import Record
from ....stats.figures import game_figures
from ....stats.totals import Best, Category, Result
from ....work import Work
from ...core.jobs import Jobs
from ...core.model.effects import AskToPersist
from ...core.model.host import DAY_SECONDS, seconds_until_midnight
from ...core.model.session import Session
from ...core.model.slots import CHALLENGE, NO_GUESS
from ...core.names import ENDINGS, duration, gap
from ...core.race import session_run
from ...modes.daily.days import ended_attempt_at, slot_for_repeat
from ...modes.mode import Mode
from ...saving.results.dailies import WON
from ...shell.shell import Shell
from ...view.html import Content, Element, Value, actions, button, sends, tag
from ...view.names import HELP_COSTS_BEST_TIME, as_sentence, percent
from ...view.result_card import ResultCard, game_facts, result_panel, todays_tally
from ...view.scene_view import Panel
from ...view.words import WORDS
from .advice import Advice

_BUTTONS_ON_CARD = 2  # buttons other than the main one and Details; a phone fits no more
_NEARLY_ALL = 0.99  # a loss never rounds to 100%


class CardText(NamedTuple):
    tone: str
    headline: Message
    meaning: tuple[Message, ...]  # sentences that say what the time means, such as its rank
    is_routine: bool = False  # the meaning only places the time among earlier ones


class Ending:
    def __init__(self, shell: Shell, session: Session, mode: Mode, jobs: Jobs, advice: Advice) -> None:
        self._advice = advice
        self._shell = shell
        self._jobs = jobs
        self._session = session
        self._text = shell.derived(lambda: _card_text(shell, session))
        self._extras = shell.derived(lambda: mode.result_card(session))
        self._can_repeat = shell.derived(lambda: slot_for_repeat(shell, session) is not None)
        self._zini: int | None = None
        self._figures = game_figures(Record.of(session.game), session.game)._replace(ms=session.clock.read(0))
        self.won = session.game.status is Status.WON
        self._pace: Message | None = None
        self._tally = shell.derived(lambda: todays_tally(_todays_results(shell, session)))
        self._prepare_details()

    @property
    def _time_sentences(self) -> tuple[Message, ...]:
        text, extras = self._text(), self._extras()
        # Beside a streak there is room only for what is news.
        if extras.headline and text.is_routine:
            return extras.meaning
        if extras.headline and text.tone == "best":
            return *text.meaning, as_sentence(extras.headline)
        said = HELP_COSTS_BEST_TIME if self._advice.has_told_cost else None
        return *(each for each in text.meaning if each != said), *extras.meaning

    def celebrate(self) -> None:
        """Call it once, when the game has just been won."""
        shell = self._shell
        shell.announce(
            self._text().headline,
            *([as_sentence(headline)] if (headline := self._extras().headline) else []),
            msg("Cleared in {time}.", time=duration(self._figures.ms)),
            *self._time_sentences,
        )
        shell.emit(AskToPersist())
        if shell.settings.offer_lesson:
            shell.preferences.change(offer_lesson=False)

    def open_review(self) -> None:
        from ..review.scene import ReviewScene

        shell, session = self._shell, self._session
        if not session.is_placeholder:
            record, run = Record.of(session.game), session_run(session)
            shell.scenes.push(
                ReviewScene(
                    shell, record, self._figures, ended_at=session.ended_at, run=run, slot=session.slot
                )
            )

    @property
    def is_record(self) -> bool:
        return self._text().tone == "best"

    @property
    def shows_details(self) -> bool:
        return self._shell.settings.details_open

    def toggle_details(self) -> None:
        self._shell.preferences.change(details_open=not self.shows_details)
        self._prepare_details()

    def _prepare_details(self) -> None:
        if self.shows_details and self._zini is None:
            self._jobs.start("details", self._work_out_details(), first_ms=0)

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

    def panel(self) -> Panel:
        text, extras, loss, others = self._text(), self._extras(), self._advice.loss, self._buttons()
        headline = extras.headline if extras.headline and text.tone == "won" else text.headline
        meaning, link = self._time_sentences, extras.link
        if self._advice.offers_no_guess:
            no_guess = sends("picker.choose", slot=self._session.slot._replace(mode=NO_GUESS).key)
            meaning = (msg("No-guess boards need no luck."),)
            link = button(msg("Try No guess"), no_guess, class_="link", id="try-no-guess")
        again = button(WORDS["newGame"], sends("scene.new_game"), class_="primary", id="again")
        card = ResultCard(
            headline=loss.headline if loss else headline,
            tone=text.tone,
            ms=self._figures.ms,
            reason=loss.remark.sentences if loss else (),
            meaning=meaning,
            link=link,
            picture=extras.picture,
            main=extras.main or again,
            others=others[:_BUTTONS_ON_CARD],
            details=self._details_content(others[_BUTTONS_ON_CARD:]) if self.shows_details else None,
        )
        return result_panel(card)

    def _buttons(self) -> list[Element]:
        """All but the main one, the most wanted first."""
        session, buttons = self._session, list(self._extras().others)
        # In a race, the main button is the reply.
        if self._text().tone in ("won", "best") and session.slot.mode != CHALLENGE:
            buttons.append(button(msg("Challenge"), sends("share.send_result"), "send", id="challenge"))
        if not session.is_placeholder:
            buttons.append(button(msg("Review"), sends("scene.review"), "review", id="review"))
        if session.can_undo:
            buttons.append(button(msg("Undo"), sends("scene.undo"), "undo", id="undo"))
        return buttons

    def _details_content(self, more: list[Element]) -> Content:
        def small(label: Message, action: dict[str, Value], symbol: str, name: str) -> Content:
            return button(label, action, symbol, id=name, class_="captioned")

        return [
            not self._session.is_placeholder and game_facts(self._figures, self._zini),
            self._pace and tag("p", self._pace, id="result-pace", class_="note"),
            actions(
                [each._replace(attributes={**each.attributes, "class": "captioned"}) for each in more],
                self._can_repeat() and small(msg("Same board"), sends("scene.same_board"), "retry", "retry"),
                not self.won and small(msg("Analyse"), sends("positions.analyse"), "study", "study"),
                small(msg("Share"), sends("share.show"), "share", "share-board"),
                small(msg("Terms"), sends("help.terms"), "help", "terms"),
            ),
            self._tally(),
        ]


def _todays_results(shell: Shell, session: Session) -> list[Result]:
    host, slot = shell.host, session.slot
    since = host.unix_time() + seconds_until_midnight(host) - DAY_SECONDS
    return [each for each in shell.saves.results.since(since) if each.category[:2] == (slot.mode, slot.size)]


def _recorded_outcome(shell: Shell, session: Session) -> tuple[bool, int | None] | None:
    """Whether the game counts as won, and in what time, by whichever record of it is left."""
    if not session.ranked:
        return None
    if result := shell.saves.results.find(session.identity):
        return result.won, result.ms
    attempt = ended_attempt_at(shell, session.slot)
    if attempt and attempt.identity == session.identity:
        return attempt.outcome == WON, attempt.ms
    return (False, None) if session.loss_undone else None


def _card_text(shell: Shell, session: Session) -> CardText:
    game, ms = session.game, session.clock.read(0)
    won, tone, headline = game.status is Status.WON, game.status.value, ENDINGS[game.status]
    recorded = _recorded_outcome(shell, session)
    if recorded and recorded != (won, ms):
        if recorded[0]:
            return CardText(
                tone,
                headline,
                (msg("This game was already won in {time}.", time=duration(recorded[1] or 0)),),
            )
        still_lost = (msg("This game still counts as a loss."),)
        return (
            CardText("undone", msg("Board cleared"), still_lost)
            if won
            else CardText(tone, headline, still_lost)
        )
    if not won:
        fraction = min(game.opened.bit_count() / (game.grid.area - game.size.mines), _NEARLY_ALL)
        cleared = msg("Lost with {share} cleared.", share=percent(fraction))
        return CardText(tone, headline, () if session.is_placeholder else (cleared,))
    if session.slot.mode == CHALLENGE:
        return CardText(tone, headline, ())
    if not session.ranked:
        is_new = session.slot.is_shared and not session.assisted
        line = msg("A shared board sets no best time.") if is_new else msg("A known board sets no best time.")
        return CardText(tone, headline, (line,))
    result = shell.saves.results.find(session.identity)
    if result.category.assisted if result else session.assisted:
        return CardText(tone, headline, (HELP_COSTS_BEST_TIME,))
    times = shell.saves.results.ledger().best.get(Category(session.slot.mode, session.slot.size), [])
    if len(times) > 1 and times[0].identity == session.identity:
        gain = msg("{time} faster than before.", time=gap(times[1].ms, ms))
        return CardText("best", msg("New best time!"), (gain,))
    return CardText(tone, headline, _rank_sentences(times, session.identity, ms), is_routine=True)


def _rank_sentences(times: list[Best], identity: str, ms: int) -> tuple[Message, ...]:
    if not times:
        return ()
    if times[0].identity == identity:
        return (msg("Your first win here, and the time to beat."),)
    places = dict(
        zip((best.identity for best in times[1:]), (msg("2nd fastest."), msg("3rd fastest.")), strict=False)
    )
    behind = msg("{time} off your best.", time=gap(ms, times[0].ms))
    return (places[identity], behind) if identity in places else (behind,)
