"""The card that follows a game: one headline, the time or the reason, one main button, and Details."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from ...messages import Message, msg
from ...stats.totals import Result
from ..engine.names import decimal, duration
from ..shell.html import Content, Element, button, figures, sends, sentences, tag
from ..shell.views import Panel, confetti
from ..shell.words import percent

if TYPE_CHECKING:
    from ...stats.figures import GameFigures

_Facts = list[tuple[Message | str, Content]]

TIME, CLICKS, EFFICIENCY = msg("Time"), msg("Clicks"), msg("Efficiency")
_ESTIMATE = msg("Estimated time")
DEFINITIONS: tuple[tuple[Message | str, Message], ...] = (
    (
        "3BV",
        msg("The fewest clicks that clear the board without flags. After a loss, also how many you did."),
    ),
    ("3BV/s", msg("The 3BV that you cleared each second.")),
    (CLICKS, msg("Your digs, flags and chords together. A chord opens the rest around a flagged number.")),
    (EFFICIENCY, msg("The 3BV that you cleared for each click. Chords can take it above 100%.")),
    ("ZiNi", msg("About the fewest clicks that clear the board with flags and chords.")),
    (_ESTIMATE, msg("How long the whole board would have taken at your speed.")),
)


class ResultCard(NamedTuple):
    headline: Message
    tone: str  # best, won, lost, or undone for a loss that was played on
    ms: int
    reason: tuple[Message, ...]  # why the game was lost; empty until the coach has found it
    meaning: tuple[Message, ...]
    link: Content  # follows the meaning
    picture: Content  # shown under the headline, which then shares its line with the time
    main: Element
    others: Content
    details: Content  # None while they are closed


def result_panel(card: ResultCard) -> Panel:
    is_open, is_lost = card.details is not None, card.tone == "lost"
    outcome = tag(
        "div",
        tag("h2", card.headline, id="result"),
        tag("p", sentences(card.reason), id="reason") if is_lost else _big_time(card.ms),
        tag("p", sentences(card.meaning), card.link and [" ", card.link], id="meaning"),
        card.tone == "best" and confetti(),
        class_="outcome",
        data_tone=card.tone,
        data_beside=bool(card.picture) and not is_lost,
        data_compact=is_open and not is_lost,
    )
    toggle = button(
        msg("Details"), sends("scene.details"), "down", id="details", aria_expanded=str(is_open).lower()
    )
    steps = tag("div", card.main, card.others, toggle, class_="next-steps", data_open=is_open)
    return Panel(
        "card", [outcome, card.picture, steps, is_open and tag("div", card.details, id="result-details")]
    )


def _big_time(ms: int) -> Element:
    unit = msg("{seconds}\u00a0s", seconds="")
    return tag("p", decimal(ms // 10 / 100), tag("small", unit), id="result-time")


def speed_text(speed: float | None) -> Content:
    return "–" if speed is None else decimal(speed)


def efficiency_text(efficiency: float | None) -> Content:
    return "–" if efficiency is None else percent(efficiency)


def _speed_facts(game: "GameFigures") -> _Facts:
    return [
        ("3BV", game.bbbv if game.won else f"{game.bbbv_solved}/{game.bbbv}"),
        ("3BV/s", speed_text(game.bbbv_per_second)),
        (EFFICIENCY, efficiency_text(game.efficiency)),
    ]


def game_facts(game: "GameFigures", zini: int | None) -> Element:
    facts: _Facts = [
        *_speed_facts(game),
        ("ZiNi", "…" if zini is None else zini),
        (CLICKS, game.clicks),
        (msg("Digs"), game.left),
        (msg("Flags"), game.right),
        (msg("Chords"), game.double),
    ]
    if not game.won:
        facts.append((TIME, duration(game.ms)))
    if not game.won and game.bbbv_solved:
        facts.append((_ESTIMATE, duration(round(game.ms / game.fraction_solved))))
    return figures(facts, "facts")


def todays_tally(results: Iterable[Result]) -> Content:
    """`results` are today's games of one mode and size."""
    games = list(results)
    wins = [game for game in games if game.won]
    timed = [game for game in wins if game.is_timed]
    facts: _Facts = [(msg("Won"), msg("{done} of {total}", done=len(wins), total=len(games)))]
    if timed:
        mean_speed = sum(game.bbbv_per_second or 0 for game in timed) / len(timed)
        facts += [
            (msg("Fastest"), duration(min(game.ms for game in timed))),
            (msg("Mean 3BV/s"), decimal(mean_speed)),
        ]
    return games and tag("section", tag("h3", msg("Today")), figures(facts, "facts"), id="tally")


def figures_of(game: "GameFigures") -> Element:
    return figures([(TIME, duration(game.ms)), *_speed_facts(game), (CLICKS, game.clicks)])


def terms_link() -> Element:
    return button(msg("What these figures mean"), sends("help.terms"), class_="link", id="terms")
