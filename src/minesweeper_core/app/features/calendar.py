"""The calendar of daily boards."""

from datetime import date, timedelta

from ...messages import Message, msg
from ...rules.sizes import DIFFICULTIES
from ..model.commands import Do
from ..model.slots import Slot
from ..modes.daily import FIRST_DATE, OUTCOME_NAMES, calendar_outcome
from ..saving.dailies import attempt_key, streak_days
from ..view import forms
from ..view.html import Content, Element, does, icon, icon_button, tag
from ..view.names import DIFFICULTY_NAMES, labelled
from ..view.scene_view import Dialog
from .feature import Feature

_WEEKDAYS = (msg("Mon"), msg("Tue"), msg("Wed"), msg("Thu"), msg("Fri"), msg("Sat"), msg("Sun"))
_MONTHS = (
    *(msg("January"), msg("February"), msg("March"), msg("April"), msg("May"), msg("June")),
    *(msg("July"), msg("August"), msg("September"), msg("October"), msg("November"), msg("December")),
)
_LONGEST_MONTH = timedelta(days=31)


class Calendar(Feature):
    def show(self, month: str = "", value: str = "") -> None:
        """`month` is any of its dates, and `value` the difficulty."""
        shell, daily = self._shell, self._play.table.modes.daily
        today = date.fromisoformat(shell.host.today())
        first = (date.fromisoformat(month) if month else today).replace(day=1)
        size = DIFFICULTIES.get(
            value or self._play.table.last_own_slot.size.difficulty, DIFFICULTIES["beginner"]
        )
        before, after = first - timedelta(days=1), (first + _LONGEST_MONTH).replace(day=1)
        attempts = shell.saves.results.attempts()
        earned = streak_days(shell.saves.store, attempts)

        def day_button(day: date) -> Element:
            slot = Slot(daily.key, size, day.isoformat())
            outcome = calendar_outcome(attempts.get(attempt_key(slot)))
            symbol, name = OUTCOME_NAMES.get(outcome, ("", msg("Not played")))
            # The day may have been earned on another of its boards.
            if slot.tag in earned:
                name = msg("{outcome}, streak day", outcome=name)
            return tag(
                "button",
                day.day,
                symbol and icon(symbol),
                type="button",
                aria_label=labelled(msg("{month} {day}", month=_MONTHS[day.month - 1], day=day.day), name),
                aria_current="date" if day == today else None,
                data_outcome=outcome or None,
                data_streak=slot.tag in earned,
                data_date=slot.tag,
                disabled=day > today,
                **does(Do.CHOOSE, slot=slot.key),
            )

        def turn(symbol: str, label: Message, day: date, allowed: bool) -> Element:
            action = does(Do.CALENDAR, month=day.isoformat(), value=size.difficulty)
            return icon_button(symbol, label, action, id=f"month-{symbol}", disabled=not allowed)

        days: list[Content] = [tag("span") for _ in range(first.weekday())]
        days += [day_button(first + timedelta(days=offset)) for offset in range((after - first).days)]
        names = {name: DIFFICULTY_NAMES[name] for name in DIFFICULTIES}
        content = [
            forms.segments(
                "daily", msg("Difficulty"), names, size.difficulty, does(Do.CALENDAR, month=first.isoformat())
            ),
            tag(
                "div",
                turn("back", msg("Previous month"), before, before.isoformat() >= FIRST_DATE),
                tag(
                    "h3",
                    msg("{month} {year}", month=_MONTHS[first.month - 1], year=first.year),
                    class_="grow",
                ),
                turn("forward", msg("Next month"), after, after <= today),
                class_="beside month",
            ),
            tag(
                "div", [tag("small", name, aria_hidden="true") for name in _WEEKDAYS], days, class_="calendar"
            ),
            tag(
                "p",
                icon("flame"),
                tag("strong", daily.streak_line(attempts), id="streak"),
                class_="status streak",
            ),
            tag(
                "p",
                msg("Win any daily on its own day to keep the streak. Those days are filled in."),
                class_="note",
            ),
        ]
        shell.open_dialog(Dialog("calendar", msg("Daily boards"), content), lambda: self.show(month, value))
