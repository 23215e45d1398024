"""The solver's win rates, and its speed beside the last release's.

It plays the first fifth of the published games. `python -m benchmarks.win_rate 100000` plays them all.
"""

import sys

from minesweeper_core.cli.autoplay import measure
from minesweeper_core.cli.matches import STARTS, Setup
from minesweeper_core.cli.workers import cores
from minesweeper_core.rules.sizes import DIFFICULTIES, Size
from tools.guessing.duel import UNSEEN_SEED

# Each with the best published rate that we know of.
RATES = (
    (Size(8, 8, 10), "safe", "81.79%"),
    (DIFFICULTIES["intermediate"], "safe", "78.22%"),
    (DIFFICULTIES["expert"], "opening", "54.3%"),
    (DIFFICULTIES["expert"], "safe", "41%"),
)


def main(games: int = 20_000) -> None:
    for size, rule, published in RATES:
        score = measure(Setup(size, rule, STARTS[rule]), range(UNSEEN_SEED, UNSEEN_SEED + games), cores())
        print(
            "{}x{}/{}".format(*size),
            f"from {rule}: won {score} (published: {published});",
            f"{score.cpu_seconds / games:.3f} s a game",
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
