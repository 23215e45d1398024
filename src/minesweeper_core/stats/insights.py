"""Two answers from many games: why a player loses, and where their time goes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..coach.logic import Logic
from ..coach.puzzles.puzzle import TOPICS, topic_of
from .summary import Cause, Spent, Summary

FEWEST_GAMES = 5
FEWEST_LOSSES = 3
_FEWEST_MOVES = 5
_RECENT_GAMES = 20  # at most; never over half of the games, once there are enough to compare
_RECENT_LOSSES = 50
_SLOW = 1.5  # times a move that needs one number
_CHANGED = 0.1


class Losses(NamedTuple):
    """Commonest cause first. `topic` is the puzzles that practise it, or None where no one topic does."""

    causes: list[tuple[Cause, int]]
    topic: str | None


class Cost(NamedTuple):
    """The time that one kind of logic takes lately. `before_ms` is its earlier mean, if clearly another."""

    logic: Logic
    spent: Spent
    before_ms: int | None


class Times(NamedTuple):
    """`costs` are simplest first. `slowest` loses the most time against plain moves, if any is slow."""

    costs: list[Cost]
    slowest: Cost | None

    @property
    def topic(self) -> str | None:
        return self.slowest and topic_of(self.slowest.logic)


def why_lost(summaries: Sequence[Summary]) -> Losses | None:
    """Give the games oldest first. None if there are too few losses to tell."""
    lost = [summary for summary in summaries if summary.cause][-_RECENT_LOSSES:]
    if len(lost) < FEWEST_LOSSES:
        return None
    counts = Counter(summary.cause for summary in lost)
    causes = sorted(((cause, counts[cause]) for cause in Cause if counts[cause]), key=lambda each: -each[1])
    if causes[0][0] is Cause.WRONG_FLAG:
        return Losses(causes, "flags")
    missed = Counter(each.lesson for each in lost if each.cause is causes[0][0] and each.lesson in TOPICS)
    return Losses(causes, missed.most_common(1)[0][0] if missed else None)


def where_time_goes(summaries: Sequence[Summary]) -> Times | None:
    """Give the games oldest first. None if there are too few to tell."""
    if len(summaries) < FEWEST_GAMES:
        return None
    recent = max(min(len(summaries) // 2, _RECENT_GAMES), FEWEST_GAMES)
    costs = []
    for logic in Logic:
        now = _total(summaries[-recent:], logic)
        before = _total(summaries[-3 * recent : -recent], logic)
        if now.moves < _FEWEST_MOVES:  # rare logic needs every game
            now, before = _total(summaries, logic), Spent()
        changed = (
            before.moves >= _FEWEST_MOVES and abs(now.mean_ms - before.mean_ms) > _CHANGED * before.mean_ms
        )
        if now.moves >= _FEWEST_MOVES:
            costs.append(Cost(logic, now, before.mean_ms if changed else None))
    if not costs:
        return None
    plain = costs[0].spent.mean_ms
    slow = [cost for cost in costs if cost.logic is not Logic.GUESS and cost.spent.mean_ms > _SLOW * plain]

    def time_lost(cost: Cost) -> float:
        return (cost.spent.mean_ms - plain) * _total(summaries, cost.logic).moves

    return Times(costs, max(slow, key=time_lost, default=None))


def _total(summaries: Iterable[Summary], logic: Logic) -> Spent:
    total = Spent()
    for summary in summaries:
        total = total.plus(summary.spent.get(logic, Spent()))
    return total
