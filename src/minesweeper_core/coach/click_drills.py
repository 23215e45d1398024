"""Positions for timed practice: open all round one number, in the fewest clicks."""

from typing import NamedTuple

from ..generator.chance import Chance
from ..generator.classic import classic_board
from ..rules.board import Board
from ..rules.clues import Clues
from ..rules.game import Game, Status
from ..rules.grid import squares
from ..rules.sizes import Size
from ..solver.numbers import digits_of, settle
from .logic import LogicClassifier

_SIZE = Size(8, 8, 12)


class ClickDrill(NamedTuple):
    """`safe` and `mines` are the hidden squares round `number`. Each mine is plain to see."""

    board: Board
    opened: int
    number: int
    safe: int
    mines: int

    @property
    def chord_clicks(self) -> int:
        return self.mines.bit_count() + 1

    @property
    def fewest_clicks(self) -> int:
        return min(self.chord_clicks, self.safe.bit_count())

    def game(self) -> Game:
        game = Game(self.board)
        game.opened, game.status = self.opened, Status.PLAYING
        return game


def click_drill(chance: Chance, *, chord_pays: bool) -> ClickDrill:
    """One in which flags and a chord take fewer clicks than plain ones, or else more."""
    while True:
        board = classic_board(_SIZE, chance.below(_SIZE.width * _SIZE.height), chance)
        assert board.start is not None
        opened = board.cascade(1 << board.start)
        while safe := list(squares(LogicClassifier(clues := Clues.of(board, opened)).safe)):
            evident = settle(clues, digits_of(clues.numbers), 0, 0)[0]
            for number in squares(opened & board.grid.dilate(clues.hidden)):
                hidden = board.grid.neighbours(number) & clues.hidden
                drill = ClickDrill(board, opened, number, hidden & board.safe, hidden & board.mines)
                saving = drill.safe.bit_count() - drill.chord_clicks
                # A blank would open its neighbours, and spoil the count of clicks.
                is_fair = drill.safe and not (drill.mines & ~evident or drill.safe & board.blanks)
                is_wanted = saving > 0 if chord_pays else saving < 0
                if is_fair and is_wanted and opened | drill.safe != board.safe and not chance.below(3):
                    return drill
            opened |= board.cascade(1 << safe[chance.below(len(safe))])
