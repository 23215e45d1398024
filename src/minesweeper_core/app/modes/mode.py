"""What a mode is: it deals a board, says whether a game counts, and hears how it ended."""

from typing import NamedTuple

from ...messages import Message
from ...rules.board import Board
from ...rules.sizes import Size
from ...stats.totals import Result
from ...work import Work
from ..model.session import Session
from ..model.slots import Slot
from ..saving.dailies import DailyAttempts
from ..shell.shell import Shell
from ..view.html import Content, Element
from ..view.names import MODE_NAMES


class Dealt(NamedTuple):
    board: Board
    grade: str | None = None


class Sequel(NamedTuple):
    """What a mode adds to the result card. `main` takes the place of New game."""

    meaning: tuple[Message, ...] = ()
    main: Element | None = None
    others: Content = None


class Mode:
    """The defaults are those of a mode with one slot a size, whose mines are laid at the first opening."""

    key: str
    about: Message
    about_sizes: Message | None = None  # where it does not have them all
    deals_ahead = False  # the board is there, with its start open, before the player's first move
    keeps_result_on_show = False  # choosing a slot shows its finished game, and not a new one
    has_logic_setting = False
    has_calendar = False
    may_abandon = True  # a game in progress can be removed
    is_own = True  # its games are the player's own, to which a shared board gives way

    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def slot_for(self, size: Size, date: str | None = None) -> Slot | None:
        """None if it has no boards of this size."""
        return Slot(self.key, size)

    def slot_at_start(self, last: Slot) -> Slot:
        """Where a new visit opens, if the last one ended in this slot."""
        return last

    def resume(self, slot: Slot) -> Session | None:
        return self._shell.saves.games.load(slot)

    def label(self, slot: Slot) -> Content:
        return MODE_NAMES[self.key]

    def outcome(self, slot: Slot) -> tuple[str, Message] | None:
        """An icon's name and a word for how the slot's one game ended, where it has only one."""
        return None

    def standing(self) -> Message | None:
        """How the player is doing in this mode, in a line."""
        return None

    def preparing(self, size: Size) -> Work[None] | None:
        """Work to do before the first opening. It raises InputError to refuse the size."""
        return None

    def dealing(self, slot: Slot, square: int | None) -> Work[Dealt]:
        raise NotImplementedError

    def set_up(self, session: Session, dealt: Dealt) -> None:
        session.game.board, session.grade = dealt

    def begin(self, session: Session) -> None:
        """The player is about to make a first move."""

    def counts(self, session: Session) -> bool:
        return session.ranked

    def attempts_ended_by(self, session: Session, result: Result) -> DailyAttempts:
        """To be committed with the result."""
        return {}

    def sequel(self, session: Session) -> Sequel:
        return Sequel()

    def result_text(self, session: Session) -> str:
        """For sharing, where the mode has any."""
        return ""

    def slot_after(self, session: Session, own: Slot) -> Slot | None:
        """Where the face leads. None where the game on show is as new as one can be."""
        return session.slot

    def slot_for_repeat(self, session: Session) -> Slot | None:
        """Where this board can be played again, if it can be yet."""
        return session.slot

    def successor(self, session: Session) -> Slot | None:
        """The slot to open in place of a game that is out of date."""
        return None

    def ms_until_check(self, session: Session) -> float | None:
        """When to ask for `successor` again."""
        return None

    def is_lasting(self, slot: Slot) -> bool:
        """Whether a finished or untouched game is worth keeping in this slot."""
        return slot.size.difficulty != "custom"
