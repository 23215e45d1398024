"""The three cards that lead the statistics: the trend, why you lose, and where your time goes."""

from collections.abc import Sequence

from ...coach.logic import LOGIC_NAMES
from ...coach.puzzles.puzzle import TOPICS
from ...messages import Message, msg, nmsg
from ...stats.insights import FEWEST_GAMES, FEWEST_LOSSES, Cost, Losses, Times, trend_of
from ...stats.summary import Cause
from ..core.model import commands
from .charts import bars, seconds, wins_chart
from .html import Content, Element, button, sends, tag
from .names import duration

_CAUSE_NAMES = {
    Cause.MISTAKE: msg("Mistakes"),
    Cause.NEEDLESS_GUESS: msg("Needless guesses"),
    Cause.WRONG_FLAG: msg("Wrong flags"),
    Cause.BAD_LUCK: msg("Bad luck"),
}
_CAUSE_LINES = {
    Cause.MISTAKE: msg("Most often, you open a mine that you could have found."),
    Cause.NEEDLESS_GUESS: msg("Most often, you guess while a safe square is there."),
    Cause.WRONG_FLAG: msg("Most often, you chord beside a wrong flag."),
    Cause.BAD_LUCK: msg("Most often, you have to guess and are unlucky."),
}


def _card(name: str, title: Message, line: Message, *more: Content) -> Element:
    return tag("section", tag("h3", title), tag("p", line), more, class_="insight", id=name)


def trend_card(times: Sequence[int]) -> Element:
    """The card that shows the trend in the times of wins, which are given oldest first."""
    trend = trend_of(times)
    if trend is None:
        line = msg("Too few wins here to show a trend.")
    else:
        now, before = seconds(trend.now_ms), trend.before_ms
        if before is None:
            line = msg("Lately you win in {time}, about as before.", time=now)
        elif before > trend.now_ms:
            line = msg("Lately you win in {time}, down from {before}.", time=now, before=seconds(before))
        else:
            line = msg("Lately you win in {time}, up from {before}.", time=now, before=seconds(before))
    return _card("trend", msg("Trend"), line, wins_chart(msg("Time"), times, lambda ms: duration(round(ms))))


def _practise(topic: str | None, name: str) -> Element:
    label = msg("Practise: {topic}", topic=TOPICS[topic]) if topic else msg("Practise with puzzles")
    return button(label, sends(commands.PUZZLES, topic=topic or ""), id=name)


def losses_card(losses: Losses | None) -> Element:
    title = msg("Why you lose")
    if losses is None:
        line = nmsg(
            "Too few games to tell. It takes {count} loss.",
            "Too few games to tell. It takes {count} losses.",
            FEWEST_LOSSES,
        )
        return _card("why-lost", title, line)
    cause = losses.causes[0][0]
    if cause is Cause.BAD_LUCK:
        practise = button(
            msg("Learn to choose a guess"), sends(commands.LESSON, key="guessing"), id="practise-loss"
        )
    else:
        practise = _practise(losses.topic, "practise-loss")
    rows = [(_CAUSE_NAMES[each], count, count) for each, count in losses.causes]
    return _card("why-lost", title, _CAUSE_LINES[cause], bars(rows, 0), practise)


def time_card(times: Times | None) -> Element:
    title = msg("Where your time goes")
    if times is None:
        line = nmsg(
            "Too few games to tell. It takes {count} game.",
            "Too few games to tell. It takes {count} games.",
            FEWEST_GAMES,
        )
        return _card("time-goes", title, line)
    slowest = times.slowest
    rows = [
        (LOGIC_NAMES[cost.logic], cost.spent.mean_ms, seconds(cost.spent.mean_ms)) for cost in times.costs
    ]
    return _card(
        "time-goes",
        title,
        _cost_line(slowest) if slowest else msg("No kind of move slows you down."),
        bars(rows, times.costs.index(slowest) if slowest else None),
        _practise(times.topic, "practise-time"),
    )


def _cost_line(cost: Cost) -> Message:
    logic, time, before = LOGIC_NAMES[cost.logic], seconds(cost.spent.mean_ms), cost.before_ms
    if before is None:
        return msg("{logic}: {time} a move.", logic=logic, time=time)
    if before > cost.spent.mean_ms:
        return msg(
            "{logic}: {time} a move, down from {before}.", logic=logic, time=time, before=seconds(before)
        )
    return msg("{logic}: {time} a move, up from {before}.", logic=logic, time=time, before=seconds(before))
