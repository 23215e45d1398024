"""The keys that the starter lacks: those that ask about the board, and the jump to an unsolved number."""

from ...messages import msg
from ..core.input.cursor import next_unsolved
from ..core.model.events import Key
from ..view import speech
from .shell import Shell


def answer_key(shell: Shell, event: Key) -> bool:
    """Answer the keys that speak of the board or jump across it. False for any other key."""
    key, controls = event.key.lower(), shell.controls
    if event.modified or not (key in ("a", "s") or (key == "j" and event.on_board)):
        return False
    view = shell.scenes.top.view().board
    orientation = shell.orientation(view.grid)
    if key == "a":
        brief = shell.settings.speech == "brief"
        shell.announce(*speech.around(orientation, view.picture, controls.cursor, brief))
    elif key == "s":
        shell.announce(*speech.status(orientation, view, controls.cursor))
    else:
        target = next_unsolved(orientation, view.picture, controls.cursor, event.shift)
        if target is None:
            shell.announce(msg("No number is unsolved."))
        controls.focus(controls.cursor if target is None else target)
    return True
