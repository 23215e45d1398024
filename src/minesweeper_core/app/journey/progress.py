"""The marks that the player has earned, and which board comes next."""

from typing import NamedTuple, TypeAlias

from ...rules.sizes import JOURNEY_BOARDS
from ..engine.documents import Document, typed, whole
from ..engine.games import SavedGames
from ..engine.slots import JOURNEY
from ..store.document_type import DocumentType

MARKS = CLEARED, FLAWLESS, UNDER_PAR = 1, 2, 4


class Standing(NamedTuple):
    """Of one board. `when` orders the boards: it is the first clearing, or until then the latest start."""

    marks: int = 0
    when: int = 0

    def merged(self, other: "Standing") -> "Standing":
        cleared = [each.when for each in (self, other) if each.marks]
        return Standing(self.marks | other.marks, min(cleared, default=max(self.when, other.when)))


Progress: TypeAlias = dict[int, Standing]  # by the board's number


def _parse(document: Document) -> Progress:
    rows = typed(document["boards"], dict).items()
    return {whole(int(number), 1): Standing(whole(marks), whole(when)) for number, (marks, when) in rows}


def _with_progress(document: Document, others: Progress) -> Document:
    ours = _parse(document) if "boards" in document else {}
    merged = ours | {number: each.merged(ours.get(number, each)) for number, each in others.items()}
    return {"boards": {str(number): merged[number] for number in sorted(merged)}}


PROGRESS = DocumentType("journey", _parse, dict, _with_progress)
# The keys of the lessons that are done.
LESSONS_DONE: DocumentType[set[str]] = DocumentType(
    "lessons-done",
    lambda document: {typed(key, str) for key in typed(document["done"], list)},
    set,
    lambda document, keys: {"done": sorted({*document.get("done", ()), *keys})},
)
EVERY_BOARD = range(1, JOURNEY_BOARDS + 1)


def marks_of(progress: Progress, number: int) -> int:
    return progress.get(number, Standing()).marks


def count_marks(progress: Progress, numbers: range) -> int:
    return sum(bool(marks_of(progress, number) & mark) for number in numbers for mark in MARKS)


def cleared_last(progress: Progress, numbers: range) -> int:
    """0 if none of these boards is cleared."""
    cleared = [number for number in numbers if marks_of(progress, number)]
    return max(cleared, key=lambda number: (progress[number].when, number), default=0)


def is_complete(progress: Progress, numbers: range) -> bool:
    return all(marks_of(progress, number) for number in numbers)


def board_to_play(progress: Progress, games: SavedGames) -> int:
    """The board in progress, or else the first open one after that cleared last, or one that lacks a mark."""
    begun: list[int] = [
        int(saved.listing.slot.tag)
        for saved in games.everything()
        if saved.listing.slot.mode == JOURNEY and saved.listing.in_progress and not saved.put_aside
    ]
    if begun:
        return max(begun, key=lambda number: progress.get(number, Standing()).when)
    last = cleared_last(progress, EVERY_BOARD)
    onward: list[int] = [*EVERY_BOARD[last:], *EVERY_BOARD[:last]]
    unfinished = [number for number in onward if marks_of(progress, number) != sum(MARKS)]
    return next((number for number in onward if not marks_of(progress, number)), (unfinished or onward)[0])
