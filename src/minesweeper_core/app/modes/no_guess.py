"""Logic clears every board. The generator is imported on first use, so a classic game starts without it."""

from ...generator.chance import Chance
from ...work import Work
from ..core.model.session import Session
from .mode import Mode


class NoGuessMode(Mode):
    def deal(self, session: Session, square: int | None) -> Work[None]:
        """Without a square it refuses a hopeless size, and loads the generator for the first click."""
        from ...generator.grades import Grade
        from ...generator.limits import check_request

        size, wanted = session.slot.size, self._shell.settings.logic
        logic = None if wanted == "any" else Grade(wanted)
        if square is None:
            yield None
            check_request(size, logic)
            yield None
        from ...generator.no_guess import searching

        if square is not None:
            found = yield from searching(size, square, Chance(self._host.seed()), logic)
            session.game.board, session.grade = found.board, found.grade.value
