"""Do mistakes come back as puzzles that need the step that was missed? A plain checker says."""

from minesweeper_core import analyse
from minesweeper_core.coach.pace import pacing
from minesweeper_core.coach.puzzles.excerpts import extract_puzzles
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.rules.clues import Clues
from minesweeper_core.rules.game import Game
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.record import Record
from minesweeper_core.rules.sizes import DIFFICULTIES, Size
from minesweeper_core.work import finish

from .insights import pick

MISTAKES = 500


def mistake(size: Size, chance: Chance) -> tuple[Game, int]:
    """A game in play, with about half of its known mines flagged, and a provable mine that has no flag."""
    while True:
        start = chance.below(size.width * size.height)
        game = Game(classic_board(size, start, chance))
        game.play(Move(Action.OPEN, start))
        while not game.over and (found := analyse(game.clues)).safe_mask:
            if (unflagged := found.mine_mask & ~game.flags) and not chance.below(size.mines):
                return game, pick(unflagged, chance)
            if unflagged and chance.below(2):
                game.play(Move(Action.FLAG, pick(unflagged, chance)))
            game.play(Move(Action.OPEN, pick(found.safe_mask, chance)))


def needless_guess(size: Size, chance: Chance) -> Record:
    """A game that is lost on an unproven square, while another is safe."""
    while True:
        game, _ = mistake(size, chance)
        assert game.board
        if unproven := game.board.mines & ~analyse(game.clues).mine_mask:
            game.play(Move(Action.OPEN, pick(unproven, chance)))
            return Record.of(game)


def gives_a_puzzle(record: Record) -> bool:
    return bool(finish(extract_puzzles(record, finish(pacing(record)))))


def _needs_more_than_single_numbers(clues: Clues, flags: int, mine: int) -> bool:
    mines, safe, before = flags, 0, None
    while before != (mines, safe):
        before = mines, safe
        for square in squares(clues.opened):
            around = clues.grid.neighbours(square) & clues.hidden
            if (around & mines).bit_count() == clues.numbers[square]:
                safe |= around & ~mines
            if (around & ~safe).bit_count() == clues.numbers[square]:
                mines |= around & ~safe
    return not mines & mine


def comes_back(game: Game, square: int) -> bool:
    """Whether its puzzle has one right choice of several, unflagged and as hard to find as it was."""
    was_hard = _needs_more_than_single_numbers(game.clues, game.flags, 1 << square)
    game.play(Move(Action.OPEN, square))
    puzzles = finish(extract_puzzles(Record.of(game), finish(pacing(Record.of(game)))))
    if not puzzles:
        return False
    puzzle = puzzles[0]
    right = analyse(puzzle.clues).mine_mask & puzzle.choices & ~puzzle.flags
    is_hard = _needs_more_than_single_numbers(puzzle.clues, puzzle.flags, right)
    return right.bit_count() == 1 < puzzle.choices.bit_count() and is_hard == was_hard


def main() -> None:
    for name, size in DIFFICULTIES.items():
        back = sum(comes_back(*mistake(size, Chance(seed))) for seed in range(MISTAKES))
        print(f"Mistakes on {name} that come back with the missed step: {back} of {MISTAKES}")
        back = sum(gives_a_puzzle(needless_guess(size, Chance(seed))) for seed in range(MISTAKES))
        print(f"Needless guesses on {name} that give a puzzle: {back} of {MISTAKES}")
