"""The player's settings, and the values that each can take."""

from collections.abc import Container
from typing import NamedTuple

from ....rules.sizes import FIRST_CUSTOM, playable
from .language import LANGUAGES
from .slots import parse_size, size_key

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
    "logic": ("any", "gentle", "tricky", "fiendish"),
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
    flagging: bool = False  # up to version 1.2, the Dig / Flag switch of the last game
    square_px: int = FIT  # the size of a square on a desktop
    quick_flags: bool = False
    details_open: bool = False
    today_strip: bool = True
    palette: str = PALETTES[0]


def is_understood(name: str, value: object) -> bool:
    if name not in Settings._fields or type(value) is not type(Settings._field_defaults[name]):
        return False
    if name == "custom":
        try:
            playable(*parse_size(str(value)))
        except ValueError:
            return False
    return name not in _CHOICES or value in _CHOICES[name]
