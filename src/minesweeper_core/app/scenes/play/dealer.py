"""Gets the game in play its board: at the first opening, or for some modes as soon as it is shown."""

from collections.abc import Callable

from ....messages import InputError, msg
from ...model.phases import Trigger
from ...modes.mode import Dealt
from ...shell.jobs import Jobs
from ...shell.shell import Shell
from ...view.names import GRADE_NAMES, labelled
from .table import Table

JOB = "deal"


class Dealer:
    """One for each game."""

    def __init__(self, shell: Shell, table: Table, jobs: Jobs) -> None:
        self._shell = shell
        self._table = table
        self._jobs = jobs
        self.square: int | None = None  # pressed, while its board is being found
        self.fewer_mines: int | None = None  # a count to offer after a refusal

    def prepare(self, dealt_ahead: Callable[[], None]) -> None:
        session, mode = self._table.session, self._table.mode
        session.advance(Trigger.RECONSIDER)
        if session.game.board is not None:
            return
        if mode.deals_ahead:
            self.deal(None, dealt_ahead)
        elif work := mode.preparing(session.slot.size):
            self._jobs.start("prepare", work, lambda _: None, self._refuse, at_once=False)

    def deal(self, square: int | None, then: Callable[[], None]) -> None:
        session, mode = self._table.session, self._table.mode

        def found(dealt: Dealt) -> None:
            self.square = None
            session.advance(Trigger.STOP_SEARCH)
            mode.set_up(session, dealt)
            self._table.check_help()
            then()
            if dealt.grade and square is not None:
                self._shell.announce(labelled(msg("Logic needed"), GRADE_NAMES[dealt.grade]))

        if session.advance(Trigger.SEARCH):
            self.square = square
            self._jobs.start(JOB, mode.dealing(session.slot, square), found, self._refuse)

    def cancel(self) -> None:
        if self.square is not None:
            self.square = None
            self._jobs.cancel(JOB)
            self._table.session.advance(Trigger.STOP_SEARCH)

    def _refuse(self, error: InputError) -> None:
        from ....generator.limits import NoBoardFound

        self.square = None
        self._jobs.cancel(JOB)
        self.fewer_mines = error.fewer_mines if isinstance(error, NoBoardFound) else None
        self._table.session.advance(Trigger.REFUSE)
        self._shell.notify(error.message)
