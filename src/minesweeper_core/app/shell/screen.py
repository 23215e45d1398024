"""The whole screen as a draft: the board and bars of engine/frame.py, and all that lies around them."""

from bisect import bisect_left
from collections.abc import Iterator
from gettext import NullTranslations
from typing import NamedTuple

from ...messages import Message, msg
from ...rules.game import FLAG
from ...rules.grid import mask_of, squares
from ..engine.controls import Controls
from ..engine.frame import Draft, as_text, board_draft
from ..engine.settings import Settings
from .html import Content, render, sentences, tag
from .speech import MARK_NAMES
from .views import Dialog, Odds, SceneView

# The highest percentage on each step of the scale but the last, which is for certain mines.
_STEPS = (0, 12, 24, 44, 69, 99)


def odds_on_squares(odds: Odds, picture: str) -> Iterator[tuple[tuple[str, str], Content]]:
    described: dict[int, Message] = {}
    for square, percent in odds.percents.items():
        if picture[square] == FLAG:
            continue
        element, label = f"s{square}", odds.label(square)
        if percent not in described:
            described[percent] = msg("{number}% chance of a mine", number=label)
        yield (element, "data-odds"), label
        yield (element, "aria-description"), described[percent]
        if square == odds.best:
            yield (element, "data-best"), True
            yield (element, "aria-description"), msg("Best guess: {chance}", chance=described[percent])
        if square == odds.best or not odds.interior >> square & 1:
            yield (element, "data-risk"), bisect_left(_STEPS, percent)


def odds_legend(odds: Odds) -> Content:
    steps = [tag("i", data_risk=step) for step in range(len(_STEPS) + 1)]
    scale = tag("span", msg("Safe"), tag("span", steps, aria_hidden="true"), msg("Mine"), class_="scale")
    interior = odds.interior and odds.label(odds.interior.bit_length() - 1)
    notes = [
        bool(interior)
        and tag("span", msg("Unmarked squares: {number}%", number=interior), id="odds-interior"),
        odds.best is not None and tag("span", msg("Best guess"), class_="best"),
        not odds.exact and tag("span", msg("This position is too hard to count, so the odds are estimates.")),
    ]
    return tag("p", tag("strong", msg("Chance of a mine, in %")), scale, notes, class_="legend")


class PageState(NamedTuple):
    """All that is on the screen and belongs to no scene."""

    language: str
    settings: Settings
    controls: Controls
    dialog: Dialog | None
    closed_dialog: Dialog  # what the dialog holds while it is closed
    notices: tuple[Message, ...]
    is_fixed: bool  # see `App.is_fixed`
    depth: int  # how many steps Back can take


def screen_draft(view: SceneView, page: PageState) -> Draft:
    settings, panel, dialog = page.settings, view.panel, page.dialog or page.closed_dialog
    return {
        ("root", "language"): page.language,
        ("root", "data-theme"): settings.theme,
        ("root", "data-palette"): settings.palette,
        ("root", "data-scene"): view.scene,
        ("root", "data-steady"): view.is_steady,
        ("root", "data-toggle-side"): settings.toggle_side,
        ("root", "data-dim-finished"): settings.dim_finished,
        ("root", "data-square"): settings.square_px,
        ("root", "data-touch"): page.controls.touch,
        ("root", "data-depth"): page.depth,
        **board_draft(view.board, page.controls, settings),
        ("board", "data-dimmed"): view.dims and bool(view.marks) and not view.odds,
        ("board", "data-record"): view.is_record,
        ("board", "data-hinting"): bool(view.marks and view.odds),
        ("board", "data-cut"): view.cut or None,
        ("difficulty", "data-do"): view.size_command,
        ("difficulty", "disabled"): page.is_fixed and view.size_command == "picker.show",
        ("pointer", "towards"): view.pointer and view.pointer.towards,
        ("pointer", "html"): view.pointer and view.pointer.click,
        ("notice", "hidden"): not page.notices,
        ("notice-text", "html"): sentences(page.notices),
        ("panel", "data-kind"): panel and panel.kind,
        ("hint-text", "html"): sentences(view.hint),
        ("panel-body", "html"): panel and panel.content,
        ("sitting", "html"): view.column,
        ("dialog-title", "html"): dialog.title,
        ("dialog-body", "html"): dialog.content,
        ("dialog", "open"): page.dialog and page.dialog.name,
        **_on_squares(view),
    }


def _on_squares(view: SceneView) -> Draft:
    values: Draft = dict(odds_on_squares(view.odds, view.board.picture)) if view.odds else {}
    for square in squares(view.board.grid.dilate(mask_of(view.marks)) if view.marks else 0):
        values[f"s{square}", "data-lit"] = True
    for square, mark in view.marks.items():
        values[f"s{square}", "data-area" if mark == "area" else "data-hint"] = mark
        values[f"s{square}", "aria-description"] = MARK_NAMES[mark]
    for square in squares(view.known_mines & mask_of(view.marks)):
        values[f"s{square}", "data-known"] = True
    if view.played is not None:
        values[f"s{view.played}", "data-played"] = True
    return values


def as_text_or_markup(aspect: str, value: Content, catalogue: NullTranslations) -> str | None:
    return render(value, catalogue) if aspect == "html" else as_text(aspect, value, catalogue)
