"""The calendar of daily boards."""

from datetime import date, timedelta

from ...messages import Message, msg
from ...rules.sizes import DIFFICULTIES
from ..engine.names import DIFFICULTY_NAMES, MONTHS, date_name
from ..engine.slots import DAILY, Slot
from ..shell import forms
from ..shell.features import Feature
from ..shell.html import Content, Element, icon, icon_button, sends, tag
from ..shell.registry import command
from ..shell.views import Dialog
from ..shell.words import WEEKDAYS, labelled
from ..store.dailies import attempt_key
from .days import FIRST_DATE, streak_line
from .sharing import OUTCOME_NAMES, outcome_key

_LONGEST_MONTH = timedelta(days=31)


class Calendar(Feature):
    @command
    def show(self, month: str = "", value: str = "") -> None:
        """`month` is any of its dates, and `value` the difficulty."""
        self._app.open_dialog(lambda: self._dialog(month, value))

    def _dialog(self, month: str, value: str) -> Dialog:
        app = self._app
        today = date.fromisoformat(app.host.today())
        first = (date.fromisoformat(month) if month else today).replace(day=1)
        size = DIFFICULTIES.get(value or self._play.last_own_slot.size.difficulty, DIFFICULTIES["beginner"])
        before, after = first - timedelta(days=1), (first + _LONGEST_MONTH).replace(day=1)
        attempts = app.saves.results.attempts()
        last = max([today.isoformat(), *attempts])  # tomorrow's may have come by a link
        earned = app.saves.results.streak_days(attempts)

        def day_button(day: date) -> Element:
            slot = Slot(DAILY, size, day.isoformat())
            outcome = outcome_key(attempts.get(attempt_key(slot)))
            symbol, name = OUTCOME_NAMES.get(outcome, ("", msg("Not played")))
            # The day may have been earned on another of its boards.
            if slot.tag in earned:
                name = msg("{outcome}, streak day", outcome=name)
            return tag(
                "button",
                day.day,
                symbol and icon(symbol),
                type="button",
                aria_label=labelled(date_name(slot.tag, slot.tag), name),
                aria_current="date" if day == today else None,
                data_outcome=outcome or None,
                data_streak=slot.tag in earned,
                data_date=slot.tag,
                disabled=day > today and not outcome,
                **sends("picker.choose", slot=slot.key),
            )

        def turn(symbol: str, label: Message, day: date, allowed: bool) -> Element:
            action = sends("calendar.show", month=day.isoformat(), value=size.difficulty)
            return icon_button(symbol, label, action, id=f"month-{symbol}", disabled=not allowed)

        days: list[Content] = [tag("span") for _ in range(first.weekday())]
        days += [day_button(first + timedelta(days=offset)) for offset in range((after - first).days)]
        names = {name: DIFFICULTY_NAMES[name] for name in DIFFICULTIES}
        content = [
            forms.segments(
                "daily",
                msg("Difficulty"),
                names,
                size.difficulty,
                sends("calendar.show", month=first.isoformat()),
            ),
            tag(
                "div",
                turn("back", msg("Previous month"), before, before.isoformat() >= FIRST_DATE),
                tag(
                    "h3",
                    msg("{month} {year}", month=MONTHS[first.month - 1], year=first.year),
                    class_="grow",
                ),
                turn("forward", msg("Next month"), after, after.isoformat() <= last),
                class_="beside month",
            ),
            tag(
                "div", [tag("small", name, aria_hidden="true") for name in WEEKDAYS], days, class_="calendar"
            ),
            tag(
                "p",
                icon("flame"),
                tag("strong", streak_line(app), id="streak"),
                class_="status streak",
            ),
            tag(
                "p",
                msg("Win any daily on its own day to keep the streak. Those days are filled in."),
                class_="note",
            ),
        ]
        return Dialog("calendar", msg("Daily boards"), content)
