"""The commands of the page itself, which are the same in every scene."""

import re

from ...messages import msg
from ..engine.effects import Zoom
from ..shell.features import Feature, features_with
from ..shell.registry import command


class Page(Feature):
    @command
    def back(self) -> None:
        """Close, Escape and the system's Back: one step, from whatever is on top."""
        app = self._app
        if app.scenes.dialog:
            app.announce(msg("Closed."))
        if app.scenes.depth:
            app.scenes.back()
        elif app.notices:
            app.clear_notices()
        else:
            app.scenes.top.back()

    @command
    def close_dialogs(self) -> None:
        self._app.scenes.close_dialogs()

    @command
    def close_notice(self) -> None:
        self._app.clear_notices()

    @command
    def zoom(self, way: str) -> None:
        self._app.emit(Zoom(way))

    @command
    def follow_link(self, fragment: str) -> None:
        """Open what a URL's fragment holds. One that is no link of ours is ignored."""
        key = re.match("[a-z]*", fragment.lstrip("#").lower())
        for feature in features_with(self._app, f"#{key and key[0]}"):
            feature.open_link(fragment)
