"""The ways into the puzzles, and their tab of the picker."""

from typing import TYPE_CHECKING, Any

from ...coach.puzzles.excerpts import extract_puzzles
from ...coach.puzzles.puzzle import TOPICS
from ...coach.puzzles.rating import Try
from ...coach.puzzles.repeats import RepeatPuzzle, due_on
from ...messages import msg, nmsg
from ...rules.record import Record
from ...stats.totals import Result
from ...work import Work
from ..engine.effects import ForgetAddress
from ..engine.host import DAY_SECONDS, day_number
from ..engine.names import MODE_NAMES
from ..engine.slots import PUZZLES
from ..shell.app import App
from ..shell.charts import chart, seconds
from ..shell.features import Feature
from ..shell.html import Content, Element, button, sends, tag
from ..shell.registry import command
from ..shell.words import percent
from ..store.document_type import DocumentType
from . import documents
from .scene import PuzzleScene, rating_name

if TYPE_CHECKING:
    from ...coach.pace import Pace

_REPEAT_SECONDS = 14 * DAY_SECONDS  # a slip older than this says little of today's player


class Puzzles(Feature):
    @command
    def start(self, topic: str = "") -> None:
        self._push_scene(topic, own_first=False)

    @command
    def practise(self, topic: str = "") -> None:
        """Like `start`, but the player's own positions come first."""
        self._push_scene(topic, own_first=True)

    def reopen(self, part: str) -> None:
        self.start(part if part in TOPICS else "")

    def _push_scene(self, topic: str, *, own_first: bool) -> None:
        app = self._app
        # A reload must come back here, not to a game that the URL names.
        if app.address.mode != PUZZLES:
            app.emit(ForgetAddress())
        app.scenes.push(PuzzleScene(app, topic, own_first=own_first))

    def picker_tab(self) -> Content:
        return _picker_tab(self._app)

    def documents(self) -> list[DocumentType[Any]]:
        return [documents.TRIES, documents.SOLVED, documents.REPEATS, documents.ROUNDS]

    def study(self, result: Result, record: Record, pace: "Pace") -> Work[None]:
        """Make puzzles of the positions in which the player lost or stalled."""
        app = self._app
        is_recent = app.host.unix_time() - result.when < _REPEAT_SECONDS
        if is_recent and record.board and (found := (yield from extract_puzzles(record, pace))):
            today, known = day_number(app.host), {each.puzzle for each in app.saves.read(documents.REPEATS)}
            if new := [RepeatPuzzle(puzzle, today, today) for puzzle in found if puzzle not in known]:
                app.saves.mark_helped(record.board)
                app.saves.add(documents.REPEATS, new)

    def games_dropped(self, until: int) -> None:
        """The positions to practise go with the games that they came from."""
        app, repeats = self._app, documents.REPEATS
        day = day_number(app.host) - (app.host.unix_time() - until) // DAY_SECONDS
        kept = [each for each in app.saves.read(repeats) if each.added >= day]
        app.saves.update(repeats, lambda _: repeats.add({}, kept))


def _picker_tab(app: App) -> Content:
    solved, tries = app.saves.read(documents.SOLVED), app.saves.read(documents.TRIES)
    rating = documents.standing_of(tries).rating
    due = len(due_on(app.saves.read(documents.REPEATS), day_number(app.host)))
    waiting = due > 0 and nmsg(
        "{count} position from your games is waiting.", "{count} positions from your games are waiting.", due
    )
    ratings = list({each.rated: each.rating for each in tries}.values())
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
        chart(msg("Rating"), MODE_NAMES[PUZZLES], ratings, lambda rating: str(round(rating)), summary),
        tag("h3", msg("Practise one thing")),
        tag("div", [_topic_button(topic, solved.get(topic, 0)) for topic in TOPICS], class_="topics"),
        _pattern_table(tries),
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


def _pattern_table(tries: list[Try]) -> Content:
    """Accuracy and speed by pattern. The time is the median of the puzzles solved."""
    rows = []
    for topic, name in TOPICS.items():
        if tried := [each for each in tries if each.topic == topic]:
            times = sorted(each.ms for each in tried if each.outcome.is_solved)
            cells = (
                len(tried),
                percent(len(times) / len(tried)),
                seconds(times[len(times) // 2]) if times else "–",
            )
            rows.append(tag("tr", tag("th", name, scope="row"), [tag("td", cell) for cell in cells]))
    head = tag("tr", [tag("th", each) for each in (msg("Pattern"), msg("Tried"), msg("Solved"), msg("Time"))])
    return rows and tag("section", tag("table", head, rows, id="puzzle-patterns"))
