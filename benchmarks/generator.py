"""No-guess boards: speed and bias beside ms_toollib, the dense sizes, and how much repair clumps mines."""

from collections import Counter
from collections.abc import Sequence
from statistics import mean, median, stdev
from time import process_time

import ms_toollib

from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.generator.grades import Grade, GradedBoard
from minesweeper_core.generator.no_guess import searching, try_random_board, try_repaired_board
from minesweeper_core.rules.board import Board
from minesweeper_core.rules.grid import grid_of, mask_of, squares
from minesweeper_core.rules.sizes import DIFFICULTIES, Size
from minesweeper_core.stats.figures import board_figures
from minesweeper_core.work import finish

EXPERT = DIFFICULTIES["expert"]
COLUMN, ROW = 3, 3
GRADES = Grade.GENTLE, Grade.TRICKY, Grade.FIENDISH
BOARDS = 2_000
PEER_TRIES = 1_000_000
DENSE = {
    Size(30, 20, 130): 200,
    Size(30, 16, 170): 200,
    Size(9, 9, 35): 200,
    Size(50, 50, 500): 50,
    Size(100, 100, 2000): 10,
    Size(100, 100, 4000): 5,
    Size(100, 100, 7000): 5,
}


def main() -> None:
    _beside_the_peer()
    print("\nExpert by logic, in ms:")
    for logic in GRADES:
        _report_times(str(logic), EXPERT, logic, 50 if logic is Grade.GENTLE else 200)
    print("\nDense sizes, in ms:")
    for size, count in DENSE.items():
        _report_times(_name(size), size, None, count)
    _clumping()


def _beside_the_peer() -> None:
    ours, theirs, our_times, their_times = [], [], [], []
    grades: Counter[Grade] = Counter()
    # Taking turns lets both meet the same load on the machine.
    for seed in range(BOARDS):
        began = process_time()
        board, grade = finish(searching(EXPERT, _start(EXPERT), Chance(seed)))
        between = process_time()
        rows, solvable = ms_toollib.laymine_solvable(
            EXPERT.height, EXPERT.width, EXPERT.mines, ROW, COLUMN, PEER_TRIES
        )
        their_times.append(process_time() - between)
        our_times.append(between - began)
        if not solvable:
            raise RuntimeError("ms_toollib gave up on an Expert board")
        mines = mask_of(square for square, value in enumerate(v for row in rows for v in row) if value < 0)
        theirs.append(board_figures(Board(grid_of(EXPERT.width, EXPERT.height), mines)).bbbv)
        ours.append(board_figures(board).bbbv)
        grades[grade] += 1
    our_ms, their_ms = 1000 * median(our_times), 1000 * median(their_times)
    error = ((stdev(ours) ** 2 + stdev(theirs) ** 2) / BOARDS) ** 0.5
    print(f"No-guess Expert from column {COLUMN}, row {ROW}, {BOARDS} boards each:")
    print(f"  median time {our_ms:.2f} ms, ms_toollib {their_ms:.2f} ms: ratio {our_ms / their_ms:.2f}")
    print(
        f"  mean 3BV {mean(ours):.1f}, ms_toollib {mean(theirs):.1f}: "
        f"difference {mean(ours) - mean(theirs):+.1f}, standard error {error:.1f}"
    )
    print("  grades:", ", ".join(f"{grade} {grades[grade] / BOARDS:.1%}" for grade in GRADES))


def _report_times(label: str, size: Size, logic: Grade | None, count: int) -> None:
    times, longest_slice = [], 0.0
    for seed in range(count):
        began = paused = process_time()
        for _ in searching(size, _start(size), Chance(seed), logic):
            now = process_time()
            longest_slice, paused = max(longest_slice, now - paused), now
        ended = process_time()
        longest_slice = max(longest_slice, ended - paused)
        times.append(1000 * (ended - began))
    print(
        f"  {label:<13} median {median(times):6.1f}, worst of {count:>3} {max(times):6.1f}, "
        f"longest between pauses {1000 * longest_slice:4.1f}"
    )


def _clumping() -> None:
    print("\nMean 3BV / mines touching each mine (repaired should be near drawn, or else classic):")
    for size, count, can_draw in (
        (EXPERT, 1000, True),
        (Size(16, 16, 64), 500, True),
        (Size(30, 20, 130), 500, True),
        (Size(30, 16, 170), 500, False),
        (Size(9, 9, 35), 500, False),
    ):
        chance, start = Chance(1), _start(size)
        kinds = {"classic": [classic_board(size, start, chance) for _ in range(count)]}
        for kind, attempt in ("drawn", try_random_board), ("repaired", try_repaired_board):
            if attempt is try_repaired_board or can_draw:
                found: list[GradedBoard] = []
                while len(found) < count:
                    found += filter(None, [finish(attempt(size, start, chance, None))])
                kinds[kind] = [graded.board for graded in found]
        print(f"  {_name(size):<10}", ", ".join(f"{kind} {_spread(some)}" for kind, some in kinds.items()))


def _spread(boards: Sequence[Board]) -> str:
    bbbv = mean(board_figures(board).bbbv for board in boards)
    touching = mean(board.numbers[mine] for board in boards for mine in squares(board.mines))
    return f"{bbbv:.1f} / {touching:.2f}"


def _start(size: Size) -> int:
    return ROW * size.width + COLUMN


def _name(size: Size) -> str:
    return f"{size.width}x{size.height}/{size.mines}"
