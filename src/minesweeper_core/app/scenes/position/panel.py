"""The card by the analysis board: its headline, and either the ways on or the brushes."""

from collections.abc import Sequence
from typing import NamedTuple

from ....coach.remarks import percent
from ....messages import Message, msg
from ....rules.game import FLAG, HIDDEN
from ....rules.grid import MAX_SIDE
from ....rules.position import DIGITS, Position
from ...model.commands import Do
from ...view.html import Content, Element, actions, button, does, icon_button, tag
from ...view.panels import heading
from ...view.scene_view import Dialog, Panel
from ...view.words import STATE_NAMES, STATES
from .findings import Findings
from .tutor import Tutor

BRUSHES = (*DIGITS, HIDDEN, FLAG)


class PanelState(NamedTuple):
    found: Findings | None  # None while the solver works
    tutor: Tutor
    notes: Sequence[Message]
    brush: str | None  # None unless editing
    can_undo: bool
    touch: bool


def spoken(headline: Message) -> Message:
    return msg("Analysis: {headline}.", headline=headline)


def instruction(editing: bool, touch: bool) -> Message:
    if editing:
        return (
            msg("Choose a brush, then tap squares.")
            if touch
            else msg("Choose a brush and drag, or type 0 to 8.")
        )
    return msg("Pick a hidden square to see why.")


def sentences_of(study: PanelState) -> tuple[Message, ...]:
    found = study.found
    if study.tutor.remark:
        return study.tutor.remark.sentences
    if found and found.fault:
        return (*study.notes, found.fault)
    said = list(study.notes)
    if found and not found.analysis and found.position.opened:
        said.append(msg("With no mine total, this is only what the numbers prove."))
    elif found and not found.exact:
        said.append(msg("This position is too hard to count, so the odds are estimates."))
    if found and found.analysis and found.interior and found.position.opened:
        risk = percent(found.analysis.odds(found.interior.bit_length() - 1))
        said.append(msg("Away from the numbers, the risk is {risk}%.", risk=risk))
    # The card has room for two sentences, or one above the brushes.
    if len(said) < (1 if study.brush else 2):
        said.append(instruction(study.brush is not None, study.touch))
    return tuple(said)


def study_panel(study: PanelState) -> Panel:
    explanation = study.tutor.explanation
    headline = (
        explanation.headline if explanation else study.found.headline if study.found else msg("Thinking…")
    )
    controls = (
        _brushes(study.brush) if study.brush else _explaining(study.tutor) if explanation else _ways_on()
    )
    live: dict[tuple[str, str], Content] = {("live-headline", "html"): headline}
    if study.brush:
        live["live-undo", "disabled"] = not study.can_undo
    return Panel("card", [heading(tag("strong", id="live-headline")), controls], live)


def _ways_on() -> Element:
    return actions(
        button(msg("Open…"), does(Do.OPEN_POSITION), id="position-open", aria_haspopup="dialog"),
        button(msg("Edit"), does(Do.EDIT), id="position-edit"),
        button(msg("Share"), does(Do.SHARE), class_="primary", id="position-share", aria_haspopup="dialog"),
    )


def _explaining(tutor: Tutor) -> Element:
    return actions(
        button(msg("Show all"), does(Do.DISMISS), id="position-all", class_=not tutor.has_more and "primary"),
        tutor.has_more and button(msg("More"), does(Do.NEXT), class_="primary", id="hint-more"),
    )


def _brushes(chosen: str) -> Content:
    def brush(character: str) -> Element:
        state = STATES.get(character, character)
        square = tag("span", character in DIGITS[1:] and character, class_="square", data_state=state)
        return tag(
            "button",
            tag("span", tag("span", square), class_="diagram"),
            type="button",
            id=f"brush-{state}",
            aria_label=STATE_NAMES.get(character, character),
            aria_pressed=str(character == chosen).lower(),
            **does(Do.BRUSH, brush=character),
        )

    undo = icon_button("undo", msg("Undo"), does(Do.UNDO), id="live-undo")
    return [
        tag("div", [*map(brush, BRUSHES)], undo, class_="brushes", role="group", aria_label=msg("Brushes")),
        actions(
            icon_button(
                "folder",
                msg("Open a position"),
                does(Do.OPEN_POSITION),
                id="position-open",
                aria_haspopup="dialog",
            ),
            button(msg("Size and mines"), does(Do.ASK_SIZE), id="position-size", aria_haspopup="dialog"),
            button(msg("Done"), does(Do.EDIT), class_="primary", id="position-edit"),
        ),
    ]


def size_dialog(position: Position) -> Dialog:
    def field(name: str, label: Message, value: int | None, least: int, most: int) -> Element:
        box = tag(
            "input",
            type="number",
            inputmode="numeric",
            name=name,
            id=f"position-{name}",
            value=value,
            min=least,
            max=most,
        )
        return tag("label", tag("span", label), box)

    form = tag(
        "form",
        field("width", msg("Width"), position.width, 1, MAX_SIDE),
        field("height", msg("Height"), position.height, 1, MAX_SIDE),
        field("mines", msg("Mines"), position.mines, 0, MAX_SIDE**2),
        tag("button", msg("Done"), class_="primary", id="position-resize"),
        class_="custom",
        novalidate=True,
        **does(Do.RESIZE),
    )
    about = msg("Count flagged mines too. Leave the mines empty if you do not know the total.")
    return Dialog("position size", msg("Size and mines"), [form, tag("p", about, class_="note")])
