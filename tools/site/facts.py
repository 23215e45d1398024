"""What the page must know before Python arrives, written from the Python that owns it."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from minesweeper_core.app.engine.address import GAME_PARAMETERS, MODES, THEME_ALIASES
from minesweeper_core.app.engine.mode import STARTER_MODES
from minesweeper_core.app.engine.settings import LANGUAGES, LARGEST_SQUARE_PX, SMALLEST_SQUARE_PX, THEMES
from minesweeper_core.app.engine.slots import DEALT_MODES, size_key
from minesweeper_core.app.shell.words import STATES, WORDS
from minesweeper_core.formats.limits import MAX_FILE_BYTES
from minesweeper_core.messages import ENGLISH
from minesweeper_core.rules.grid import MAX_SIDE
from minesweeper_core.rules.sizes import ALIASES, FIRST_CUSTOM, MIN_SIDE, NAMED_SIZES, OPENING_SQUARES

from ..catalogues import compiled_catalogues

# What web/page/address.js reads an address by: each spelling, and what it means.
TABLES = {
    "sizes": {
        **{name: size_key(size) for name, size in NAMED_SIZES.items()},
        **{alias: size_key(NAMED_SIZES[name]) for alias, name in ALIASES.items()},
        "custom": size_key(FIRST_CUSTOM),
    },
    "modes": {mode: mode for mode in MODES},
    "themes": {theme: theme for theme in THEMES} | THEME_ALIASES,
    "languages": {language: language for language in LANGUAGES},
    "sides": [MIN_SIDE, MAX_SIDE],
    "safeSquares": OPENING_SQUARES,
}


def page_facts() -> dict[str, object]:
    return {
        **TABLES,
        "names": {size_key(size): name for name, size in NAMED_SIZES.items()},
        "gameParameters": GAME_PARAMETERS,
        "starterModes": STARTER_MODES,
        "sizelessModes": [mode for mode in MODES if mode not in DEALT_MODES],
        "squares": [SMALLEST_SQUARE_PX, LARGEST_SQUARE_PX],
        "states": STATES,
        "largestFile": MAX_FILE_BYTES,
    }


def catalogues() -> dict[str, NullTranslations]:
    return {"en": ENGLISH} | {
        name: GNUTranslations(BytesIO(data)) for name, data in compiled_catalogues().items()
    }


def page_words() -> dict[str, dict[str, str]]:
    keys = sorted(WORDS, key=lambda key: not key.isdecimal())  # JavaScript lists whole numbers first
    return {
        language: {key: WORDS[key].render(catalogue) for key in keys}
        for language, catalogue in catalogues().items()
    }
