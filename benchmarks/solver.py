"""`analyse` beside ms_toollib, and on a position too large to count."""

import random
import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter

import ms_toollib

from minesweeper_core import Clues, analyse, generate
from minesweeper_core.rules.grid import mask_of, squares
from minesweeper_core.solver.analysis import Analysis

from .figures import spread
from .positions import position_sets

ROUNDS = 5
_PEER_HIDDEN = 10


def _ms(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return 1000 * (perf_counter() - began)


def _with_reasons(clues: Clues) -> object:
    return analyse(clues).deductions


def _beside_the_peer(name: str, positions: list[Clues]) -> None:
    ours, theirs, explained = [], [], []
    for clues in positions:
        rows = [[_PEER_HIDDEN if each == "." else int(each) for each in row] for row in str(clues).split()]
        peer = partial(ms_toollib.cal_probability_onboard, rows, clues.mines)
        # Taking turns lets both meet the same load on the machine.
        rounds = [(_ms(partial(analyse, clues)), _ms(peer)) for _ in range(ROUNDS)]
        ours.append(median(pair[0] for pair in rounds))
        theirs.append(median(pair[1] for pair in rounds))
        explained.append(_ms(partial(_with_reasons, clues)))
    print(f"Positions, {name}: ratio of medians {median(ours) / median(theirs):.2f}")
    for label, times in {"analyse": ours, "ms_toollib": theirs, "with reasons": explained}.items():
        print(f"  {label:<13}{spread(times, 2)}")


def _scattered() -> None:
    board = generate(100, 100, 2000, seed=1)
    clues = Clues.of(board, mask_of(random.Random(1).sample(list(squares(board.safe)), 2500)))
    results: list[Analysis] = []
    ms = _ms(lambda: results.append(analyse(clues)))
    tracemalloc.start()
    analyse(clues)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    kind = "exact" if results[0].exact else "estimated"
    print(f"100x100/2000 with 2,500 scattered numbers: {kind} odds in {ms / 1000:.1f} s, {peak / 1e6:.0f} MB")


def main() -> None:
    for name, positions in position_sets().items():
        _beside_the_peer(name, positions)
    _scattered()
