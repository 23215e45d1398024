"""Gets a game its board: at the first opening, or for a daily as soon as it is shown."""

from importlib import import_module
from typing import TYPE_CHECKING

from ..generator.chance import Chance
from ..generator.classic import classic_board
from ..messages import InputError, msg
from ..rules.moves import Action
from ..work import Work
from .slots import DAILY, NO_GUESS
from .view.names import GRADE_NAMES, labelled

if TYPE_CHECKING:
    from ..generator.grades import Grade, GradedBoard
    from .app import App


def prepare(app: "App") -> None:
    session = app.play.session
    if session.game.board is not None:
        return
    if session.slot.mode == DAILY:
        _deal_daily(app)
    elif session.slot.mode == NO_GUESS:
        app.jobs.start(
            "warm up", _checking(app), lambda _: None, lambda error: _refuse(app, error), at_once=False
        )


def deal(app: "App", square: int) -> None:
    """Lay the mines round the first opening, then play it."""
    play, session = app.play, app.play.session
    chance = Chance(app.host.seed())
    if session.slot.mode == DAILY:
        _deal_daily(app)
    elif session.slot.mode == NO_GUESS:
        from ..generator.no_guess import searching

        def found(graded: "GradedBoard") -> None:
            session.game.board, session.grade, play.waiting_square = graded.board, graded.grade.value, None
            play.act(Action.OPEN, square)
            app.say(labelled(msg("Logic needed"), GRADE_NAMES[graded.grade]))

        play.waiting_square, play.refusal = square, None
        work = searching(session.slot.size, square, chance, wanted_logic(app))
        app.jobs.start("deal", work, found, lambda error: _refuse(app, error))
    else:
        session.game.board = classic_board(session.slot.size, square, chance)
        play.act(Action.OPEN, square)


def wanted_logic(app: "App") -> "Grade | None":
    from ..generator.grades import Grade

    return None if app.settings.logic == "any" else Grade(app.settings.logic)


def _checking(app: "App") -> Work[None]:
    """Load the generator before the first click needs it, and refuse a hopeless size before play."""
    from ..generator.limits import check_request

    yield None
    check_request(app.play.session.slot.size, wanted_logic(app))
    yield None
    import_module("..generator.no_guess", __package__)


def _refuse(app: "App", error: InputError) -> None:
    from ..generator.limits import NoBoardFound

    app.play.waiting_square = None
    app.play.refusal = error if isinstance(error, NoBoardFound) else None
    app.tell(error.message)


def _deal_daily(app: "App") -> None:
    from ..generator.daily import daily_board

    session = app.play.session

    def found(graded: "GradedBoard") -> None:
        session.give(graded.board)
        session.grade = graded.grade.value
        app.play.save()

    app.jobs.start("deal", daily_board(session.slot.tag, session.slot.size.difficulty), found)
