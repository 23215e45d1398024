"""The one menu, from which everything else is a step away."""

from typing import TYPE_CHECKING

from ...messages import msg
from ..commands import command
from ..view.html import button, does, icon, tag
from ..view.look import Dialog
from ..view.words import WORDS

if TYPE_CHECKING:
    from ..app import App


def dialog(app: "App") -> Dialog:
    play, platform = app.play, app.platform
    playing = app.scene is play and not play.session.paused
    this_game = [
        button(msg("Undo"), does("games.undo"), "undo", disabled=not (playing and play.session.can_undo)),
        button(
            msg("Odds"),
            does("hints.odds"),
            "odds",
            id="odds",
            aria_pressed=str(play.advice.shows_odds).lower(),
            disabled=not playing or play.game.over,
        ),
        button(msg("Same board"), does("games.retry"), "retry", disabled=play.game.board is None),
        button(msg("Share"), does("share.board"), "share", id="share"),
    ]
    places = [
        play.can_take_back and button(WORDS["takeBack"], does("games.take_back"), "undo"),
        button(msg("Choose a game"), does("picker.show"), "new"),
        button(msg("How to play"), does("help.show"), "help", id="open-help"),
        button(msg("Lessons"), does("lessons.show"), "learn", id="open-lessons"),
        button(msg("Daily boards"), does("daily.calendar"), "calendar", id="open-daily"),
        button(msg("Statistics and replays"), does("statistics.show"), "chart", id="open-statistics"),
        button(msg("Links, files and backup"), does("files.show"), "folder", id="open-files"),
        button(msg("Embed in a website"), does("share.embed"), "code", id="open-embed"),
        button(msg("Settings"), does("settings.show"), "settings", id="open-settings"),
        (platform.can_install or app.visit.installs_by_hand)
        and button(msg("Install the app"), does("menu.install"), "install", id="install"),
    ]
    offline = (
        [icon("tick"), msg("Ready to play offline")]
        if platform.offline_ready
        else msg("Not saved for offline play")
    )
    content = [
        tag("div", this_game, class_="tiles"),
        tag("div", places, class_="list menu"),
        tag("p", offline, class_="note status", id="offline-state"),
    ]
    return Dialog(WORDS["menu"], content)


@command
def show(app: "App") -> None:
    app.open_dialog("menu", dialog(app))


@command
def install(app: "App") -> None:
    if app.platform.can_install:
        app.close_dialog()
        app.do("install")
        return
    steps = [msg("Tap the browser’s Share button."), msg("Choose “Add to Home Screen”.")]
    note = msg(
        "The installed app starts empty. To bring your records, save a backup here and restore it there."
    )
    content = [tag("ol", [tag("li", step) for step in steps]), tag("p", note, class_="note")]
    app.open_dialog("install", Dialog(msg("Install the app"), content))
