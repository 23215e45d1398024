"""The page's life: opening, hiding and resuming, other tabs, updates, installing and faults."""

from typing import TYPE_CHECKING, NamedTuple

from ...messages import InputError, msg
from ...rules.game import Status
from ..commands import command
from ..events import Command
from ..saving.settings import read_settings
from ..slots import DAILY, slot_for
from . import menu

if TYPE_CHECKING:
    from ..app import App


class Platform(NamedTuple):
    """What the browser has told us so far."""

    offline_ready: bool = False
    can_install: bool = False
    update_waiting: bool = False


def start(app: "App") -> None:
    play, address = app.play, app.address
    slot = play.session.slot
    if address.mode or address.size:
        slot = slot_for(address.mode or play.home.mode, address.size or play.home.size, app.today)
    elif slot.mode == DAILY and not ((saved := play.shelf.load(slot)) and saved.in_progress):
        slot = slot._replace(tag=app.today)
    play.open(slot)
    try:
        follow_link(app, app.visit.fragment)
    except InputError as error:
        app.tell(error.message)
    # A tap meant as a flag must not dig after a reload.
    if play.game.status is Status.PLAYING:
        app.controls.flagging = app.settings.flagging
    elif app.settings.flagging:
        app.change_settings({"flagging": False})


@command
def follow_link(app: "App", fragment: str) -> None:
    if fragment.lstrip("#").lower().startswith("board"):
        app.run(Command("share.follow", {"fragment": fragment}))


def set_visible(app: "App", visible: bool) -> None:
    app.visible = visible
    app.controls.cancel()
    if visible:
        catch_up(app)
        check_date(app)


def check_date(app: "App") -> bool:
    """Move on to the new day's daily, unless yesterday's is in progress. True if it moved."""
    before, app.today = app.today, app.host.today()
    session = app.play.session
    if before == app.today or (session.slot.mode, session.slot.tag) != (DAILY, before):
        return False
    if session.in_progress or app.scene is not app.play:
        app.tell(msg("A new daily board is ready. You will find it in the calendar."))
        return False
    app.play.open(session.slot._replace(tag=app.today))
    return True


@command
def catch_up(app: "App") -> None:
    """Another tab may have written to the storage."""
    app.use_settings(read_settings(app.store))
    app.play.catch_up()


def update_between_games(app: "App") -> None:
    """Reload into a new version only when that interrupts and loses nothing."""
    if not app.platform.update_waiting:
        return
    session, controls = app.play.session, app.controls
    between_games = app.scene is app.play and not (session.in_progress or session.game.over)
    busy = app.dialog or app.jobs or app.notices or controls.mouse.held or controls.fingers.square is not None
    if between_games and not busy and app.store.survives_reload:
        app.platform = app.platform._replace(update_waiting=False)
        app.do("update")


@command
def learn(app: "App", **facts: str) -> None:
    """The browser has news. An empty value means no."""
    platform = Platform(**{name: bool(value) for name, value in facts.items()})
    if platform != app.platform:
        app.platform = platform
        if app.dialog in ("menu", None):
            app.fill_dialog(menu.dialog(app))


@command
def recover(app: "App") -> None:
    """After an unexpected exception, trust only what was saved."""
    app.redraw()
    app.play.reload()
    # Work that fails would only fail again.
    app.jobs.cancel_all()
    app.tell(msg("Something went wrong. Your game was restored from its last save."))


@command
def close_dialog(app: "App") -> None:
    app.close_dialog()


@command
def dismiss_notice(app: "App") -> None:
    app.notices.clear()


@command
def back_to_game(app: "App") -> None:
    app.play.enter()


@command
def escape(app: "App") -> None:
    if app.notices:
        app.notices.clear()
    elif app.scene is not app.play:
        app.play.enter()
    else:
        app.jobs.cancel("hint")
        app.play.advice.dismiss_hint()
        app.run(Command("games.cancel"))


@command
def decline_lesson(app: "App") -> None:
    app.change_settings({"offer_lesson": False})


@command
def toggle_flagging(app: "App") -> None:
    app.controls.flagging = not app.controls.flagging
    app.change_settings({"flagging": app.controls.flagging})


@command
def zoom(app: "App", way: str) -> None:
    app.do("zoom", way)
