"""Logic clears every board. The generator is imported on first use, so a classic game starts without it."""

from typing import TYPE_CHECKING

from ...generator.chance import Chance
from ...messages import InputError
from ...rules.sizes import Size
from ...work import Work
from ..core.model.session import Session
from .mode import Mode

if TYPE_CHECKING:
    from ...generator.grades import Grade, GradedBoard


class _Search:
    """The search for one board, which a press can begin and its release finish."""

    def __init__(self, request: "tuple[Size, int, Grade | None]", seed: int) -> None:
        self.request = request
        self.found: GradedBoard | None = None
        self._error: InputError | None = None
        self._work = self._find(seed)

    def _find(self, seed: int) -> Work[None]:
        from ...generator.no_guess import searching

        size, square, logic = self.request
        try:
            self.found = yield from searching(size, square, Chance(seed), logic)
        except InputError as error:
            self._error = error

    def resume(self) -> Work[None]:
        # With `yield from`, cancelling this job would end the search too.
        for progress in self._work:  # noqa: UP028
            yield progress
        if self._error:
            raise self._error


class NoGuessMode(Mode):
    _search: _Search | None = None  # begun, and not yet dealt

    def _logic(self) -> "Grade | None":
        from ...generator.grades import Grade

        wanted = self._shell.settings.logic
        return None if wanted == "any" else Grade(wanted)

    def _search_for(self, session: Session, square: int) -> _Search:
        request = session.slot.size, square, self._logic()
        if self._search is None or self._search.request != request:
            self._search = _Search(request, self._host.seed())
        return self._search

    def search_ahead(self, session: Session, square: int) -> Work[None]:
        return self._search_for(session, square).resume()

    def deal(self, session: Session, square: int | None) -> Work[None]:
        """Without a square it refuses a hopeless size, and loads the generator for the first click."""
        from ...generator.limits import check_request

        if square is None:
            yield None
            check_request(session.slot.size, self._logic())
            yield None
            from ...generator import no_guess  # noqa: F401

            return
        search, self._search = self._search_for(session, square), None
        yield from search.resume()
        assert search.found
        session.game.board, session.grade = search.found.board, search.found.grade.value
