"""What a player can do to a square."""

from enum import StrEnum
from typing import NamedTuple


class Action(StrEnum):
    OPEN = "open"
    CHORD = "chord"
    # Marks name their result, so a record replays the same whatever the settings are.
    FLAG = "flag"
    QUESTION = "question"
    CLEAR = "clear"


class Move(NamedTuple):
    action: Action
    square: int
    ms: int = 0  # on the game's clock, which reads 0 until the first opening
