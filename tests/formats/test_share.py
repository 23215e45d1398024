import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_core import Board, InputError
from minesweeper_core.formats import share
from minesweeper_core.formats.share import decode, encode
from minesweeper_core.rules.grid import grid_of, mask_of
from tests.formats.strategies import boards, damaged

# Links in the wild must keep working: never change these.
VERSION_1 = "1090900A00QE7YugxAuWebP"
ROWS = "*........ ....**... ......... ......... .*....... .....**.. ......... ....*.*.* ..*......"
START = 26


def same(one, other):
    return (one, one.start) == (other, other.start)


def scattered(width, height, mines):
    return Board(grid_of(width, height), mask_of(random.Random(1).sample(range(1, width * height), mines)), 0)


def sealed(body):
    return body + share.SCHEME._check_digits(body)


def test_version_1_never_changes():
    board = decode(VERSION_1)
    assert (str(board).split(), board.start) == (ROWS.split(), START)
    assert encode(board) == VERSION_1


@given(boards())
def test_any_board_comes_back(board):
    code = encode(board)
    assert code.isascii()
    assert code.isalnum()
    assert same(decode(code), board)


@pytest.mark.parametrize(
    ("size", "longest"),
    [
        ((30, 16, 99), 75),
        ((100, 100, 10), 35),
        ((100, 100, 5000), 1700),
        ((100, 100, 9999), 20),
        ((1, 1, 0), 16),
    ],
)
def test_codes_are_short(size, longest):
    board = scattered(*size)
    code = encode(board)
    assert len(code) <= longest
    assert same(decode(code), board)


@pytest.mark.parametrize(
    "text",
    [
        f"  {VERSION_1}\n",
        f'"{VERSION_1}"',
        f"board={VERSION_1}",
        f"https://example.org/m/?lang=de#board={VERSION_1}",
        f"Try this board: <https://example.org/#board={VERSION_1}>, it is hard!",
        f"https://example.org/#board={VERSION_1} good luck",
        f"https://example.org/#board={VERSION_1}.",
        f"https://example.org/#BOARD={VERSION_1}&utm=1",
        f"https://example.org/%23board%3D{VERSION_1}",
        f"https://example.org/#board={VERSION_1[:9]}\r\n{VERSION_1[9:]}\r\nBye",
        f"https://example.org/#board={VERSION_1[:9]}\u200b{VERSION_1[9:]}",
    ],
)
def test_a_link_is_found_in_pasted_text(text):
    assert encode(decode(text)) == VERSION_1


def test_every_cut_is_called_a_cut():
    for length in range(len(VERSION_1)):
        with pytest.raises(InputError, match="cut short"):
            decode(f"#board={VERSION_1[:length]}")


def test_every_changed_character_is_called_altered():
    for at, character in enumerate(VERSION_1):
        for other in set("02z9Q!_") - {character}:
            with pytest.raises(InputError, match="altered"):
                decode(f"#board={VERSION_1[:at]}{other}{VERSION_1[at + 1 :]}")


def test_a_newer_version_is_called_newer():
    with pytest.raises(InputError, match="newer version"):
        decode(sealed("2whatever"))


@pytest.mark.parametrize(
    "body",
    ["1", "10001000000", "11z01000000", "102020010040", "10202001000z", "102020010000", "1020200100010"],
    ids=["no header", "no width", "too wide", "start outside", "no such layout", "start on a mine", "long"],
)
def test_a_right_check_does_not_excuse_a_wrong_body(body):
    with pytest.raises(InputError, match="altered"):
        decode(sealed(body))


@pytest.mark.parametrize("text", ["", "hello there", "https://example.org/?difficulty=expert"])
def test_other_text_is_not_a_link(text):
    with pytest.raises(InputError, match="not a link"):
        decode(text)


@given(damaged(VERSION_1.encode()).map(lambda data: data.decode("latin-1")) | st.text())
def test_any_damage_gives_the_same_board_or_our_error(text):
    try:
        board = decode(text)
    except InputError as error:
        assert str(error).isprintable()
    else:
        assert encode(board) == VERSION_1
