"""What a scene wants on the screen, as plain values."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ...messages import Message
from ..core.frame import BoardView
from .html import Content

Marks = Mapping[int, str]  # by square: clue, area, safe, mine or guess


class Panel(NamedTuple):
    """What stands by the board. An `optional` one shows only where there is room to spare.

    For a `line` (a sentence and its buttons) and a `card`, the board's view gives way, but never its squares.
    """

    kind: Literal["optional", "line", "card"]
    content: Content


class Odds(NamedTuple):
    percents: Mapping[int, int]  # by hidden square; 0 and 100 are kept for what is proven
    interior: int  # the mask of the squares that touch no number, if they share one figure
    exact: bool
    best: int | None = None  # the best guess, where no square is safe


class Pointer(NamedTuple):
    """A replay's mouse pointer."""

    towards: str  # the place on the screen, in squares, and the milliseconds that it takes to get there
    click: Content


class SceneView(NamedTuple):
    scene: str
    board: BoardView
    panel: Panel | None = None
    hint: tuple[Message, ...] = ()
    marks: Mapping[int, str] = {}
    odds: Odds | None = None
    played: int | None = None  # the square of the move under review
    pointer: Pointer | None = None
    dims: bool = True  # the squares that its marks are not near
    is_record: bool = False
    cut: str = ""  # the sides where the board runs on
    size_command: str = "picker.show"  # sent by the button that names the size
    is_steady: bool = False  # its squares keep their size, whatever the panel needs


class Dialog(NamedTuple):
    name: str
    title: Message
    content: Content
