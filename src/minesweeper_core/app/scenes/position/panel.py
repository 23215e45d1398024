"""The card by the analysis board: its headline, and either the ways on or the brushes."""

from collections.abc import Sequence
from typing import NamedTuple

from ....coach.remarks import percent
from ....grid import MAX_SIDE
from ....messages import Message, msg
from ....rules.game import FLAG, HIDDEN
from ....rules.position import DIGITS, Position
from ...core.model import commands
from ...view.html import Content, Element, actions, button, icon_button, sends, tag
from ...view.panels import heading
from ...view.scene_view import Dialog, Panel
from ...view.words import STATE_NAMES, STATES
from ..findings import Findings
from .explainer import SquareExplainer

BRUSHES = (*DIGITS, HIDDEN, FLAG)


class PanelState(NamedTuple):
    found: Findings | None  # None while the solver works
    explainer: SquareExplainer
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
    if study.explainer.explanation:
        return study.explainer.steps.sentences
    if found and found.fault:
        return (*study.notes, found.fault)
    said = list(study.notes)
    if found and not found.analysis and found.position.opened:
        said.append(msg("With no mine total, this is only what the numbers prove."))
    elif found and not found.exact:
        said.append(msg("This position is too hard to count, so the odds are estimates."))
    if found and found.win_chance:
        said.append(found.win_chance.sentence)
    elif found and found.analysis and found.interior and found.position.opened:
        risk = percent(found.analysis.odds(found.interior.bit_length() - 1))
        said.append(msg("Away from the numbers, the risk is {risk}%.", risk=risk))
    # The card has room for two sentences, or one above the brushes.
    if len(said) < (1 if study.brush else 2):
        said.append(instruction(study.brush is not None, study.touch))
    return tuple(said)


def study_panel(study: PanelState) -> Panel:
    explanation = study.explainer.explanation
    headline = (
        explanation.headline if explanation else study.found.headline if study.found else msg("Thinking…")
    )
    controls = (
        _brushes(study.brush, study.can_undo)
        if study.brush
        else _explanation_buttons(study.explainer)
        if explanation
        else _main_buttons()
    )
    return Panel("card", [heading(tag("strong", headline, id="position-headline")), controls])


def _main_buttons() -> Element:
    return actions(
        button(msg("Open…"), sends(commands.OPEN_POSITION), id="position-open", aria_haspopup="dialog"),
        button(msg("Edit"), sends(commands.EDIT), id="position-edit"),
        button(
            msg("Share"), sends(commands.SHARE), class_="primary", id="position-share", aria_haspopup="dialog"
        ),
    )


def _explanation_buttons(explainer: SquareExplainer) -> Element:
    return actions(
        button(
            msg("Show all"),
            sends(commands.DISMISS),
            id="position-all",
            class_=not explainer.steps.has_more and "primary",
        ),
        explainer.steps.has_more
        and button(msg("More"), sends(commands.NEXT), class_="primary", id="hint-more"),
    )


def _brushes(chosen: str, can_undo: bool) -> Content:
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
            **sends(commands.BRUSH, brush=character),
        )

    undo = icon_button("undo", msg("Undo"), sends(commands.UNDO), id="position-undo", disabled=not can_undo)
    return [
        tag("div", [*map(brush, BRUSHES)], undo, class_="brushes", role="group", aria_label=msg("Brushes")),
        actions(
            icon_button(
                "folder",
                msg("Open a position"),
                sends(commands.OPEN_POSITION),
                id="position-open",
                aria_haspopup="dialog",
            ),
            button(
                msg("Size and mines"), sends(commands.ASK_SIZE), id="position-size", aria_haspopup="dialog"
            ),
            button(msg("Done"), sends(commands.EDIT), class_="primary", id="position-edit"),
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
        data_check=commands.CHECK_RESIZE,
        **sends(commands.RESIZE),
    )
    about = msg("Count flagged mines too. Leave the mines empty if you do not know the total.")
    return Dialog("position size", msg("Size and mines"), [form, tag("p", about, class_="note")])
