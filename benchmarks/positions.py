"""The positions on which the solver is timed."""

import json
from itertools import count, islice
from pathlib import Path

from minesweeper_core import Clues, analyse, generate

REFERENCE = Path(__file__).parents[2] / "shared" / "data" / "positions.jsonl"


def position_sets() -> dict[str, list[Clues]]:
    """The reference sets if they lie beside the checkout, and else sets like them."""
    if not REFERENCE.is_file():
        return {"expert (made here)": _stuck(30, 16, 99, 100), "hard (made here)": _stuck(30, 20, 145, 30)}
    cases = [json.loads(line) for line in REFERENCE.read_text().splitlines()]
    return {
        kind: [Clues.parse("\n".join(case["rows"]), case["mines"]) for case in cases if kind in case["id"]]
        for kind in ("expert", "hard")
    }


def _stuck(width: int, height: int, mines: int, wanted: int) -> list[Clues]:
    """Games played until they need a guess, with at least a quarter of the board open."""

    def played(seed: int) -> Clues:
        board = generate(width, height, mines, seed=seed)
        clues = Clues.of(board, board.cascade(1 << (board.start or 0)))
        while safe := analyse(clues).safe_mask:
            clues = Clues.of(board, clues.opened | board.cascade(safe))
        return clues

    positions = map(played, count())
    unfinished = (each for each in positions if mines < each.hidden.bit_count() < 0.75 * width * height)
    return list(islice(unfinished, wanted))
