"""What a press on a square asks for."""

from enum import Enum, auto
from typing import NamedTuple


class Intent(Enum):
    TAP = auto()  # dig or mark, as the toggle says; on a number, chord
    HOLD = auto()
    DIG = auto()  # open; on a number, chord
    MARK = auto()
    CHORD = auto()


class Gesture(NamedTuple):
    intent: Intent
    square: int
