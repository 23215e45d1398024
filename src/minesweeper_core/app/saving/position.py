"""The last positions that were edited on the analysis board, as the codes of their links."""

from typing import TYPE_CHECKING

from ..core.saving.checks import Document, typed
from ..core.saving.store import Store

if TYPE_CHECKING:
    from ...rules.position import Position

KEY = "position"
MOST_POSITIONS = 5


def _codes(document: Document) -> list[str]:
    """The newest first. Version 1.1 has no field for more than two."""
    codes = [document.get("code"), document.get("replaced"), *typed(document.get("older", []), list)]
    return [typed(code, str) for code in codes if code]


def _fields(codes: list[str]) -> Document:
    code, *others = list(dict.fromkeys(codes))[:MOST_POSITIONS]
    return {"code": code, "replaced": next(iter(others), None), "older": others[1:]}


def parse_positions(document: Document) -> list["Position"]:
    from ...formats.position_code import decode  # here, so that a game starts without it

    return [decode(code) for code in _codes(document) or [""]]


def read_positions(store: Store) -> list["Position"]:
    return store.read(KEY, parse_positions) or []


def keep_positions(store: Store, codes: list[str]) -> None:
    store.write(KEY, _fields(codes))


def with_positions(ours: Document, theirs: Document) -> Document:
    return _fields([*_codes(ours), *_codes(theirs)])
