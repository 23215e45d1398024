"""What the page must know before Python arrives, written from the Python that owns it."""

from gettext import GNUTranslations
from io import BytesIO

from minesweeper_core.app.model.address import PUZZLES
from minesweeper_core.app.model.language import LANGUAGES
from minesweeper_core.app.model.settings import LARGEST_SQUARE_PX, SMALLEST_SQUARE_PX, THEMES
from minesweeper_core.app.model.slots import DEALT_MODES, FIRST_SLOT, SHARED, size_key
from minesweeper_core.app.modes.registry import MODES
from minesweeper_core.app.view.words import STATES, WORDS
from minesweeper_core.messages import ENGLISH
from minesweeper_core.rules.sizes import ALIASES, DIFFICULTIES, FIRST_CUSTOM

from ..catalogues import compiled_catalogues

SIZES = {
    **{name: size_key(size) for name, size in DIFFICULTIES.items()},
    **{alias: size_key(DIFFICULTIES[name]) for alias, name in ALIASES.items()},
    "custom": size_key(FIRST_CUSTOM),
}


def page_facts() -> dict[str, object]:
    return {
        "sizes": SIZES,
        "difficulties": list(DIFFICULTIES),
        "modes": {mode.key: {"dated": mode.has_calendar} for mode in MODES if mode.key in DEALT_MODES},
        "scenesByMode": [PUZZLES],
        "firstSlot": FIRST_SLOT.key,
        "shared": SHARED,
        "languages": list(LANGUAGES),
        "themes": THEMES,
        "squares": [SMALLEST_SQUARE_PX, LARGEST_SQUARE_PX],
        "states": STATES,
    }


def page_words() -> dict[str, dict[str, str]]:
    catalogues = {
        language: GNUTranslations(BytesIO(data)) for language, data in compiled_catalogues().items()
    }
    return {
        language: {key: message.render(catalogues.get(language, ENGLISH)) for key, message in WORDS.items()}
        for language in LANGUAGES
    }
