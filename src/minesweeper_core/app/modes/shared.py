"""A board from a link, a file or a review. Somebody may know it, so it enters no statistics."""

from ...messages import InputError
from ...rules.sizes import playable
from ..model.session import Session
from ..model.slots import CLASSIC, SHARED, Slot
from .mode import Mode


class SharedMode(Mode):
    key = SHARED
    is_own = False
    keeps_result_on_show = True

    def counts(self, session: Session) -> bool:
        return False

    def slot_after(self, session: Session, own: Slot) -> Slot:
        """The player's own game if one is waiting, else a board like the shared one."""
        waiting = self._shell.saves.games.summary(own)
        if waiting and waiting.in_progress:
            return own
        try:
            # A slot with a tag holds one particular board, and so has no new one to give.
            return Slot(CLASSIC if own.tag else own.mode, playable(*session.slot.size))
        except InputError:
            return own

    def is_lasting(self, slot: Slot) -> bool:
        return False
