"""Where the player was looking: the zoom and the middle of the view, for the sizes of board last played."""

from typing import NamedTuple

from ...rules.game import Game
from ..engine.documents import Document, typed
from ..engine.effects import LookAt, ScrollIntoView
from ..engine.events import Viewed
from ..engine.session import Session
from ..engine.slots import size_key
from ..shell.app import App
from ..store.document_type import DocumentType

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


def keep_viewpoint(app: App, game: Game, view: Viewed) -> None:
    viewpoint = Viewpoint(0 if view.desktop else view.square_px, view.column, view.row, len(game.moves))
    app.saves.add_if_room(VIEWPOINTS, {size_key(game.size): viewpoint})


def restore_viewpoint(app: App, session: Session) -> None:
    game = session.game
    if app.visit.hand_over and session.identity == app.visit.hand_over["identity"]:
        return  # it was being played before the app started, and the view is where the player left it
    viewpoint = app.saves.read(VIEWPOINTS).get(size_key(game.size))
    if viewpoint:
        app.emit(LookAt(viewpoint.square_px, viewpoint.column, viewpoint.row))
    if game.moves and not (viewpoint and viewpoint.moves == len(game.moves)):
        app.emit(ScrollIntoView((game.moves[-1].square,)))
