"""How often the hint for a wrong flag gives up on its proof and says "Take them as known"."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from minesweeper_core.coach.hints import hinting
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.rules.clues import Clues
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.sizes import DIFFICULTIES
from minesweeper_core.solver.analysis import analyse
from minesweeper_core.work import finish

HINTS = 2000


def positions() -> Iterator[tuple[Clues, int, int]]:
    """Clues, flags and the one wrong flag, which is on any provably safe square. Half have no other flag."""
    sizes = list(DIFFICULTIES.values())
    for seed in range(10**6):
        size, chance = sizes[seed % 3], Chance(seed)
        board = classic_board(size, 3 * size.width + 3, chance)
        clues, flags = Clues.of(board, board.cascade(1 << 3 * size.width + 3)), 0
        while safe := list(squares((analysis := analyse(clues)).safe_mask)):
            wrong = safe[chance.below(len(safe))]
            yield clues, flags | 1 << wrong, wrong
            flags = analysis.mine_mask if seed % 2 else 0
            clues = Clues.of(board, clues.opened | board.cascade(analysis.safe_mask))


def main() -> None:
    cut = 0
    presses: Counter[int] = Counter()
    for clues, flags, wrong in islice(positions(), HINTS):
        remarks = finish(hinting(clues, flags, wrong))
        cut += any("Take them as known" in str(remark) for remark in remarks)
        presses[len(remarks)] += 1
    print(f'Wrong-flag hints that say "Take them as known": {cut} of {HINTS}')
    print(
        "Presses in a hint: " + ", ".join(f"{count} in {hints}" for count, hints in sorted(presses.items()))
    )


if __name__ == "__main__":
    main()
