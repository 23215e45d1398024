"""How each outcome of play is heard and felt: speech, sound, motion and notices."""

from ...messages import msg
from ...rules.game import Status
from ..engine import outcomes
from ..engine.session import TAKING_MOVES, Phase, Session
from ..shell import speech
from ..shell.app import App
from ..shell.words import GRADE_NAMES, labelled


def give_feedback(app: App, outcome: outcomes.Outcome, session: Session) -> None:
    game = session.game
    for effect in outcomes.effects_of(outcome, session, app.settings):
        app.emit(effect)
    match outcome:
        case outcomes.Dealt(int()) if session.grade:
            app.announce(labelled(msg("Logic needed"), GRADE_NAMES[session.grade]))
        case outcomes.Refused(error):
            app.notify(error.message)
        case outcomes.Started():
            app.clear_notices()
        case outcomes.Moved(action, square, opened_before, changed):
            app.announce(*speech.move(game, action, square, opened_before, app.settings.speech == "brief"))
            if changed and not game.over:
                app.sound("open" if game.opened != opened_before else "mark")
        case outcomes.Ended() if game.status is Status.WON:
            app.sound("win")  # it is spoken with its result card
        case outcomes.Ended():
            app.announce(
                speech.STATUS_NAMES["lost"],
                *speech.exploded(app.orientation(game.grid), game, app.controls.cursor),
            )
            app.sound("lose")
        case outcomes.Ignored():
            reason = speech.STATUS_NAMES["paused" if session.phase is Phase.PAUSED else game.status]
            is_in_play = session.phase in TAKING_MOVES
            app.announce(msg("This square is already open.") if is_in_play else reason)
        case outcomes.Paused(paused):
            app.announce(speech.STATUS_NAMES["paused" if paused else "playing"])
