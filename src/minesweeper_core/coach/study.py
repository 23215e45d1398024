"""All that the coach finds in one record: verdicts, pace, pauses and chords."""

from typing import NamedTuple

from ..rules.record import Record
from ..work import Work
from .chords import Saving, finding_chords
from .pace import Easiest, Pace, finding_easiest, pacing
from .review import Review, reviewing


class Study(NamedTuple):
    """`pauses` and `savings` are by the index of their move. The longest pause comes first."""

    review: Review
    pace: Pace
    pauses: dict[int, Easiest]
    savings: dict[int, Saving]


def studying(record: Record) -> Work[Study]:
    """The review comes last: it takes most of the time, and reports its progress."""
    pace = yield from pacing(record)
    pauses = {}
    for pause in pace.pauses():
        pauses[pause.index] = yield from finding_easiest(record.replay(pause.index))
    savings = {saving.index: saving for saving in (yield from finding_chords(record))}
    return Study((yield from reviewing(record)), pace, pauses, savings)
