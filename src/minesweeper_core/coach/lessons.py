"""The lessons, in order. `exercises.drawn` explains the pictures."""

from ..messages import msg
from .exercises import Task, lesson_of
from .groups import GROUP_LESSONS
from .patterns import PATTERN_LESSONS, SETTLE

_OPEN = msg("Open every square that the ringed number proves safe.")
_FLAG = msg("Flag every mine that the ringed number proves.")
_CHORD = msg(
    "The ringed number has all its flags. Tap or click it to open the rest around it in one move: a chord."
)
_COUNT = msg("Compare the mines left with what the ringed numbers need. Open every square that must be safe.")
_GUESS = msg("No square is certain to be safe. Open the dashed square that is least likely to be a mine.")

LESSONS = (
    lesson_of(
        "numbers",
        msg("What the numbers mean"),
        _OPEN,
        msg("Once a number touches as many mines as it shows, all its other neighbours are safe."),
        (
            """
             0   0   0   0
             0   1  (1)  1
             1   2   F   s
             .   *   .   .
            """,
            msg(
                "Some hidden squares hold mines. A number counts the mines in the 8 squares around it. "
                "The ringed 1 already has its mine, under the flag. So its other hidden square "
                "is safe: open it."
            ),
        ),
        (
            """
             0   0   1   .   .
             0   0   1   F   *
             0   1  (2)  s   .
             0   1   F   s   .
             0   1   1   .   *
            """,
            _OPEN,
        ),
    ),
    lesson_of(
        "flags",
        msg("Flagging mines"),
        _FLAG,
        msg("When a number touches only as many unopened squares as it shows, they are all mines."),
        (
            """
             0   0   0   0   0
             0   0  (1)  1   1
             0   0   1   m   .
             0   0   2   .   *
             0   0   1   *   .
            """,
            msg("The ringed 1 touches only one hidden square, so its mine must be there. Flag that square."),
        ),
        (
            """
             0   0   0   0   0
             1   2  (3)  2   1
             .   m   m   m   .
             .   .   *   .   .
            """,
            _FLAG,
        ),
        (
            """
             0   0   0   0   0
             0   0  (1) (1)  1
             0   0   1   m   s
             0   0   2   .   *
             0   0   1   *   .
            """,
            SETTLE,
            msg(
                "One number proves a mine, and that mine completes another number. Most of the game is "
                "these two steps."
            ),
        ),
    ),
    lesson_of(
        "chording",
        msg("Chording"),
        _CHORD,
        msg("A chord saves time, but it trusts your flags. With a wrong flag, it opens a mine."),
        (
            """
             0   0   0   0   0
             1   2  (1)  2   1
             *   s   F   s   *
             .   *   .   .   .
            """,
            _CHORD,
        ),
        (
            """
             0   0   0   1   .
             0   0  (1)  2   *
             0   0   1   m   s
             0   0   1  (1)  s
             0   1   1   s   s
             0   1   *   .   *
            """,
            msg("One ringed number proves a mine: flag it. Then tap or click the other ringed number."),
        ),
        task=Task.CHORD,
    ),
    *PATTERN_LESSONS,
    *GROUP_LESSONS,
    lesson_of(
        "counting",
        msg("Counting mines"),
        _COUNT,
        msg(
            "When the numbers need all the mines that are left, every square away from those numbers is safe."
        ),
        (
            """
             0   1   1   1   0
             0   2   F   3  (1)
             0   3   F   *   .
             0   2   F   s   s
            """,
            msg(
                "Only one mine is left to find, and the ringed 1 needs it. Open the squares that cannot "
                "hold it."
            ),
        ),
        (
            """
             0   0   0   1   1   1   0
             0   0   0   2   F   3  (1)
             0   1   2   5   F   *   .
             0   1   F   F   F   s   s
             0   1   3   .   s   s   s
             0   0  (1)  *   s   s   s
            """,
            _COUNT,
        ),
    ),
    lesson_of(
        "guessing",
        msg("Choosing a guess"),
        _GUESS,
        msg(
            "To estimate a risk, divide the mines that a number needs by its hidden squares. Away "
            "from numbers, divide the mines left by the squares left."
        ),
        (
            """
             .   .   .   .   *   .   .
             .  (1) [s]  .  [.] (4)  *
             *   .   .   *   *   *   .
            """,
            _GUESS,
        ),
        (
            """
            (2)  *   .   .   .   .   .
             *  [.]  .   .   .   .   .
             .   .   .   .   *   .   .
             .   .   .   *  (3) [.]  .
            [s]  .   *   .   .   *   .
            """,
            _GUESS,
        ),
        task=Task.GUESS,
    ),
)
