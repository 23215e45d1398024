"""What the coach keeps of one finished game: a few numbers, so that hundreds of games stay small."""

from enum import StrEnum
from typing import NamedTuple

from ..coach.logic import Logic
from ..coach.pace import Pace
from ..coach.review import Verdict, explaining_loss
from ..coach.slips import Slips, count_slips
from ..rules.record import Record
from ..work import Work

LONGEST_MOVE_MS = 30_000  # a longer one is a break, and would swamp the averages


class Cause(StrEnum):
    """Why a game was lost."""

    MISTAKE = "mistake"
    NEEDLESS_GUESS = "needless-guess"
    WRONG_FLAG = "wrong-flag"
    BAD_LUCK = "bad-luck"
    POOR_GUESS = "poor-guess"


_CAUSES_BY_LESSON = {"chording": Cause.WRONG_FLAG, "guessing": Cause.POOR_GUESS}
_CAUSES = {
    Verdict.MISTAKE: Cause.MISTAKE,
    Verdict.NEEDLESS_GUESS: Cause.NEEDLESS_GUESS,
    Verdict.FORCED_GUESS: Cause.BAD_LUCK,
}


class Spent(NamedTuple):
    moves: int = 0
    ms: int = 0

    @property
    def mean_ms(self) -> int:
        return round(self.ms / self.moves) if self.moves else 0

    def plus(self, other: "Spent") -> "Spent":
        return Spent(self.moves + other.moves, self.ms + other.ms)


class Summary(NamedTuple):
    """`cause` is None for a win. `lesson` is the key of the lesson that teaches what the loss missed."""

    spent: dict[Logic, Spent]
    cause: Cause | None = None
    lesson: str | None = None
    slips: Slips | None = None  # version 1.1 did not count them
    breaks_ms: int = 0  # the game's time that is not in `spent`


def summarise_game(record: Record, pace: Pace, *, lost: bool) -> Work[Summary]:
    spent: dict[Logic, Spent] = {}
    for timing in pace.timings:
        spent[timing.logic] = spent.get(timing.logic, Spent()).plus(Spent(1, min(timing.ms, LONGEST_MOVE_MS)))
    breaks_ms = pace.rest_ms + sum(max(timing.ms - LONGEST_MOVE_MS, 0) for timing in pace.timings)
    slips = yield from count_slips(record, pace)
    if not lost:
        return Summary(spent, slips=slips, breaks_ms=breaks_ms)
    judgement = yield from explaining_loss(record)
    cause = _CAUSES_BY_LESSON.get(judgement.lesson or "", _CAUSES[judgement.verdict])
    return Summary(spent, cause, judgement.lesson, slips, breaks_ms)
