"""The one quiet offer between games: a first game, installing, or that of a feature."""

from ...messages import msg
from ..shell.app import App
from ..shell.features import features_with
from ..shell.html import button, sends, tag
from ..shell.views import Offer, Panel, close_button, paste_progress_button
from ..store.saves import TOLD

_INSTALL_OFFER = "install"  # its key in TOLD
_WINS_TO_WARN_AGAIN = (10, 50, 250, 1000)  # where Safari would erase them


class Offers:
    def __init__(self, app: App) -> None:
        self._app = app
        self._offer = app.derived(self._choose_offer, lambda: app.platform)
        self._on_show: tuple[str, str] | None = None  # the key and occasion of what is said only once

    def panel(self) -> Panel | None:
        content, self._on_show = self._offer()
        return Panel("optional", content) if content else None

    def mark_seen(self) -> None:
        """Call it when a game starts, and so takes the offer's place."""
        if self._on_show:
            self._app.saves.mark_told(*self._on_show)
        self._on_show = None

    def _choose_offer(self) -> Offer:
        app = self._app
        if app.address.embed:
            return Offer(None)
        if app.settings.offer_lesson:
            new = button(msg("New here?"), sends("game.guide"), id="new-here")
            # An installed app may not share the browser's storage.
            old = (
                app.visit.is_installed and not app.saves.results.ledger().tallies and paste_progress_button()
            )
            return Offer(tag("div", new, old, close_button("game.decline_guide"), class_="beside"))
        if install := self._install_offer():
            return install
        return next(filter(None, (each.offer() for each in features_with(app, "offer"))), Offer(None))

    def _install_offer(self) -> Offer | None:
        app, key = self._app, _INSTALL_OFFER
        tallies = app.saves.results.ledger().tallies.values()
        wins = sum(tally.wins for by_device in tallies for tally in by_device.values())
        if app.visit.installs_by_hand:
            reason, label = (
                msg("Safari erases your records after seven days away."),
                msg("Install to keep them"),
            )
            if passed := [each for each in _WINS_TO_WARN_AGAIN if each <= wins]:
                key += f"-{passed[-1]}"
        elif app.platform.can_install:
            reason, label = msg("Play offline, from your home screen."), msg("Install the app")
        else:
            return None
        if not wins or key in app.saves.read(TOLD):
            return None
        install = button(label, sends("menu.install"), class_="link", id="offer-install")
        return Offer(tag("p", reason, " ", install, id="tip"), (key, app.host.today()))
