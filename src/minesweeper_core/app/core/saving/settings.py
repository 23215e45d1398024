"""The settings as stored. A value that this version does not know reads as the default, and stays stored."""

from ..model.settings import Settings, is_understood
from .checks import Document, typed
from .store import Store

KEY = "settings"
# The first release drops fields that it does not know from its document, so later settings have their own.
LATER_KEY = "preferences"
_FIRST_FIELDS = (
    *("theme", "language", "question_marks", "sound", "hold_ms", "hold_digs", "toggle_side", "vibration"),
    *("pointer_keys", "speech", "logic", "custom", "offer_lesson", "flagging"),
)


def _parse(document: Document) -> Document:
    for name in typed(document.get("chosen", []), list):
        typed(name, str)
    return document


def stored_settings(store: Store) -> Document:
    """Every field of both documents. `chosen` names the settings that the player or a restore has set."""
    return (store.read(KEY, _parse) or {}) | (store.read(LATER_KEY, _parse) or {})


def read_settings(store: Store) -> Settings:
    return Settings(
        **{name: value for name, value in stored_settings(store).items() if is_understood(name, value)}
    )


def change_settings(store: Store, changes: Document) -> None:
    """Only these fields are written, since another tab may have changed others."""
    first = {name: value for name, value in changes.items() if name in _FIRST_FIELDS}
    later = {name: value for name, value in changes.items() if name not in first}
    if first:
        store.update(KEY, _parse, lambda _: first)
    store.update(
        LATER_KEY, _parse, lambda old: later | {"chosen": sorted({*old.get("chosen", ()), *changes})}
    )


def adopt_settings(store: Store, others: Document) -> None:
    """Take a backup's settings where the player has never chosen any."""
    ours, defaults = stored_settings(store), Settings._field_defaults
    changes = {
        name: value
        for name, value in others.items()
        if is_understood(name, value)
        and name not in (*ours.get("chosen", ()), "flagging")
        and ours.get(name, defaults[name]) == defaults[name] != value
    }
    if changes:
        change_settings(store, changes)
