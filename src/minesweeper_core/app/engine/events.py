"""What can happen to the page, as plain values. web/page/events.js sends each by its class's name."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias


class Mouse(NamedTuple):
    """The pointer moved to another square, or a button changed."""

    buttons: int  # held now: 1 left, 2 right, 4 middle
    square: int | None
    time: float
    control: bool = False
    x: float = 0
    y: float = 0


class Touch(NamedTuple):
    phase: Literal["down", "move", "up", "cancel"]
    finger: int
    square: int | None
    x: float
    y: float
    time: float
    first: bool = True  # no other finger was down when this one landed


class Click(NamedTuple):
    """A `click` on a square. With no pointer behind it, it came from a screen reader."""

    square: int
    time: float
    bare: bool


class ControlPress(NamedTuple):
    """A pointer has pressed a button or field. If the app consumes this, the control must not act."""

    control: str  # the same text for the same control
    x: float
    y: float
    pressed: float
    released: float


class Key(NamedTuple):
    key: str
    on_board: bool = True
    shift: bool = False
    modified: bool = False  # Ctrl, Alt or Meta
    repeat: bool = False
    time: float = 0


class Focus(NamedTuple):
    """A square took the focus; with None, the window lost it."""

    square: int | None
    is_entering: bool = False  # the keyboard has brought the focus in from outside the board


class Command(NamedTuple):
    """A button, field or form asked for one of the commands in commands.py."""

    name: str
    arguments: Mapping[str, str | bytes] = {}


class Visibility(NamedTuple):
    visible: bool


class OutsideChange(NamedTuple):
    """Another tab has written to the storage, or a translation has arrived."""


class Navigated(NamedTuple):
    """The address has a new fragment."""

    fragment: str


class Turn(NamedTuple):
    """Whether the board is now drawn with its columns as rows."""

    turned: bool


class Wake(NamedTuple):
    """The time that the last answer asked for has come."""


class Viewed(NamedTuple):
    """The player has zoomed or scrolled. The middle of the view is in squares of the unturned board."""

    square_px: float  # 0 where the board is fitted
    column: float
    row: float
    desktop: bool


class PlatformChanged(NamedTuple):
    """What the browser has told us so far."""

    offline_ready: bool = False
    can_install: bool = False
    update_waiting: bool = False
    may_sleep: bool = False  # an embed that is far out of view


Event: TypeAlias = (
    Mouse | Touch | Click | ControlPress | Key | Focus | Command | Visibility | OutsideChange | Navigated
    | Turn | Wake | Viewed | PlatformChanged
)  # fmt: skip
