"""Reads what a URL asks for, and writes the query that asks for a slot."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ...messages import InputError, Message, msg
from ...rules.sizes import ALIASES, FIRST_CUSTOM, NAMED_SIZES, Size, playable
from .settings import LANGUAGES, THEMES
from .slots import DEALT_MODES, JOURNEY, PUZZLES, Slot, is_date

GAME_PARAMETERS = ("difficulty", "mode", "date", "level", *Size._fields)
MODES = (*DEALT_MODES, JOURNEY, PUZZLES)  # those of a URL and of the picker
THEME_ALIASES = {"high-contrast": "contrast", "auto": "system", "retro": "classic"}
_LONGEST_NUMBER = 9
_LONGEST_QUOTE = 24


class Address(NamedTuple):
    size: Size | None
    mode: str | None
    date: str | None
    level: str  # of the Journey, as it was typed
    theme: str | None
    language: str | None
    embed: str  # tells apart the embeds of one page; empty when not embedded
    problems: list[Message]


def typed_number(text: str) -> int | None:
    text = text.strip()
    return int(text) if text.isdecimal() and len(text) <= _LONGEST_NUMBER else None


def typed_size(fields: Mapping[str, str]) -> Size:
    """A custom size from a URL or a form. A missing field has its starting value."""

    texts = [fields.get(name, str(getattr(FIRST_CUSTOM, name))) for name in Size._fields]
    return playable(*[typed_number(text) or 0 for text in texts])


def read_address(query: Mapping[str, str], rejected_colours: Collection[str] = ()) -> Address:
    values = {name.lower(): value.strip().lower() for name, value in query.items() if value.strip()}
    problems = [
        msg(
            "The link asks for {name} “{value}”, which is not a colour.",
            name=name,
            value=values.get(name, "")[:_LONGEST_QUOTE],
        )
        for name in rejected_colours
    ]

    def choice(name: str, allowed: Collection[str], aliases: Mapping[str, str]) -> str | None:
        given = values.get(name)
        if given is None or (value := aliases.get(given, given)) in allowed:
            return given and value
        problems.append(
            msg(
                "The link asks for {name} “{value}”. The choices are: {choices}.",
                name=name,
                value=given[:_LONGEST_QUOTE],
                choices=", ".join(allowed),
            )
        )
        return None

    difficulty = choice("difficulty", [*NAMED_SIZES, "custom"], ALIASES)
    mode = choice("mode", MODES, {})
    size = NAMED_SIZES.get(difficulty or "")
    if difficulty == "custom" or any(name in values for name in Size._fields):
        try:
            size = typed_size(values)
        except InputError as error:
            problems.append(error.message)
    date = values.get("date")
    if date and not is_date(date):
        date = None
        problems.append(msg("A date is a day of the calendar, written like 2027-01-31."))
    language = values.get("lang", "")
    without_region = {language: language.replace("_", "-").partition("-")[0]}
    theme = choice("theme", THEMES, THEME_ALIASES)
    embed = values.get("embed", "")
    return Address(
        size,
        mode,
        date,
        values.get("level", ""),
        theme,
        choice("lang", LANGUAGES, without_region),
        embed if embed.isalnum() else "",
        problems,
    )


def query_for(slot: Slot) -> dict[str, str]:
    if slot.size.difficulty == "custom":
        return {name: str(value) for name, value in slot.size._asdict().items()} | {"mode": slot.mode}
    return {"difficulty": slot.size.difficulty, "mode": slot.mode}
