"""The card by the analysis board: its headline, and either the ways on or the brushes."""

from collections.abc import Sequence
from typing import NamedTuple

from ....coach.remarks import percent
from ....grid import MAX_SIDE
from ....messages import Message, msg
from ....rules.game import FLAG, HIDDEN
from ....rules.position import DIGITS, Position
from ....rules.sizes import DIFFICULTIES
from ...core.model import commands
from ...core.names import DIFFICULTY_NAMES
from ...view.html import Content, Element, actions, button, icon_button, sends, tag
from ...view.panels import heading
from ...view.positions import brush_button, cut_switches
from ...view.scene_view import Dialog, Panel
from ..findings import Findings
from .explainer import SquareExplainer

FILL = "fill"
BRUSHES = (*DIGITS, HIDDEN, FLAG, FILL)


class PanelState(NamedTuple):
    found: Findings | None  # None while the solver works
    explainer: SquareExplainer
    notes: Sequence[Message]
    brush: str | None  # None unless editing
    can_undo: bool
    can_redo: bool
    touch: bool


def spoken(headline: Message) -> Message:
    return msg("Analysis: {headline}.", headline=headline)


def instruction(editing: bool, touch: bool) -> Message:
    if editing:
        return (
            msg("Choose a brush, then tap or drag.")
            if touch
            else msg("Choose a brush and drag, or type 0 to 8.")
        )
    return msg("Pick a hidden square to see why.")


def sentences_of(study: PanelState) -> tuple[Message, ...]:
    found = study.found
    if study.explainer.explanation:
        return study.explainer.steps.sentences
    if found and found.fault:
        return (
            *study.notes,
            found.fault,
            *[msg("It may be cut from a larger board.")] * bool(found.sides_to_cut),
        )
    said = list(study.notes)
    if found and found.position.cut:
        said.append(msg("The board runs on past the dashed edges. The marks hold however it does."))
    elif found and not found.analysis and found.position.opened:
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
    waiting = msg("Paint the position") if study.brush else msg("Thinking…")
    headline = explanation.headline if explanation else study.found.headline if study.found else waiting
    controls = (
        _brushes(study)
        if study.brush
        else _explanation_buttons(study.explainer)
        if explanation
        else _main_buttons(study.found.sides_to_cut if study.found else "")
    )
    return Panel("card", [heading(tag("strong", headline, id="position-headline")), controls])


def _main_buttons(sides_to_cut: str) -> Element:
    cut = sends(commands.CUT, name=sides_to_cut, value="on")
    return actions(
        button(msg("Open…"), sends(commands.OPEN_POSITION), id="position-open", aria_haspopup="dialog"),
        button(msg("Edit"), sends(commands.EDIT), id="position-edit"),
        button(msg("It is cut"), cut, class_="primary", id="position-cut")
        if sides_to_cut
        else button(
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


def _brushes(study: PanelState) -> Content:
    def brush(character: str) -> Element:
        action, is_chosen = sends(commands.BRUSH, brush=character), character == study.brush
        if character != FILL:
            return brush_button(character, action, is_chosen)
        return icon_button(
            "fill",
            msg("Fill an area with blanks"),
            action,
            id="brush-fill",
            aria_pressed=str(is_chosen).lower(),
        )

    undo = icon_button(
        "undo", msg("Undo"), sends(commands.UNDO), id="position-undo", disabled=not study.can_undo
    )
    redo = icon_button(
        "redo", msg("Redo"), sends(commands.REDO), id="position-redo", disabled=not study.can_redo
    )
    return [
        tag("div", [*map(brush, BRUSHES)], class_="brushes", role="group", aria_label=msg("Brushes")),
        actions(
            icon_button(
                "folder",
                msg("Open a position"),
                sends(commands.OPEN_POSITION),
                id="position-open",
                aria_haspopup="dialog",
            ),
            undo,
            redo,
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
    presets = [
        button(
            DIFFICULTY_NAMES[name],
            sends(commands.RESIZE, width=str(width), height=str(height), mines=str(mines)),
            id=f"size-{name}",
        )
        for name, (width, height, mines) in DIFFICULTIES.items()
    ]
    about = msg("Count flagged mines too. Leave the mines empty if you do not know the total.")
    return Dialog(
        "position size",
        msg("Size and mines"),
        [
            actions(presets),
            form,
            tag("p", about, class_="note"),
            tag("h3", msg("The board runs on")),
            cut_switches(position.cut, commands.CUT),
        ],
    )
