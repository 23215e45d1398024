"""The one menu, from which everything else is a step away."""

from ...messages import msg
from ..core.model.effects import Install
from ..shell.commands import command
from ..shell.shell import Shell
from ..view.forms import picture_picker
from ..view.html import Content, button, icon, row, sends, tag
from ..view.scene_view import Dialog
from ..view.words import WORDS
from .feature import Feature


def menu_dialog(shell: Shell, scene_actions: list[Content]) -> Dialog:
    platform = shell.platform
    share = button(msg("Share"), sends("share.show"), "share", id="share")
    elsewhere = [
        row(msg("Learn"), None, sends("learn.show"), "learn", id="open-learn"),
        row(msg("Solve a screenshot"), None, sends("screenshots.ask"), "picture", id="open-screenshot"),
        picture_picker(msg("Choose a picture"), hidden=True),
        row(msg("Statistics"), None, sends("statistics.show"), "chart", id="open-statistics"),
        row(msg("Files and backup"), None, sends("files.show"), "folder", id="open-files"),
    ]
    places = [
        not shell.is_fixed and elsewhere,
        row(msg("Settings"), None, sends("settings.show"), "settings", id="open-settings"),
        # The menu has eight entries at most, so this one waits while the scene needs two.
        (len(scene_actions) < 2 and (platform.can_install or shell.visit.installs_by_hand))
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
    @command
    def show(self) -> None:
        self._shell.open_dialog(lambda: menu_dialog(self._shell, self._shell.scenes.top.menu_actions()))

    @command
    def install(self) -> None:
        shell = self._shell
        if shell.platform.can_install:
            shell.scenes.close_dialogs()
            shell.emit(Install())
            return
        steps = [
            msg("Tap the browser’s Share button."),
            msg("Choose “Add to Home Screen”, or on a Mac “Add to Dock”."),
        ]
        note = msg(
            "The installed app starts empty. Copy your progress first, and paste it there under "
            "“Played before?”."
        )
        copy = button(
            msg("Copy my progress"),
            sends("backups.copy_progress"),
            "copy",
            class_="primary",
            id="copy-progress",
        )
        content = [tag("ol", [tag("li", step) for step in steps]), tag("p", note), copy]
        shell.open_dialog(lambda: Dialog("install", msg("Install the app"), content))
