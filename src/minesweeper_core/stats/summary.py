"""What the coach keeps of one finished game: a few numbers, so that hundreds of games stay small."""

from enum import StrEnum
from typing import NamedTuple

from ..coach.pace import Pace
from ..coach.review import Verdict, explaining_loss
from ..coach.slips import Slips, count_slips
from ..rules.record import Record
from ..work import Work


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


class Summary(NamedTuple):
    """`cause` is None for a win. `lesson` is the key of the lesson that teaches what the loss missed."""

    cause: Cause | None = None
    lesson: str | None = None
    slips: Slips | None = None  # version 1.1 did not count them


def summarise_game(record: Record, pace: Pace, *, lost: bool) -> Work[Summary]:
    slips = yield from count_slips(record, pace)
    if not lost:
        return Summary(slips=slips)
    judgement = yield from explaining_loss(record)
    cause = _CAUSES_BY_LESSON.get(judgement.lesson or "", _CAUSES[judgement.verdict])
    return Summary(cause, judgement.lesson, slips)
