"""Form controls, each of which sends a command with its `value` when it changes."""

from collections.abc import Mapping

from ...messages import Message, msg
from .html import Content, Element, Value, button, sends, tag

Action = dict[str, Value]
Options = Mapping[str, Message | str]


def switch(name: str, label: Message, on: bool, action: Action, note: Message | None = None) -> Element:
    box = tag("input", type="checkbox", role="switch", id=name, checked=on, **action)
    return tag("label", tag("span", tag("span", label), note and tag("small", note)), box, class_="field")


def number(form: str, name: str, label: Message, value: int | None, least: int, most: int | None) -> Element:
    """A field that its form sends as `name`."""
    box = tag(
        "input",
        type="number",
        inputmode="numeric",
        name=name,
        id=f"{form}-{name}",
        value=value,
        min=least,
        max=most,
    )
    return tag("label", tag("span", label), box)


def select(name: str, label: Message, options: Options, chosen: str, action: Action) -> Element:
    items = [tag("option", text, value=value, selected=value == chosen) for value, text in options.items()]
    return tag("div", tag("label", label, for_=name), tag("select", items, id=name, **action), class_="field")


def segments(
    name: str, label: Message, options: Mapping[str, Content], chosen: str, action: Action, look: str = ""
) -> Element:
    """Radio buttons drawn side by side."""
    radios = [
        tag(
            "label",
            tag(
                "input",
                type="radio",
                name=name,
                id=f"{name}-{value}",
                value=value,
                checked=value == chosen,
                **action,
            ),
            tag("span", text),
            data_checked=value == chosen,
        )
        for value, text in options.items()
    ]
    return tag("div", radios, class_=f"segments {look}".strip(), role="radiogroup", aria_label=label)


def file_picker(name: str, label: Message, action: Action) -> Element:
    """It has no `accept`: iOS would grey out the suffixes that it does not know."""
    return tag("label", tag("span", label), tag("input", type="file", id=name, **action), class_="picker")


def picture_picker(label: Message, *, hidden: bool = False) -> Element:
    field = tag("input", type="file", accept="image/*", id="screenshot-file", **sends("screenshots.measure"))
    return tag("label", tag("span", label), field, class_="picker", hidden=hidden)


def copyable(name: str, label: Message, text: str, to_copy: str = "", send: Action | None = None) -> Content:
    """A text shown whole, with its Copy button. It stays selectable in case the clipboard fails."""
    return [
        tag(
            "textarea",
            text,
            id=name,
            readonly=True,
            rows=1,
            aria_label=label,
            spellcheck="false",
        ),
        tag(
            "div",
            tag("p", id="share-outcome", class_="note grow", role="status"),
            button(
                msg("Copy"),
                sends("share.copy", text=to_copy or text),
                "copy",
                class_=not send and "primary",
                id="copy",
            ),
            send and button(msg("Send"), send, "send", class_="primary", id="send"),
            class_="beside",
        ),
    ]
