"""The last two positions that were edited on the analysis board, as the codes of their links."""

from typing import TYPE_CHECKING

from .checks import Document, typed
from .store import Store

if TYPE_CHECKING:
    from ...rules.position import Position

KEY = "position"


def parse_position(document: Document) -> "Position":
    from ...formats.position_code import decode  # here, so that a game starts without it

    return decode(typed(document["code"], str))


def _parse_replaced(document: Document) -> "Position | None":
    return parse_position({"code": document["replaced"]}) if document.get("replaced") else None


def read_position(store: Store) -> "Position | None":
    return store.read(KEY, parse_position)


def position_before(store: Store, position: "Position") -> "Position | None":
    """The other drawing that editing this one would replace, or that it has replaced."""
    last = read_position(store)
    return store.read(KEY, _parse_replaced) if last == position else last


def keep_position(store: Store, code: str, replaced: str | None) -> None:
    store.write(KEY, {"code": code, "replaced": replaced})
