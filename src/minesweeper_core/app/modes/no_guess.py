"""Logic clears every board. The generator is imported on first use, so a classic game starts without it."""

from importlib import import_module
from typing import TYPE_CHECKING

from ...generator.chance import Chance
from ...messages import msg
from ...rules.sizes import Size
from ...work import Work
from ..model.slots import NO_GUESS, Slot
from .mode import Dealt, Mode

if TYPE_CHECKING:
    from ...generator.grades import Grade


class NoGuessMode(Mode):
    key = NO_GUESS
    about = msg("Logic alone clears every board, wherever you start.")
    has_logic_setting = True

    def preparing(self, size: Size) -> Work[None]:
        """Refuse a hopeless size before play, and load the generator before the first click needs it."""
        from ...generator.limits import check_request

        yield None
        check_request(size, self._wanted_logic())
        yield None
        import_module("...generator.no_guess", __package__)

    def dealing(self, slot: Slot, square: int | None) -> Work[Dealt]:
        from ...generator.no_guess import searching

        assert square is not None
        found = yield from searching(slot.size, square, Chance(self._shell.host.seed()), self._wanted_logic())
        return Dealt(found.board, found.grade.value)

    def _wanted_logic(self) -> "Grade | None":
        from ...generator.grades import Grade

        logic = self._shell.settings.logic
        return None if logic == "any" else Grade(logic)
