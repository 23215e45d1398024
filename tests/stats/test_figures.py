import json

import pytest
from hypothesis import given

from minesweeper_core import Board, Game
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.record import Record
from minesweeper_core.rules.sizes import Size
from minesweeper_core.stats.figures import board_figures, game_figures
from minesweeper_core.stats.zini import zini
from tests.formats.samples import ROWS
from tests.formats.strategies import boards

BOARD = Board.parse("\n".join(ROWS))


def figures_of(*moves):
    return game_figures(Record(BOARD.size, BOARD, tuple(Move(Action(name), *rest) for name, *rest in moves)))


def test_a_board_with_known_figures():
    board = Board.parse(
        "*........ ....**... ......... ......... .*....... .....**.. ......... ....*.*.* ..*......"
    )
    assert board_figures(board) == (14, 1, 3)
    assert zini(board) == 11


def test_the_reference_boards(reference_data):
    for line in (reference_data / "boards.jsonl").read_text().splitlines():
        known = json.loads(line)
        board = Board.parse("\n".join(known["rows"]))
        assert board_figures(board) == (known["bbbv"], known["openings"], known["islands"]), known["id"]
        assert zini(board) == known["zini"], known["id"]


@given(boards())
def test_3bv_is_the_number_of_clicks_that_clear_the_board_blanks_first(board):
    game = Game(board)
    clicks = sum(game.play(Move(Action.OPEN, at)) for at in [*squares(board.blanks), *squares(board.safe)])
    assert board_figures(board).bbbv == clicks == game_figures(Record.of(game)).bbbv_solved


@given(boards(least=4))
def test_zini_agrees_with_ms_toollib(board):
    numbers = [-1 if board.mines >> at & 1 else number for at, number in enumerate(board.numbers)]
    rows = [numbers[at : at + board.width] for at in range(0, len(numbers), board.width)]
    assert zini(board) == pytest.importorskip("ms_toollib").cal_zini(rows)


def test_a_lost_game_counts_useless_clicks_but_none_after_the_end():
    figures = figures_of(
        ("open", 0), ("open", 0, 50), ("flag", 4, 90), ("chord", 0, 200), ("open", 3, 500), ("open", 9, 900)
    )
    assert figures == (500, 6, 1, 3, 1, 1, False)
    assert (figures.clicks, figures.bbbv_per_second, figures.efficiency) == (5, 2, 0.2)
    assert figures.fraction_solved == 1 / 6


def test_an_opening_that_a_flag_holds_back_is_not_solved():
    assert figures_of(("flag", 1), ("open", 0)).bbbv_solved == 0


def test_a_game_not_yet_begun_has_no_rates():
    figures = game_figures(Record(Size(9, 9, 10), None))
    assert (figures.bbbv_per_second, figures.efficiency, figures.fraction_solved) == (None, None, 0)
