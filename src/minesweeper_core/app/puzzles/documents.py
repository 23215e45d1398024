"""The player's results at puzzles, the positions that come back to them, and the puzzle on show."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...coach.logic import Logic
from ...coach.puzzles.puzzle import LONGEST_SIDE, Level, Puzzle
from ...coach.puzzles.rating import ROUND, PuzzleOutcome, Standing, Try, merged_tries
from ...coach.puzzles.repeats import RepeatPuzzle, merged_repeats
from ...rules.board import Board
from ...rules.grid import grid_of
from ..engine.documents import Document, typed, whole
from ..store.document_type import DocumentType


def _parse_solved(document: Document) -> dict[str, int]:
    return {topic: whole(count) for topic, count in typed(document["solved"], dict).items()}


def _with_solved(document: Document, others: dict[str, int]) -> Document:
    ours = document.get("solved", {})
    return {"solved": ours | {topic: max(count, ours.get(topic, 0)) for topic, count in others.items()}}


def _parse_tries(document: Document) -> list[Try]:
    return [
        Try(whole(rated), whole(when), whole(rating), PuzzleOutcome(outcome), typed(topic, str), whole(ms))
        for rated, when, rating, outcome, topic, ms in typed(document["tries"], list)
    ]


def _with_tries(document: Document, others: list[Try]) -> Document:
    return {"tries": merged_tries(_parse_tries(document) if "tries" in document else [], others)}


def standing_of(tries: list[Try]) -> Standing:
    return Standing(tries[-1].rated, tries[-1].rating) if tries else Standing()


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
    return merged_repeats(map(_parse_repeat, typed(document["positions"], list)), ())


def _with_repeats(document: Document, others: Iterable[RepeatPuzzle]) -> Document:
    ours = _parse_repeats(document) if "positions" in document else []
    return {"positions": [*map(_repeat_row, merged_repeats(ours, others))]}


class Round(NamedTuple):
    """The puzzles of this round that have been answered."""

    first_rating: int = 0
    answers: tuple[tuple[Level, bool], ...] = ()  # each one's level, and whether it was solved


class OnShow(NamedTuple):
    """Where a run of puzzles stands. `puzzle` is None once it has been answered."""

    puzzle: Puzzle | None = None
    repeat: RepeatPuzzle | None = None
    round: Round = Round()
    hinted: bool = False


def _parse_on_show(fields: Document) -> OnShow:
    first_rating, answers = fields["round"]
    return OnShow(
        None if fields["puzzle"] is None else _parse_puzzle(fields["puzzle"]),
        None if fields["repeat"] is None else _parse_repeat(fields["repeat"]),
        Round(
            whole(first_rating),
            tuple((Level(level), typed(solved, bool)) for level, solved in answers[:ROUND]),
        ),
        typed(fields["hinted"], bool),
    )


def _parse_rounds(document: Document) -> dict[str, OnShow]:
    return {topic: _parse_on_show(each) for topic, each in typed(document["rounds"], dict).items()}


def with_rounds(document: Document, rounds: dict[str, OnShow], *, older: bool = True) -> Document:
    theirs = {
        topic: shown._asdict()
        | {
            "puzzle": shown.puzzle and _puzzle_row(shown.puzzle),
            "repeat": shown.repeat and _repeat_row(shown.repeat),
        }
        for topic, shown in rounds.items()
    }
    ours = document.get("rounds", {})
    return {"rounds": theirs | ours if older else ours | theirs}


TRIES = DocumentType("puzzle-tries", _parse_tries, list, _with_tries)  # oldest first
SOLVED = DocumentType("puzzles-solved", _parse_solved, dict, _with_solved)  # counts by topic
REPEATS = DocumentType("practice", _parse_repeats, list, _with_repeats)
# By topic. The empty topic is the run at the player's rating.
ROUNDS = DocumentType("puzzle-rounds", _parse_rounds, dict, with_rounds)
