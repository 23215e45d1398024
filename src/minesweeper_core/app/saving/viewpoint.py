"""Where the player was looking: the zoom and the middle of the view, for the sizes of board last played."""

from typing import NamedTuple

from ...rules.sizes import Size
from ..core.model.slots import size_key
from ..core.saving.checks import Document, typed
from ..core.saving.store import Store

KEY = "views"
_MOST_SIZES = 8


class Viewpoint(NamedTuple):
    square_px: float
    column: float
    row: float
    moves: int  # how many had been made by then


def _parse(document: Document) -> dict[str, Viewpoint]:
    rows = typed(document["sizes"], dict).items()
    return {
        size: Viewpoint(float(px), float(column), float(row), typed(moves, int))
        for size, (px, column, row, moves) in rows
    }


def read_viewpoint(store: Store, size: Size) -> Viewpoint | None:
    return (store.read(KEY, _parse) or {}).get(size_key(size))


def keep_viewpoint(store: Store, size: Size, viewpoint: Viewpoint) -> None:
    """It is not worth a replay's room, nor a warning."""
    others = [pair for pair in (store.read(KEY, _parse) or {}).items() if pair[0] != size_key(size)]
    sizes = dict([*others, (size_key(size), viewpoint)][-_MOST_SIZES:])
    store.put(KEY, store.amended(KEY, {"sizes": sizes}), make_room=False)
