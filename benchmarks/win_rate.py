"""The solver's win rate on Expert, under both first-click rules."""

from minesweeper_core.cli.autoplay import measure
from minesweeper_core.cli.matches import STARTS, Setup
from minesweeper_core.cli.workers import cores
from minesweeper_core.rules.sizes import DIFFICULTIES

GAMES = 20_000
# Kept for this measurement. Tune on any other seeds.
FIRST_SEED = 5_318_008_271_828_000
TARGETS = {"opening": "at least 53.5%, aim 54.3%", "safe": "at least 40%, aim 41%"}


def main() -> None:
    for rule, start in STARTS.items():
        setup = Setup(DIFFICULTIES["expert"], rule, start)
        tally = measure(setup, range(FIRST_SEED, FIRST_SEED + GAMES), cores())
        low, high = tally.interval
        print(
            f"First click {rule} at {start}: won {tally.wins / GAMES:.2%} of {GAMES}, 95% interval {low:.2%} "
            f"to {high:.2%} ({TARGETS[rule]}); {tally.cpu_seconds / GAMES:.3f} s a game (limit 0.3)"
        )
