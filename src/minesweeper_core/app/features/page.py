"""The commands of the page itself, which are the same in every scene."""

from ..shell.effects import Leave, Zoom
from .feature import Feature


class Page(Feature):
    def back(self) -> None:
        """Close, Escape and the system's Back: one step, from whatever is on top."""
        shell = self._shell
        if shell.dialog:
            shell.close_dialog()
        elif shell.scenes.can_pop:
            shell.clear_notices()
            shell.scenes.pop()
        elif shell.notices:
            shell.clear_notices()
        else:
            shell.scenes.top.back()

    def system_back(self) -> None:
        if self._shell.can_go_back:
            self.back()
        else:
            self._shell.emit(Leave())

    def close_dialog(self) -> None:
        self._shell.close_dialog()

    def back_to_game(self) -> None:
        self._shell.scenes.return_to_bottom()

    def close_notice(self) -> None:
        self._shell.clear_notices()

    def toggle_flagging(self) -> None:
        controls = self._shell.controls
        controls.flagging = not controls.flagging
        self._shell.preferences.change(flagging=controls.flagging)

    def zoom(self, way: str) -> None:
        self._shell.emit(Zoom(way))

    def catch_up(self) -> None:
        self._shell.catch_up()

    def decline_lesson(self) -> None:
        self._shell.preferences.change(offer_lesson=False)
