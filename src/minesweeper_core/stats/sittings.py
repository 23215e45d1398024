"""A sitting's games, the mean of the latest wins, and the next round time to aim for."""

from collections.abc import Sequence

from .totals import Result

LONGEST_BREAK_SECONDS = 3600
WINS_IN_MEAN = 5
FEWEST_GAMES, RECENT_GAMES = 3, 20  # that the advice rests on
# Up to each time in seconds, the step between round times.
_STEPS = ((10, 1), (40, 5), (150, 10), (300, 30))
_LONGEST_STEP = 60


def sitting_of(history: Sequence[Result], now: int) -> list[Result]:
    """The games since the last long break, newest first. Give them oldest first."""
    games = []
    for result in reversed(history):
        if now - result.when > LONGEST_BREAK_SECONDS:
            break
        games.append(result)
        now = result.when - result.ms // 1000
    return games


def latest_wins(results: Sequence[Result]) -> list[int]:
    return [result.ms for result in results if result.won][-WINS_IN_MEAN:]


def goal_below(mean_ms: int) -> int:
    """The next round time that is at least half a second faster. 0 if there is none."""
    most = max(mean_ms - 500, 0) // 1000
    step = next((step for limit, step in _STEPS if most < limit), _LONGEST_STEP)
    return most // step * step * 1000
