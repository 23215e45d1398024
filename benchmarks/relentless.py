"""Relentless boards and the Journey, by the tests' plain checker. It draws the manual's plot too."""

import tracemalloc
from pathlib import Path
from time import process_time

from minesweeper_core import generate
from minesweeper_core.coach.hints import hinting
from minesweeper_core.coach.journey import level
from minesweeper_core.generator.stalls import MOST_NUMBERS
from minesweeper_core.rules.board import Board
from minesweeper_core.rules.game import Game, Status
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.sizes import NAMED_SIZES, Size
from minesweeper_core.work import finish
from tests.generator.checker import checked_stalls, meets

from .figures import spread

SIZES = [*(NAMED_SIZES[name] for name in ("pocket", "pocket-expert", "intermediate")), Size(9, 9, 13)]
BOARDS_A_SIZE = 50
PLOT = Path(__file__).parents[1] / "docs" / "journey.svg"


def _by_hints(board: Board) -> tuple[bool, int, int]:
    """Whether hints alone clear it, how many it takes, and how many of those are cut short or too wide."""
    assert board.start is not None
    game, hints, unwieldy = Game(board), 0, 0
    game.play(Move(Action.OPEN, board.start))
    while not game.over and hints < board.grid.area:
        steps = finish(hinting(game.clues, game.flags, game.moves[-1].square))[2:]
        hints += 1
        unwieldy += any(
            "longer chain" in str(each)
            or ("Each" not in str(each) and each.marked("clue").bit_count() > MOST_NUMBERS)
            for each in steps
        )
        for action, mark in (Action.FLAG, "mine"), (Action.OPEN, "safe"):
            for square in squares(steps[-1].marked(mark) if steps else 0):
                game.play(Move(action, square))
    return game.status is Status.WON, hints, unwieldy


def _report(name: str, boards: list[Board], sound: int) -> None:
    won, hints, unwieldy = map(sum, zip(*map(_by_hints, boards), strict=True))
    print(f"{name}: {sound} of {len(boards)} meet their figures with no guess, and hints alone clear {won}.")
    print(f"  Of {hints} hints, {unwieldy} were cut short or had a step of over {MOST_NUMBERS} numbers.")


def _plot() -> str:
    def bars(height_of: str, colour: str) -> str:
        lines = (
            f"M{30 + 6 * number} 170v-{8 * getattr(level(number), height_of)}" for number in range(1, 101)
        )
        return f'<path d="{"".join(lines)}" stroke="{colour}" stroke-width="4.5"/>'

    labels = [
        *(f'<text x="24" y="{174 - 8 * count}" text-anchor="end">{count}</text>' for count in (0, 5, 10, 15)),
        *(f'<text x="{30 + 6 * at}" y="186" text-anchor="middle">{at}</text>' for at in range(1, 101, 10)),
        '<text x="36" y="20">Stalls on each board of the Journey. The dark part is the deep ones.</text>',
    ]
    parts = [
        '<rect width="650" height="196" fill="#fff"/>',
        bars("stalls", "#7db9c4"),
        bars("deep", "#12343b"),
        *labels,
    ]
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 650 196"'
    head += ' font-family="sans-serif" font-size="12">'
    return "\n".join([head, *parts, "</svg>\n"])


def main() -> None:
    boards = []
    for size in SIZES:
        times = []
        for seed in range(BOARDS_A_SIZE):
            began = process_time()
            boards.append(
                generate(*size, start=(seed % size.width, seed % size.height), seed=seed, logic="relentless")
            )
            times.append(1000 * (process_time() - began))
        print("{}x{}/{}:".format(*size), spread(times, 0))
    tracemalloc.start()
    generate(*NAMED_SIZES["intermediate"], seed=1, logic="relentless")
    print(f"The search for an Intermediate board takes {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB.")
    tracemalloc.stop()
    _report("Relentless", boards, sum(meets(board, 8, 2) for board in boards))
    levels = [level(number) for number in range(1, 101)]
    sound = sum(
        (checked_stalls(each.board) or ())[:2] == (each.stalls, each.deep)
        and (each.number <= 90 or meets(each.board, 6, 4))
        for each in levels
    )
    _report("The Journey", [each.board for each in levels], sound)
    PLOT.write_bytes(_plot().encode())
