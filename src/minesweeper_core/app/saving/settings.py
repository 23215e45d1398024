"""The player's settings."""

from typing import NamedTuple

from ...rules.sizes import FIRST_CUSTOM, playable
from ..language import LANGUAGES
from ..slots import parse_size, size_key
from .checks import Document, one_of, typed, whole
from .store import Store

KEY = "settings"
THEMES = ("system", "light", "dark", "classic", "contrast")
SHORTEST_HOLD_MS, LONGEST_HOLD_MS = 150, 800
CHOICES = {
    "theme": THEMES,
    "language": ("auto", *LANGUAGES),
    "toggle_side": ("left", "right"),
    "speech": ("brief", "full"),
    "logic": ("any", "gentle", "tricky", "fiendish"),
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
    flagging: bool = False  # the Dig / Flag toggle, for resuming a game


def parse_settings(document: Document) -> Settings:
    settings = Settings(
        *(
            typed(document.get(name, default), type(default))
            for name, default in Settings._field_defaults.items()
        )
    )
    for name, allowed in CHOICES.items():
        one_of(getattr(settings, name), allowed)
    whole(settings.hold_ms, SHORTEST_HOLD_MS, LONGEST_HOLD_MS)
    playable(*parse_size(settings.custom))
    return settings


def read_settings(store: Store) -> Settings:
    return store.read(KEY, parse_settings) or Settings()


def change_settings(store: Store, changes: Document) -> Settings:
    """Start from what is stored now, since another tab may have changed other settings."""
    settings = parse_settings(read_settings(store)._asdict() | changes)
    store.write(KEY, settings._asdict())
    return settings
