"""Parts that the panels of several scenes share."""

from ...messages import Message
from ..model.commands import Do
from .html import Content, Element, does, icon_button, tag
from .scene_view import Panel
from .words import WORDS

_PROGRESS_STEPS = 50


def close_button(command: Do = Do.BACK) -> Element:
    return icon_button("close", WORDS["close"], does(command), id="panel-close")


def heading(*content: Content, tool: Content = None) -> Element:
    """The first line of a scene's card, with the button that leaves the scene."""
    return tag("div", tag("p", *content, class_="grow"), tool, close_button(), class_="beside heading")


def working(text: Message, share: float | None, cancel: Content) -> Panel:
    bar = tag("progress", id="live-progress", max=_PROGRESS_STEPS, aria_label=text)
    return Panel(
        "line",
        tag("div", tag("div", tag("p", text), bar, class_="grow"), cancel, class_="beside grow"),
        {("live-progress", "value"): None if share is None else round(share * _PROGRESS_STEPS)},
    )
