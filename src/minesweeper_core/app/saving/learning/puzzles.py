"""The player's results at puzzles, the positions that come back to them, and the puzzle on show."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ....coach.logic import Logic
from ....coach.puzzles.puzzle import LONGEST_SIDE, TOPICS, Level, Puzzle
from ....coach.puzzles.rating import MOST_POINTS, PuzzleOutcome, RatedPuzzle, merged_tries, with_try
from ....coach.puzzles.repeats import RepeatPuzzle, merged_repeats
from ....grid import grid_of
from ....rules.board import Board
from ...core.saving.checks import Document, typed, whole
from ..document_type import DocumentType
from . import PUZZLE_ON_SHOW
from .lessons import Progress


class PuzzleResults(NamedTuple):
    tries: list[RatedPuzzle]
    solved: dict[str, int]  # by topic


def _parse_results(document: Document) -> PuzzleResults:
    tries = [
        RatedPuzzle(whole(number), whole(when), PuzzleOutcome(outcome), whole(points, most=MOST_POINTS))
        for number, when, outcome, points in typed(document["tries"], list)
    ]
    return PuzzleResults(
        tries, {topic: whole(count) for topic, count in typed(document["solved"], dict).items()}
    )


def _results_in(document: Document) -> PuzzleResults:
    """The results in a document that is either valid or empty."""
    return _parse_results(document) if "tries" in document else PuzzleResults([], {})


def solved_by_topic(results: PuzzleResults, drills: Progress) -> dict[str, int]:
    """How many puzzles of each topic were solved, counting lessons' drills as puzzles."""
    return {topic: drills.get(topic, 0) + results.solved.get(topic, 0) for topic in TOPICS}


def with_outcome(document: Document, topic: str, outcome: PuzzleOutcome, rated_at: int | None) -> Document:
    """Only a puzzle that is rated, at that Unix time, moves the player's level."""
    tries, solved = _results_in(document)
    return {
        "tries": tries if rated_at is None else with_try(tries, outcome, rated_at),
        "solved": solved | {topic: solved.get(topic, 0) + outcome.is_solved},
    }


def _with_results(document: Document, other: PuzzleResults) -> Document:
    tries, solved = _results_in(document)
    more = {
        topic: max(count, solved.get(topic, 0)) for topic, count in other.solved.items() if topic in TOPICS
    }
    return {"tries": merged_tries(tries, other.tries), "solved": solved | more}


def _puzzle_row(puzzle: Puzzle) -> list[object]:
    board = puzzle.board
    masks = (f"{mask:x}" for mask in (board.mines, puzzle.opened, puzzle.flags))
    return [board.width, board.height, *masks, puzzle.level, puzzle.logic]


def _parse_puzzle(row: Any) -> Puzzle:
    width, height, *masks, level, logic = typed(row, list)
    grid = grid_of(whole(width, 1, LONGEST_SIDE), whole(height, 1, LONGEST_SIDE))
    mines, opened, flags = (whole(int(typed(mask, str), 16), most=grid.everything) for mask in masks)
    if opened & mines or flags & ~mines:
        raise ValueError("the puzzle contradicts its mines")
    return Puzzle(Board(grid, mines), opened, flags, Level(level), Logic(logic))


def _repeat_row(repeat: RepeatPuzzle) -> list[object]:
    return [_puzzle_row(repeat.puzzle), *repeat[1:]]


def _parse_repeat(row: Any) -> RepeatPuzzle:
    puzzle, added, due, tries, quick = typed(row, list)
    return RepeatPuzzle(_parse_puzzle(puzzle), whole(added), whole(due), whole(tries), whole(quick))


def _parse_repeats(document: Document) -> list[RepeatPuzzle]:
    return list(map(_parse_repeat, typed(document["positions"], list)))


def _with_repeats(document: Document, others: Iterable[RepeatPuzzle]) -> Document:
    ours = _parse_repeats(document) if "positions" in document else []
    return {"positions": list(map(_repeat_row, merged_repeats(ours, others)))}


class OnShow(NamedTuple):
    """`topic` is empty for a run at the player's level. `puzzle` is None once it has been answered."""

    topic: str
    puzzle: Puzzle | None = None
    repeat: RepeatPuzzle | None = None


def _parse_on_show(document: Document) -> OnShow:
    topic, puzzle, repeat = typed(document["topic"], str), document["puzzle"], document["comeback"]
    return OnShow(
        topic if topic in TOPICS else "",
        None if puzzle is None else _parse_puzzle(puzzle),
        None if repeat is None else _parse_repeat(repeat),
    )


def on_show_fields(shown: OnShow) -> Document:
    topic, puzzle, repeat = shown
    return {
        "topic": topic,
        "puzzle": puzzle and _puzzle_row(puzzle),
        "comeback": repeat and _repeat_row(repeat),
    }


PUZZLE_RESULTS = DocumentType("puzzles", _parse_results, lambda: PuzzleResults([], {}), _with_results)
REPEATS = DocumentType("comebacks", _parse_repeats, list, _with_repeats)
ON_SHOW = DocumentType(
    PUZZLE_ON_SHOW, _parse_on_show, lambda: OnShow(""), lambda _, shown: on_show_fields(shown)
)
