"""The one quiet offer between games: a first game, installing, or today's dailies."""

from ....messages import msg, nmsg
from ...modes.daily.days import streaks
from ...modes.daily.today import today_button
from ...saving.told import ENDED_STREAK, INSTALL_OFFER, TOLD
from ...shell.shell import Shell
from ...view.html import Content, button, sends, tag
from ...view.panels import close_button
from ...view.scene_view import Panel

_WINS_WORTH_KEEPING = 3


class Offers:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._offer = shell.derived(self._choose_offer)
        self._on_show: tuple[str, str] | None = None  # the key and occasion of what is said only once

    def panel(self) -> Panel | None:
        content, self._on_show = self._offer()
        return Panel("optional", content) if content else None

    def mark_seen(self) -> None:
        """Call it when a game starts, and so takes the offer's place."""
        if self._on_show:
            self._shell.saves.mark_told(*self._on_show)
        self._on_show = None

    def _choose_offer(self) -> tuple[Content, tuple[str, str] | None]:
        shell = self._shell
        if shell.address.embed:
            return None, None
        if shell.settings.offer_lesson:
            new = button(msg("New here?"), sends("learn.guide"), id="new-here")
            old = button(msg("Played before?"), sends("backups.ask_for_progress"), id="played-before")
            return tag("div", new, old, close_button("page.decline_lesson"), class_="beside"), None
        told = shell.saves.read(TOLD)
        if shell.visit.installs_by_hand and INSTALL_OFFER not in told and self._has_much_to_lose():
            install = button(
                msg("Install to keep them"), sends("menu.install"), class_="link", id="offer-install"
            )
            warning = msg("Safari erases your records after seven days away.")
            return tag("p", warning, " ", install, id="tip"), (INSTALL_OFFER, shell.host.today())
        if not shell.settings.today_strip:
            return None, None
        _, _, ended, ended_on = streaks(shell)
        if ended < 2 or told.get(ENDED_STREAK, "") >= ended_on:
            return today_button(shell), None
        news = nmsg(
            "Your {count}-day streak has ended. A daily starts a new one.",
            "Your {count}-day streak has ended. A daily starts a new one.",
            ended,
        )
        return [tag("p", news, id="streak-ended"), today_button(shell)], (ENDED_STREAK, ended_on)

    def _has_much_to_lose(self) -> bool:
        tallies = self._shell.saves.results.ledger().tallies.values()
        wins = sum(tally.wins for by_device in tallies for tally in by_device.values())
        return wins >= _WINS_WORTH_KEEPING or streaks(self._shell).current > 1
