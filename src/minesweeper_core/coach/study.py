"""All that the coach finds in one record: verdicts, pace, pauses and chords."""

from typing import NamedTuple

from ..rules.record import Record
from ..work import Work
from .chords import MissedChord, find_missed_chords
from .pace import EasiestMove, Pace, find_easiest_move, pacing
from .review import Review, reviewing


class Study(NamedTuple):
    """`pauses` and `missed_chords` are by the index of their move. The longest pause comes first."""

    review: Review
    pace: Pace
    pauses: dict[int, EasiestMove]
    missed_chords: dict[int, MissedChord]


def study_record(record: Record) -> Work[Study]:
    """Work out a game's pace, chords and review. The review is last, and reports its progress."""
    pace = yield from pacing(record)
    pauses = {}
    for pause in pace.pauses():
        pauses[pause.index] = yield from find_easiest_move(record.replay(pause.index))
    missed_chords = {saving.index: saving for saving in (yield from find_missed_chords(record))}
    return Study((yield from reviewing(record)), pace, pauses, missed_chords)
