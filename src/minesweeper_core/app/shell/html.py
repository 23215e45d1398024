"""Builds the markup of dialogs and panels. Text is always escaped, so a name from a file stays text."""

import json
from collections.abc import Iterable
from functools import reduce
from gettext import NullTranslations
from html import escape
from typing import NamedTuple, TypeAlias

from ...messages import Message, msg

Value = str | int | float | bool | Message | None
Content: TypeAlias = "Element | Value | Iterable[Content]"

_VOID = ("input", "br")


class Element(NamedTuple):
    name: str
    attributes: dict[str, Value]
    children: tuple[Content, ...]


def tag(name: str, /, *children: Content, **attributes: Value) -> Element:
    """`class_` gives `class`, and `aria_label` gives `aria-label`. None and False leave things out."""
    return Element(
        name, {key.rstrip("_").replace("_", "-"): value for key, value in attributes.items()}, children
    )


def render(content: Content, catalogue: NullTranslations) -> str:
    if content is None or isinstance(content, bool):
        return ""
    if isinstance(content, Message):
        return escape(content.render(catalogue))
    if isinstance(content, str | int | float):
        return escape(str(content))
    if not isinstance(content, Element):
        return "".join([render(child, catalogue) for child in content])
    name, attributes, children = content
    opening = name + "".join(
        [
            f' {key}="{render(value, catalogue)}"'
            for key, value in attributes.items()
            if value is not None and value is not False
        ]
    )
    return f"<{opening}>" if name in _VOID else f"<{opening}>{render(children, catalogue)}</{name}>"


def sends(command: str, /, **arguments: str) -> dict[str, Value]:
    """The attributes that make a button, field or form send a command."""
    return {"data_do": command, "data_with": json.dumps(arguments) if arguments else None}


def icon(name: str) -> Element:
    return tag("svg", tag("use", href=f"#icon-{name}"), class_="icon", aria_hidden="true")


def button(label: Content, action: dict[str, Value], /, symbol: str = "", **attributes: Value) -> Element:
    return tag("button", symbol and icon(symbol), tag("span", label), type="button", **action, **attributes)


def icon_button(symbol: str, label: Message, action: dict[str, Value], **attributes: Value) -> Element:
    return tag(
        "button",
        icon(symbol),
        type="button",
        class_="plain",
        aria_label=label,
        title=label,
        **action,
        **attributes,
    )


def actions(*buttons: Content) -> Element:
    return tag("div", *buttons, class_="actions")


def joined(messages: Iterable[Message]) -> Message:
    """Several sentences as one message, joined as the language requires."""
    # Translators: two sentences in a row. Leave out the space if your script has none between sentences.
    return reduce(lambda first, second: msg("{first} {second}", first=first, second=second), messages)


def sentences(messages: Iterable[Message]) -> Content:
    listed = list(messages)
    return joined(listed) if listed else None


def dotted(first: Message | str, *others: Message | str | None) -> Message | str:
    for other in filter(None, others):
        first = Message("{first} · {other}", None, {"first": first, "other": other})
    return first


def row(
    label: Content, note: Content, action: dict[str, Value], /, symbol: str, **attributes: Value
) -> Element:
    """A line of a menu, which leads a step further in."""
    words = tag("span", tag("span", label), note and tag("small", note))
    return tag(
        "button", icon(symbol), words, icon("forward"), type="button", class_="row", **action, **attributes
    )


def figures(pairs: Iterable[tuple[Message | str, Content]], look: str = "figures") -> Element:
    return tag(
        "dl",
        [tag("div", tag("dt", name), tag("dd", value), class_="figure") for name, value in pairs],
        class_=look,
    )
