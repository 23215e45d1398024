"""The lessons on patterns of two or more numbers. `exercises.drawn` explains the pictures."""

from ..messages import Message, msg
from .exercises import Drawing, Lesson, lesson_of

SETTLE = msg("Open or flag every square that the ringed numbers prove.")
_REDUCE = msg("Subtract the flags from each ringed number. Then open or flag every square that they prove.")


def _pattern(key: str, takeaway: Message, *steps: Drawing) -> Lesson:
    drill = msg("Find the {pattern} pattern. Open or flag every square that it proves.", pattern=key)
    return lesson_of(key, msg("The {pattern} pattern", pattern=key), drill, takeaway, *steps)


PATTERN_LESSONS = (
    _pattern(
        "1-1",
        msg(
            "When one 1 has its mine in squares that another 1 also touches, the second 1’s other "
            "squares are safe."
        ),
        (
            """
             0   0   0   0   0
            (1) (1)  1   1   1
             *   .   s   *   .
             .   .   .   .   *
            """,
            msg(
                "The ringed 1 at the edge has its mine in one of two squares. "
                "The other ringed 1 touches both of them. Open the square that this proves safe."
            ),
        ),
        (
            """
             0   0   0   0   0
             1   1  (1)  1   1
             .   *  (1)  .   *
             .   s   s   s   .
             *   .   .   *   .
            """,
            SETTLE,
        ),
    ),
    _pattern(
        "1-2",
        msg(
            "For a 1 and a 2 along a wall, the square that only the 2 touches is a mine, and the "
            "square that only the 1 touches is safe."
        ),
        (
            """
             0   0   0   0   0   0   0
             1   1  (1) (2)  2   2   1
             *   s   .   *   m   .   *
             .   *   .   .   .   *   .
            """,
            msg(
                "The ringed 1 and 2 share two hidden squares, and the 1 allows only one mine there. "
                "Flag the 2’s other mine. Then open the square that only the 1 touches."
            ),
        ),
        (
            """
             .   .   1   0
             .   *   2   0
             *   m   2   0
             .   .  (2)  0
             .   *  (1)  0
             .   s   2   0
             *   *   1   0
            """,
            SETTLE,
        ),
    ),
    _pattern(
        "1-2-1",
        msg(
            "For 1-2-1 along a wall, the two squares facing the 1s are mines. The other squares that "
            "the 1s touch are safe."
        ),
        (
            """
             0   0   0   0   0
             1  (1) (2) (1)  1
             s   m   s   m   s
             *   .   *   .   .
            """,
            msg(
                "This is the 1-2 pattern twice, once from each end. Flag both mines, then open the safe "
                "squares."
            ),
        ),
        (
            """
             0   1   *   .
             0   1   .   *
             0   1   s   .
             0  (1)  m   *
             0  (2)  s   .
             0  (1)  m   .
             0   1   s   *
            """,
            SETTLE,
        ),
    ),
    _pattern(
        "1-2-2-1",
        msg(
            "For 1-2-2-1 along a wall, the two squares facing the 2s are mines. The other squares "
            "that the 1s touch are safe."
        ),
        (
            """
             0   0   0   0   0   0   0   0
             1   1  (1) (2) (2) (1)  1   1
             *   s   s   m   m   s   s   *
             .   *   .   .   .   *   .   .
            """,
            msg(
                "This is the 1-2 pattern twice, once from each end. Flag both mines, then open the safe "
                "squares."
            ),
        ),
    ),
    lesson_of(
        "reducing",
        msg("Subtracting known mines"),
        _REDUCE,
        msg("Subtract the known mines from each number, and a familiar pattern often appears."),
        (
            """
             0   1   1   1   0
             0   1   F   1   0
            (1) (2)  2   2   1
             *   .   s   *   .
             .   .   .   .   *
            """,
            msg(
                "The ringed 2 touches a flag, so it needs only one more mine and acts like a 1. "
                "Use the 1-1 pattern to open a safe square."
            ),
        ),
        (
            """
             0   1   1   1   0   0   0
             0   1   F   1   0   0   0
             1   2  (2) (3)  2   2   1
             *   s   .   *   m   .   *
             .   *   .   .   .   *   .
            """,
            _REDUCE,
        ),
    ),
)
