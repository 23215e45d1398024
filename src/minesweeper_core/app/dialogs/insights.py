"""The cards that lead the statistics: the trend, why you lose, your risks, and where your time goes."""

from collections.abc import Sequence

from ...coach.logic import LOGIC_NAMES, Logic
from ...coach.puzzles.puzzle import TOPICS
from ...messages import Message, msg, nmsg
from ...stats import insights
from ...stats.insights import FEWEST_GAMES, FEWEST_LOSSES, Cost, Habits, Losses, Times
from ...stats.summary import Cause, Summary
from ..engine.names import duration
from ..engine.slots import NO_GUESS
from ..shell.charts import bars, seconds, wins_chart
from ..shell.html import Content, Element, button, joined, sends, tag

_CAUSE_NAMES = {
    Cause.MISTAKE: msg("Mistakes"),
    Cause.NEEDLESS_GUESS: msg("Needless guesses"),
    Cause.WRONG_FLAG: msg("Wrong flags"),
    Cause.POOR_GUESS: msg("Poor guesses"),
    Cause.BAD_LUCK: msg("Bad luck"),
}
_CAUSE_LINES = {
    Cause.MISTAKE: msg("Most often, you open a mine that you could have found."),
    Cause.NEEDLESS_GUESS: msg("Most often, you guess while a safe square is there."),
    Cause.WRONG_FLAG: msg("Most often, you chord beside a wrong flag."),
    Cause.POOR_GUESS: msg("Most often, you have to guess and pass over a safer square."),
    Cause.BAD_LUCK: msg("Most often, you have to guess and are unlucky."),
}


def _card(name: str, title: Message, line: Message, *more: Content) -> Element:
    return tag("section", tag("h3", title), tag("p", line), more, class_="insight", id=name)


def insight_cards(times: Sequence[int], games: Sequence[Summary], with_help: int) -> list[Element]:
    """Those that have something to say, and one card for all that need more games.

    `times` are of the wins in one category. `with_help` counts the games that were left out of `games`.
    """
    losses, habits, spent = (
        insights.why_lost(games),
        insights.habits_of(games),
        insights.where_time_goes(games),
    )
    cards = [
        len(times) > 1 and _trend_card(times),
        losses and _losses_card(losses),
        habits and _habits_card(habits),
        spent and _time_card(spent),
    ]
    needs = [
        nmsg("Your trend, after {count} win here", "Your trend, after {count} wins here", FEWEST_GAMES),
        nmsg("Why you lose, after {count} loss", "Why you lose, after {count} losses", FEWEST_LOSSES),
        nmsg(
            "The risks you take, after {count} game", "The risks you take, after {count} games", FEWEST_GAMES
        ),
        nmsg(
            "Where your time goes, after {count} game",
            "Where your time goes, after {count} games",
            FEWEST_GAMES,
        ),
    ]
    to_come = [tag("li", need) for card, need in zip(cards, needs, strict=True) if not card]
    left_out = with_help > 0 and tag(
        "small",
        nmsg("{count} game with help is left out.", "{count} games with help are left out.", with_help),
    )
    waiting = tag(
        "section",
        tag("h3", msg("After more games")),
        tag("ul", to_come),
        left_out,
        class_="insight",
        id="to-come",
    )
    return [card for card in cards if card] + [waiting] * bool(to_come)


def _trend_card(times: Sequence[int]) -> Element:
    """The card that shows the trend in the times of wins, which are given oldest first."""
    trend, chart = insights.trend_of(times), wins_chart(msg("Time"), times, lambda ms: duration(round(ms)))
    if trend is None:
        line = nmsg("Your {count} win so far.", "Your {count} wins so far.", len(times))
        return _card("trend", msg("Wins"), line, chart)
    if trend.before_ms is None:
        line = msg("Lately you win in {time}, about as before.", time=seconds(trend.now_ms))
    else:
        line = joined([msg("Lately you win in {time}.", time=seconds(trend.now_ms)), _change_line(*trend)])
    return _card("trend", msg("Trend"), line, chart)


def _change_line(now_ms: int, before_ms: int | None) -> Message:
    before = seconds(before_ms or 0)
    if now_ms < (before_ms or 0):
        return msg("That is faster than your earlier {before}.", before=before)
    return msg("That is slower than your earlier {before}.", before=before)


def _practise_button(topic: str | None, name: str) -> Element:
    label = msg("Practise: {topic}", topic=TOPICS[topic]) if topic else msg("Practise with puzzles")
    return button(label, sends("puzzles.practise", topic=topic or ""), id=name)


def _remedy_button(cause: Cause, topic: str | None, name: str) -> Element:
    if cause is Cause.BAD_LUCK:
        return button(msg("Try No guess"), sends("picker.show", mode=NO_GUESS), id=name)
    if cause is Cause.POOR_GUESS:
        return _guessing_lesson_button(name)
    return _practise_button("flags" if cause is Cause.WRONG_FLAG else topic, name)


def _guessing_lesson_button(name: str) -> Element:
    return button(msg("Learn to choose a guess"), sends("journey.learn", key="guessing"), id=name)


def _losses_card(losses: Losses) -> Element:
    (cause, most), *others = losses.causes
    is_tied = bool(others) and others[0][1] == most
    line = msg("No one cause stands out yet.") if is_tied else _CAUSE_LINES[cause]
    rows = [(_CAUSE_NAMES[each], count, count) for each, count in losses.causes]
    remedy = _remedy_button(cause, losses.topic, "practise-loss")
    return _card("why-lost", msg("Why you lose"), line, bars(rows, None if is_tied else 0), remedy)


def _habits_card(habits: Habits) -> Element:
    title, totals = msg("The risks you take"), habits.totals
    if not habits.repeated:
        line = (
            msg("It is too early to tell how well you guess and flag.")
            if habits.is_too_early
            else msg("You guess only when you must, and then you choose well.")
        )
        return _card("habits", title, line)
    lines = {
        Cause.NEEDLESS_GUESS: msg(
            "Guesses while a safe square was there: {number}.", number=totals.needless_guesses
        ),
        Cause.POOR_GUESS: msg(
            "Forced guesses that passed over a safer square: {number} of {total}.",
            number=totals.poor_guesses,
            total=totals.forced_guesses,
        ),
        Cause.WRONG_FLAG: msg(
            "Flags on safe squares: {number} of {total}.", number=totals.wrong_flags, total=totals.flags
        ),
    }
    line = joined(lines[each] for each in habits.repeated)
    return _card("habits", title, line, _remedy_button(habits.repeated[0], None, "practise-habit"))


def _time_card(times: Times) -> Element:
    slowest = times.slowest
    if slowest:
        line = _cost_line(slowest)
    elif times.is_too_early:
        line = msg("It is too early to tell which kind of move slows you down.")
    else:
        line = msg("No kind of move slows you down.")
    parts = [(_name_of(cost), cost.spent.ms) for cost in times.costs] + [
        (msg("Long pauses"), times.breaks_ms)
    ]
    rows = [(name, ms, seconds(ms)) for name, ms in parts if ms]
    lead = next((at for at, row in enumerate(rows) if slowest and row[0] == _name_of(slowest)), None)
    is_guessing = slowest and slowest.logic is Logic.GUESS
    remedy = (
        _guessing_lesson_button("practise-time")
        if is_guessing
        else _practise_button(times.topic, "practise-time")
    )
    return _card("time-goes", msg("Where your time goes"), line, rows and bars(rows, lead), remedy)


def _name_of(cost: Cost) -> Message:
    return LOGIC_NAMES[cost.logic] if cost.logic else msg("Rarer logic")


def _cost_line(cost: Cost) -> Message:
    line = msg("{logic}: {time} a move.", logic=_name_of(cost), time=seconds(cost.spent.mean_ms))
    return (
        line if cost.before_ms is None else joined([line, _change_line(cost.spent.mean_ms, cost.before_ms)])
    )
