"""The commands of the page itself, which are the same in every scene."""

from ...messages import msg
from ..core.model import commands
from ..core.model.commands import Handlers, on
from ..core.model.effects import Zoom
from .feature import Feature


class Page(Feature):
    def handlers(self) -> Handlers:
        return [
            on(commands.BACK, self.back),
            on(commands.CLOSE_DIALOGS, self.close_dialogs),
            on(commands.CLOSE_NOTICE, self.close_notice),
            on(commands.TOGGLE_FLAGGING, self.toggle_flagging),
            on(commands.ZOOM, self.zoom),
            on(commands.DECLINE_LESSON, self.decline_lesson),
        ]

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

    def close_dialogs(self) -> None:
        self._shell.scenes.close_dialogs()

    def close_notice(self) -> None:
        self._shell.clear_notices()

    def toggle_flagging(self, value: str = "") -> None:
        controls = self._shell.controls
        if self._shell.scenes.top is self._scene:
            self._scene.play.toggle_flagging(value)
        else:
            controls.flagging = value == "on" if value else not controls.flagging

    def zoom(self, way: str) -> None:
        self._shell.emit(Zoom(way))

    def decline_lesson(self) -> None:
        self._shell.preferences.change(offer_lesson=False)
