"""What a scene wants on the screen, and what a scene is."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Protocol

from ...messages import Message
from ...rules.game import Game
from ...rules.moves import Action
from .html import Content


class Panel(NamedTuple):
    """The strip by the board.

    An `aside` shows only where there is room. A `float` may lie over the board, clear of the marked
    squares. The board makes room for a `strip`.
    """

    kind: Literal["aside", "float", "strip"]
    content: Content
    # Values that change often, by (id, aspect). Setting them apart leaves a dragged slider in place.
    live: Mapping[tuple[str, str], Content] = {}


class Look(NamedTuple):
    scene: str
    status: str
    picture: str
    mines_left: int
    ms: int
    panel: Panel | None = None
    marks: Mapping[int, str] = {}
    hint: tuple[Message, ...] = ()
    odds: Mapping[int, str] = {}
    played: int | None = None  # the square of the move under review


class Dialog(NamedTuple):
    title: Message
    content: Content


class Scene(Protocol):
    """Whatever has the board: a game in play, a review or a lesson."""

    @property
    def game(self) -> Game: ...

    @property
    def takes_moves(self) -> bool: ...

    def act(self, action: Action, square: int) -> None: ...

    def look(self) -> Look: ...

    def wake(self) -> None: ...

    def wake_at(self) -> float | None: ...
