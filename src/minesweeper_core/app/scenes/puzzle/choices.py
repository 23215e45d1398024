"""The picker's tab for puzzles: the player's rating, its history, and the topics to practise alone."""

from ....coach.puzzles.puzzle import TOPICS
from ....coach.puzzles.repeats import due_on
from ....messages import Message, msg, nmsg
from ...core.model.host import day_number
from ...saving.learning import puzzles
from ...saving.learning.lessons import LESSONS_DONE
from ...shell.shell import Shell
from ...view.charts import chart
from ...view.html import Content, Element, button, sends, tag

PUZZLES_NAME = msg("Puzzles")


def rating_name(rating: int) -> Message:
    return msg("Rating {rating}", rating=rating)


def puzzle_picker(shell: Shell) -> Content:
    results = shell.saves.read(puzzles.PUZZLE_RESULTS)
    solved = puzzles.solved_by_topic(results, shell.saves.read(LESSONS_DONE))
    rating = puzzles.standing_of(shell.saves.read(puzzles.TRIES), results).rating
    due = len(due_on(shell.saves.read(puzzles.REPEATS), day_number(shell.host)))
    waiting = due > 0 and nmsg(
        "{count} position from your games is waiting.", "{count} positions from your games are waiting.", due
    )
    ratings = list({each.rated: each.rating for each in shell.saves.read(puzzles.TRIES)}.values())
    summary = nmsg(
        "Your rating over the last puzzle: highest {high}.",
        "Your rating over the last {count} puzzles: highest {high}.",
        len(ratings),
        high=max(ratings, default=0),
    )
    return [
        tag(
            "p",
            msg("Rounds of ten positions, each with a safe square to find. They get harder as you improve."),
            class_="note about",
        ),
        tag(
            "div",
            tag(
                "p",
                tag("strong", rating_name(rating)),
                waiting and tag("small", waiting),
                class_="grow",
            ),
            button(msg("Play"), sends("puzzles.start"), "play", class_="primary", id="play-puzzles"),
            class_="beside",
            id="puzzle-level",
        ),
        chart(msg("Rating"), PUZZLES_NAME, ratings, lambda rating: str(round(rating)), summary),
        tag("h3", msg("Practise one thing")),
        tag("div", [_topic_button(topic, solved[topic]) for topic in TOPICS], class_="topics"),
    ]


def _topic_button(topic: str, solved: int) -> Element:
    count = solved > 0 and tag("small", nmsg("{count} solved", "{count} solved", solved))
    return tag(
        "button",
        tag("span", TOPICS[topic]),
        count,
        type="button",
        id=f"topic-{topic}",
        **sends("puzzles.start", topic=topic),
    )
