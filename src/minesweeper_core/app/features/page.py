"""The commands of the page itself, which are the same in every scene."""

from ...messages import msg
from ..core.model.effects import Zoom
from ..shell.commands import command
from .feature import Feature


class Page(Feature):
    @command
    def back(self) -> None:
        """Close, Escape and the system's Back: one step, from whatever is on top."""
        shell = self._shell
        if shell.scenes.dialog:
            shell.announce(msg("Closed."))
        if shell.scenes.depth:
            shell.scenes.back()
        elif shell.notices:
            shell.clear_notices()
        else:
            shell.scenes.top.back()

    @command
    def close_dialogs(self) -> None:
        self._shell.scenes.close_dialogs()

    @command
    def close_notice(self) -> None:
        self._shell.clear_notices()

    @command
    def toggle_flagging(self, value: str = "") -> None:
        controls = self._shell.controls
        if self._shell.scenes.top is self._scene:
            self._scene.play.toggle_flagging(value)
        else:
            controls.flagging = value == "on" if value else not controls.flagging

    @command
    def zoom(self, way: str) -> None:
        self._shell.emit(Zoom(way))

    @command
    def decline_lesson(self) -> None:
        self._shell.preferences.change(offer_lesson=False)
