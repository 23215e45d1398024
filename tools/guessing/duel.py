"""Plays the solver and an earlier commit's on the same boards.

The rival plays on only from its first different guess, so a pair costs little more than one game.
"""

import argparse
from collections.abc import Callable
from functools import partial
from math import log2, sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from minesweeper_core.cli.matches import STARTS, Setup
from minesweeper_core.cli.options import add_size_options, chosen_size
from minesweeper_core.cli.rates import Lead, Score
from minesweeper_core.cli.workers import cores, progress_bar, results_of
from minesweeper_core.rules.board import Board
from minesweeper_core.rules.clues import Clues
from minesweeper_core.solver.census import Cache
from minesweeper_core.solver.guess import choose_from_survey
from minesweeper_core.solver.play import play_with
from minesweeper_core.solver.survey import Survey
from minesweeper_core.work import finish
from tools.releases import SECOND, import_release

# Nothing is tuned on the seeds from here. The published win rates use them.
UNSEEN_SEED = 5_318_008_271_828_000

Player = Callable[[Clues, Survey, Cache], int]


class Result(NamedTuple):
    """`luck` is what the guesses gained by being safer than their odds. On average it is nothing."""

    won: bool
    luck: float


def solver(clues: Clues, survey: Survey, cache: Cache) -> int:
    return finish(choose_from_survey(clues, survey, cache=cache)).square


def released_solver(commit: str, clues: Clues, _survey: Survey, _cache: Cache) -> int:
    release = import_release(commit)
    return clues.grid.square(*release.best_move(release.Clues.parse(str(clues), clues.mines)))


def _luck(board: Board, survey: Survey, square: int) -> float:
    if survey.census is None:
        return 0.0
    odds = next(chance for chance, box in survey.odds if box >> square & 1)
    # Roughly the chance of winning if it is safe. A poor figure here adds noise, but no bias.
    stake = max(0.62, 1.07 - 0.07 * log2(survey.census.layouts))
    return stake * (odds - (board.mines >> square & 1))


def play_pair(board: Board, move: int, player: Player, rival: Player | None) -> tuple[Result, Result]:
    """The results of both, from the squares of `move`."""
    luck, rivals = 0.0, None

    def guess(clues: Clues, survey: Survey, cache: Cache) -> int:
        nonlocal luck, rivals
        square = player(clues, survey, cache)
        if rival and not rivals and (other := rival(clues, survey, cache)) != square:
            won, later_luck = play_pair(board, clues.opened | 1 << other, rival, None)[0]
            rivals = Result(won, luck + _luck(board, survey, other) + later_luck)
        luck += _luck(board, survey, square)
        return square

    won = play_with(guess, board, move).won
    return Result(won, luck), rivals or Result(won, luck)


def _duel(setup: Setup, commit: str, seed: int) -> tuple[Result, Result]:
    return play_pair(setup.board(seed), 1 << setup.square, solver, partial(released_solver, commit))


def _report(title: str, pairs: list[tuple[Result, Result]]) -> None:
    gained = sum(ours.won > theirs.won for ours, theirs in pairs)
    lost = sum(ours.won < theirs.won for ours, theirs in pairs)
    leads = [100 * (ours.won - ours.luck - theirs.won + theirs.luck) for ours, theirs in pairs]
    mean, half = fmean(leads), 1.96 * pstdev(leads) / sqrt(len(leads))
    print(f"{title}: the solver won {Score(len(pairs), sum(ours.won for ours, _ in pairs))}")
    print(f"  its lead: {Lead(len(pairs), gained, lost)}")
    print(f"  less luck: {mean:+.3f} points (95% interval {mean - half:+.3f} to {mean + half:+.3f})")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.guessing.duel", description=__doc__)
    add = parser.add_argument
    add("commit", nargs="?", default=SECOND, help="of the rival (default: %(default)s)")
    add_size_options(parser, "expert")
    add("--games", type=int, default=50_000, help="for each first click (default: %(default)s)")
    add("--seed", type=int, default=UNSEEN_SEED)
    arguments = parser.parse_args()
    seeds, everything = range(arguments.seed, arguments.seed + arguments.games), []
    import_release(arguments.commit)  # unpacked once, before the workers need it
    for rule, start in STARTS.items():
        duel, pairs = (
            partial(_duel, Setup(chosen_size(arguments, "expert"), rule, start), arguments.commit),
            [],
        )
        with results_of(duel, seeds, cores(), 20) as played, progress_bar(len(seeds)) as advance:
            for pair in played:
                pairs.append(pair)
                advance(rule)
        _report(f"First click {rule}", pairs)
        everything += pairs
    _report("Both together", everything)


if __name__ == "__main__":
    main()
