import pytest

from minesweeper_core import Board, Game, InputError
from minesweeper_core.rules.moves import Action, Move

ROWS = "...../.*.../..*../...../....*"


def opened():
    game = Game(Board.parse(ROWS))
    game.open(4, 0)
    return game


@pytest.mark.parametrize("action", Action)
@pytest.mark.parametrize("square", [-1, 25, 10**6])
def test_a_square_off_the_board_is_refused(action, square):
    game = opened()
    before = game.checkpoint()
    with pytest.raises(InputError, match="outside a board of 5 by 5"):
        game.play(Move(action, square))
    assert game.checkpoint() == before


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("....*/.*.../..*../...../.....", "contradicts"),
        ("...../.*.../*..../...../....*", "contradicts"),
        ("...../.*.../..*../...../*...*", "another size"),
        ("..../.*../..*./...*", "another size"),
    ],
)
def test_a_layout_must_fit_the_game(rows, cause):
    game = opened()
    with pytest.raises(InputError, match=cause):
        game.board = Board.parse(rows)
    assert game.board == Board.parse(ROWS)


def test_a_layout_that_shows_the_same_numbers_may_take_over():
    game = Game(Board.parse("*.../..../...*"))
    game.open(1, 0)
    game.board = Board.parse("..../.*../...*")
    assert str(game).split() == [".1..", "....", "...."]
    with pytest.raises(InputError, match="contradicts"):
        game.board = None


def test_rewinding_takes_back_a_fatal_move():
    game = opened()
    game.mark(0, 0)
    before, checkpoint = str(game), game.checkpoint()
    game.open(1, 1)
    assert str(game).split() == ["W.100", ".X210", "..*10", "...21", "....*"]
    game.rewind(checkpoint)
    assert (str(game), game.status, len(game.moves)) == (before, "playing", 2)
