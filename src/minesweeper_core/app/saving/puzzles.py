"""The player's results at puzzles, the positions that come back to them, and the puzzle on show."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...coach.logic import Logic
from ...coach.puzzles.comebacks import Comeback, merged_comebacks
from ...coach.puzzles.puzzle import LONGEST_SIDE, TOPICS, Level, Puzzle
from ...coach.puzzles.rating import MOST_POINTS, PuzzleOutcome, Try, merged_tries
from ...rules.board import Board
from ...rules.grid import grid_of
from ..core.saving.checks import Document, typed, whole
from ..core.saving.store import Store
from .markers import PUZZLE_ON_SHOW
from .progress import read_progress

RESULTS = "puzzles"
COMEBACKS = "comebacks"


class PuzzleResults(NamedTuple):
    tries: list[Try]
    solved: dict[str, int]  # by topic


def parse_tries(document: Document) -> PuzzleResults:
    tries = [
        Try(whole(number), whole(when), PuzzleOutcome(outcome), whole(points, most=MOST_POINTS))
        for number, when, outcome, points in typed(document["tries"], list)
    ]
    return PuzzleResults(
        tries, {topic: whole(count) for topic, count in typed(document["solved"], dict).items()}
    )


def results_in(document: Document) -> PuzzleResults:
    """Of a document that is sound, or empty."""
    return parse_tries(document) if "tries" in document else PuzzleResults([], {})


def read_results(store: Store) -> PuzzleResults:
    return store.read(RESULTS, parse_tries) or PuzzleResults([], {})


def solved_by_topic(store: Store) -> dict[str, int]:
    """A lesson's drills count too."""
    drills, solved = read_progress(store), read_results(store).solved
    return {topic: drills.get(topic, 0) + solved.get(topic, 0) for topic in TOPICS}


def with_results(document: Document, other: PuzzleResults) -> Document:
    tries, solved = results_in(document)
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


def _comeback_row(comeback: Comeback) -> list[object]:
    return [_puzzle_row(comeback.puzzle), *comeback[1:]]


def _parse_comeback(row: Any) -> Comeback:
    puzzle, added, due, tries, quick = typed(row, list)
    return Comeback(_parse_puzzle(puzzle), whole(added), whole(due), whole(tries), whole(quick))


def parse_comebacks(document: Document) -> list[Comeback]:
    return list(map(_parse_comeback, typed(document["positions"], list)))


def read_comebacks(store: Store) -> list[Comeback]:
    return store.read(COMEBACKS, parse_comebacks) or []


def with_comebacks(document: Document, others: Iterable[Comeback]) -> Document:
    ours = parse_comebacks(document) if "positions" in document else []
    return {"positions": list(map(_comeback_row, merged_comebacks(ours, others)))}


def add_comebacks(store: Store, comebacks: list[Comeback]) -> None:
    store.update(COMEBACKS, parse_comebacks, lambda document: with_comebacks(document, comebacks))


class OnShow(NamedTuple):
    """`topic` is empty for a run at the player's level. `puzzle` is None once it has been answered."""

    topic: str
    puzzle: Puzzle | None = None
    comeback: Comeback | None = None


def _parse_on_show(document: Document) -> OnShow:
    topic, puzzle, comeback = typed(document["topic"], str), document["puzzle"], document["comeback"]
    return OnShow(
        topic if topic in TOPICS else "",
        None if puzzle is None else _parse_puzzle(puzzle),
        None if comeback is None else _parse_comeback(comeback),
    )


def read_on_show(store: Store) -> OnShow | None:
    return store.read(PUZZLE_ON_SHOW, _parse_on_show)


def keep_on_show(store: Store, shown: OnShow) -> None:
    topic, puzzle, comeback = shown
    document = {"puzzle": puzzle and _puzzle_row(puzzle), "comeback": comeback and _comeback_row(comeback)}
    store.write(PUZZLE_ON_SHOW, {"topic": topic, **document})
