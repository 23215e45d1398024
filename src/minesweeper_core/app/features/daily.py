"""The daily board's first attempt, streak, calendar and result."""

from datetime import date, timedelta
from typing import TYPE_CHECKING

from ...messages import Message, msg, nmsg
from ...rules.sizes import DIFFICULTIES
from ...stats.totals import Result
from ..commands import command
from ..saving.dailies import LOST, STARTED, WON, Attempt, attempt_key, merge_attempts, read_attempts, streak
from ..saving.shelf import PREVIOUS
from ..slots import DAILY, Slot, slot_for
from ..view import forms
from ..view.html import Content, Element, does, icon, icon_button, tag
from ..view.look import Dialog
from ..view.names import DIFFICULTY_NAMES, duration, labelled
from . import games
from .page import check_date

if TYPE_CHECKING:
    from ..app import App

FIRST_MONTH = date(2026, 1, 1)
_WEEKDAYS = (msg("Mon"), msg("Tue"), msg("Wed"), msg("Thu"), msg("Fri"), msg("Sat"), msg("Sun"))
_MONTHS = (
    *(msg("January"), msg("February"), msg("March"), msg("April"), msg("May"), msg("June")),
    *(msg("July"), msg("August"), msg("September"), msg("October"), msg("November"), msg("December")),
)
_OUTCOMES = {STARTED: ("pause", msg("In progress")), WON: ("tick", msg("Won")), LOST: ("close", msg("Lost"))}


@command
def begin(app: "App") -> None:
    """The first move is about to be made. It claims the day's one attempt, if that is still free."""
    session = app.play.session
    if session.ranked:
        key = attempt_key(session.slot)
        if key not in read_attempts(app.store):
            attempt = Attempt(session.identity, app.host.unix_time(), session.slot.tag == app.host.today())
            merge_attempts(app.store, {key: attempt})
        session.ranked = read_attempts(app.store)[key].identity == session.identity
    if first := app.play.shelf.first_daily_put_by(session.slot):
        first.assisted = True  # this attempt will give its board away
        app.play.shelf.save(first, 0, PREVIOUS)


@command
def play_day(app: "App", slot: str) -> None:
    """The calendar shows first attempts, so that is the game to open."""
    games.resume(app, slot)
    if app.play.shelf.first_daily_put_by(app.play.session.slot):
        games.take_back(app)


def settle(app: "App", result: Result) -> None:
    key = attempt_key(app.play.session.slot)
    attempt = read_attempts(app.store).get(key)
    if attempt and attempt.identity == result.identity:
        ended = attempt._replace(
            outcome=WON if result.won else LOST, ms=result.ms, assisted=result.category.assisted
        )
        merge_attempts(app.store, {key: ended})


def streak_line(app: "App") -> Message:
    return nmsg("Streak: {count} day.", "Streak: {count} days.", streak(read_attempts(app.store), app.today))


@command
def share(app: "App") -> None:
    from .share import offer, text_box

    slot = app.play.session.slot
    attempt = read_attempts(app.store).get(attempt_key(slot))
    if attempt is None:
        return
    name = DIFFICULTY_NAMES[slot.size.difficulty]
    if attempt.outcome != WON:
        outcome = msg("Lost after {time}.", time=duration(attempt.ms))
    elif attempt.assisted:
        outcome = msg("Cleared in {time}, with help.", time=duration(attempt.ms))
    else:
        outcome = msg("Cleared in {time}.", time=duration(attempt.ms))
    lines = [
        msg("Minesweeper daily {date}, {difficulty}", date=slot.tag, difficulty=name),
        outcome,
        streak_line(app),
    ]
    link = f"{app.visit.site}?mode=daily&difficulty={slot.size.difficulty}"
    text = "\n".join([*(line.render(app.catalogue) for line in lines), link])
    offer(
        app,
        msg("Share result"),
        msg("It gives nothing away about the board."),
        text_box(text, msg("Share result")),
        text,
    )


@command
def calendar(app: "App", month: str = "", value: str = "") -> None:
    """`month` is any of its dates, and `value` the difficulty."""
    check_date(app)
    today = date.fromisoformat(app.today)
    first = date.fromisoformat(month or app.today).replace(day=1)
    difficulty = value or slot_for(DAILY, app.play.home.size, app.today).size.difficulty
    before, after = first - timedelta(days=1), (first + timedelta(days=31)).replace(day=1)
    attempts = read_attempts(app.store)

    def day_button(day: date) -> Element:
        slot = Slot(DAILY, DIFFICULTIES[difficulty], day.isoformat())
        attempt = attempts.get(attempt_key(slot))
        symbol, outcome = _OUTCOMES[attempt.outcome] if attempt else ("", msg("Not played"))
        return tag(
            "button",
            day.day,
            symbol and icon(symbol),
            type="button",
            aria_label=labelled(_day_name(day), outcome),
            aria_current="date" if day == today else None,
            data_outcome=attempt and attempt.outcome,
            data_date=slot.tag,
            disabled=day > today,
            **does("daily.play_day", slot=slot.key),
        )

    def turn(symbol: str, label: Message, day: date, allowed: bool) -> Element:
        action = does("daily.calendar", month=day.isoformat(), value=difficulty)
        return icon_button(symbol, label, action, id=f"month-{symbol}", disabled=not allowed)

    days: list[Content] = [tag("span") for _ in range(first.weekday())]
    days += [day_button(first + timedelta(days=offset)) for offset in range((after - first).days)]
    names = {name: DIFFICULTY_NAMES[name] for name in DIFFICULTIES}
    content = [
        forms.segments(
            "daily", msg("Difficulty"), names, difficulty, does("daily.calendar", month=first.isoformat())
        ),
        tag(
            "div",
            turn("back", msg("Previous month"), before, before >= FIRST_MONTH),
            tag("h3", msg("{month} {year}", month=_MONTHS[first.month - 1], year=first.year), class_="grow"),
            turn("forward", msg("Next month"), after, after <= today),
            class_="beside month",
        ),
        tag("div", [tag("small", name, aria_hidden="true") for name in _WEEKDAYS], days, class_="calendar"),
        tag("p", tag("strong", streak_line(app), id="streak")),
        tag("p", msg("Win any daily on its own day to keep the streak."), class_="note"),
    ]
    app.open_dialog("calendar", Dialog(msg("Daily boards"), content))


def _day_name(day: date) -> Message:
    return msg("{month} {day}", month=_MONTHS[day.month - 1], day=day.day)
