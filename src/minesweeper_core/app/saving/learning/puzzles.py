"""The player's results at puzzles, the positions that come back to them, and the puzzle on show."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ....coach.logic import Logic
from ....coach.puzzles.puzzle import LONGEST_SIDE, TOPICS, Level, Puzzle
from ....coach.puzzles.rating import ROUND, PuzzleOutcome, Standing, Try, merged_tries, standing_from_points
from ....coach.puzzles.repeats import RepeatPuzzle, merged_repeats
from ....grid import grid_of
from ....rules.board import Board
from ...core.saving.checks import Document, typed, whole
from ..document_type import DocumentType
from . import PUZZLE_ON_SHOW
from .lessons import Progress

_MOST_OLD_TRIES = 200


class PuzzleResults(NamedTuple):
    old_tries: list[tuple[int, int, str, int]]  # version 1.1's: number, time, outcome and points
    solved: dict[str, int]  # by topic


def _parse_results(document: Document) -> PuzzleResults:
    tries = [
        (whole(number), whole(when), PuzzleOutcome(outcome).value, whole(points, most=4 * len(Level)))
        for number, when, outcome, points in typed(document["tries"], list)
    ]
    return PuzzleResults(
        tries, {topic: whole(count) for topic, count in typed(document["solved"], dict).items()}
    )


def solved_by_topic(results: PuzzleResults, drills: Progress) -> dict[str, int]:
    """How many puzzles of each topic were solved, counting lessons' drills as puzzles."""
    return {topic: drills.get(topic, 0) + results.solved.get(topic, 0) for topic in TOPICS}


def _with_results(document: Document, other: PuzzleResults) -> Document:
    tries, solved = _parse_results(document) if "tries" in document else PuzzleResults([], {})
    more = {
        topic: max(count, solved.get(topic, 0)) for topic, count in other.solved.items() if topic in TOPICS
    }
    return {"tries": sorted({*tries, *other.old_tries})[-_MOST_OLD_TRIES:], "solved": solved | more}


def _parse_tries(document: Document) -> list[Try]:
    return [
        Try(whole(rated), whole(when), whole(rating), PuzzleOutcome(outcome), typed(topic, str), whole(ms))
        for rated, when, rating, outcome, topic, ms in typed(document["tries"], list)
    ]


def _with_tries(document: Document, others: list[Try]) -> Document:
    return {"tries": merged_tries(_parse_tries(document) if "tries" in document else [], others)}


def standing_of(tries: list[Try], results: PuzzleResults) -> Standing:
    """From the latest try, unless more puzzles were rated under version 1.1."""
    rated, _, _, points = max(results.old_tries, default=(0, 0, "", 0))
    if tries and tries[-1].rated >= rated:
        return Standing(tries[-1].rated, tries[-1].rating)
    return standing_from_points(rated, points)


def _puzzle_row(puzzle: Puzzle) -> list[object]:
    board = puzzle.board
    masks = (f"{mask:x}" for mask in (board.mines, puzzle.opened, puzzle.flags))
    return [
        board.width,
        board.height,
        *masks,
        puzzle.level,
        puzzle.logic,
        *[f"{puzzle.choices:x}"] * bool(puzzle.choices),
    ]


def _parse_puzzle(row: Any) -> Puzzle:
    width, height, mines, opened, flags, level, logic, choices = (*typed(row, list), "0")[:8]
    grid = grid_of(whole(width, 1, LONGEST_SIDE), whole(height, 1, LONGEST_SIDE))
    mines, opened, flags, choices = (
        whole(int(typed(mask, str), 16), most=grid.everything) for mask in (mines, opened, flags, choices)
    )
    if opened & mines or flags & ~mines or choices & (opened | flags):
        raise ValueError("the puzzle contradicts its mines")
    return Puzzle(Board(grid, mines), opened, flags, Level(whole(level)), Logic(logic), choices)


def _repeat_row(repeat: RepeatPuzzle) -> list[object]:
    return [_puzzle_row(repeat.puzzle), *repeat[1:]]


def _parse_repeat(row: Any) -> RepeatPuzzle:
    puzzle, added, due, tries, quick = typed(row, list)
    return RepeatPuzzle(_parse_puzzle(puzzle), whole(added), whole(due), whole(tries), whole(quick))


def _parse_repeats(document: Document) -> list[RepeatPuzzle]:
    rows = [*typed(document["positions"], list), *typed(document.get("mistakes", []), list)]
    return merged_repeats(map(_parse_repeat, rows), ())


def _with_repeats(document: Document, others: Iterable[RepeatPuzzle]) -> Document:
    ours = _parse_repeats(document) if "positions" in document else []
    merged = merged_repeats(ours, others)
    # Mistakes have a field of their own, since version 1.1 cannot read them.
    return {
        "positions": [_repeat_row(each) for each in merged if not each.puzzle.choices],
        "mistakes": [_repeat_row(each) for each in merged if each.puzzle.choices],
    }


class Round(NamedTuple):
    """The puzzles of this round that have been answered."""

    first_rating: int = 0
    answers: tuple[tuple[Level, bool], ...] = ()  # each one's level, and whether it was solved


class OnShow(NamedTuple):
    """`topic` is empty for a run at the player's rating. `puzzle` is None once it has been answered."""

    topic: str
    puzzle: Puzzle | None = None
    repeat: RepeatPuzzle | None = None
    round: Round = Round()
    hinted: bool = False


def _parse_on_show(document: Document) -> OnShow:
    topic, (first_rating, answers) = typed(document["topic"], str), document.get("round", (0, ()))
    puzzle, repeat = document.get("shown", document["puzzle"]), document.get("repeat", document["comeback"])
    return OnShow(
        topic if topic in TOPICS else "",
        None if puzzle is None else _parse_puzzle(puzzle),
        None if repeat is None else _parse_repeat(repeat),
        Round(
            whole(first_rating),
            tuple((Level(level), typed(solved, bool)) for level, solved in answers[:ROUND]),
        ),
        typed(document.get("hinted", False), bool),
    )


def on_show_fields(shown: OnShow) -> Document:
    return {
        "topic": shown.topic,
        # Version 1.1 needs these two, and cannot read today's larger puzzles.
        "puzzle": None,
        "comeback": None,
        "shown": shown.puzzle and _puzzle_row(shown.puzzle),
        "repeat": shown.repeat and _repeat_row(shown.repeat),
        "round": shown.round,
        "hinted": shown.hinted,
    }


TRIES = DocumentType("puzzle-tries", _parse_tries, list, _with_tries)  # oldest first
PUZZLE_RESULTS = DocumentType("puzzles", _parse_results, lambda: PuzzleResults([], {}), _with_results)
REPEATS = DocumentType("comebacks", _parse_repeats, list, _with_repeats)
# By topic, where each run of puzzles was left.
ROUNDS: DocumentType[dict[str, OnShow]] = DocumentType(
    "puzzle-rounds",
    lambda document: {topic: _parse_on_show(each) for topic, each in typed(document["rounds"], dict).items()},
    dict,
    lambda document, rounds: {
        "rounds": document.get("rounds", {}) | {topic: on_show_fields(each) for topic, each in rounds.items()}
    },
)
ON_SHOW = DocumentType(
    PUZZLE_ON_SHOW, _parse_on_show, lambda: OnShow(""), lambda _, shown: on_show_fields(shown)
)
