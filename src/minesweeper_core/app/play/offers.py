"""What is quietly offered by the board: the rules and the Journey to a newcomer, installing, and features."""

from ...messages import msg
from ..engine.session import Session
from ..engine.slots import FIRST_SLOT
from ..shell.app import App
from ..shell.features import features_with
from ..shell.html import button, joined, sends, tag
from ..shell.views import Offer, Panel, close_button, paste_progress_button
from ..shell.words import WORDS
from ..store.saves import TOLD

_INSTALL_OFFER, _FLAGGED = "install", "flagged"  # keys in TOLD
_WINS_TO_WARN_AGAIN = (10, 50, 250, 1000)  # where Safari would erase them


_TOUCH_TIP, _MOUSE_TIP = (
    Panel("optional", tag("p", joined([WORDS["goal"], how]), id="tip"))
    for how in (msg("Hold a square to flag it."), msg("Right-click a square to flag it."))
)


class Offers:
    def __init__(self, app: App) -> None:
        self._app = app
        self._offer = app.derived(self._choose_offer, lambda: (app.platform, app.play.session.slot))
        self._told = app.derived(lambda: app.saves.read(TOLD))
        self._on_show: tuple[str, str] | None = None  # the key and occasion of what is said only once

    def panel(self) -> Panel | None:
        content, self._on_show = self._offer()
        return Panel("optional", content) if content else None

    def tip(self) -> Panel | None:
        """For a game in progress, until the player's first flag or win."""
        app = self._app
        if not app.settings.offer_lesson or app.play.session.game.flags or _FLAGGED in self._told():
            return None
        return _TOUCH_TIP if app.controls.touch else _MOUSE_TIP

    def follow_move(self, session: Session) -> None:
        if session.game.flags and self._app.settings.offer_lesson and _FLAGGED not in self._told():
            self._app.saves.mark_told(_FLAGGED, session.identity)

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
            new = button(msg("New here?"), sends("journey.go_on"), id="new-here")
            # An installed app may not share the browser's storage.
            old = (
                app.visit.is_installed and not app.saves.results.ledger().tallies and paste_progress_button()
            )
            # A larger board may leave no room for both, and then neither would show.
            goal = app.play.session.slot == FIRST_SLOT and tag("p", WORDS["goal"], id="goal")
            return Offer([goal, tag("div", new, old, close_button("game.decline_journey"), class_="beside")])
        if app.play.session.slot.is_shared:
            return Offer(None)
        if install := self._install_offer():
            return install
        offers = [offer for each in features_with(app, "offer") if (offer := each.offer())]
        told = next((each.told for each in offers if each.told), None)
        return Offer(bool(offers) and tag("div", [each.content for each in offers], id="offers"), told)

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
