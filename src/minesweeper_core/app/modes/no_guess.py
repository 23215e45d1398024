"""Logic clears every board. The generator is imported on first use, so a classic game starts without it."""

from ...generator.chance import Chance
from ...work import Work
from ..core.model.session import Session
from .mode import Mode


class NoGuessMode(Mode):
    def deal(self, session: Session, square: int | None) -> Work[None]:
        """Without a square it only refuses a hopeless size."""
        from ...generator import no_guess
        from ...generator.grades import Grade

        size, wanted = session.slot.size, self._shell.settings.logic
        logic = None if wanted == "any" else Grade(wanted)
        no_guess.check_request(size, logic)
        if square is not None:
            found = yield from no_guess.searching(size, square, Chance(self._host.seed()), logic)
            session.game.board, session.grade = found.board, found.grade.value
