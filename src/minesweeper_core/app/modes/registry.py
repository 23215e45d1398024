"""The modes, by the name in a slot."""

from typing import cast

from ..model.address import Address
from ..model.slots import DEALT_MODES, FIRST_SLOT, Slot
from ..saving.games import LastSlots
from ..shell.shell import Shell
from .classic import ClassicMode
from .daily import DailyMode
from .mode import Mode
from .no_guess import NoGuessMode
from .shared import SharedMode

MODES = (ClassicMode, NoGuessMode, DailyMode, SharedMode)


class Modes:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._by_key = {mode.key: mode(shell) for mode in MODES}
        self.classic = self[ClassicMode.key]
        self.daily = cast(DailyMode, self[DailyMode.key])

    def __getitem__(self, key: str) -> Mode:
        return self._by_key[key]

    def of(self, slot: Slot) -> Mode:
        return self._by_key[slot.mode]

    def slot_at_start(self, address: Address, last: LastSlots) -> Slot:
        """What the address leaves open is as it was last time, as far as the two go together."""
        asked = self[address.mode] if address.mode in DEALT_MODES else None
        if not (asked or address.size):
            return self.of(last.shown).slot_at_start(last.shown)
        size = address.size or last.own.size
        if slot := (asked or self.of(last.own)).slot_for(size, address.date):
            return slot
        if asked is None:
            return Slot(self.classic.key, size)
        if address.size and asked.about_sizes:
            self._shell.notify(asked.about_sizes)
        return asked.slot_for(FIRST_SLOT.size, address.date) or FIRST_SLOT
