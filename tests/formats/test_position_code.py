import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_core import Game, InputError, analyse, generate
from minesweeper_core.formats import share
from minesweeper_core.formats.incoming import read_text
from minesweeper_core.formats.position_code import SCHEME, decode, encode
from minesweeper_core.formats.reading import Want
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.position import Position
from tests.formats.strategies import damaged

POSITION = Position(7, "0001F..0002...0001...1112..." + "." * 14, 6)
VERSION_1 = "1070600700920xCxpv1I3Kqzt"


@st.composite
def positions(draw):
    """Possible or not, as someone may paint them."""
    width, height = draw(st.integers(1, 8)), draw(st.integers(1, 8))
    picture = draw(st.text("012345678.F", min_size=width * height, max_size=width * height))
    return Position(width, picture, draw(st.none() | st.integers(0, width * height)))


def test_version_1_never_changes():
    assert (decode(VERSION_1), encode(POSITION)) == (POSITION, VERSION_1)


@given(positions())
def test_any_position_comes_back_from_its_link_and_its_text(position):
    code = encode(position)
    assert code.isascii() and code.isalnum()
    for text in (code, f"See https://example.org/?lang=de#position={code}."):
        assert [reading.content for reading in read_text(text)] == [position]
    assert [reading.content for reading in read_text(str(position), Want.POSITION)] == [position]


def test_the_largest_and_least_regular_position_comes_back():
    position = Position(100, "".join(random.Random(1).choices("012345678.F", k=10_000)), 10_000)
    assert decode(encode(position)) == position


@pytest.mark.parametrize("flagged", [0, 0.5, 1])
def test_an_expert_position_takes_at_most_200_characters_all_through_a_game(flagged):
    chance = random.Random(1)
    board = generate(30, 16, 99, start=(3, 3), seed=1, no_guess=True)
    game = Game(board)
    game.open(3, 3)
    habits = sum(1 << square for square in squares(board.mines) if chance.random() < flagged)
    while not game.over:
        analysis = analyse(game.clues)
        game.flags = analysis.mine_mask & habits
        assert len(encode(Position.of(game))) <= 200
        for place in analysis.safe:
            game.open(*place)


def test_a_lost_game_gives_no_mine_away():
    game = Game(generate(9, 9, 10, start=(4, 4), seed=1))
    game.open(4, 4)
    game.mark(*game.grid.position(next(squares(game.board.safe & ~game.opened))))
    before = Position.of(game)
    game.open(*game.grid.position(next(squares(game.board.mines))))
    assert game.over and Position.of(game) == before


def test_a_cut_a_slip_and_a_newer_version_are_told_apart():
    for at, character in enumerate(VERSION_1):
        with pytest.raises(InputError, match="cut short"):
            decode(f"#position={VERSION_1[:at]}")
        for other in set("02zQ") - {character}:
            with pytest.raises(InputError, match="altered"):
                decode(f"#position={VERSION_1[:at]}{other}{VERSION_1[at + 1 :]}")
    with pytest.raises(InputError, match="newer version"):
        decode(SCHEME.encode((3, 1, 1, 0, 0), ""))


@pytest.mark.parametrize(
    ("fields", "body"),
    [((1, 0, 1, 0, 0), ""), ((1, 101, 1, 0, 0), ""), ((1, 1, 1, 3, 0), ""), ((1, 1, 1, 0, 3), "zzz")],
)
def test_a_right_check_does_not_excuse_a_wrong_body(fields, body):
    with pytest.raises(InputError, match="altered"):
        decode(SCHEME.encode(fields, body))


def test_a_board_is_not_a_position():
    with pytest.raises(InputError, match="position link"):
        decode("#position=" + share.encode(generate(9, 9, 10, start=(4, 4), seed=1)))


@given(damaged(VERSION_1.encode()))
def test_any_damage_gives_the_same_position_or_our_error(data):
    try:
        assert decode(data.decode("latin-1")) == POSITION
    except InputError as error:
        assert str(error).isprintable()
