"""What many games show: the trend, why a player loses, and the risks that they take."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..coach.puzzles.puzzle import TOPICS
from ..coach.slips import Slips
from .summary import Cause, Summary

FEWEST_GAMES = 5
FEWEST_LOSSES = 3
_FEWEST_SLIPS = 2  # one is an accident
_WRONG_FLAG_FRACTION = 0.02
_RECENT_GAMES = 20
_RECENT_LOSSES = 50
_CHANGED = 0.05


class Losses(NamedTuple):
    """Commonest cause first. `topic` is the puzzles that practise it, or None where no one topic does."""

    causes: list[tuple[Cause, int]]
    topic: str | None


class Habits(NamedTuple):
    """`repeated` are the causes of a loss that the player risks again and again, commonest first."""

    totals: Slips
    repeated: list[Cause]
    games: int


class Trend(NamedTuple):
    """The mean time of recent wins, and that of as many before them if it is clearly another."""

    now_ms: int
    before_ms: int | None


def trend_of(times: Sequence[int]) -> Trend | None:
    """Give the wins' times oldest first. None if there are too few to tell."""
    if len(times) < FEWEST_GAMES:
        return None
    count = min(len(times) // 2, _RECENT_GAMES)
    now, before = sum(times[-count:]) // count, sum(times[-2 * count : -count]) // count
    return Trend(now, before if abs(now - before) > _CHANGED * before else None)


def why_lost(summaries: Sequence[Summary]) -> Losses | None:
    """Give the games oldest first. None if there are too few losses to tell."""
    lost = [summary for summary in summaries if summary.cause][-_RECENT_LOSSES:]
    if len(lost) < FEWEST_LOSSES:
        return None
    counts = Counter(summary.cause for summary in lost)
    causes = sorted(((cause, counts[cause]) for cause in Cause if counts[cause]), key=lambda each: -each[1])
    missed = Counter(each.lesson for each in lost if each.cause is causes[0][0] and each.lesson in TOPICS)
    return Losses(causes, missed.most_common(1)[0][0] if missed else None)


def habits_of(summaries: Sequence[Summary]) -> Habits | None:
    """Give the games oldest first. None if there are too few to tell."""
    counted = [summary.slips for summary in summaries if summary.slips][-2 * _RECENT_GAMES :]
    if len(counted) < FEWEST_GAMES:
        return None
    totals = Slips(*map(sum, zip(*counted, strict=True)))
    counts = {
        Cause.NEEDLESS_GUESS: totals.needless_guesses,
        Cause.POOR_GUESS: totals.poor_guesses,
        Cause.WRONG_FLAG: totals.wrong_flags
        if totals.wrong_flags >= _WRONG_FLAG_FRACTION * totals.flags
        else 0,
    }
    repeated = sorted(
        (each for each in counts if counts[each] >= _FEWEST_SLIPS), key=lambda each: -counts[each]
    )
    return Habits(totals, repeated, len(counted))
