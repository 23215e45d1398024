"""The one paste box and the one file picker, and the question that follows a text with two readings."""

from collections.abc import Callable, Sequence

from ...formats import share
from ...formats.reading import Reading
from ...messages import Message, msg
from ...rules.board import Board
from ...rules.position import Position
from ..engine.session import with_start
from . import forms
from .html import Content, Element, actions, row, sends, tag
from .views import Dialog

_PREVIEW_COLUMNS, _PREVIEW_ROWS = 30, 8


def paste_form(label: Message) -> Element:
    box = tag(
        "textarea",
        name="link",
        id="paste-link",
        rows=3,
        wrap="off",
        aria_label=label,
        placeholder=label,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
    )
    picker = forms.file_picker("import-file", msg("Choose a file"), sends("files.receive"))
    submit = tag("button", msg("Open"), class_="primary", id="paste-open")
    return tag("form", box, actions(picker, submit), class_="paste", **sends("files.paste"))


def choice_dialog(readings: Sequence[Reading], fragment_of: Callable[[Position], str]) -> Dialog:
    """Ask which reading of a text is meant. Each button carries its reading as a link."""
    content: list[Content] = [tag("p", msg("This can be read in more than one way. Which is it?"))]
    for number, reading in enumerate(readings):
        found = reading.content
        if isinstance(found, Position):
            label, fragment = msg("A position to study"), fragment_of(found)
            rows = found.grid.rows(found.picture)
        elif isinstance(found, Board) and found.safe:
            label, fragment, rows = msg("A board to play"), f"#board={share.encode(with_start(found))}", ""
        else:
            continue
        action = (
            sends("files.paste", link=fragment)
            if fragment.startswith("#position")
            else sends("page.follow_link", fragment=fragment)
        )
        symbol = "study" if rows else "play"
        choice = row(label, reading.summary, action, symbol, id=f"reading-{number}")
        content.append(tag("div", choice, bool(rows) and _corner_preview(rows), class_="rows reading"))
    return Dialog("readings", msg("Choose a reading"), content)


def _corner_preview(rows: str) -> Element:
    """A picture of a position's corner, to tell readings apart. A board's would show its mines."""
    lines = [line[:_PREVIEW_COLUMNS] for line in rows.split()[:_PREVIEW_ROWS]]
    return tag("pre", "\n".join(lines), aria_hidden="true")
