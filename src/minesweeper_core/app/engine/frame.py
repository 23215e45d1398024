"""What the board and the bars show, as a table of values, and the difference between two such tables.

A key is an element's id and an aspect of it: an attribute, or `text`, `html`, `markup` (not escaped), `open`
(the dialog), `picture` (the board), `at` (the ring) or `language`. A square's id is `s` and its number.
"""

from collections.abc import Callable, Collection
from gettext import NullTranslations
from typing import Any, NamedTuple, TypeAlias

from ...messages import Message
from ...rules.grid import Grid, squares
from .controls import Controls
from .effects import Change
from .settings import Settings

Frame: TypeAlias = dict[tuple[str, str], str | None]
# A frame before translation. True gives an attribute with no value, and False or None removes it.
Draft: TypeAlias = dict[tuple[str, str], Any]

PICTURE = ("board", "picture")


class BoardView(NamedTuple):
    status: str
    grid: Grid
    picture: str
    mines_left: int | None
    title: Message | str  # the two lines of the difficulty button
    subtitle: Message | str
    face: Message | None  # what pressing the face does; None hides it
    bar: Collection[str] = ()  # the ids of those buttons that apply now: pause, take-back, hint and mode
    ms: int | None = None  # None where nothing is timed
    pressed: int = 0  # a mask
    held: int | None = None  # pressed, and waiting for its board
    busy: bool = False
    overlay: Draft | None = None  # what a mode draws between the bar and the board


def board_draft(view: BoardView, controls: Controls, settings: Settings) -> Draft:
    take_back, finger = "take-back" in view.bar, controls.fingers.square
    draft: Draft = {
        PICTURE: f"{view.grid.width} {view.grid.height} {view.picture}",
        ("board", "data-status"): view.status,
        ("mines-left", "text"): "?" if view.mines_left is None else view.mines_left,
        # The board takes no moves, so hovering must not light a square.
        ("board", "data-still"): view.status not in ("new", "playing"),
        ("board", "aria-busy"): view.busy and "true",
        ("timer", "text"): (view.ms or 0) // 1000,
        ("clock", "data-idle"): view.ms is None,
        ("face", "data-status"): view.status,
        ("face", "data-tense"): bool(view.pressed),
        ("face", "aria-label"): view.face,
        ("face", "data-idle"): view.face is None,
        ("mode", "aria-pressed"): str(controls.flagging).lower(),
        ("mode", "data-idle"): "mode" not in view.bar,
        ("hint", "data-idle"): "hint" not in view.bar,
        # Pause and Take back share one place in the bar.
        ("pause", "hidden"): take_back,
        ("pause", "disabled"): "pause" not in view.bar,
        ("pause", "aria-pressed"): str(view.status == "paused").lower(),
        ("take-back", "hidden"): not take_back,
        ("resume", "hidden"): view.status != "paused",
        ("size-name", "text"): view.title,
        ("mode-name", "text"): view.subtitle,
        ("ring", "at"): finger is not None and f"{finger} {settings.hold_ms}",
        (f"s{controls.cursor}", "tabindex"): "0",
        **(view.overlay or {}),
    }
    for square in squares(view.pressed):
        draft[f"s{square}", "data-pressed"] = True
    if view.held is not None:
        draft[f"s{view.held}", "data-held"] = True
    return draft


def as_text(_aspect: str, value: Any, catalogue: NullTranslations) -> str | None:
    if value is None or isinstance(value, bool):
        return "" if value else None
    return value.render(catalogue) if isinstance(value, Message) else str(value)


class Painter:
    """Owns what is on the screen. Only values that differ from the last draft's are put into words."""

    def __init__(self, word: Callable[[str, Any, NullTranslations], str | None] = as_text) -> None:
        self._word = word
        self._draft: Draft = {}
        self._catalogue: NullTranslations | None = None
        self.frame: Frame = {}

    def changes(self, wanted: Draft, catalogue: NullTranslations) -> list[Change]:
        """What differs from the last draft. The picture is first, as a new size replaces all the squares."""
        before, frame = self._draft if catalogue is self._catalogue else {}, self.frame
        self._draft, self._catalogue = wanted, catalogue
        new_squares = _dimensions(frame.get(PICTURE)) != _dimensions(wanted[PICTURE])
        if new_squares:
            for key in [key for key in frame if key[0][1:].isdigit()]:
                del frame[key]
        changes: list[Change] = []
        for key, value in wanted.items():
            old = before.get(key, ...)
            # True equals 1, and the two are drawn differently.
            differs = old is not value and (old != value or type(old) is not type(value))
            if differs or (new_squares and key not in frame):
                text = self._word(key[1], value, catalogue)
                if frame.get(key, ...) != text:
                    frame[key] = text
                    changes.insert(0 if key == PICTURE else len(changes), (key[0], key[1], text))
        for key in [key for key in frame if key not in wanted]:
            del frame[key]
            changes.append((key[0], key[1], None))
        return changes

    def forget(self) -> None:
        """Send every value again next time, since the last changes may not have been applied."""
        self._draft = {}
        dimensions = _dimensions(self.frame.get(PICTURE))
        self.frame = dict.fromkeys(self.frame, "?")
        self.frame[PICTURE] = dimensions


def _dimensions(picture: str | None) -> str:
    return " ".join((picture or "").split(" ", 2)[:2])
