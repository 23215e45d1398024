"""The solver's win rates, and its speed beside the last release's.

It plays the first fifth of the published games. `python -m benchmarks.win_rate 100000` plays them all.
"""

import sys

from minesweeper_core.cli.autoplay import measure
from minesweeper_core.cli.matches import STARTS, Setup, solver_game
from minesweeper_core.cli.workers import cores
from minesweeper_core.rules.sizes import DIFFICULTIES, Size
from tools.guessing.duel import UNSEEN_SEED
from tools.releases import SECOND, import_release

# Each with the best published rate that we know of.
RATES = (
    (Size(8, 8, 10), "safe", "81.79%"),
    (DIFFICULTIES["intermediate"], "safe", "78.22%"),
    (DIFFICULTIES["expert"], "opening", "54.3%"),
    (DIFFICULTIES["expert"], "safe", "41%"),
)
TIMED_GAMES = {
    Size(8, 8, 10): 1500,
    **dict(zip(DIFFICULTIES.values(), (1500, 600, 300), strict=True)),
    Size(50, 50, 500): 200,
    Size(100, 100, 2000): 60,
}


def compare_speed() -> None:
    """The same boards in turns, under both first-click rules."""
    release = import_release(SECOND, ".cli.matches")
    for size, games in TIMED_GAMES.items():
        ours = theirs = 0.0
        for rule, start in STARTS.items():
            for seed in range(UNSEEN_SEED, UNSEEN_SEED + games):
                ours += solver_game(Setup(size, rule, start), seed).cpu_seconds
                theirs += release.solver_game(
                    release.Setup(release.Size(*size), rule, start), seed
                ).cpu_seconds
        print("{}x{}/{}".format(*size), f"takes {ours / theirs:.2f} of version 1.1's time (limit 1)")


def main(games: int = 20_000) -> None:
    compare_speed()
    for size, rule, published in RATES:
        score = measure(Setup(size, rule, STARTS[rule]), range(UNSEEN_SEED, UNSEEN_SEED + games), cores())
        print(
            "{}x{}/{}".format(*size),
            f"from {rule}: won {score} (published: {published});",
            f"{score.cpu_seconds / games:.3f} s a game (limit 0.3)",
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
