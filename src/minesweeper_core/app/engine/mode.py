"""What `Play` asks of a mode. This one deals classic boards, and all others build on it."""

from ...generator.chance import Chance
from ...generator.classic import classic_board
from ...work import Work
from .frame import Draft
from .games import SavedGames
from .host import Host
from .session import Session
from .slots import CHALLENGE, CLASSIC, SHARED, Slot

STARTER_MODES = (CLASSIC, SHARED, CHALLENGE)  # those that the starter plays


class BaseMode:
    deals_ahead = False  # the board is there, with its start open, before the player's first move
    next_mode: str | None = None  # where the face leads, if not to a new game of this mode

    def __init__(self, host: Host, games: SavedGames) -> None:
        self._host = host
        self._games = games

    def resume(self, slot: Slot) -> Session | None:
        """The game that is waiting in a slot."""
        return self._games.load(slot)

    def deal(self, session: Session, square: int | None) -> Work[None]:
        """Lay the mines round the first opening, or raise InputError to refuse.

        It is also asked without a square as soon as the empty board is shown.
        """
        yield from ()
        if square is not None:
            session.game.board = classic_board(session.slot.size, square, Chance(self._host.seed()))

    def begin(self, session: Session) -> None:
        """The player is about to make a first move."""

    def finish(self, session: Session) -> None:
        """The game has ended. It may be called again for the same game."""

    def overlay(self, session: Session) -> Draft | None:
        """Drawn between the bar and the board. It is asked for after every event."""
        return None
