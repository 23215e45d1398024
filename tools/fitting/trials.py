"""The data: positions from seeded games, and how each shortlisted guess fared when played out."""

import ctypes
import subprocess
from pathlib import Path
from typing import NamedTuple

from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.rules.clues import Clues
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.sizes import Size
from minesweeper_core.solver.budget import DEFAULT, Meter, OutOfSteps
from minesweeper_core.solver.census import Cache
from minesweeper_core.solver.dilemma import Dilemma, framing, shortlist
from minesweeper_core.solver.endgame import perfect_move
from minesweeper_core.solver.play import play_with
from minesweeper_core.solver.survey import Survey
from minesweeper_core.work import finish

_SEARCHED = 1_000  # with so few layouts a guess is never scored
_NUMBERS = 9


class Source(NamedTuple):
    """Games to learn from. Where at most `most_squares` are undecided, guesses are tried on `layouts`."""

    size: Size
    seeds: range
    most_squares: int
    layouts: int


class Trial(NamedTuple):
    """For each guess and each count of mines among its unknown neighbours: the play-outs, and their wins."""

    position: str
    guesses: list[int]
    tries: list[list[int]]
    wins: list[list[float]]

    def best(self, dilemma: Dilemma) -> int:
        rates = [sum(wins) / max(sum(tries), 1) for tries, wins in zip(self.tries, self.wins, strict=True)]
        scores = [(1 - dilemma.odds[square]) * rate for square, rate in zip(self.guesses, rates, strict=True)]
        return self.guesses[scores.index(max(scores))]


def compile_referee(folder: Path) -> Path:
    library = folder / "referee.so"
    flags = ["-std=c++20", "-O3", "-march=native", "-ffp-contract=off", "-shared", "-fPIC"]
    subprocess.run(
        ["c++", *flags, Path(__file__).with_suffix(".cpp").with_stem("referee"), "-o", library], check=True
    )
    return library


def judge(referee: Path, dilemma: Dilemma, guesses: list[int], layouts: int, seed: int) -> Trial | None:
    """None if a play-out met a position that was too hard to count."""
    clues, count = dilemma.clues, len(guesses)
    proven = clues.grid.spread(clues.hidden ^ dilemma.census.undecided)
    shown = str(clues).replace("\n", "")
    picture = "".join("*" if mine else each for each, mine in zip(shown, proven, strict=True))
    tries, wins = (ctypes.c_int * (_NUMBERS * count))(), (ctypes.c_double * (_NUMBERS * count))()
    squares = (ctypes.c_int * count)(*guesses)
    position = picture.encode(), clues.grid.width, clues.mines
    if not ctypes.CDLL(str(referee)).judge(
        *position, squares, count, layouts, ctypes.c_uint64(seed), tries, wins
    ):
        return None
    rows = [slice(at, at + _NUMBERS) for at in range(0, len(tries), _NUMBERS)]
    rounded = [round(each, 3) for each in wins]
    return Trial(str(clues), guesses, [tries[row] for row in rows], [rounded[row] for row in rows])


def trials_of_game(referee: Path, source: Source, seed: int) -> list[Trial]:
    """Even seeds start from an opening and odd ones from a safe corner. No fitted weight steers the game."""
    start = 0 if seed % 2 else 3 * source.size.width + 3
    board = classic_board(source.size, start, Chance(seed), opening=not seed % 2)
    trials: list[Trial] = []

    def guess(clues: Clues, survey: Survey, cache: Cache) -> int | None:
        if survey.census is None or survey.census.layouts <= _SEARCHED:
            return None
        if survey.census.undecided.bit_count() > source.most_squares:
            # Too early to judge, so peek, to get on cheaply.
            return next(square for _, box in sorted(survey.odds) for square in squares(box & board.safe))
        try:
            dilemma = finish(framing(clues, survey.census, DEFAULT, cache))
            square = dilemma.forced
            if square is None:
                square = finish(perfect_move(clues.grid, dilemma.census, _SEARCHED, Meter(DEFAULT)))
        except OutOfSteps:
            return None
        if square is not None:
            return square
        if len(guesses := shortlist(dilemma)) < 2:
            return guesses[0] if guesses else None
        if (trial := judge(referee, dilemma, guesses, source.layouts, seed << 8 | len(trials))) is None:
            return None
        trials.append(trial)
        return trial.best(dilemma)

    play_with(guess, board, 1 << start)
    return trials
