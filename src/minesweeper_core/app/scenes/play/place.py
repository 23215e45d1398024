"""Where on a big board the player was looking."""

from ....rules.game import Game
from ...core.model.effects import LookAt, ScrollIntoView
from ...core.model.events import Viewed
from ...core.model.session import Session
from ...saving.viewpoint import Viewpoint, keep_viewpoint, read_viewpoint
from ...shell.shell import Shell


def keep_place(shell: Shell, game: Game, view: Viewed) -> None:
    viewpoint = Viewpoint(0 if view.desktop else view.square_px, view.column, view.row, len(game.moves))
    keep_viewpoint(shell.saves.store, game.size, viewpoint)


def look_at_last_place(shell: Shell, session: Session) -> None:
    game = session.game
    if shell.visit.hand_over and session.identity == shell.visit.hand_over["identity"]:
        return  # it was being played before the app started, and the view is where the player left it
    viewpoint = read_viewpoint(shell.saves.store, game.size)
    if viewpoint:
        shell.emit(LookAt(viewpoint.square_px, viewpoint.column, viewpoint.row))
    if game.moves and not (viewpoint and viewpoint.moves == len(game.moves)):
        shell.emit(ScrollIntoView((game.moves[-1].square,)))
