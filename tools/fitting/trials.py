"""The data: positions from seeded games, and how each shortlisted guess fared when played out."""

import ctypes
import subprocess
from pathlib import Path
from typing import NamedTuple

from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.rules.clues import Clues
from minesweeper_core.rules.sizes import Size
from minesweeper_core.solver.budget import DEFAULT, Meter, OutOfSteps
from minesweeper_core.solver.census import Cache
from minesweeper_core.solver.dilemma import Dilemma, framing, shortlist
from minesweeper_core.solver.endgame import perfect_move
from minesweeper_core.solver.play import play_with
from minesweeper_core.solver.survey import Survey
from minesweeper_core.work import finish

LAYOUTS = 64  # on which each guess is played out
_SEARCHED = 1_000  # with so few layouts a guess is never scored
_NUMBERS = 9


class Trial(NamedTuple):
    """For each guess and each count of mines among its unknown neighbours: the play-outs, and their wins."""

    position: str
    guesses: list[int]
    tries: list[list[int]]
    wins: list[list[float]]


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


def trials_of_game(referee: Path, size: Size, seed: int) -> list[Trial]:
    """Even seeds start from an opening and odd ones from a safe corner. No fitted weight steers the game."""
    trials: list[Trial] = []

    def guess(clues: Clues, survey: Survey, cache: Cache) -> int | None:
        if survey.census is None or survey.census.layouts <= _SEARCHED:
            return None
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
        if (trial := judge(referee, dilemma, guesses, LAYOUTS, seed << 8 | len(trials))) is None:
            return None
        trials.append(trial)
        rates = [sum(wins) / max(sum(tries), 1) for tries, wins in zip(trial.tries, trial.wins, strict=True)]
        return max(zip(guesses, rates, strict=True), key=lambda each: (1 - dilemma.odds[each[0]]) * each[1])[
            0
        ]

    start = 0 if seed % 2 else 3 * size.width + 3
    play_with(guess, classic_board(size, start, Chance(seed), opening=not seed % 2), 1 << start)
    return trials
