"""What a finished game means to the player. It is read from the records, so that the two always agree."""

from typing import NamedTuple

from ...messages import Message, msg
from ...rules.game import Status
from ...rules.record import Record
from ...stats.figures import game_figures
from ...stats.totals import Best, Category, Result
from ...work import Work
from ..engine.effects import AskToPersist
from ..engine.host import DAY_SECONDS, seconds_until_midnight
from ..engine.names import ENDINGS, duration, gap
from ..engine.session import Session
from ..engine.slots import NO_GUESS
from ..shell.app import App
from ..shell.features import mode_named
from ..shell.html import Content, Element, Value, actions, button, sends, tag
from ..shell.views import EndingCard, Panel
from ..shell.words import HELP_COSTS_BEST_TIME, WORDS, as_sentence, percent
from .advice import Advice
from .result_card import ResultCard, game_facts, result_panel, terms_link, todays_tally

_BUTTONS_ON_CARD = 2  # buttons other than the main one and Details; a phone fits no more
_NEARLY_ALL = 0.99  # a loss never rounds to 100%


class CardText(NamedTuple):
    tone: str
    headline: Message
    meaning: tuple[Message, ...]  # sentences that say what the time means, such as its rank
    is_routine: bool = False  # the meaning only places the time among earlier ones


class Ending(EndingCard):
    def __init__(self, app: App, session: Session, advice: Advice) -> None:
        mode = mode_named(app, session.slot.mode)
        self._advice = advice
        self._app = app
        self._jobs = app.play.jobs
        self._session = session
        self._text = app.derived(lambda: _card_text(app, session))
        self._extras = app.derived(lambda: mode.result_card(session))
        self._can_repeat = app.derived(lambda: mode.slot_for_repeat(session) is not None)
        self._zini: int | None = None
        self._figures = game_figures(Record.of(session.game), session.game)._replace(ms=session.clock.read(0))
        self._won = session.game.status is Status.WON
        self._pace: Message | None = None
        self._tally = app.derived(lambda: todays_tally(_todays_results(app, session)))
        self._prepare_details()

    @property
    def _time_sentences(self) -> tuple[Message, ...]:
        return *self._meaning(), *self._extras().warning

    def _meaning(self) -> tuple[Message, ...]:
        text, extras = self._text(), self._extras()
        # Beside a streak there is room only for what is news.
        if extras.headline and text.is_routine:
            return extras.meaning
        if extras.headline and text.tone == "best":
            return *text.meaning, as_sentence(extras.headline)
        said = HELP_COSTS_BEST_TIME if self._advice.has_told_cost else None
        return *(each for each in text.meaning if each != said), *extras.meaning

    def celebrate(self) -> None:
        app = self._app
        app.announce(
            self._text().headline,
            *([as_sentence(headline)] if (headline := self._extras().headline) else []),
            msg("Cleared in {time}.", time=duration(self._figures.ms)),
            *self._time_sentences,
        )
        app.emit(AskToPersist())
        if app.settings.offer_lesson:
            app.preferences.change(offer_lesson=False)

    @property
    def is_record(self) -> bool:
        return self._text().tone == "best"

    @property
    def shows_details(self) -> bool:
        return self._app.settings.details_open

    def toggle_details(self) -> None:
        self._app.preferences.change(details_open=not self.shows_details)
        self._prepare_details()

    def _prepare_details(self) -> None:
        if self.shows_details and self._zini is None:
            self._jobs.start("details", self._work_out_details(), first_ms=0)

    def _work_out_details(self) -> Work[None]:
        from ...coach.pace import pacing
        from ...stats.zini import zini
        from ..shell.charts import seconds

        yield None
        game = self._session.game
        assert game.board
        self._zini = zini(game.board)
        if self._won and not self._session.is_placeholder:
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
        if not session.is_placeholder:
            buttons.append(button(msg("Review"), sends("review.show"), "review", id="review"))
        if session.can_undo:
            buttons.append(button(msg("Undo"), sends("scene.undo"), "undo", id="undo"))
        return buttons

    def _details_content(self, more: list[Element]) -> Content:
        def small(label: Message, action: dict[str, Value], symbol: str, name: str) -> Content:
            return button(label, action, symbol, id=name, class_="captioned")

        return [
            not self._session.is_placeholder and [game_facts(self._figures, self._zini), terms_link()],
            self._pace and tag("p", self._pace, id="result-pace", class_="note"),
            actions(
                [each._replace(attributes={**each.attributes, "class": "captioned"}) for each in more],
                self._can_repeat() and small(msg("Same board"), sends("scene.same_board"), "retry", "retry"),
                not self._won and small(msg("Analyse"), sends("analysis.analyse"), "study", "study"),
                small(msg("Share"), sends("share.show"), "share", "share-board"),
            ),
            self._tally(),
        ]


def _todays_results(app: App, session: Session) -> list[Result]:
    host, slot = app.host, session.slot
    since = host.unix_time() + seconds_until_midnight(host) - DAY_SECONDS
    results = app.saves.results.history()
    return [each for each in results if each.when >= since and each.category[:2] == (slot.mode, slot.size)]


def _card_text(app: App, session: Session) -> CardText:
    game, ms = session.game, session.clock.read(0)
    won, tone, headline = game.status is Status.WON, game.status.value, ENDINGS[game.status]
    mode = mode_named(app, session.slot.mode)
    recorded = session.ranked and (mode.recorded_outcome(session) or (session.loss_undone and (False, 0)))
    if recorded and recorded != (won, ms):
        if recorded[0]:
            return CardText(
                tone,
                headline,
                (msg("This game was already won in {time}.", time=duration(recorded[1])),),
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
    if not session.ranked:
        return CardText(tone, headline, mode.unranked_note(session))
    result = app.saves.results.find(session.identity)
    if result.category.assisted if result else session.assisted:
        return CardText(tone, headline, (HELP_COSTS_BEST_TIME,))
    times = app.saves.results.ledger().best.get(Category(session.slot.mode, session.slot.size), [])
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
    behind = msg("{time} slower than your best.", time=gap(ms, times[0].ms))
    return (places[identity], behind) if identity in places else (behind,)
