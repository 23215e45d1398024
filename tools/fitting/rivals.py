"""Other ways to guess, kept so that the comparisons in docs/solver.md can be run again."""

import subprocess
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from minesweeper_core.rules.grid import squares
from minesweeper_core.solver.budget import DEFAULT, Meter, OutOfSteps
from minesweeper_core.solver.census import Cache, Census, suppose
from minesweeper_core.solver.dilemma import Dilemma, is_mute
from minesweeper_core.solver.endgame import perfect_move
from minesweeper_core.solver.guess import MOST_LAYOUTS, SHARES
from minesweeper_core.solver.lookahead import outcomes_of, scoring
from minesweeper_core.solver.traits import Gauge
from minesweeper_core.solver.weights import WEIGHTS
from minesweeper_core.work import finish

from .trials import compile_referee, judge

STEPS = DEFAULT // SHARES
_FIRST_RELEASE = "c907894"


class Question:
    """A dilemma that is left to the look ahead."""

    def __init__(self, dilemma: Dilemma, cache: Cache) -> None:
        self.dilemma, self.cache = dilemma, cache

    @cached_property
    def scores(self) -> list[tuple[float, int]]:
        return finish(scoring(self.dilemma, WEIGHTS, Meter(STEPS), self.cache))

    def close(self, margin: float) -> list[int]:
        """Those of the solver's three best guesses that score within this of the best."""
        return [square for score, square in self.scores[:3] if score > self.scores[0][0] - margin]


# Gives a square, or None where no square tells anything.
Rival = Callable[[Question], int | None]


def solver(question: Question) -> int | None:
    return question.scores[0][1] if question.scores else None


def _as_solver_module(source: str) -> dict[str, Any]:
    names: dict[str, Any] = {"__package__": "minesweeper_core.solver"}
    exec(source, names)
    return names


@cache
def _first_lookahead() -> dict[str, Any]:
    words = ["git", "show", f"{_FIRST_RELEASE}:src/minesweeper_core/solver/lookahead.py"]
    return _as_solver_module(subprocess.check_output(words, cwd=Path(__file__).parent, encoding="utf-8"))


def eight_weights(question: Question) -> int | None:
    """The look ahead of version 1.0.0, read from the repository's history."""
    clues, census, odds, excused, _ = question.dilemma
    guessing = _first_lookahead()["promising_guess"]
    square: int | None = finish(guessing(clues.grid, census, odds, excused, Meter(STEPS), question.cache))
    return square


def deeper_search(question: Question) -> int | None:
    """Search the whole game tree with twice the layouts, and four times the steps."""
    clues, census, *_ = question.dilemma
    square = None
    with suppress(OutOfSteps):
        square = finish(perfect_move(clues.grid, census, 2 * MOST_LAYOUTS, Meter(4 * STEPS)))
    return solver(question) if square is None else square


@cache
def _referee() -> tuple[Path, object]:
    folder = tempfile.TemporaryDirectory()
    return compile_referee(Path(folder.name)), folder


def play_outs(question: Question) -> int | None:
    """With at most 120 squares undecided, play the best guesses out on 1,000 sampled layouts."""
    dilemma, guesses = question.dilemma, question.close(0.04)
    late = len(guesses) > 1 and dilemma.census.undecided.bit_count() <= 120
    trial = judge(_referee()[0], dilemma, guesses, 1_000, seed=0) if late else None
    return trial.best(dilemma) if trial else solver(question)


def second_ply(question: Question) -> int | None:
    """Among close guesses, where a number frees one or two squares, open one of those too before scoring."""
    dilemma, known, meter = question.dilemma, question.cache, Meter(16 * STEPS)
    grid, census, look = dilemma.clues.grid, dilemma.census, WEIGHTS.look
    if len(guesses := question.close(0.01)) < 2:
        return solver(question)
    gauge = Gauge(dilemma)

    def showing(before: Census, square: int, number: int) -> Census | None:
        rule = grid.neighbours(square) & before.undecided, number
        return finish(suppose(before, meter, known, safe=1 << square, rule=rule))

    def score(square: int) -> float:
        sums, total = look.sums(gauge.guess(square)), 0.0
        outcomes = finish(outcomes_of(dilemma, gauge, square, meter, known))
        for number, outcome in outcomes.items():
            worth = look.worth(sums, outcome)
            if outcome.few_useful >= 1 / 2 and (after := showing(census, square, number)):
                doubtful = after.undecided & ~(after.safe | after.mines)
                free = next(each for each in squares(after.safe) if not is_mute(grid, after, doubtful, each))
                worth = 0.0
                for last in filter(None, (showing(after, free, each) for each in range(9))):
                    traits = gauge.outcome(square, number, outcome.chance, last)
                    worth += last.layouts / after.layouts * look.worth(sums, traits)
            total += outcome.chance * worth
        return (1 - dilemma.odds[square]) * total / sum(each.chance for each in outcomes.values())

    with suppress(OutOfSteps):
        return max(guesses, key=score)
    return solver(question)


def _with_weights(module: dict[str, Any], question: Question) -> int | None:
    scores = finish(scoring(question.dilemma, module["WEIGHTS"], Meter(STEPS), question.cache))
    return scores[0][1] if scores else None


RIVALS: dict[str, Rival] = {
    "eight-weights": eight_weights,
    "deeper-search": deeper_search,
    "play-outs": play_outs,
    "second-ply": second_ply,
}


@cache
def rival_named(name: str) -> Rival:
    """One of RIVALS, or the path of a weights.py."""
    return RIVALS.get(name) or partial(
        _with_weights, _as_solver_module(Path(name).read_text(encoding="utf-8"))
    )
