"""The button between games: which of today's dailies are done, and the streak."""

from ....messages import msg, nmsg
from ...core.model.slots import DAILY
from ...saving.results.dailies import STARTED, attempt_key
from ...shell.shell import Shell
from ...view.html import Element, icon, sends, tag
from .days import streaks, todays_slots


def today_button(shell: Shell) -> Element:
    attempts, days = shell.saves.results.attempts(), streaks(shell).current
    found = [attempts.get(attempt_key(slot)) for slot in todays_slots(shell)]
    outcomes = [attempt.outcome if attempt and attempt.outcome != STARTED else None for attempt in found]
    return tag(
        "button",
        tag(
            "span",
            [tag("i", data_outcome=outcome) for outcome in outcomes],
            class_="dots",
            aria_hidden="true",
        ),
        tag("span", msg("Dailies: {done} of {total}", done=sum(map(bool, outcomes)), total=len(outcomes))),
        days > 0
        and tag(
            "span", icon("flame"), nmsg("{count}-day streak", "{count}-day streak", days), class_="streak"
        ),
        icon("forward"),
        type="button",
        id="today",
        **sends("picker.show", mode=DAILY),
    )
