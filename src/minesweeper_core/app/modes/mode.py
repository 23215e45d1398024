"""A mode deals a board, says whether a game counts, hears its end, and may add to the screen."""

from typing import NamedTuple

from ...messages import Message
from ...stats.totals import Result
from ..core.dealer import Dealer
from ..core.model.session import Session
from ..shell.shell import Shell
from ..view.html import Content, Element


class ResultCardExtras(NamedTuple):
    meaning: tuple[Message, ...] = ()
    main: Element | None = None  # the main button, if it is not New game
    others: tuple[Element, ...] = ()
    headline: Message | None = None  # replaces the headline of a win, unless that is a record
    link: Content = None  # follows the meaning
    picture: Content = None


class Mode(Dealer):
    """The base of all modes, and itself the mode of classic and shared games."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.host, shell.saves.games)
        self._shell = shell

    def counts(self, session: Session) -> bool:
        """Whether a finished game enters the statistics."""
        return session.ranked

    def save_result(self, session: Session, result: Result) -> None:
        """Store the result of a game that counts. It may be called again with the same."""
        self._shell.saves.results.commit(result, {})

    def result_card(self, session: Session) -> ResultCardExtras:
        return ResultCardExtras()
