"""The one quiet offer between games: a first game, installing, or that of a feature."""

from ...messages import msg
from ..shell.app import App
from ..shell.features import features_with
from ..shell.html import button, sends, tag
from ..shell.views import Offer, Panel, close_button
from ..store.saves import TOLD

_WINS_WORTH_KEEPING = 3
_INSTALL_OFFER = "install"  # its key in TOLD


class Offers:
    def __init__(self, app: App) -> None:
        self._app = app
        self._offer = app.derived(self._choose_offer)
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
            old = button(msg("Played before?"), sends("backups.ask_for_progress"), id="played-before")
            return Offer(tag("div", new, old, close_button("game.decline_guide"), class_="beside"))
        told = app.saves.read(TOLD)
        if app.visit.installs_by_hand and _INSTALL_OFFER not in told and self._has_much_to_lose():
            install = button(
                msg("Install to keep them"), sends("menu.install"), class_="link", id="offer-install"
            )
            warning = msg("Safari erases your records after seven days away.")
            return Offer(tag("p", warning, " ", install, id="tip"), (_INSTALL_OFFER, app.host.today()))
        return next(filter(None, (each.offer() for each in features_with(app, "offer"))), Offer(None))

    def _has_much_to_lose(self) -> bool:
        results = self._app.saves.results
        tallies = results.ledger().tallies.values()
        wins = sum(tally.wins for by_device in tallies for tally in by_device.values())
        return wins >= _WINS_WORTH_KEEPING or len(results.streak_days(results.attempts())) > 1
