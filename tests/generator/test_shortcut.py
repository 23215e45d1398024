from hypothesis import given, settings

from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.field import field_of
from minesweeper_core.generator.scatter import pick_some
from minesweeper_core.generator.shortcut import find_deductions, has_coin_toss
from minesweeper_core.rules.board import Board
from minesweeper_core.rules.grid import squares
from minesweeper_core.work import finish
from tests.generator.checker import Player, checked_grade
from tests.generator.strategies import boards, seeds


def left_undecided(board, pairs, trail=None):
    field = field_of(board.width, board.height)
    hidden = field.everything ^ field.padded_bit(board.start)
    return field.plain(
        finish(find_deductions(field, field.padded(board.mines), hidden, pairs=pairs, trail=trail))
    )


def positions(board, mask):
    return set(map(board.grid.position, squares(mask)))


@given(boards())
def test_the_padded_layout_keeps_squares_and_neighbours(board):
    field = field_of(board.width, board.height)
    assert field.plain(field.padded(board.mines)) == board.mines
    assert field.plain(field.dilate(field.padded(board.mines))) == board.grid.dilate(board.mines)
    assert field.padded_bit(board.start) == field.padded(1 << board.start)


@settings(max_examples=400)
@given(boards())
def test_the_shortcut_finds_exactly_what_the_clues_show(board):
    player = Player(board)
    for pairs, ways in (False, [player.by_one_number]), (True, [player.by_one_number, player.by_two_numbers]):
        won = player.play(*ways)
        undecided = left_undecided(board, pairs)
        assert positions(board, board.safe & ~undecided) == set(player.numbers)
        # Each stops at the last safe square, perhaps with different mines still unmarked.
        assert won or positions(board, board.mines & ~undecided) == player.flags


@given(boards(least_side=4, opening=True), seeds)
def test_changing_undecided_squares_undoes_no_proof(board, seed):
    undecided = left_undecided(board, pairs=True)
    moved = pick_some(undecided, (board.mines & undecided).bit_count(), Chance(seed))
    changed = Board(board.grid, board.mines & ~undecided | moved, board.start)
    assert not left_undecided(changed, pairs=True) & changed.safe & ~undecided


@given(boards())
def test_the_trail_shrinks_from_the_first_position(board):
    trail = []
    left = field_of(board.width, board.height).padded(left_undecided(board, True, trail))
    assert not trail or trail[0].bit_count() == board.grid.area - 1
    for before, after in zip(trail, [*trail[1:], left], strict=False):
        assert before & after == after != before


def coin_toss(board):
    field = field_of(board.width, board.height)
    return has_coin_toss(field, field.padded(board.mines))


@settings(max_examples=400)
@given(boards(least_side=4, opening=True))
def test_a_board_rejected_early_does_need_a_guess(board):
    assert not coin_toss(board) or checked_grade(board) is None


def test_each_kind_of_coin_toss_is_seen():
    assert coin_toss(Board.parse("*.*..\n..*..\n.....\n....."))
    assert coin_toss(Board.parse("*....\n.....\n**...\n....."))
    assert coin_toss(Board.parse("*..*.\n..*..\n.*...\n*..*.\n....."))
    assert not coin_toss(Board.parse("*..*.\n..*..\n.*...\n*....\n....."))
