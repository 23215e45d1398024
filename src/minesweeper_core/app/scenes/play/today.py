"""The quiet strip between games: which of today's dailies are done, and the streak."""

from ....messages import msg, nmsg
from ....work import Work
from ...model.commands import Do
from ...modes.daily import DailyMode
from ...saving.dailies import STARTED, attempt_key
from ...shell.shell import Shell
from ...view.html import Content, does, icon, tag


def making_strip(shell: Shell, daily: DailyMode) -> Work[Content]:
    """As work, so that the start does not wait for a year of dailies to be read."""
    yield None
    attempts = shell.saves.results.attempts()
    found = [attempts.get(attempt_key(slot)) for slot in daily.todays_slots()]
    outcomes = [attempt.outcome if attempt and attempt.outcome != STARTED else None for attempt in found]
    streak = daily.streak(attempts)
    return tag(
        "button",
        tag(
            "span",
            [tag("i", data_outcome=outcome) for outcome in outcomes],
            class_="dots",
            aria_hidden="true",
        ),
        tag("span", msg("Dailies: {done} of {total}", done=sum(map(bool, outcomes)), total=len(outcomes))),
        streak > 0
        and tag(
            "span", icon("flame"), nmsg("{count}-day streak", "{count}-day streak", streak), class_="streak"
        ),
        type="button",
        class_="quiet",
        id="today",
        **does(Do.PICKER, mode=daily.key),
    )
