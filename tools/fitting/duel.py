"""Plays the solver and rivals on the same boards. A rival plays on only from its first different guess."""

import argparse
import json
from contextlib import suppress
from functools import partial
from math import log2, sqrt
from pathlib import Path
from typing import NamedTuple

from minesweeper_core.cli.matches import STARTS, Setup
from minesweeper_core.cli.options import add_size_options, chosen_size
from minesweeper_core.cli.rates import Lead, Score
from minesweeper_core.cli.workers import cores, progress_bar, results_of
from minesweeper_core.rules.board import Board
from minesweeper_core.rules.clues import Clues
from minesweeper_core.solver.budget import Meter, OutOfSteps
from minesweeper_core.solver.census import Cache
from minesweeper_core.solver.dilemma import framing
from minesweeper_core.solver.endgame import perfect_move
from minesweeper_core.solver.guess import MOST_LAYOUTS, safest
from minesweeper_core.solver.play import play_with
from minesweeper_core.solver.survey import Survey
from minesweeper_core.work import finish

from .rivals import RIVALS, STEPS, Question, Rival, rival_named, solver

# Nothing is fitted or tuned on the seeds from here. The published win rates use them.
UNSEEN_SEED = 5_318_008_271_828_000
CHUNK = 500  # games in a file


class Result(NamedTuple):
    """`luck` is what the guesses gained by being safer than their odds. On average it is nothing."""

    won: bool
    luck: float


class _Player:
    """Guesses as `solver.guess` does, with a rival for the look ahead, and notes where others would not."""

    def __init__(self, board: Board, rival: Rival, others: dict[str, Rival], luck: float = 0.0) -> None:
        self._board, self._rival, self._others = board, rival, dict(others)
        self.luck = luck
        self.forks: dict[
            str, tuple[int, float]
        ] = {}  # the squares open after the other's guess, and its luck

    def play(self, move: int) -> Result:
        return Result(play_with(self._guess, self._board, move).won, self.luck)

    def _guess(self, clues: Clues, survey: Survey, cache: Cache) -> int:
        square = question = None
        if survey.census:
            with suppress(OutOfSteps):
                dilemma = finish(framing(clues, survey.census, STEPS, cache))
                question = Question(dilemma, cache)
                if (square := dilemma.forced) is None:
                    square = finish(perfect_move(clues.grid, dilemma.census, MOST_LAYOUTS, Meter(STEPS)))
        if square is None:

            def choice(rival: Rival) -> int:
                chosen = rival(question) if question else None
                return safest(clues, survey) if chosen is None else chosen

            square = choice(self._rival)
            for name, other in self._others.items():
                if name not in self.forks and (theirs := choice(other)) != square:
                    self.forks[name] = clues.opened | 1 << theirs, self.luck + self._luck_of(survey, theirs)
        self.luck += self._luck_of(survey, square)
        return square

    def _luck_of(self, survey: Survey, square: int) -> float:
        if survey.census is None:
            return 0.0
        odds = next(chance for chance, box in survey.odds if box >> square & 1)
        # Roughly the chance of winning if it is safe. A poor figure here adds noise, but no bias.
        stake = max(0.62, 1.07 - 0.07 * log2(survey.census.layouts))
        return stake * (odds - (self._board.mines >> square & 1))


def duel(setup: Setup, names: list[str], seed: int) -> list[Result]:
    """The solver's result, then each rival's."""
    board, rivals = setup.board(seed), {name: rival_named(name) for name in names}
    player = _Player(board, solver, rivals)
    results = [player.play(1 << setup.square)]
    for name in names:
        if name in player.forks:
            move, luck = player.forks[name]
            results.append(_Player(board, rivals[name], {}, luck).play(move))
        else:
            results.append(results[0])
    return results


def _chunk(
    setup: Setup, names: list[str], seeds: range, folder: Path | None, first: int
) -> list[list[Result]]:
    some = range(first, min(first + CHUNK, seeds.stop))
    title = "-".join(
        map(str, (*setup.size, setup.first_click, first, len(some), *(Path(n).stem for n in names)))
    )
    kept = folder / f"{title}.json" if folder else None
    if kept and kept.exists():
        return [[Result(*each) for each in game] for game in json.loads(kept.read_text())]
    games = [duel(setup, names, seed) for seed in some]
    if kept:
        kept.with_suffix(".part").write_text(json.dumps(games))
        kept.with_suffix(".part").replace(kept)
    return games


def report(names: list[str], games: list[list[Result]]) -> None:
    for at, name in enumerate(names, 1):
        pairs = [(game[at], game[0]) for game in games]
        gained = sum(theirs.won > ours.won for theirs, ours in pairs)
        lost = sum(theirs.won < ours.won for theirs, ours in pairs)
        leads = [100 * (theirs.won - theirs.luck - ours.won + ours.luck) for theirs, ours in pairs]
        mean = sum(leads) / len(leads)
        half = 1.96 * sqrt(sum((lead - mean) ** 2 for lead in leads)) / len(leads)
        print(f"  {name} against the solver: {Lead(len(games), gained, lost)}")
        print(f"    less luck: {mean:+.3f} points (95% interval {mean - half:+.3f} to {mean + half:+.3f})")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fitting.duel", description=__doc__)
    add = parser.add_argument
    add("rivals", nargs="*", metavar="RIVAL", help=f"the path of a weights.py, or: {', '.join(RIVALS)}")
    add_size_options(parser, "expert")
    add("--games", type=int, default=10_000, help="for each first click (default: %(default)s)")
    add("--seed", type=int, default=UNSEEN_SEED)
    add("--jobs", type=int, default=cores())
    add(
        "--keep", type=Path, metavar="DIR", help="lets a stopped run carry on; empty it when a player changes"
    )
    arguments = parser.parse_args()
    names, seeds = arguments.rivals, range(arguments.seed, arguments.seed + arguments.games)
    if unknown := [name for name in names if name not in RIVALS and not Path(name).is_file()]:
        parser.error(f"{unknown[0]} is neither a file nor one of {', '.join(RIVALS)}")
    if arguments.keep:
        arguments.keep.mkdir(parents=True, exist_ok=True)
    everything = []
    for rule, start in STARTS.items():
        setup, firsts = Setup(chosen_size(arguments, "expert"), rule, start), seeds[::CHUNK]
        games = []
        work = results_of(partial(_chunk, setup, names, seeds, arguments.keep), firsts, arguments.jobs, 1)
        with work as chunks, progress_bar(len(firsts)) as advance:
            for chunk in chunks:
                games += chunk
                advance(rule)
        print(f"First click {rule}: the solver won {Score(len(games), sum(game[0].won for game in games))}")
        report(names, games)
        everything += games
    print("Both together:")
    report(names, everything)


if __name__ == "__main__":
    main()
