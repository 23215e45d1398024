"""Undoing a move, which counts as help."""

from ....messages import msg
from ...core.current_game import CurrentGame
from ...shell.shell import Shell
from ...view import speech
from ...view.names import labelled
from .advice import Advice


def undo_move(shell: Shell, current: CurrentGame, advice: Advice) -> None:
    session = current.session
    was_lost, move = session.game.over, session.undo()
    shell.controls.cursor = move.square
    place = speech.coordinates(shell.orientation(session.game.grid), move.square)
    shell.announce(labelled(msg("Undone"), place))
    advice.dismiss_hint()
    advice.mark_helped()
    if was_lost and session.ranked:
        advice.show_note(msg("This game still counts as a loss."))
    current.save()
    advice.refresh()
