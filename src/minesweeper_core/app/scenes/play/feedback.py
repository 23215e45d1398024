"""How each outcome of play is heard and felt: speech, sound, motion and notices."""

from ....messages import msg
from ....rules.game import Status
from ...core import outcomes
from ...core.model.phases import TAKING_MOVES, Phase
from ...core.model.session import Session
from ...shell.shell import Shell
from ...view import speech
from ...view.names import GRADE_NAMES, labelled


def give_feedback(shell: Shell, outcome: outcomes.Outcome, session: Session) -> None:
    game = session.game
    for effect in outcomes.effects_of(outcome, session, shell.settings):
        shell.emit(effect)
    match outcome:
        case outcomes.Dealt(int()) if session.grade:
            shell.announce(labelled(msg("Logic needed"), GRADE_NAMES[session.grade]))
        case outcomes.Refused(error):
            shell.notify(error.message)
        case outcomes.Started():
            shell.clear_notices()
        case outcomes.Moved(action, square, opened_before, changed):
            shell.announce(
                *speech.move(game, action, square, opened_before, shell.settings.speech == "brief")
            )
            if changed and not game.over:
                shell.sound("open" if game.opened != opened_before else "mark")
        case outcomes.Ended() if game.status is Status.WON:
            shell.sound("win")  # it is spoken with its result card
        case outcomes.Ended():
            shell.announce(
                speech.STATUS_NAMES["lost"],
                *speech.exploded(shell.orientation(game.grid), game, shell.controls.cursor),
            )
            shell.sound("lose")
        case outcomes.Ignored():
            reason = speech.STATUS_NAMES["paused" if session.phase is Phase.PAUSED else game.status]
            is_in_play = session.phase in TAKING_MOVES
            shell.announce(msg("This square is already open.") if is_in_play else reason)
        case outcomes.Paused(paused):
            shell.announce(speech.STATUS_NAMES["paused" if paused else "playing"])
