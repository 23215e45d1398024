"""The position that was last edited on the analysis board, as the code of its link."""

from typing import TYPE_CHECKING

from .checks import Document, typed
from .store import Store

if TYPE_CHECKING:
    from ...rules.position import Position

KEY = "position"


def parse_position(document: Document) -> "Position":
    from ...formats.position_code import decode  # here, so that a game starts without it

    return decode(typed(document["code"], str))


def read_position(store: Store) -> "Position | None":
    return store.read(KEY, parse_position)


def keep_position(store: Store, code: str) -> None:
    store.write(KEY, {"code": code})
