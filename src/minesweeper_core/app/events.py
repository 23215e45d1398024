"""What can happen to the page, as plain values, and the app's answer."""

from collections.abc import Mapping
from typing import Literal, NamedTuple


class Mouse(NamedTuple):
    """The pointer moved to another square, or a button changed."""

    buttons: int  # held now: 1 left, 2 right, 4 middle
    square: int | None
    time: float
    control: bool = False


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


class Key(NamedTuple):
    key: str
    on_board: bool = True
    shift: bool = False
    modified: bool = False  # Ctrl, Alt or Meta
    repeat: bool = False


class Focus(NamedTuple):
    """A square took the focus; with None, the window lost it."""

    square: int | None


class Command(NamedTuple):
    """A button, field or form asked for `feature.function`."""

    name: str
    arguments: Mapping[str, str | bytes] = {}


class Visibility(NamedTuple):
    visible: bool


class Turn(NamedTuple):
    """Whether the board is now drawn with its columns as rows."""

    turned: bool


class Wake(NamedTuple):
    """The time that the last answer asked for has come."""


Event = Mouse | Touch | Click | Key | Focus | Command | Visibility | Turn | Wake


class Change(NamedTuple):
    element: str  # its id
    aspect: str  # an attribute, or one of the few others that view/frame.py names
    value: str | None


class Effect(NamedTuple):
    """Something to do once, such as `say` or `download`."""

    name: str
    arguments: tuple[object, ...]


class Answer(NamedTuple):
    changes: list[Change]
    effects: list[Effect]
    wake_at: float | None
    consumed: bool  # the browser should not act on the event as well
