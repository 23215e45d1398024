"""The player's settings, the values that each can take, and how they are stored."""

from collections.abc import Container
from typing import NamedTuple

from ...rules.sizes import FIRST_CUSTOM, playable
from .documents import Document, typed
from .slots import parse_size, size_key
from .store import Store

LANGUAGES = {
    "en": "English",
    "es": "Español",
    "de": "Deutsch",
    "fr": "Français",
    "ja": "日本語",
    "zh": "简体中文",
}


THEMES = ("system", "light", "dark", "classic", "contrast")
PALETTES = ("harbour", "meadow", "dusk", "rose", "ember", "ink", "sky")
SHORTEST_HOLD_MS, LONGEST_HOLD_MS = 150, 800
FIT, SMALLEST_SQUARE_PX, LARGEST_SQUARE_PX = 0, 16, 48
_CHOICES: dict[str, Container[object]] = {
    "theme": THEMES,
    "palette": PALETTES,
    "language": ("auto", *LANGUAGES),
    "toggle_side": ("left", "right"),
    "speech": ("brief", "full"),
    "logic": ("any", "gentle", "tricky", "fiendish", "relentless"),
    "hold_ms": range(SHORTEST_HOLD_MS, LONGEST_HOLD_MS + 1),
    "square_px": (FIT, *range(SMALLEST_SQUARE_PX, LARGEST_SQUARE_PX + 1)),
}


class Settings(NamedTuple):
    theme: str = "system"
    language: str = "auto"
    question_marks: bool = False
    sound: bool = False
    hold_ms: int = 500
    hold_digs: bool = False
    toggle_side: str = "right"
    vibration: bool = True
    pointer_keys: bool = False
    speech: str = "full"
    logic: str = "any"
    custom: str = size_key(FIRST_CUSTOM)
    offer_lesson: bool = True
    square_px: int = FIT  # the size of a square on a desktop
    quick_flags: bool = False
    details_open: bool = False
    today_strip: bool = True
    palette: str = PALETTES[0]
    dim_finished: bool = False
    race_best: bool = False
    sitting_open: bool = True


def is_understood(name: str, value: object) -> bool:
    if name not in Settings._fields or type(value) is not type(Settings._field_defaults[name]):
        return False
    if name == "custom":
        try:
            playable(*parse_size(str(value)))
        except ValueError:
            return False
    return name not in _CHOICES or value in _CHOICES[name]


KEY = "preferences"


def parse_settings(document: Document) -> Document:
    for name in typed(document.get("chosen", []), list):
        typed(name, str)
    return document


def stored_settings(store: Store) -> Document:
    """Every stored field. `chosen` names the settings that the player or a restore has set."""
    return store.read(KEY, parse_settings) or {}


def read_settings(store: Store) -> Settings:
    """A value that this version does not know reads as the default, and stays stored."""
    return Settings(
        **{name: value for name, value in stored_settings(store).items() if is_understood(name, value)}
    )


def change_settings(store: Store, changes: Document) -> None:
    """Only these fields are written, since another tab may have changed others."""
    store.update(
        KEY, parse_settings, lambda old: changes | {"chosen": sorted({*old.get("chosen", ()), *changes})}
    )


def adopt_settings(store: Store, others: Document) -> None:
    """Take a backup's settings where the player has never chosen any."""
    ours, defaults = stored_settings(store), Settings._field_defaults
    changes = {
        name: value
        for name, value in others.items()
        if is_understood(name, value)
        and name not in ours.get("chosen", ())
        and ours.get(name, defaults[name]) == defaults[name] != value
    }
    if changes:
        change_settings(store, changes)


class Preferences:
    """The settings in force: the stored ones, but for a theme or language that the URL asks for."""

    def __init__(self, store: Store, theme: str | None, language: str | None) -> None:
        self._store = store
        asked = {"theme": theme, "language": language}
        self._for_this_visit = {name: value for name, value in asked.items() if value}
        self.reload()

    def change(self, **changes: object) -> None:
        """Store new settings. They also override any theme or language that the URL asked for."""
        for name in changes:
            self._for_this_visit.pop(name, None)
        change_settings(self._store, changes)
        self.reload()

    def reload(self) -> None:
        self.settings = read_settings(self._store)._replace(**self._for_this_visit)  # type: ignore[arg-type]
