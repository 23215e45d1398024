"""The coach's summaries of the latest games, from which the insights are drawn."""

from typing import NamedTuple

from ....coach.logic import Logic
from ....coach.slips import Slips
from ....stats.summary import Cause, Spent, Summary
from ...core.saving.checks import Document, identity, typed, whole
from ..document_type import DocumentType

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
    spent, cause, lesson, _, _ = game.summary
    # Version 1.1 knows a poor guess only by its lesson.
    cause = Cause.BAD_LUCK if cause is Cause.POOR_GUESS else cause
    numbers = [number for logic, each in spent.items() for number in (_STORED_LOGIC.index(logic), *each)]
    return [
        game.when,
        game.identity,
        int(game.assisted),
        int(game.flagless),
        cause or "",
        lesson or "",
        *numbers,
    ]


def _parse(document: Document) -> list[SummedGame]:
    games, counts = [], typed(document.get("counts", {}), dict)
    for when, game, assisted, flagless, cause, lesson, *numbers in typed(document["games"], list):
        spent = {
            _STORED_LOGIC[whole(logic)]: Spent(whole(moves), whole(ms))
            for logic, moves, ms in zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True)
        }
        cause = Cause.POOR_GUESS if lesson == "guessing" else Cause(cause) if cause else None
        summary = Summary(spent, cause, typed(lesson, str)[:_LONGEST_LESSON] or None)
        if game in counts:
            breaks_ms, *slips = map(whole, typed(counts[game], list))
            summary = summary._replace(slips=Slips(*slips), breaks_ms=breaks_ms)
        switches = bool(whole(assisted, most=1)), bool(whole(flagless, most=1))
        games.append(SummedGame(whole(when), identity(game), *switches, summary))
    return games


def _with_summaries(document: Document, games: list[SummedGame]) -> Document:
    """The document's fields with these games added. A game that it has already is not changed."""
    rows = {game.identity: _row(game) for game in games} | {row[1]: row for row in document.get("games", ())}
    kept = sorted(rows.values(), key=lambda row: row[:2])[-MOST_GAMES:]
    counts = {
        game.identity: [game.summary.breaks_ms, *game.summary.slips] for game in games if game.summary.slips
    } | document.get("counts", {})
    return {"games": kept, "counts": {row[1]: counts[row[1]] for row in kept if row[1] in counts}}


SUMMARIES = DocumentType("summaries", _parse, list, _with_summaries)  # oldest first
