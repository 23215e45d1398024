"""How long a hint takes to choose its guess, and its longest stretch without a pause."""

from time import process_time

from minesweeper_core import Clues, analyse, generate
from minesweeper_core.solver.budget import PAGE
from minesweeper_core.solver.guess import choosing
from minesweeper_core.solver.survey import Survey

from .figures import spread

GAMES = {(9, 9, 10): 600, (30, 16, 99): 200, (30, 20, 145): 20, (100, 100, 2100): 1}
MOST_A_GAME = 8


def _safest(survey: Survey, safe: int) -> int:
    box = next(box & safe for _, box in sorted(survey.odds) if box & safe)
    return box & -box


def stuck_positions(width: int, height: int, mines: int, seed: int) -> list[Clues]:
    """Each guess peeks at the board, so the positions do not depend on what is being timed."""
    board = generate(width, height, mines, seed=seed)
    opened = board.cascade(1 << (board.start or 0))
    found: list[Clues] = []
    while opened != board.safe and len(found) < MOST_A_GAME:
        result = analyse(Clues.of(board, opened))
        if not result.safe_mask:
            found.append(result.clues)
        opened |= board.cascade(result.safe_mask or _safest(result.survey, board.safe))
    return found


def main() -> None:
    for size, games in GAMES.items():
        times, longest = [], 0.0
        for clues in (each for seed in range(games) for each in stuck_positions(*size, seed)):
            began = last = process_time()
            for _ in choosing(clues, PAGE):
                longest, last = max(longest, process_time() - last), process_time()
            longest = max(longest, process_time() - last)
            times.append(1000 * (process_time() - began))
        name = "{}x{}/{}".format(*size)
        print(f"A guess on {name}: {spread(times)}; longest without a pause {1000 * longest:.1f} ms")


if __name__ == "__main__":
    main()
