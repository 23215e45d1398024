"""The two modes that deal a board round the first square that the player opens."""

from ...generator.chance import Chance
from ...messages import msg
from ...work import Work
from ..engine.session import Session
from ..shell.features import Mode


class Classic(Mode):
    about = msg("Mines lie at random, so a board may need a guess.")


class NoGuess(Mode):
    about = msg("Logic alone clears every board, wherever you start.")

    def deal(self, session: Session, square: int | None) -> Work[None]:
        """Without a square it only refuses a hopeless size."""
        from ...generator import no_guess
        from ...generator.grades import Grade

        size, wanted = session.slot.size, self._app.settings.logic
        logic = None if wanted == "any" else Grade(wanted)
        no_guess.check_request(size, logic)
        if square is not None:
            found = yield from no_guess.searching(size, square, Chance(self._host.seed()), logic)
            session.game.board, session.grade = found.board, found.grade.value
