"""The solver's win rate on Expert, under both first-click rules.

It plays the first fifth of the published games. `python -m benchmarks.win_rate 100000` plays them all.
"""

import sys

from minesweeper_core.cli.autoplay import measure
from minesweeper_core.cli.matches import STARTS, Setup
from minesweeper_core.cli.workers import cores
from minesweeper_core.rules.sizes import DIFFICULTIES
from tools.guessing.duel import UNSEEN_SEED

TARGETS = {"opening": "at least 53.5%, aim above 54.3%", "safe": "at least 40%, aim above 41%"}


def main(games: int = 20_000) -> None:
    for rule, start in STARTS.items():
        setup = Setup(DIFFICULTIES["expert"], rule, start)
        score = measure(setup, range(UNSEEN_SEED, UNSEEN_SEED + games), cores())
        print(
            f"First click {rule} at {start}: won {score} (over 100,000 games: {TARGETS[rule]}); "
            f"{score.cpu_seconds / games:.3f} s a game (limit 0.3)"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
