"""Where on a big board the player was looking."""

from ....rules.game import Game
from ...core.model.effects import LookAt, ScrollIntoView
from ...core.model.events import Viewed
from ...core.model.session import Session
from ...core.model.slots import size_key
from ...saving.games.viewpoint import VIEWPOINTS, Viewpoint
from ...shell.shell import Shell


def keep_viewpoint(shell: Shell, game: Game, view: Viewed) -> None:
    viewpoint = Viewpoint(0 if view.desktop else view.square_px, view.column, view.row, len(game.moves))
    shell.saves.add_if_room(VIEWPOINTS, {size_key(game.size): viewpoint})


def restore_viewpoint(shell: Shell, session: Session) -> None:
    game = session.game
    if shell.visit.hand_over and session.identity == shell.visit.hand_over["identity"]:
        return  # it was being played before the app started, and the view is where the player left it
    viewpoint = shell.saves.read(VIEWPOINTS).get(size_key(game.size))
    if viewpoint:
        shell.emit(LookAt(viewpoint.square_px, viewpoint.column, viewpoint.row))
    if game.moves and not (viewpoint and viewpoint.moves == len(game.moves)):
        shell.emit(ScrollIntoView((game.moves[-1].square,)))
