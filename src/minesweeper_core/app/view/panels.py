"""The panel by the game in play: a result, a hint's buttons, progress, or a quiet offer."""

from typing import TYPE_CHECKING

from ...messages import Message, msg, nmsg
from ..slots import CLASSIC, DAILY, Slot
from .html import Content, Element, actions, button, does, figures, icon_button, sentences, tag
from .look import Panel
from .names import decimal, duration, percent
from .words import WORDS

if TYPE_CHECKING:
    from ...stats.figures import GameFigures
    from ..app import App
    from ..outcome import Ending

_PROGRESS_STEPS = 50


def for_play(app: "App") -> Panel | None:
    play, advice = app.play, app.play.advice
    if play.game.over and play.ending:
        return _result(app, play.ending)
    if play.refusal:
        return _refusal(app, play.refusal.fewer_mines)
    if app.jobs.is_long("deal"):
        cancel = play.session.slot.mode != DAILY and button(msg("Cancel"), does("games.cancel"))
        return working(app, "deal", msg("Finding a board that needs no guess…"), cancel)
    if app.jobs.is_long("hint"):
        return working(app, "hint", msg("Thinking…"), button(msg("Cancel"), does("hints.dismiss")))
    if advice.hint:
        more = bool(advice.to_come) and button(
            msg("More"), does("hints.advance"), class_="primary", id="hint-more"
        )
        return Panel("float", tag("div", more, close_button("hints.dismiss"), class_="beside"))
    if advice.odds and not advice.odds_exact:
        return Panel("float", tag("p", msg("This position is too hard to count, so the odds are estimates.")))
    if play.session.in_progress:
        return None
    if play.can_take_back:
        return Panel("aside", button(WORDS["takeBack"], does("games.take_back"), "undo", class_="quiet"))
    if app.settings.offer_lesson and not app.address.embed:
        offer = button(msg("New here? Try a short lesson"), does("lessons.first"), "learn", class_="quiet")
        return Panel("aside", tag("div", offer, close_button("page.decline_lesson"), class_="beside"))
    return None


def close_button(command: str) -> Element:
    return icon_button("close", WORDS["close"], does(command))


def working(app: "App", job: str, text: Message, cancel: Content) -> Panel:
    share = app.jobs.share(job)
    bar = tag("progress", id="live-progress", max=_PROGRESS_STEPS, aria_label=text)
    return Panel(
        "float",
        tag("div", tag("div", tag("p", text), bar, class_="grow"), cancel, class_="beside grow"),
        {("live-progress", "value"): None if share is None else round(share * _PROGRESS_STEPS)},
    )


def figures_of(game: "GameFigures") -> Element:
    speed, efficiency = game.bbbv_per_second, game.efficiency
    return figures(
        [
            (msg("Time"), duration(game.ms)),
            *([] if game.won else [(msg("Solved"), percent(game.share_solved))]),
            ("3BV", game.bbbv),
            ("3BV/s", "–" if speed is None else decimal(speed)),
            (msg("Clicks"), game.clicks),
            (msg("Efficiency"), "–" if efficiency is None else percent(efficiency)),
        ]
    )


def _result(app: "App", ending: "Ending") -> Panel:
    loss = app.play.advice.loss
    line = ending.headline or (loss.sentences if loss else [msg("You hit a mine.")])
    buttons = [
        button(WORDS["newGame"], does("games.restart"), "new", class_="primary", id="again"),
        not ending.figures.won and button(msg("Undo"), does("games.undo"), "undo", id="undo"),
        button(msg("Review"), does("review.current"), "review", id="review"),
        button(msg("Same board"), does("games.retry"), "retry", id="retry"),
    ]
    if ending.first_daily:
        buttons[0] = button(
            msg("Share result"), does("daily.share"), "share", class_="primary", id="share-result"
        )
        buttons[3] = button(msg("Calendar"), does("daily.calendar"), "calendar")
    if ending.figures.won and not ending.first_daily:
        buttons.append(button(msg("Share"), does("share.board"), "share"))
    headline = tag("p", sentences(line), id="result", class_="won" if ending.figures.won else None)
    return Panel("strip", [headline, figures_of(ending.figures), tag("div", buttons, class_="tiles")])


def _refusal(app: "App", fewer: int | None) -> Panel:
    slot = app.play.session.slot
    choices = [button(msg("Play Classic"), does("games.resume", slot=Slot(CLASSIC, slot.size).key))]
    if fewer:
        smaller = slot._replace(size=slot.size._replace(mines=fewer))
        label = nmsg("Use {count} mine", "Use {count} mines", fewer)
        choices.insert(0, button(label, does("games.resume", slot=smaller.key), class_="primary"))
    if app.settings.logic != "any":
        choices.append(button(msg("Allow any logic"), does("picker.logic", value="any")))
    return Panel("strip", actions(choices))
