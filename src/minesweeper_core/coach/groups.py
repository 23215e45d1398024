"""The lessons on numbers that form no named pattern. `exercises.drawn` explains the pictures."""

from ..messages import msg
from .exercises import lesson_of
from .patterns import SETTLE

# By lesson: how many numbers one of its steps takes.
NUMBERS_IN_STEP = {"two-numbers": (2,), "several-numbers": (3,), "long-chains": (4, 5)}

GROUP_LESSONS = (
    lesson_of(
        "two-numbers",
        msg("Any two numbers"),
        SETTLE,
        msg(
            "Any two numbers that share hidden squares can be compared, even across a gap or round a corner."
        ),
        (
            """
             .   *   1   0   0   0
             *   .   2   1  (1)  1
             .   *   .   1   *   .
             .   *   2   1  (1)  s
            """,
            msg(
                "The ringed 1s are apart, but share two hidden squares. One of them must have its mine "
                "there, so that mine completes both. Open the square that this proves safe."
            ),
        ),
        (
            """
             .   m   m   m   .   .
             .   *  (4)  .   *   *
             1   1  (1)  1   .   .
             0   0   1   s   .   *
             0   0   1   *   .   .
            """,
            msg(
                "The ringed 1 allows only one mine in the two squares that it shares with the 4. "
                "Flag the 4’s other three mines. Then open the square that only the 1 touches."
            ),
        ),
    ),
    lesson_of(
        "several-numbers",
        msg("Three numbers together"),
        SETTLE,
        msg("If two numbers share no square, add up the mines that they need. Compare that with a third."),
        (
            """
             .   *   *  (1)  0
             .   .   .  (2) (1)
             .   .   s   *   .
             *   .   .   .   .
            """,
            msg(
                "Each ringed 1 has a mine in its own two hidden squares, and the ringed 2 touches all four. "
                "That completes the 2, so open its fifth hidden square."
            ),
        ),
        (
            """
             *  (1)  0   1   *
             .  (2) (2)  3   .
             s   .   *   m   .
             .   *   .   .   *
            """,
            msg(
                "The ringed 1 and the 2 beside the 3 need three mines. The other 2 allows only two, so flag "
                "the square beyond it. Then open the square that only it touches."
            ),
        ),
    ),
    lesson_of(
        "long-chains",
        msg("Chains of numbers"),
        SETTLE,
        msg("Find squares that must hold one mine. Count that mine against the next number, and keep going."),
        (
            """
             .   1   1   *   1   0
             *   2   1   .   1   0
             F   2   1   1   1   0
             s  (2) (2)  *  (2) (1)
             s   .   *   .   .   *
            """,
            msg(
                "The ringed 1’s mine also touches the 2 beside it, so that 2 has one more in its other two "
                "squares. Carry that on to each ringed 2, and open what is left."
            ),
        ),
        (
            """
             .   *   .   .   *   .
             F   3   *   2   2   m
             1   2   1   1  (2)  .
             0   1   .  (2) (2)  *
             0  (1)  *   *   .   s
            """,
            SETTLE,
        ),
    ),
)
