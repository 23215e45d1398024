"""The address and the history. One extra entry catches the system's Back while there is something to close.

That entry is never taken off again by us, since `history.back` would race with whatever the player does next.
"""

from pyscript import window

from minesweeper_core.app.model.address import GAME_PARAMETERS

from .browser import Js, root

_BASE, _CATCH = "minesweeper-base", "minesweeper-catch"


class AddressBar:
    def __init__(self) -> None:
        self._url = str(window.location.href)
        self._catching = window.history.state == _CATCH

    def catch_back(self) -> None:
        """A frame shares its host page's history, and leaves that alone."""
        if window.history.state != _CATCH and window.parent == window.self:
            window.history.replaceState(_BASE, "")
            window.history.pushState(_CATCH, "")
            self._catching = True

    def is_back(self, event: Js) -> bool:
        """Of a `popstate`. The entry that Back arrives at may have an address that has since been replaced."""
        went_back, self._catching = self._catching and event.state == _BASE, event.state == _CATCH
        if went_back or self._catching:
            self._replace(self._url)
        else:
            self._url = str(window.location.href)
        return bool(went_back)

    def catch_again(self) -> None:
        if root.hasAttribute("data-back"):
            self.catch_back()

    def forget_game(self) -> None:
        url = window.URL.new(window.location.href)
        for name in list(url.searchParams.keys()):
            if name.lower() in GAME_PARAMETERS:
                url.searchParams.delete(name)
        url.hash = ""
        self._replace(url.href)

    def keep_fragment(self, fragment: str) -> None:
        self._replace(window.URL.new(fragment or "#", window.location.href).href.removesuffix("#"))

    def _replace(self, url: str) -> None:
        self._url = url
        window.history.replaceState(window.history.state, "", url)
