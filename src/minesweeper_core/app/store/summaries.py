"""The coach's summaries of the latest games, from which the insights are drawn."""

from typing import NamedTuple

from ...coach.logic import Logic
from ...coach.slips import Slips
from ...stats.summary import Cause, Spent, Summary
from ..engine.documents import Document, identity, typed, whole
from .document_type import DocumentType

MOST_GAMES = 200
_LONGEST_LESSON = 16
# A row names each logic by its place here, so new ones go at the end.
_STORED_LOGIC = (
    *(Logic.ONE_NUMBER, Logic.ONE_ONE, Logic.ONE_TWO, Logic.ONE_TWO_ONE, Logic.ONE_TWO_TWO_ONE),
    *(Logic.TWO_NUMBERS, Logic.SEVERAL_NUMBERS, Logic.MINE_COUNT, Logic.GUESS),
)


class SummedGame(NamedTuple):
    when: int
    identity: str
    assisted: bool
    flagless: bool  # won without a flag
    summary: Summary


def _row(game: SummedGame) -> list[object]:
    summary = game.summary
    counts = summary.slips and [summary.breaks_ms, *summary.slips]
    numbers = [
        number for logic, each in summary.spent.items() for number in (_STORED_LOGIC.index(logic), *each)
    ]
    switches = int(game.assisted), int(game.flagless)
    return [game.when, game.identity, *switches, summary.cause or "", summary.lesson or "", counts, *numbers]


def _parse(document: Document) -> list[SummedGame]:
    games = []
    for when, game, assisted, flagless, cause, lesson, counts, *numbers in typed(document["games"], list):
        spent = {
            _STORED_LOGIC[whole(logic)]: Spent(whole(moves), whole(ms))
            for logic, moves, ms in zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True)
        }
        summary = Summary(
            spent, Cause(cause) if cause else None, typed(lesson, str)[:_LONGEST_LESSON] or None
        )
        if counts:
            breaks_ms, *slips = map(whole, typed(counts, list))
            summary = summary._replace(slips=Slips(*slips), breaks_ms=breaks_ms)
        switches = bool(whole(assisted, most=1)), bool(whole(flagless, most=1))
        games.append(SummedGame(whole(when), identity(game), *switches, summary))
    return games


def _with_summaries(document: Document, games: list[SummedGame]) -> Document:
    """The document's fields with these games added. A game that it has already is not changed."""
    rows = {game.identity: _row(game) for game in games} | {row[1]: row for row in document.get("games", ())}
    return {"games": sorted(rows.values(), key=lambda row: row[:2])[-MOST_GAMES:]}


SUMMARIES = DocumentType("game-summaries", _parse, list, _with_summaries)  # oldest first
