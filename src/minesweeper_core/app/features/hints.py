"""The coach's help during a game: hints, the odds overlay, and the line that explains a loss."""

from typing import TYPE_CHECKING

from ...coach.hints import hinting
from ...coach.remarks import Remark, percent
from ...messages import msg
from ...rules.game import Status
from ...rules.grid import squares
from ...rules.record import Record
from ...solver.analysis import Analysis, analysing
from ..commands import command
from ..events import Command
from ..view import speech

if TYPE_CHECKING:
    from ...coach.review import Judgement
    from ..app import App


@command
def advance(app: "App") -> None:
    play, advice, game = app.play, app.play.advice, app.play.game
    if app.scene is not play:
        app.run(Command("lessons.answer"))
    elif game.over:
        app.run(Command("review.current"))
    elif not play.takes_moves or "hint" in app.jobs:
        return
    elif advice.hint and not advice.outdated:
        _show(app, advice.to_come or [advice.hint])
    else:
        _assist(app)
        near = game.moves[-1].square if game.moves else None
        app.jobs.start(
            "hint", hinting(game.clues, game.flags, near), lambda remarks: _show(app, list(remarks))
        )


def _show(app: "App", remarks: list[Remark]) -> None:
    advice = app.play.advice
    advice.hint, advice.to_come, advice.outdated = remarks[0], remarks[1:], False
    point_out(app, advice.hint)


def point_out(app: "App", remark: Remark) -> None:
    """Speak a remark, bring its squares into view, and put the cursor on the one to act on."""
    app.say(*remark.sentences, *speech.marked(app.screen, remark.marks))
    for wanted in (("safe", "guess"), ("mine",), ("clue",)):
        targets = [square for square, mark in remark.marks.items() if mark in wanted]
        if targets:
            app.controls.cursor = min(targets, key=app.screen.reading_order)
            app.do("reveal", app.controls.cursor)
            return


def _assist(app: "App") -> None:
    """Before the first opening there is nothing to give away."""
    session = app.play.session
    if session.game.board is not None and not session.assisted:
        session.assisted = True
        app.play.save()


@command
def dismiss(app: "App") -> None:
    app.jobs.cancel("hint")
    app.play.advice.dismiss_hint()


@command
def odds(app: "App") -> None:
    play = app.play
    app.close_dialog()
    if app.scene is play and not (play.game.over or play.session.paused):
        play.advice.shows_odds = not play.advice.shows_odds
        app.say(msg("Odds are shown.") if play.advice.shows_odds else msg("Odds are hidden."))
        play.consult_coach()


@command
def count_odds(app: "App") -> None:
    advice, game = app.play.advice, app.play.game

    def counted(analysis: Analysis) -> None:
        if game.status is Status.PLAYING:
            advice.odds = {square: _percentage(analysis, square) for square in squares(analysis.clues.hidden)}
            advice.odds_exact = analysis.exact

    _assist(app)
    app.jobs.start("odds", analysing(game.clues), counted)


def _percentage(analysis: Analysis, square: int) -> str:
    """0 and 100 are kept for what is proven."""
    if (analysis.safe_mask | analysis.mine_mask) >> square & 1:
        return "100" if analysis.mine_mask >> square & 1 else "0"
    return ("" if analysis.exact else "~") + str(percent(analysis.odds(square)))


@command
def explain_loss(app: "App") -> None:
    from ...coach.review import explaining_loss

    advice = app.play.advice

    def explained(judgement: "Judgement") -> None:
        advice.loss = judgement.remark
        # It follows the news of the loss so closely that a screen reader may speak only this.
        app.say(speech.STATUS_NAMES["lost"])
        app.say(*judgement.remark.sentences, *speech.marked(app.screen, judgement.remark.marks))

    # The explosion is drawn first.
    app.jobs.start("loss", explaining_loss(Record.of(app.play.game)), explained, at_once=False)
