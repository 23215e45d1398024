"""The coach's summaries of the latest games, from which the insights are drawn."""

from typing import NamedTuple

from ...coach.slips import Slips
from ...stats.summary import Cause, Summary
from ..engine.documents import Document, identity, typed, whole
from .document_type import DocumentType

MOST_GAMES = 200
_LONGEST_LESSON = 16


class SummedGame(NamedTuple):
    when: int
    identity: str
    assisted: bool
    flagless: bool  # won without a flag
    summary: Summary


def _row(game: SummedGame) -> list[object]:
    summary = game.summary
    counts = summary.slips and [0, *summary.slips]
    switches = int(game.assisted), int(game.flagless)
    return [game.when, game.identity, *switches, summary.cause or "", summary.lesson or "", counts]


def _parse(document: Document) -> list[SummedGame]:
    games = []
    # Rows of version 1.2 also hold times: the first of the counts, and all that follows them.
    for when, game, assisted, flagless, cause, lesson, counts, *_ in typed(document["games"], list):
        slips = Slips(*map(whole, typed(counts, list)[1:])) if counts else None
        summary = Summary(
            Cause(cause) if cause else None, typed(lesson, str)[:_LONGEST_LESSON] or None, slips
        )
        switches = bool(whole(assisted, most=1)), bool(whole(flagless, most=1))
        games.append(SummedGame(whole(when), identity(game), *switches, summary))
    return games


def _with_summaries(document: Document, games: list[SummedGame]) -> Document:
    """The document's fields with these games added. A game that it has already is not changed."""
    rows = {game.identity: _row(game) for game in games} | {row[1]: row for row in document.get("games", ())}
    return {"games": sorted(rows.values(), key=lambda row: row[:2])[-MOST_GAMES:]}


SUMMARIES = DocumentType("game-summaries", _parse, list, _with_summaries)  # oldest first
