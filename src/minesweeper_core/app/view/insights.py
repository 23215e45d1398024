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


def insight_cards(times: Sequence[int], losses: Losses | None, spent: Times | None) -> list[Element]:
    """Those that have something to say, and one card for all that need more games."""
    cards = [
        len(times) > 1 and _trend_card(times),
        losses and _losses_card(losses),
        spent and _time_card(spent),
    ]
    needs = [
        nmsg("Your trend, after {count} win here", "Your trend, after {count} wins here", 2),
        nmsg("Why you lose, after {count} loss", "Why you lose, after {count} losses", FEWEST_LOSSES),
        nmsg(
            "Where your time goes, after {count} game",
            "Where your time goes, after {count} games",
            FEWEST_GAMES,
        ),
    ]
    to_come = [tag("li", need) for card, need in zip(cards, needs, strict=True) if not card]
    waiting = tag(
        "section", tag("h3", msg("Still to come")), tag("ul", to_come), class_="insight", id="to-come"
    )
    return [card for card in cards if card] + [waiting] * bool(to_come)


def _trend_card(times: Sequence[int]) -> Element:
    """The card that shows the trend in the times of wins, which are given oldest first."""
    trend = trend_of(times)
    if trend is None:
        line = nmsg("Your {count} win so far.", "Your {count} wins so far.", len(times))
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


def _losses_card(losses: Losses) -> Element:
    title = msg("Why you lose")
    cause = losses.causes[0][0]
    if cause is Cause.BAD_LUCK:
        practise = button(
            msg("Learn to choose a guess"), sends(commands.LESSON, key="guessing"), id="practise-loss"
        )
    else:
        practise = _practise(losses.topic, "practise-loss")
    rows = [(_CAUSE_NAMES[each], count, count) for each, count in losses.causes]
    return _card("why-lost", title, _CAUSE_LINES[cause], bars(rows, 0), practise)


def _time_card(times: Times) -> Element:
    title = msg("Where your time goes")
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
