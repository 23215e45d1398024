"""The cards that follow the tables of the statistics: why you lose, your risks, and your trend."""

from collections.abc import Sequence

from ...coach.puzzles.puzzle import TOPICS
from ...messages import Message, msg, nmsg
from ...stats import insights
from ...stats.insights import Habits, Losses
from ...stats.summary import Cause, Summary
from ...stats.totals import Result
from ..engine.names import decimal, duration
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


def insight_cards(wins: Sequence[Result], games: Sequence[Summary]) -> list[Content]:
    """Only those that have something to say. Give the games of one category, oldest first."""
    losses, habits = insights.why_lost(games), insights.habits_of(games)
    speeds = wins_chart("3BV/s", [speed for result in wins if (speed := result.bbbv_per_second)], decimal)
    return [
        losses and _losses_card(losses),
        habits and _habits_card(habits),
        len(wins) > 1 and _trend_card([result.ms for result in wins]),
        speeds and tag("section", tag("h3", "3BV/s"), speeds, class_="insight", id="speeds"),
    ]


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
        return button(msg("Learn to choose a guess"), sends("journey.learn", key="guessing"), id=name)
    return _practise_button("flags" if cause is Cause.WRONG_FLAG else topic, name)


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
        return _card("habits", title, joined(_good_habits(habits)))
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


def _good_habits(habits: Habits) -> list[Message]:
    """What is true of a player who repeats no risk."""
    totals = habits.totals
    needless = (
        msg(
            "In your last {games} games, you guessed only once while a safe square was there.",
            games=habits.games,
        )
        if totals.needless_guesses
        else msg(
            "In your last {games} games, you never guessed while a safe square was there.", games=habits.games
        )
    )
    forced = msg(
        "Forced guesses that you chose well: {number} of {total}.",
        number=totals.forced_guesses - totals.poor_guesses,
        total=totals.forced_guesses,
    )
    flags = msg(
        "Flags on mines: {number} of {total}.", number=totals.flags - totals.wrong_flags, total=totals.flags
    )
    return [needless, *[forced] * bool(totals.forced_guesses), *[flags] * bool(totals.flags)]
