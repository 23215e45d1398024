"""The whole screen as a table of values, and the difference between two such tables.

A key is an element's id and an aspect of it: an attribute, or `text`, `html`, `value`, `open` (the
dialog), `picture` (the board), `at` (the ring) or `language`. A square's id is `s` and its number.
"""

from gettext import NullTranslations
from typing import NamedTuple

from ...messages import Message, msg
from ...rules.grid import mask_of, squares
from ..model.commands import Do
from ..model.settings import Settings
from .html import Content, render, sentences
from .odds import odds_on_squares
from .scene_view import Dialog, SceneView
from .speech import MARK_NAMES
from .words import WORDS

Frame = dict[tuple[str, str], str | None]
# The same before it is put into words. True is an attribute with no value, and False or None is none.
Draft = dict[tuple[str, str], Content]


class Change(NamedTuple):
    element: str  # its id
    aspect: str
    value: str | None


class Surround(NamedTuple):
    """All that is on the screen and belongs to no scene."""

    language: str
    settings: Settings
    touch: bool
    flagging: bool
    cursor: int
    finger: int | None  # the square being held
    notices: tuple[Message, ...]
    dialog: Dialog | None
    closed_dialog: Dialog  # what the dialog holds while it is closed
    can_go_back: bool


def face_label(status: str) -> Message:
    return {"won": msg("You won. New game"), "lost": msg("You lost. New game")}.get(status, WORDS["newGame"])


def draft(view: SceneView, around: Surround) -> Draft:
    settings, grid, panel = around.settings, view.grid, view.panel
    dialog = around.dialog or around.closed_dialog
    # While the clock is not running there is nothing to pause, so that button's place is the arrow's.
    take_back = Do.TAKE_BACK in view.bar
    values: Draft = {
        ("root", "language"): around.language,
        ("root", "data-theme"): settings.theme,
        ("root", "data-scene"): view.scene,
        ("root", "data-steady"): view.is_steady,
        ("root", "data-toggle-side"): settings.toggle_side,
        ("root", "data-square"): settings.square_px,
        ("root", "data-touch"): around.touch,
        ("root", "data-back"): around.can_go_back,
        ("board", "picture"): f"{grid.width} {grid.height} {view.picture}",
        ("board", "data-status"): view.status,
        ("board", "aria-busy"): view.busy and "true",
        ("board", "data-dimmed"): bool(view.marks) and not view.odds,
        ("mines-left", "text"): "?" if view.mines_left is None else view.mines_left,
        ("timer", "text"): (view.ms or 0) // 1000,
        ("clock", "data-idle"): view.ms is None,
        ("face", "data-status"): view.status,
        ("face", "data-tense"): bool(view.pressed),
        ("face", "aria-label"): view.face,
        ("mode", "aria-pressed"): str(around.flagging).lower(),
        ("mode", "data-idle"): Do.TOGGLE_FLAGGING not in view.bar,
        ("hint", "data-idle"): Do.HINT not in view.bar,
        ("pause", "hidden"): take_back,
        ("pause", "disabled"): Do.PAUSE not in view.bar,
        ("pause", "aria-pressed"): str(view.status == "paused").lower(),
        ("take-back", "hidden"): not take_back,
        ("resume", "hidden"): view.status != "paused",
        ("size-name", "html"): view.title,
        ("mode-name", "html"): view.subtitle,
        ("ring", "at"): around.finger is not None and f"{around.finger} {settings.hold_ms}",
        ("notice", "hidden"): not around.notices,
        ("notice-text", "html"): sentences(around.notices),
        ("panel", "data-kind"): panel and panel.kind,
        ("hint-text", "html"): sentences(view.hint),
        ("panel-body", "html"): panel and panel.content,
        ("dialog-title", "html"): dialog.title,
        ("dialog-body", "html"): dialog.content,
        ("dialog", "open"): around.dialog and around.dialog.name,
        **(panel.live if panel else {}),
        (f"s{around.cursor}", "tabindex"): "0",
    }
    return values | _on_squares(view)


def _on_squares(view: SceneView) -> Draft:
    values: Draft = dict(odds_on_squares(view.odds, view.picture)) if view.odds else {}
    for square in squares(view.grid.dilate(mask_of(view.marks)) if view.marks else 0):
        values[f"s{square}", "data-lit"] = True
    for square, mark in view.marks.items():
        values[f"s{square}", "data-area" if mark == "area" else "data-hint"] = mark
        values[f"s{square}", "aria-description"] = MARK_NAMES[mark]
    for square in squares(view.pressed):
        values[f"s{square}", "data-pressed"] = True
    for aspect, marked in ("data-played", view.played), ("data-held", view.held):
        if marked is not None:
            values[f"s{marked}", aspect] = True
    return values


def _worded(aspect: str, value: Content, catalogue: NullTranslations) -> str | None:
    if aspect == "html":
        return render(value, catalogue)
    if value is None or isinstance(value, bool):
        return "" if value else None
    return value.render(catalogue) if isinstance(value, Message) else str(value)


def compose(values: Draft, catalogue: NullTranslations) -> Frame:
    return {key: _worded(key[1], value, catalogue) for key, value in values.items()}


class Painter:
    """Owns what is on the screen. Only values that differ from the last draft's are put into words."""

    def __init__(self) -> None:
        self._draft: Draft = {}
        self._frame: Frame = {}
        self._catalogue: NullTranslations | None = None

    def changes(self, wanted: Draft, catalogue: NullTranslations) -> list[Change]:
        """In the order to apply them. Where elements are made anew, their values are sent again."""
        before, frame = self._draft if catalogue is self._catalogue else {}, self._frame
        gone = [key for key in frame if key not in wanted]
        # True equals 1, and the two are drawn differently.
        differing = {
            key: value
            for key, value in wanted.items()
            if (old := before.get(key, ...)) != value or type(old) is not type(value)
        }
        fresh = {
            key: value for key, value in compose(differing, catalogue).items() if frame.get(key, ...) != value
        }
        new_squares = _dimensions(fresh) not in ([], _dimensions(frame))
        new_panel = ("panel-body", "html") in fresh

        def remade(element: str) -> bool:
            return (new_squares and element[1:].isdigit()) or (new_panel and element.startswith("live-"))

        frame.update(fresh)
        for key in gone:
            del frame[key]
        self._draft, self._catalogue = wanted, catalogue
        if new_squares or new_panel:
            fresh = {key: frame[key] for key in wanted if key in fresh or remade(key[0])}
        return [Change(*key, value) for key, value in fresh.items()] + [
            Change(*key, None) for key in gone if not remade(key[0])
        ]

    def distrust(self) -> None:
        """Send every value again next time, since the last changes may have been applied only in part."""
        self._draft = {}
        self._frame = {
            **dict.fromkeys(self._frame, "?"),
            ("board", "picture"): " ".join(_dimensions(self._frame)),
        }


def _dimensions(frame: Frame) -> list[str]:
    picture = frame.get(("board", "picture"))
    return picture.split(" ", 2)[:2] if picture else []
