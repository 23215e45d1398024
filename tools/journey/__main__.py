"""`python -m tools.journey [NUMBER ...]` makes those boards, or all, and writes them into the data file."""

import sys
from pathlib import Path

from minesweeper_core import coach
from minesweeper_core.generator.stalls import Hardness, stalls_of
from minesweeper_core.stats.figures import board_figures

from .making import made
from .plan import plans

DATA = Path(coach.__file__).with_name("journey.txt")

for plan in plans():
    if sys.argv[1:] and str(plan.number) not in sys.argv[1:]:
        continue
    board = made(plan)
    stalls, deep, _ = Hardness.of(stalls_of(board), board.safe.bit_count())
    clicks = board_figures(board).bbbv - 1
    lines = DATA.read_text(encoding="ascii").splitlines()
    lines[plan.number] = (
        f"{board.width} {board.height} {board.start} {clicks} {stalls} {deep} {board.mines:x}"
    )
    DATA.write_bytes("".join(f"{line}\n" for line in lines).encode())
    print(plan.number, lines[plan.number], flush=True)
