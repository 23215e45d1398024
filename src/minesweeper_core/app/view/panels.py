"""Parts that the panels of several scenes share."""

from ...messages import Message
from .html import Content, Element, icon_button, sends, tag
from .scene_view import Panel
from .words import WORDS

_PROGRESS_STEPS = 50


def close_button(command: str = "page.back") -> Element:
    return icon_button("close", WORDS["close"], sends(command), id="panel-close")


def heading(*content: Content, tool: Content = None) -> Element:
    """The first line of a scene's card, with the button that leaves the scene."""
    return tag("div", tag("p", *content, class_="grow"), tool, close_button(), class_="beside heading")


def working(text: Message, progress: float | None, cancel: Content) -> Panel:
    done = None if progress is None else round(progress * _PROGRESS_STEPS)
    bar = tag("progress", max=_PROGRESS_STEPS, value=done, aria_label=text)
    return Panel(
        "line", tag("div", tag("div", tag("p", text), bar, class_="grow"), cancel, class_="beside grow")
    )


def pips(states: list[str], total: int) -> Element:
    """A short bar for each step: `done`, `missed`, or still to come. Words beside them say the same."""
    bars = [tag("i", data_pip=states[at] if at < len(states) else None) for at in range(total)]
    return tag("span", bars, class_="pips", aria_hidden="true")
