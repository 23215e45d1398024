"""A newcomer's first game: a gentle board, and three prompts that follow from the moves made so far."""

from typing import NamedTuple

from ..generator.chance import Chance
from ..generator.grades import Grade
from ..generator.no_guess import searching
from ..messages import msg, nmsg
from ..rules.board import Board
from ..rules.game import Game
from ..rules.grid import squares
from ..rules.moves import Action, Move
from ..rules.sizes import DIFFICULTIES
from ..work import Work
from .remarks import Remark, remark

PROMPTS = 3
_MIDDLE = 40


class _Example(NamedTuple):
    """Masks: a 1 that touches only `mine`, and another 1 that touches that mine and some `safe` squares."""

    lone: int
    mine: int
    satisfied: int
    safe: int


def _example(board: Board) -> _Example | None:
    assert board.start is not None
    grid, opened = board.grid, board.cascade(1 << board.start)
    ones = {at: grid.neighbours(at) & ~opened for at in squares(opened) if board.numbers[at] == 1}
    found = [
        _Example(1 << lone, mine, 1 << other, hidden ^ mine)
        for lone, mine in ones.items()
        for other, hidden in ones.items()
        if mine.bit_count() == 1 and hidden & mine and hidden != mine
    ]
    return min(found, key=lambda each: each.safe.bit_count(), default=None)


def first_board(chance: Chance) -> Work[Board]:
    """Single numbers clear it, and its opening has an example for each prompt."""
    while True:
        board = (yield from searching(DIFFICULTIES["beginner"], _MIDDLE, chance, Grade.GENTLE)).board
        example, game = _example(board), Game(board)
        game.play(Move(Action.OPEN, _MIDDLE))
        if example and board.cascade(example.safe) | game.opened != board.safe:
            return board


def prompt(game: Game, *, has_read: bool, touch: bool) -> tuple[int, Remark] | None:
    """The prompt's number from 1 and its words. After the last, one more says how to go on alone."""
    example = game.board and _example(game.board)
    if not example or game.over:
        return None
    if not example.safe & ~game.opened:
        last = game.moves[-1]
        go_on = msg(
            "That is all there is to it. Open every square that has no mine, and you win. "
            "If you are stuck, the light bulb helps."
        )
        return (PROMPTS + 1, remark(go_on)) if example.safe & game.grid.dilate(1 << last.square) else None
    if game.flags & example.mine:
        said = msg("The ringed 1 touches your flag, so it has its mine. Its other hidden squares are safe.")
        how = (
            nmsg("Tap the tick to open it.", "Tap the ticks to open them.", 1, counts="safe")
            if touch
            else nmsg("Click the tick to open it.", "Click the ticks to open them.", 1, counts="safe")
        )
        return 3, remark(said, how, clue=example.satisfied, safe=example.safe & ~game.opened)
    if has_read or len(game.moves) > 1:
        said = msg("The ringed 1 touches only one hidden square, so that dashed square is a mine.")
        how = (
            msg("Press and hold it to plant a flag, as a reminder.")
            if touch
            else msg("Right-click it or press F to plant a flag, as a reminder.")
        )
        return 2, remark(said, how, clue=example.lone, area=example.mine)
    said = msg(
        "Mines lie under some hidden squares, and opening one loses. A number counts the mines around it: "
        "the ringed 1 has one in the dashed squares. A blank has none."
    )
    return 1, remark(said, clue=example.lone, area=game.grid.neighbours(example.lone.bit_length() - 1))
