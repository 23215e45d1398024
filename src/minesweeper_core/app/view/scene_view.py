"""What a scene wants on the screen, as plain values."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from ...messages import Message
from ...rules.grid import Grid
from ..model.commands import Do
from .html import Content

Marks = Mapping[int, str]  # by square: clue, area, safe, mine or guess


class Panel(NamedTuple):
    """What stands by the board. An `aside` shows only where there is room to spare.

    For a `line` (a sentence and its buttons) and a `card`, the board's view gives way, but never its squares.
    """

    kind: Literal["aside", "line", "card"]
    content: Content
    # Values that change often, by (id, aspect). Each id begins with `live-`. Setting them apart leaves a
    # dragged slider in place.
    live: Mapping[tuple[str, str], Content] = {}


class Odds(NamedTuple):
    percents: Mapping[int, int]  # by hidden square; 0 and 100 are kept for what is proven
    interior: int  # the mask of the squares that touch no number, if they share one figure
    exact: bool
    best: int | None = None  # the best guess, where no square is safe


class SceneView(NamedTuple):
    scene: str
    status: str
    grid: Grid
    picture: str
    mines_left: int | None
    title: Content  # the two lines of the difficulty button
    subtitle: Content
    face: Message  # what pressing the face does
    bar: Collection[Do] = ()  # which of PAUSE, TAKE_BACK, HINT and TOGGLE_FLAGGING apply now
    ms: int | None = None  # None where nothing is timed
    panel: Panel | None = None
    hint: tuple[Message, ...] = ()
    marks: Mapping[int, str] = {}
    odds: Odds | None = None
    pressed: int = 0  # a mask
    played: int | None = None  # the square of the move under review
    held: int | None = None  # pressed, and waiting for its board
    busy: bool = False
    is_steady: bool = False  # its squares keep their size, whatever the panel needs


class Dialog(NamedTuple):
    name: str
    title: Message
    content: Content
