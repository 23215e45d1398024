"""What the daily shows: on its result card the week and the streak, and between games today's boards."""

from datetime import date

from ...messages import Message, msg, nmsg
from ..engine.names import DIFFICULTY_NAMES
from ..engine.session import Session
from ..engine.slots import DAILY, Slot
from ..race.comparison import comparison
from ..race.races import Race
from ..shell.app import App
from ..shell.html import Element, button, icon, sends, tag
from ..shell.views import Offer, ResultCardExtras
from ..shell.words import WEEKDAYS, labelled
from ..store.dailies import STARTED, WON, attempt_key
from ..store.saves import TOLD
from .days import (
    Streaks,
    current_streaks,
    day_after,
    ended_attempt_at,
    is_milestone,
    streaks_of,
    todays_slots,
)
from .sharing import outcome_line

_ENDED_STREAK = "ended-streak"  # its key in TOLD


def daily_card(app: App, session: Session, race: Race | None) -> ResultCardExtras:
    card = _daily_card(app, session)
    return (
        card._replace(meaning=comparison(race.own, race.rival) or card.meaning) if race and race.own else card
    )


def _daily_card(app: App, session: Session) -> ResultCardExtras:
    attempt, results, today = ended_attempt_at(app, session.slot), app.saves.results, app.host.today()
    if attempt is None:
        return ResultCardExtras()
    attempts = results.attempts()
    earned = results.streak_days(attempts)
    unplayed = [
        slot
        for slot in todays_slots(app)
        if (other := attempts.get(attempt_key(slot))) is None or other.outcome == STARTED
    ]
    card = _buttons(session.slot, unplayed, attempt.outcome == WON)
    if attempt.identity != session.identity:
        return card._replace(meaning=(msg("This was practice."), outcome_line(attempt)))
    if attempt.outcome != WON:
        advice = _after_loss(today in earned, bool(unplayed))
        return card._replace(meaning=(advice,)) if session.slot.tag >= today else card
    if not attempt.in_time:
        return card._replace(meaning=(msg("Won late, so not a streak day."),))
    streaks = streaks_of(earned, today)
    # An old daily that is opened again says nothing of today's streak.
    if session.slot.tag < day_after(today, -1):
        return card
    unearned = (
        msg("That was tomorrow’s. Win one of today’s too.")
        if session.slot.tag > today
        else msg("That was yesterday’s. Win one of today’s too.")
    )
    return card._replace(
        headline=nmsg("{count} day in a row", "{count} days in a row", streaks.current),
        meaning=(_about_streak(streaks),) if today in earned else (),
        warning=() if today in earned else (unearned,),
        picture=_week_strip(earned, max(today, session.slot.tag), is_milestone(streaks.current)),
    )


def _buttons(slot: Slot, unplayed: list[Slot], won: bool) -> ResultCardExtras:
    """After a win the main button shares it. After a loss it leads to the board that can save the day."""
    share = sends("share.send_result")
    main = button(msg("Share"), share, "share", class_="primary", id="challenge" if won else "share-result")
    if not unplayed:
        return ResultCardExtras(main=main)
    following = next((each for each in unplayed if each.size > slot.size), unplayed[0])
    label = msg("Next: {difficulty}", difficulty=DIFFICULTY_NAMES[following.size.difficulty])
    onward = button(
        label,
        sends("picker.choose", slot=following.key),
        class_="link" if won else "primary",
        id="next-daily",
    )
    if won:
        return ResultCardExtras(main=main, link=onward)
    return ResultCardExtras(main=onward, others=(button(msg("Share"), share, "share", id="share-result"),))


def _after_loss(is_day_earned: bool, has_boards_left: bool) -> Message:
    if is_day_earned:
        return msg("Today already counts for your streak.")
    if has_boards_left:
        return msg("Win another of today’s dailies, and the day still counts.")
    return msg("New dailies come at midnight.")


def _about_streak(streaks: Streaks) -> Message:
    if is_milestone(streaks.current):
        return msg("A milestone! Your longest is {number}.", number=streaks.longest)
    if streaks.longest == 1:
        return msg("Come back tomorrow to make it two.")
    return (
        msg("Your longest streak yet.")
        if streaks.current == streaks.longest
        else msg("Your longest is {number}.", number=streaks.longest)
    )


def _week_strip(earned: set[str], last: str, is_special: bool) -> Element:
    def entry(day: str) -> Element:
        name, is_earned = WEEKDAYS[date.fromisoformat(day).weekday()], day in earned
        return tag(
            "li",
            tag("i", is_earned and icon("flag")),
            tag("span", name, aria_hidden="true"),
            tag("span", labelled(name, msg("Won") if is_earned else msg("Not won")), class_="unseen"),
            data_streak=is_earned,
            aria_current="date" if day == last else None,
        )

    days = [entry(day_after(last, offset)) for offset in range(-6, 1)]
    return tag("ol", days, class_="week", id="week", data_milestone=is_special)


def today_offer(app: App) -> Offer:
    found = current_streaks(app)
    if found.ended < 2 or app.saves.read(TOLD).get(_ENDED_STREAK, "") >= found.ended_on:
        return Offer(_today_button(app, found.current))
    news = nmsg(
        "Your {count}-day streak has ended. A daily starts a new one.",
        "Your {count}-day streak has ended. A daily starts a new one.",
        found.ended,
    )
    return Offer([tag("p", news, id="streak-ended"), _today_button(app, 0)], (_ENDED_STREAK, found.ended_on))


def _today_button(app: App, days: int) -> Element:
    found = [ended_attempt_at(app, slot) for slot in todays_slots(app)]
    outcomes = [attempt and attempt.outcome for attempt in found]
    dots = [tag("i", data_outcome=outcome) for outcome in outcomes]
    streak = nmsg("{count}-day streak", "{count}-day streak", days)
    return tag(
        "button",
        tag("span", dots, class_="dots", aria_hidden="true"),
        tag("span", msg("Dailies: {done} of {total}", done=sum(map(bool, outcomes)), total=len(outcomes))),
        days > 0 and tag("span", icon("flame"), streak, class_="streak"),
        icon("forward"),
        type="button",
        id="today",
        **sends("picker.show", mode=DAILY),
    )
