"""Plays no-guess boards by doing only what the hints say, and times the hints and a review on Expert."""

from itertools import product
from time import process_time

from minesweeper_core.coach.hints import hinting
from minesweeper_core.coach.review import reviewing
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.grades import Grade
from minesweeper_core.generator.no_guess import searching
from minesweeper_core.rules.board import Board
from minesweeper_core.rules.game import Game, Status
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.record import Record
from minesweeper_core.rules.sizes import DIFFICULTIES
from minesweeper_core.work import finish

BOARDS = 1000
REVIEWS = 20
KINDS = list(product(DIFFICULTIES, (Grade.GENTLE, Grade.TRICKY, Grade.FIENDISH)))


def board_number(seed: int) -> Board:
    """Successive seeds go through every difficulty and grade."""
    difficulty, grade = KINDS[seed % len(KINDS)]
    size, chance = DIFFICULTIES[difficulty], Chance(seed)
    return finish(searching(size, chance.below(size.width * size.height), chance, grade)).board


def follow_hints(board: Board, *, flagging: bool) -> tuple[Game, list[float]]:
    """The game, played until it ends or a hint has no safe square, and the seconds that each hint took."""
    assert board.start is not None
    game = Game(board)
    game.play(Move(Action.OPEN, board.start))
    seconds = []
    while not game.over:
        began = process_time()
        marks = finish(hinting(game.clues, game.flags, game.moves[-1].square))[-1].marks
        seconds.append(process_time() - began)
        opened = game.opened
        for square, mark in marks.items():
            if mark == "safe" or (mark == "mine" and flagging):
                game.play(Move(Action.OPEN if mark == "safe" else Action.FLAG, square))
        if game.opened == opened:
            break
    return game, seconds


def main() -> None:
    won = 0
    hints: list[float] = []
    reviews: list[float] = []
    for seed in range(BOARDS):
        game, seconds = follow_hints(board_number(seed), flagging=bool(seed % 2))
        won += game.status is Status.WON
        if game.size.difficulty == "expert":
            hints += seconds
            if len(reviews) < REVIEWS:
                began = process_time()
                finish(reviewing(Record.of(game)))
                reviews.append(process_time() - began)
    hints.sort()
    median, p95, worst = (1000 * hints[round(share * (len(hints) - 1))] for share in (0.5, 0.95, 1))
    print(f"No-guess boards won by hints alone, half without flags: {won} of {BOARDS}")
    print(
        f"A hint on Expert, over {len(hints)}: median {median:.1f} ms, p95 {p95:.1f} ms, worst {worst:.0f} ms"
    )
    print(f"Reviewing a won Expert game: median {1000 * sorted(reviews)[len(reviews) // 2]:.0f} ms")
