"""One way to understand what someone pasted or opened: as a board, a position or a replay."""

from enum import Enum, auto
from typing import NamedTuple

from ..messages import InputError, Message, msg, nmsg
from ..rules.board import Board
from ..rules.position import Position
from .recording import Recording

TEXT, LINK, PICTURE = "text", "link", "picture"


class Want(Enum):
    """What the caller can use. It also decides which error a damaged text gets."""

    ANY = auto()
    LAYOUT = auto()  # a board or a replay
    POSITION = auto()


class Request(NamedTuple):
    want: Want = Want.ANY
    blank: str | None = None  # the character of an opened 0, if the person has said
    cut: str = ""  # the sides that the text says are cut


class Reading(NamedTuple):
    format: str  # TEXT, LINK for one of our own, or the name of a format or of a notation's program
    content: Board | Position | Recording
    blank: str = "0"  # the character that was taken for an opened 0

    @property
    def layout(self) -> Board | Recording:
        if isinstance(self.content, Position):
            raise only_a_position()
        return self.content

    @property
    def position(self) -> Position:
        if not isinstance(self.content, Position):
            raise no_position()
        return self.content

    @property
    def summary(self) -> Message:
        """What was read, for the person to check."""
        content = self.content
        source = {TEXT: msg("text"), LINK: msg("a link"), PICTURE: msg("a picture")}.get(
            self.format, self.format
        )
        board = content.board if isinstance(content, Recording) else content
        mines = board.mines if isinstance(board, Position) else board.size.mines
        total = msg("no mine total") if mines is None else nmsg("{count} mine", "{count} mines", mines)
        facts = {"source": source, "width": board.width, "height": board.height, "total": total}
        if isinstance(content, Recording):
            return msg("Read a replay from {source}: {width} by {height}, {total}.", **facts)
        if isinstance(content, Board):
            return msg("Read a board from {source}: {width} by {height}, {total}.", **facts)
        if self.blank == "0":
            return msg("Read a position from {source}: {width} by {height}, {total}.", **facts)
        return msg(
            "Read a position from {source}: {width} by {height}, {total}, with “{blank}” as an opened blank.",
            blank=self.blank,
            **facts,
        )


class WrongKind(InputError):
    """The input is sound, but is not what the caller wants."""


def only_a_position() -> WrongKind:
    return WrongKind(msg("This is a position, which does not say where the mines are."))


def no_position() -> WrongKind:
    return WrongKind(msg("This is a board or replay, with no opened numbers to solve from."))
