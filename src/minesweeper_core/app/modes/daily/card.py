"""What a daily adds to its result card: the week, the streak, and the way on."""

from datetime import date

from ....messages import Message, msg, nmsg
from ...core.model.session import Session
from ...core.model.slots import Slot
from ...core.names import DIFFICULTY_NAMES
from ...core.saving.races import Race
from ...saving.results.dailies import STARTED, WON, attempt_key
from ...shell.shell import Shell
from ...view.html import Element, button, icon, sends, tag
from ...view.names import WEEKDAYS, labelled
from ..challenge import comparison
from ..mode import ResultCardExtras
from .days import ended_attempt_at, todays_slots
from .sharing import outcome_line
from .streaks import Streaks, day_after, is_milestone, streaks_of

_KEEP_IT_UP = msg("That was yesterday’s. Win one of today’s too.")


def daily_card(shell: Shell, session: Session, race: Race | None) -> ResultCardExtras:
    card = _daily_card(shell, session)
    return (
        card._replace(meaning=comparison(race.own, race.rival) or card.meaning) if race and race.own else card
    )


def _daily_card(shell: Shell, session: Session) -> ResultCardExtras:
    attempt, results, today = ended_attempt_at(shell, session.slot), shell.saves.results, shell.host.today()
    if attempt is None:
        return ResultCardExtras()
    attempts = results.attempts()
    earned = results.streak_days(attempts)
    unplayed = [
        slot
        for slot in todays_slots(shell)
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
    return card._replace(
        headline=nmsg("{count} day in a row", "{count} days in a row", streaks.current),
        meaning=(_about_streak(streaks) if today in earned else _KEEP_IT_UP,),
        picture=_week_strip(earned, max(today, session.slot.tag), is_milestone(streaks.current)),
    )


def _buttons(slot: Slot, unplayed: list[Slot], won: bool) -> ResultCardExtras:
    """After a win the main button shares it. After a loss it leads to the board that can save the day."""
    share = sends("share.send_result")
    main = button(msg("Share"), share, "share", class_="primary", id="share-result")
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
