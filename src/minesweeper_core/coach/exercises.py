"""What lessons and drills are made of: tasks on small boards."""

from enum import Enum, auto
from typing import NamedTuple

from ..messages import Message
from ..rules.board import Board
from ..rules.grid import grid_of, mask_of, squares


class Task(Enum):
    SETTLE = auto()  # open every `safe` square and flag every one of `mines`
    CHORD = auto()  # the same, but open only by chording
    GUESS = auto()  # open the least risky of `choices`, which is `safe`


class Exercise(NamedTuple):
    """A position and what to do in it, as masks. If `unaided`, only the answer rings the numbers."""

    task: Task
    board: Board
    opened: int
    flags: int
    ringed: int
    safe: int
    mines: int
    choices: int
    instruction: Message
    takeaway: Message
    unaided: bool = False


def drawn(picture: str, instruction: Message, takeaway: Message, task: Task = Task.SETTLE) -> Exercise:
    """Read rows of squares with spaces between.

    A digit is open, and ringed if in round brackets. `.` is hidden and safe, `*` a hidden mine, `F` a
    flagged one. `s` is to be opened and `m` to be flagged. Square brackets mark the choices of a guess.
    """
    rows = [row.split() for row in picture.strip().splitlines()]
    tokens = [token for row in rows for token in row]

    def having(characters: str) -> int:
        return mask_of(square for square, token in enumerate(tokens) if set(token) & set(characters))

    board = Board(grid_of(len(rows[0]), len(rows)), having("*Fm"))
    for square in squares(having("012345678")):
        if tokens[square].strip("()") != str(board.numbers[square]):
            raise ValueError(f"the {tokens[square]} is wrong for the mines around it in {picture}")
    masks = map(having, ("012345678", "F", "(", "s", "m", "["))
    opened, flags, ringed, safe, mines, choices = masks
    return Exercise(task, board, opened, flags, ringed, safe, mines, choices, instruction, takeaway)


class Lesson(NamedTuple):
    """`drill` is the instruction for its endless practice, and `takeaway` the rule to remember."""

    key: str
    title: Message
    drill: Message
    takeaway: Message
    steps: tuple[Exercise, ...]


# A picture, its instruction, and a takeaway where the lesson's own does not fit.
Drawing = tuple[str, Message] | tuple[str, Message, Message]


def lesson_of(
    key: str,
    title: Message,
    drill: Message,
    takeaway: Message,
    *steps: Drawing,
    task: Task = Task.SETTLE,
) -> Lesson:
    exercises = tuple(
        drawn(picture, instruction, own[0] if own else takeaway, task) for picture, instruction, *own in steps
    )
    return Lesson(key, title, drill, takeaway, exercises)
