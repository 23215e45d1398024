"""Mines lie at random."""

from ...generator.chance import Chance
from ...generator.classic import classic_board
from ...messages import msg
from ...work import Work
from ..model.slots import CLASSIC, Slot
from .mode import Dealt, Mode


class ClassicMode(Mode):
    key = CLASSIC
    about = msg("Mines lie at random, so a board may need a guess.")

    def dealing(self, slot: Slot, square: int | None) -> Work[Dealt]:
        assert square is not None
        yield from ()
        return Dealt(classic_board(slot.size, square, Chance(self._shell.host.seed())))
