"""Text for people, kept as data until a catalogue puts it into their language.

Babel extracts the literal strings given to `msg` and `nmsg`.
"""

from collections.abc import Mapping
from gettext import NullTranslations
from typing import NamedTuple

ENGLISH = NullTranslations()


class Message(NamedTuple):
    template: str
    plural: str | None
    values: Mapping[str, object]

    def render(self, catalogue: NullTranslations) -> str:
        count = self.values.get("count")
        if self.plural is not None and isinstance(count, int):
            template = catalogue.ngettext(self.template, self.plural, count)
        else:
            template = catalogue.gettext(self.template)
        if not self.values:
            return template
        return template.format_map(
            {
                name: value.render(catalogue) if isinstance(value, Message) else value
                for name, value in self.values.items()
            }
        )

    def __str__(self) -> str:
        return self.render(ENGLISH)


def msg(template: str, /, **values: object) -> Message:
    """A sentence with `{named}` values, which may be messages themselves."""
    return Message(template, None, values)


def nmsg(singular: str, plural: str, count: int, /, **values: object) -> Message:
    """A sentence whose form depends on `{count}`."""
    return Message(singular, plural, {"count": count, **values})


class InputError(ValueError):
    """Input that cannot be used. The message names the cause in one line."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def untranslated_error(cause: str) -> InputError:
    """An error that the page never shows, and so is not translated."""
    return InputError(Message("{cause}", None, {"cause": cause}))
