"""The whole screen as a table of values, and the difference between two such tables.

A key is an element's id and an aspect of it: an attribute, or `text`, `html`, `value`, `open` (the
dialog), `picture` (the board), `at` (the ring) or `language`. A square's id is `s` and its number.
"""

from typing import TYPE_CHECKING

from ...messages import Message, msg
from ...rules.grid import squares
from ..events import Change
from ..slots import DAILY
from .html import Content, render, sentences
from .look import Look
from .names import GRADE_NAMES, MODE_NAMES, duration, size_name
from .speech import MARK_NAMES
from .words import WORDS

if TYPE_CHECKING:
    from ..app import App

Frame = dict[tuple[str, str], str | None]

_FACES = {"won": msg("You won. New game"), "lost": msg("You lost. New game")}


def _switch(on: object) -> str | None:
    return "" if on else None


def compose(app: "App") -> Frame:
    look, settings, controls = app.scene.look(), app.settings, app.controls
    grid, session = app.scene.game.grid, app.play.session

    def markup(content: Content) -> str:
        return render(content, app.catalogue)

    def text(message: Message) -> str:
        return message.render(app.catalogue)

    # Before the first opening there is nothing to pause, so that button's place offers the last game.
    take_back = app.play.can_take_back and not session.timed and not session.game.over
    frame: Frame = {
        ("root", "language"): app.language,
        ("root", "data-theme"): app.address.theme or settings.theme,
        ("root", "data-scene"): look.scene,
        ("root", "data-toggle-side"): settings.toggle_side,
        ("root", "data-touch"): _switch(controls.touch),
        ("board", "picture"): f"{grid.width} {grid.height} {look.picture}",
        ("board", "data-status"): look.status,
        ("board", "aria-busy"): "true" if "deal" in app.jobs else None,
        ("mines-left", "text"): str(look.mines_left),
        ("timer", "text"): str(look.ms // 1000),
        ("face", "data-status"): look.status,
        ("face", "aria-label"): text(_FACES.get(look.status, WORDS["newGame"])),
        ("mode", "aria-pressed"): str(controls.flagging).lower(),
        ("pause", "hidden"): _switch(take_back),
        ("pause", "disabled"): _switch(not (app.scene is app.play and session.timed)),
        ("pause", "aria-pressed"): str(look.status == "paused").lower(),
        ("take-back", "hidden"): _switch(not take_back),
        ("resume", "hidden"): _switch(look.status != "paused"),
        ("size-name", "html"): markup(size_name(app.scene.game.size)),
        ("mode-name", "html"): markup(_mode_line(app) if app.scene is app.play else msg("Replay")),
        ("ring", "at"): None
        if controls.fingers.square is None
        else f"{controls.fingers.square} {settings.hold_ms}",
        ("notice", "hidden"): _switch(not app.notices),
        ("notice-text", "html"): markup(sentences(app.notices)),
        ("panel", "data-kind"): look.panel and look.panel.kind,
        ("hint-text", "html"): markup(sentences(look.hint)),
        ("panel-body", "html"): markup(look.panel and look.panel.content),
        ("dialog-title", "html"): app.dialog_markup[0],
        ("dialog-body", "html"): app.dialog_markup[1],
        ("dialog", "open"): app.dialog,
    }
    if look.panel:
        frame.update(
            {key: None if value is None else markup(value) for key, value in look.panel.live.items()}
        )
    return frame | _on_squares(app, look)


def _mode_line(app: "App") -> Content:
    session = app.play.session
    slot, best = session.slot, app.play.best
    parts = [
        slot.tag if slot.mode == DAILY and slot.tag != app.today else MODE_NAMES[slot.mode],
        # A phone has room for one of the two.
        GRADE_NAMES[session.grade] if session.grade else best and msg("Best {time}", time=duration(best.ms)),
    ]
    return [piece for part in parts if part for piece in (" · ", part)][1:]


def _on_squares(app: "App", look: Look) -> Frame:
    frame: Frame = {(f"s{app.controls.cursor}", "tabindex"): "0"}
    described: dict[str, str] = {}
    for square, odds in look.odds.items():
        if odds not in described:
            described[odds] = msg("{number}% chance of a mine", number=odds).render(app.catalogue)
        frame[f"s{square}", "data-odds"] = odds
        frame[f"s{square}", "aria-description"] = described[odds]
    for square, mark in look.marks.items():
        frame[f"s{square}", "data-area" if mark == "area" else "data-hint"] = mark
        frame[f"s{square}", "aria-description"] = MARK_NAMES[mark].render(app.catalogue)
    if look.played is not None:
        frame[f"s{look.played}", "data-played"] = ""
    if app.scene.takes_moves:
        for square in squares(app.controls.pressed(app.scene.game)):
            frame[f"s{square}", "data-pressed"] = ""
    if app.play.waiting_square is not None and app.scene is app.play:
        frame[f"s{app.play.waiting_square}", "data-held"] = ""
    return frame


def differences(drawn: Frame, wanted: Frame) -> list[Change]:
    """Changes in the order to apply them. Where elements are made anew, their values are sent again."""
    new_squares = _dimensions(drawn) != _dimensions(wanted)
    new_panel = drawn.get(("panel-body", "html")) != wanted["panel-body", "html"]

    def remade(element: str) -> bool:
        return (new_squares and element[1:].isdigit()) or (new_panel and element.startswith("live-"))

    changes = [
        Change(*key, value) for key, value in wanted.items() if drawn.get(key, ...) != value or remade(key[0])
    ]
    return changes + [Change(*key, None) for key in drawn if key not in wanted and not remade(key[0])]


def outdated(drawn: Frame) -> Frame:
    """A frame that differs from any real one in every value, with a board of the same size."""
    return {**dict.fromkeys(drawn, "?"), ("board", "picture"): " ".join(_dimensions(drawn))}


def _dimensions(frame: Frame) -> list[str]:
    return (frame.get(("board", "picture")) or "").split(" ", 2)[:2]
