"""What the player has been told once, and is not told again."""

from ..core.saving.checks import Document, typed
from .document_type import DocumentType

# Each key has a value that names the occasion: a game's identity, or a date.
GUIDED_GAME = "guided-game"
FLAGGED = "flagged"
NO_GUESS_OFFER = "no-guess"
INSTALL_OFFER = "install"
ENDED_STREAK = "ended-streak"
ROOM_IS_SHORT = "room-is-short"


def _parse(document: Document) -> dict[str, str]:
    return {key: typed(occasion, str) for key, occasion in typed(document["told"], dict).items()}


def with_told(document: Document, told: dict[str, str]) -> Document:
    return {"told": document.get("told", {}) | told}


def _with_new_keys_only(document: Document, told: dict[str, str]) -> Document:
    return {"told": told | document.get("told", {})}


TOLD = DocumentType("told", _parse, dict, _with_new_keys_only)
