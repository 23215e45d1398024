"""Starting, pausing, undoing, retrying and taking back games."""

from typing import TYPE_CHECKING

from ...messages import InputError, msg
from ...rules.sizes import playable
from ..commands import command
from ..saving.shelf import PREVIOUS
from ..session import opened_at_start
from ..slots import CLASSIC, DAILY, SHARED, Slot
from ..view import speech
from ..view.names import labelled
from .page import check_date

if TYPE_CHECKING:
    from ..app import App


@command
def restart(app: "App") -> None:
    play = app.play
    app.notices.clear()
    if check_date(app):
        return
    slot = play.session.slot
    if slot.mode == SHARED:
        slot = _slot_after_shared(app)
        waiting = play.shelf.load(slot)
        if waiting and waiting.in_progress:
            play.open(slot)
            app.say(msg("Back to your game in progress."))
            return
    play.replace(play.fresh(slot))
    app.say(speech.STATUS_NAMES["new"])


def _slot_after_shared(app: "App") -> Slot:
    """The player's own game if one is waiting, else a board like the shared one."""
    home, size = app.play.home, app.play.session.slot.size
    waiting = app.play.shelf.load(home)
    if waiting and waiting.in_progress:
        return home
    try:
        return Slot(CLASSIC if home.mode == DAILY else home.mode, playable(*size))
    except InputError:
        return home


@command
def resume(app: "App", slot: str) -> None:
    app.notices.clear()
    app.play.open(Slot.parse(slot))


@command
def retry(app: "App") -> None:
    play, old = app.play, app.play.session
    board = old.game.board
    if board:
        session = play.fresh(old.slot, opened_at_start(board))
        session.grade = old.grade
        play.replace(session)
        app.say(speech.STATUS_NAMES["new"])


@command
def take_back(app: "App") -> None:
    """Swaps the two games when both are in progress."""
    play = app.play
    previous = play.shelf.load(play.session.slot, PREVIOUS)
    play.can_take_back = False
    if previous:
        app.notices.clear()
        play.shelf.remove(previous.slot, PREVIOUS)
        play.replace(previous)
        app.say(msg("Back to your game in progress."))


@command
def pause(app: "App") -> None:
    play, session = app.play, app.play.session
    if app.scene is play and session.timed:
        session.paused = not session.paused
        app.controls.cancel()
        app.jobs.cancel("hint")
        play.save()
        app.say(speech.STATUS_NAMES["paused" if session.paused else "playing"])


@command
def undo(app: "App") -> None:
    play = app.play
    app.close_dialog()
    if app.scene is not play or play.session.paused:
        return
    move = play.session.undo() if play.session.can_undo else None
    if move is None:
        app.say(msg("There is nothing to undo."))
        return
    play.save()
    app.jobs.cancel("hint")
    play.advice.dismiss_hint()
    play.consult_coach()
    app.controls.cursor = move.square
    app.say(labelled(msg("Undone"), speech.position(app.screen, move.square)))


@command
def cancel(app: "App") -> None:
    """Stop looking for a no-guess board."""
    if app.play.waiting_square is not None:
        app.jobs.cancel("deal")
        app.play.waiting_square = None
