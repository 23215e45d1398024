"""What many games show: the trend, why a player loses, the risks they take, and where their time goes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from ..coach.logic import Logic
from ..coach.puzzles.puzzle import TOPICS, topic_of
from ..coach.slips import Slips
from .summary import Cause, Spent, Summary

FEWEST_GAMES = 5
FEWEST_LOSSES = 3
_FEWEST_MOVES = 5  # a kind of move needs this many before its mean time is trusted
_FEWEST_SLIPS = 2  # one is an accident
_FEWEST_GUESSES = 10  # forced ones, before a player is told that they guess well
_WRONG_FLAG_FRACTION = 0.02
_RECENT_GAMES = 20
_RECENT_LOSSES = 50
_SLOW = 1.5  # times a move that needs one number
_DOUBT = 4  # divided by a kind's count of moves and added to _SLOW, since a few moves may be slow by chance
_CHANGED = 0.1


class Losses(NamedTuple):
    """Commonest cause first. `topic` is the puzzles that practise it, or None where no one topic does."""

    causes: list[tuple[Cause, int]]
    topic: str | None


class Habits(NamedTuple):
    """`repeated` are the causes of a loss that the player risks again and again, commonest first."""

    totals: Slips
    repeated: list[Cause]
    is_too_early: bool  # there are too few games to rule out the habits that are not listed


class Cost(NamedTuple):
    """The time that one kind of logic takes lately. `before_ms` is its earlier mean, if clearly another."""

    logic: Logic | None  # None for the rare kinds together
    spent: Spent
    before_ms: int | None = None


class Times(NamedTuple):
    """`costs` are simplest first, and with `breaks_ms` they add up to the games' whole time."""

    costs: list[Cost]
    breaks_ms: int
    slowest: Cost | None  # loses the most time against plain moves, if any is slow
    topic: str | None  # the puzzles that practise the slowest
    is_too_early: bool  # some kind of logic has come up too seldom to call it quick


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
    return Trend(now, before if abs(now - before) > _CHANGED / 2 * before else None)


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
    return Habits(totals, repeated, totals.forced_guesses < _FEWEST_GUESSES or any(counts.values()))


def where_time_goes(summaries: Sequence[Summary]) -> Times | None:
    """Give the games oldest first. None if there are too few to tell."""
    recent, earlier = summaries[-_RECENT_GAMES:], summaries[-3 * _RECENT_GAMES : -_RECENT_GAMES]
    totals = {logic: _total(recent, logic) for logic in Logic}
    plain = totals[Logic.ONE_NUMBER]
    if len(summaries) < FEWEST_GAMES or plain.moves < _FEWEST_MOVES:
        return None

    def is_slow(spent: Spent) -> bool:
        return spent.moves > 0 and spent.mean_ms > (_SLOW + _DOUBT / spent.moves) * plain.mean_ms

    def time_lost(spent: Spent) -> int:
        return spent.ms - plain.mean_ms * spent.moves

    seldom = [
        logic for logic, spent in totals.items() if spent.moves < _FEWEST_MOVES and logic is not Logic.GUESS
    ]
    rare = [logic for logic in seldom if totals[logic].moves and not is_slow(totals[logic])]
    costs = [
        _cost(logic, spent, _total(earlier, logic)) for logic, spent in totals.items() if logic not in rare
    ]
    costs.insert(-1, Cost(None, reduce(Spent.plus, (totals[logic] for logic in rare), Spent())))
    costs = [cost for cost in costs if cost.spent.moves]
    slowest = max(
        (cost for cost in costs if is_slow(cost.spent)), key=lambda cost: time_lost(cost.spent), default=None
    )
    topic = slowest and topic_of(slowest.logic or max(rare, key=lambda logic: time_lost(totals[logic])))
    return Times(costs, sum(each.breaks_ms for each in recent), slowest, topic, bool(seldom))


def _cost(logic: Logic, now: Spent, before: Spent) -> Cost:
    is_comparable = min(now.moves, before.moves) >= _FEWEST_MOVES
    has_changed = is_comparable and abs(now.mean_ms - before.mean_ms) > _CHANGED * before.mean_ms
    return Cost(logic, now, before.mean_ms if has_changed else None)


def _total(summaries: Iterable[Summary], logic: Logic) -> Spent:
    total = Spent()
    for summary in summaries:
        total = total.plus(summary.spent.get(logic, Spent()))
    return total
