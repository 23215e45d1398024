"""The one menu, from which everything else is a step away."""

from ...messages import msg
from ..engine.effects import Install
from ..shell.app import App
from ..shell.features import Feature
from ..shell.forms import picture_picker
from ..shell.html import Content, button, icon, row, sends, tag
from ..shell.registry import command
from ..shell.views import Dialog
from ..shell.words import WORDS


def _menu_dialog(app: App, scene_actions: list[Content]) -> Dialog:
    platform = app.platform
    share = button(msg("Share"), sends("share.show"), "share", id="share")
    elsewhere = [
        row(msg("How to play"), None, sends("help.show"), "help", id="open-help"),
        row(msg("Analyse"), None, sends("analysis.ask"), "study", id="open-screenshot"),
        # `#screenshot-file` is a page hook, and so is there before its dialog opens.
        picture_picker(msg("Choose a picture"), hidden=True),
        row(msg("Statistics"), None, sends("statistics.show"), "chart", id="open-statistics"),
        row(msg("Files and backup"), None, sends("files.show"), "folder", id="open-files"),
    ]
    places = [
        not app.is_fixed and elsewhere,
        row(msg("Settings"), None, sends("settings.show"), "settings", id="open-settings"),
        (platform.can_install or app.visit.installs_by_hand)
        and row(msg("Install the app"), None, sends("menu.install"), "install", id="install"),
    ]
    offline = (
        [icon("tick"), msg("Ready to play offline")]
        if platform.offline_ready
        else msg("Not saved for offline play")
    )
    content = [
        tag("div", scene_actions, share, class_="tiles"),
        tag("div", places, class_="rows"),
        tag("p", offline, class_="note status", id="offline-state"),
    ]
    return Dialog("menu", WORDS["menu"], content)


class Menu(Feature):
    def dialog(self) -> Dialog:
        """As it stands while it is closed, without the actions of any scene."""
        return _menu_dialog(self._app, [])

    @command
    def show(self) -> None:
        self._app.open_dialog(lambda: _menu_dialog(self._app, self._app.scenes.top.menu_actions()))

    @command
    def install(self) -> None:
        app = self._app
        if app.platform.can_install:
            app.scenes.close_dialogs()
            app.emit(Install())
            return
        steps = [
            msg("Tap the browser’s Share button."),
            msg("Choose “Add to Home Screen”, or on a Mac “Add to Dock”."),
        ]
        note = msg(
            "The installed app starts empty. Copy your progress first, and choose “Paste my progress” there."
        )
        copy = button(
            msg("Copy my progress"),
            sends("backups.copy_progress"),
            "copy",
            class_="primary",
            id="copy-progress",
        )
        content = [tag("ol", [tag("li", step) for step in steps]), tag("p", note), copy]
        app.open_dialog(lambda: Dialog("install", msg("Install the app"), content))
