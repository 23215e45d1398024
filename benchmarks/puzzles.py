"""Makes puzzles at every level, and has the solver and a plain checker verify each one."""

from time import process_time

from minesweeper_core import analyse
from minesweeper_core.coach.puzzles.making import making
from minesweeper_core.coach.puzzles.puzzle import SYMMETRIES, Level, Puzzle
from minesweeper_core.generator.chance import Chance
from minesweeper_core.rules.grid import squares
from minesweeper_core.work import finish

from .figures import spread
from .plain_logic import Position

PUZZLES = 1000
LEVELS = {
    "1-1": 3,
    "1-2": 4,
    "1-2-1": 4,
    "1-2-2-1": 4,
    "two-numbers": 5,
    "chain": 6,
    "several-numbers": 7,
    "mine-count": 8,
}


def is_sound(puzzle: Puzzle) -> bool:
    """The solver proves a safe square, and every flag."""
    analysis = analyse(puzzle.clues)
    return analysis.exact and bool(analysis.safe_mask) and not puzzle.flags & ~analysis.mine_mask


def cheapest_level(puzzle: Puzzle) -> int | None:
    clues = puzzle.clues
    logic = Position(str(clues), clues.mines).logic()
    if logic != "one-number":
        return LEVELS.get(logic)
    for square in squares(clues.opened):
        around = clues.grid.neighbours(square) & clues.hidden
        if around & ~puzzle.flags and (around & puzzle.flags).bit_count() == clues.numbers[square]:
            return 1
    return 2


def look(puzzle: Puzzle) -> str:
    """The same however the puzzle is mirrored or turned."""
    return min(str(puzzle.turned(symmetry).clues) for symmetry in range(SYMMETRIES))


def main() -> None:
    puzzles = []
    times: dict[Level, list[float]] = {level: [] for level in Level}
    for seed in range(PUZZLES):
        level = Level(1 + seed % len(Level))
        began = process_time()
        puzzles.append((level, finish(making(level, Chance(seed)))))
        times[level].append(1000 * (process_time() - began))
    repeats = PUZZLES - len({look(puzzle) for _, puzzle in puzzles})
    sound = sum(is_sound(puzzle) for _, puzzle in puzzles)
    true = sum(cheapest_level(puzzle) == puzzle.level == level for level, puzzle in puzzles)
    print(f"Puzzles that the solver verifies: {sound} of {PUZZLES}")
    print(f"Puzzles whose cheapest answer is at their level: {true} of {PUZZLES}")
    print(f"Repeats, mirrored and turned ones included: {repeats}")
    for level, taken in times.items():
        print(f"Making a puzzle of level {level}: {spread(taken)}")


if __name__ == "__main__":
    main()
