"""The card that follows a game: one headline, the time, what it means, one main button, and Details."""

from typing import TYPE_CHECKING, NamedTuple

from ...messages import Message, msg
from ..core.model import commands
from .html import Content, Element, button, figures, sends, sentences, tag
from .names import decimal, duration, percent
from .scene_view import Panel

if TYPE_CHECKING:
    from ...stats.figures import GameFigures


class ResultCard(NamedTuple):
    headline: Message
    tone: str  # best, won, lost, or undone for a loss that was played on
    ms: int
    meaning: tuple[Message, ...]
    main: Element
    others: Content
    details: Content  # None while they are closed
    pace: Content = None  # the coach's one line


def result_panel(card: ResultCard) -> Panel:
    words = tag("div", tag("h2", card.headline, id="result"), tag("p", sentences(card.meaning), id="meaning"))
    toggle = button(
        msg("Why?") if card.tone == "lost" else msg("Details"),
        sends(commands.DETAILS),
        "down",
        id="details",
        aria_expanded=str(card.details is not None).lower(),
    )
    return Panel(
        "card",
        [
            tag(
                "div",
                words,
                tag("p", duration(card.ms), id="result-time"),
                class_="outcome",
                data_tone=card.tone,
            ),
            card.pace is not None and tag("p", card.pace, id="result-pace", class_="note"),
            tag("div", card.main, card.others, toggle, class_="next-steps"),
            card.details is not None and tag("div", card.details, id="result-details"),
        ],
    )


def _figure_values(game: "GameFigures") -> dict[str, Content]:
    speed, efficiency = game.bbbv_per_second, game.efficiency
    return {
        "speed": "–" if speed is None else decimal(speed),
        "efficiency": "–" if efficiency is None else percent(efficiency),
    }


def explained_figures(game: "GameFigures", zini: int | None) -> Element:
    values = _figure_values(game)
    rows: list[tuple[Message | str, Content, Message]] = [
        ("3BV", game.bbbv, msg("Fewest clicks without flags")),
        ("3BV/s", values["speed"], msg("Of those, cleared each second")),
        (msg("Clicks"), game.clicks, msg("Every move that you made")),
        (msg("Efficiency"), values["efficiency"], msg("3BV cleared for each click")),
        ("ZiNi", "…" if zini is None else zini, msg("About the fewest clicks with flags")),
        (msg("Solved"), percent(game.share_solved), msg("Share of the 3BV cleared")),
    ]
    entries = [
        tag("div", tag("dt", name), tag("dd", value), tag("dd", about, class_="note"))
        for name, value, about in (rows[:-1] if game.won else rows)
    ]
    return tag("dl", entries, class_="explained")


def figures_of(game: "GameFigures") -> Element:
    values = _figure_values(game)
    return figures(
        [
            (msg("Time"), duration(game.ms)),
            *([] if game.won else [(msg("Solved"), percent(game.share_solved))]),
            ("3BV", game.bbbv),
            ("3BV/s", values["speed"]),
            (msg("Clicks"), game.clicks),
            (msg("Efficiency"), values["efficiency"]),
        ]
    )
