"""`minesweeper autoplay`: the solver's win rate on classic boards."""

import argparse
import json
import os
import signal
import sys
import time
from collections.abc import Iterator
from math import sqrt
from multiprocessing import Pool
from typing import NamedTuple

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..generator.chance import Chance
from ..generator.classic import classic_board
from ..generator.generate import SEEDS
from ..messages import refusal
from ..rules.grid import Position, grid_of
from ..rules.sizes import Size
from ..solver.play import play
from .options import add_size_options, chosen_size, column_and_row, first_seed, whole_number

MOST_GAMES = 100_000_000
MOST_JOBS = 256
# Where published win rates start: an opening is likeliest to be large away from the edge, and a merely
# safe square is likeliest to be blank in a corner.
STARTS = {"opening": (3, 3), "safe": (0, 0)}
_LARGEST_BATCH = 20
_Z_95 = 1.959964


class Setup(NamedTuple):
    size: Size
    first_click: str
    start: Position


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0
    guesses: int = 0
    cpu_seconds: float = 0.0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.wins + other.wins,
            self.guesses + other.guesses,
            self.cpu_seconds + other.cpu_seconds,
        )

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        square = _Z_95 * _Z_95
        centre = (self.wins + square / 2) / (self.games + square)
        variance = self.wins * (self.games - self.wins) / self.games + square / 4
        half = _Z_95 * sqrt(variance) / (self.games + square)
        return centre - half if self.wins else 0.0, centre + half if self.wins < self.games else 1.0


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_size_options(parser, "expert")
    add(
        "--games",
        type=whole_number,
        default=1000,
        metavar="N",
        help="how many to play (default: %(default)s)",
    )
    add(
        "--first-click",
        type=str.lower,
        choices=list(STARTS),
        default="opening",
        help="whether the first square opens an area, as in this game (default), or is only safe",
    )
    add(
        "--start",
        type=column_and_row,
        metavar="COLUMN,ROW",
        help="first square (default: 3,3, or 0,0 if safe)",
    )
    add("--seed", type=whole_number, metavar="N", help="repeat a run; each further game takes the next seed")
    add("--jobs", type=whole_number, metavar="N", help="processes to use (default: one for each core)")
    add("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> None:
    size = chosen_size(arguments, "expert")
    column, row = STARTS[arguments.first_click]
    start = arguments.start or (min(column, size.width // 2), min(row, size.height // 2))
    grid_of(size.width, size.height).square(*start)
    jobs = cores() if arguments.jobs is None else arguments.jobs
    for name, value, most in (("games", arguments.games, MOST_GAMES), ("jobs", jobs, MOST_JOBS)):
        if not 1 <= value <= most:
            raise refusal(f"--{name} takes 1 to {most}, not {value}.")
    seed = first_seed(arguments)
    setup = Setup(size, arguments.first_click, start)
    tally = measure(setup, range(seed, seed + arguments.games), jobs)
    print(json.dumps(_facts(setup, seed, tally)) if arguments.json else _text(setup, seed, tally))


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def measure(setup: Setup, seeds: range, jobs: int) -> Tally:
    """Play a game for each seed, with a progress bar on a terminal. `jobs` does not change the result."""
    step = max(1, min(_LARGEST_BATCH, len(seeds) // (8 * jobs), 10_000 // (setup.size.mines * 4)))
    batches = ((setup, seeds[at : at + step]) for at in range(0, len(seeds), step))
    if jobs == 1:
        return _add_up(map(_play_batch, batches), len(seeds))
    # The workers start before the bar's thread does, and leave Ctrl+C to this process.
    with Pool(min(jobs, len(seeds)), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        return _add_up(pool.imap_unordered(_play_batch, batches), len(seeds))


def _play_batch(batch: tuple[Setup, range]) -> Tally:
    (size, first_click, position), seeds = batch
    start = grid_of(size.width, size.height).square(*position)
    began = time.process_time()
    outcomes = [
        play(classic_board(size, start, Chance(seed % SEEDS), opening=first_click == "opening"), start)
        for seed in seeds
    ]
    wins, guesses = sum(each.won for each in outcomes), sum(each.guesses for each in outcomes)
    return Tally(len(seeds), wins, guesses, time.process_time() - began)


def _add_up(batches: Iterator[Tally], games: int) -> Tally:
    total = Tally()
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("Playing", total=games)
        for batch in batches:
            total = total.plus(batch)
            bar.update(task, completed=total.games, description=f"Won {total.wins / total.games:.1%}")
    return total


def _facts(setup: Setup, seed: int, tally: Tally) -> dict[str, object]:
    return {
        "version": 1,
        **setup.size._asdict(),
        "first_click": setup.first_click,
        "start": setup.start,
        "seed": seed,
        "games": tally.games,
        "wins": tally.wins,
        "win_rate": tally.wins / tally.games,
        "interval": tally.interval,
        "guesses_per_game": tally.guesses / tally.games,
        "cpu_seconds_per_game": tally.cpu_seconds / tally.games,
    }


def _text(setup: Setup, seed: int, tally: Tally) -> str:
    width, height, mines = setup.size
    rule = "an opening" if setup.first_click == "opening" else "a safe square"
    low, high = tally.interval
    return (
        f"{width}x{height}/{mines}, from {rule} at {setup.start}, seed {seed}\n"
        f"Won {tally.wins:,} of {tally.games:,}: {tally.wins / tally.games:.2%} "
        f"(95% interval {low:.2%} to {high:.2%})\n"
        f"{tally.guesses / tally.games:.2f} guesses and {tally.cpu_seconds / tally.games:.3f} s of CPU a game"
    )
