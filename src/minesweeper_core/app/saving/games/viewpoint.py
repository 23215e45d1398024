"""Where the player was looking: the zoom and the middle of the view, for the sizes of board last played."""

from typing import NamedTuple

from ...core.saving.checks import Document, typed
from ..document_type import DocumentType

MOST_SIZES = 8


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


def _with_viewpoints(document: Document, newer: dict[str, Viewpoint]) -> Document:
    older = [pair for pair in document.get("sizes", {}).items() if pair[0] not in newer]
    return {"sizes": dict([*older, *newer.items()][-MOST_SIZES:])}


VIEWPOINTS = DocumentType("views", _parse, dict, _with_viewpoints)  # by `size_key`
