"""The whole screen as a draft: the board and bars of core/frame.py, and all that lies on and around them."""

from gettext import NullTranslations
from typing import NamedTuple

from ...grid import mask_of, squares
from ...messages import Message
from ..core.frame import Draft, as_text, board_draft
from ..core.input.controls import Controls
from ..core.model.settings import Settings
from .html import Content, render, sentences
from .odds import odds_on_squares
from .scene_view import Dialog, SceneView
from .speech import MARK_NAMES


class PageState(NamedTuple):
    """All that is on the screen and belongs to no scene."""

    language: str
    settings: Settings
    controls: Controls
    dialog: Dialog | None
    closed_dialog: Dialog  # what the dialog holds while it is closed
    notices: tuple[Message, ...]
    is_fixed: bool  # see `Shell.is_fixed`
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
    if view.played is not None:
        values[f"s{view.played}", "data-played"] = True
    return values


def as_text_or_markup(aspect: str, value: Content, catalogue: NullTranslations) -> str | None:
    return render(value, catalogue) if aspect == "html" else as_text(aspect, value, catalogue)
