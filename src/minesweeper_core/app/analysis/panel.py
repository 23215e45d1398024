"""The card by the analysis board: its headline, and either the ways on or the brushes."""

from collections.abc import Sequence
from typing import NamedTuple

from ...coach.remarks import percent
from ...messages import Message, msg
from ...rules.game import FLAG, HIDDEN
from ...rules.grid import MAX_SIDE
from ...rules.position import DIGITS, Position
from ...rules.sizes import DIFFICULTIES
from ..engine.names import DIFFICULTY_NAMES
from ..play.findings import Findings
from ..shell import forms
from ..shell.html import Content, Element, actions, button, icon_button, sends, tag
from ..shell.positions import brush_button, cut_switches
from ..shell.views import Dialog, Panel, heading
from ..shell.words import WORDS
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
    can_open: bool  # another position in its place
    from_picture: bool = False
    is_leading: bool = False  # the explanation is the first thing that the player sees


def spoken(headline: Message) -> Message:
    return msg("Analysis: {headline}.", headline=headline)


def instruction(editing: bool, touch: bool) -> Message:
    if editing:
        return (
            msg("Choose a brush, then tap or drag.")
            if touch
            else msg("Choose a brush and drag, or type 0 to 8.")
        )
    return WORDS["pick"]


def sentences_of(state: PanelState) -> tuple[Message, ...]:
    found = state.found
    if state.explainer.explanation:
        steps = state.explainer.steps
        return (*steps.sentences, *(state.notes if state.is_leading and not steps.at else ()))
    if found and found.fault:
        return (
            *state.notes,
            found.fault,
            *[msg("It may be cut from a larger board.")] * bool(found.sides_to_cut),
        )
    said = list(state.notes)
    if found and found.position.cut and found.position.opened and found.needs_guess:
        said.append(
            msg("The board runs on past the dashed edges. A best guess needs all of it, and its mine total.")
        )
    elif found and found.position.cut:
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
    if len(said) < (1 if state.brush else 2):
        said.append(instruction(state.brush is not None, state.touch))
    return tuple(said)


def analysis_panel(state: PanelState) -> Panel:
    explanation = state.explainer.explanation
    waiting = msg("Paint the position") if state.brush else msg("Thinking…")
    headline = explanation.headline if explanation else state.found.headline if state.found else waiting
    controls = (
        _brushes(state)
        if state.brush
        else _explanation_buttons(state.explainer)
        if explanation
        else _main_buttons(state)
    )
    return Panel("card", [heading(tag("strong", headline, id="position-headline")), controls])


def _main_buttons(state: PanelState) -> Element:
    """Numbers that clash are more often a slip than a sign that the board is cut."""
    found = state.found
    is_faulty, sides_to_cut = (bool(found.fault), found.sides_to_cut) if found else (False, "")
    cut = sends("scene.cut", name=sides_to_cut, value="on")
    return actions(
        state.can_open
        and button(msg("Open…"), sends("analysis.ask"), id="position-open", aria_haspopup="dialog"),
        button(msg("Edit"), sends("scene.edit"), class_=is_faulty and "primary", id="position-edit"),
        button(msg("It is cut"), cut, id="position-cut")
        if sides_to_cut
        else button(
            msg("Share"),
            sends("share.show"),
            class_=not (state.from_picture or is_faulty) and "primary",
            id="position-share",
            aria_haspopup="dialog",
        ),
    )


def _explanation_buttons(explainer: SquareExplainer) -> Element:
    return actions(
        button(
            msg("Show all"),
            sends("scene.back"),
            id="position-all",
            class_=not explainer.steps.has_more and "primary",
        ),
        explainer.more_button(),
    )


def _brushes(state: PanelState) -> Content:
    def brush(character: str) -> Element:
        action, is_chosen = sends("scene.brush", brush=character), character == state.brush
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
        "undo", msg("Undo"), sends("scene.undo"), id="position-undo", disabled=not state.can_undo
    )
    redo = icon_button(
        "redo", msg("Redo"), sends("scene.redo"), id="position-redo", disabled=not state.can_redo
    )
    return [
        tag("div", [*map(brush, BRUSHES)], class_="brushes", role="group", aria_label=msg("Brushes")),
        actions(
            state.can_open
            and icon_button(
                "folder",
                msg("Open a position"),
                sends("analysis.ask"),
                id="position-open",
                aria_haspopup="dialog",
            ),
            state.can_open
            and icon_button("bin", msg("Clear the board"), sends("scene.new_game"), id="position-clear"),
            undo,
            redo,
            button(msg("Done"), sends("scene.edit"), class_="primary", id="position-edit"),
        ),
    ]


def size_dialog(position: Position) -> Dialog:
    form = tag(
        "form",
        forms.number("position", "width", msg("Width"), position.width, 1, MAX_SIDE),
        forms.number("position", "height", msg("Height"), position.height, 1, MAX_SIDE),
        forms.number("position", "mines", msg("Mines"), position.mines, 0, MAX_SIDE**2),
        tag("button", msg("Done"), class_="primary", id="position-resize"),
        class_="custom",
        novalidate=True,
        data_check="scene.check_resize",
        **sends("scene.resize"),
    )
    presets = [
        button(
            DIFFICULTY_NAMES[name],
            sends(
                "scene.resize",
                width=str(width),
                height=str(height),
                mines="" if position.cut else str(mines),
            ),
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
            cut_switches(position.cut, "scene.cut"),
        ],
    )
