"""Random games, written in each notation and read back, whole and damaged."""

import random

import pytest

from minesweeper_core import Board, Clues, Game, InputError, generate
from minesweeper_core.formats.incoming import read_file, read_text
from minesweeper_core.formats.reading import Want
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.position import Position
from tests.formats.notations.writers import BOARDS, POSITIONS


def played(seed):
    """A game in progress with some right flags, its board's rows, and its view's."""
    chance = random.Random(seed)
    width, height = chance.randint(4, 12), chance.randint(4, 12)
    start = chance.randrange(width), chance.randrange(height)
    board = generate(width, height, chance.randint(3, width * height // 4), start=start, seed=seed)
    game = Game(board)
    game.open(*start)
    for square in chance.sample(list(squares(board.safe)), chance.randrange(4)):
        game.open(*game.grid.position(square))
    flagged = chance.choice([0, 0.3, 1])
    for square in squares(board.mines & game.grid.dilate(game.opened)):
        if chance.random() < flagged:
            game.mark(*game.grid.position(square))
    counts = "".join("*" if board.mines >> at & 1 else str(count) for at, count in enumerate(board.numbers))
    return game, game.grid.rows(counts).split(), str(game).split()


GAMES = [each for each in map(played, range(40)) if not each[0].over]


def or_none(parse, *arguments):
    try:
        return parse(*arguments)
    except InputError:
        return None


@pytest.mark.parametrize("write", BOARDS.values(), ids=BOARDS)
def test_a_board_comes_back(write):
    for game, board, view in GAMES:
        text = write(board, view)
        assert [each.content for each in read_file(text.encode(), want=Want.LAYOUT)] == [game.board], text
        assert game.board in [each.content for each in read_text(text)], text
        assert or_none(Board.parse, text) in (game.board, None), text


@pytest.mark.parametrize(("write", "has_total"), POSITIONS.values(), ids=POSITIONS)
def test_a_position_comes_back(write, has_total):
    asked = 0
    for game, board, view in GAMES:
        text = write(board, view)
        expected = (str(game.clues), game.size.mines if has_total else None)
        for readings in (read_file(text.encode(), want=Want.POSITION), read_text(text)):
            found = [each.content for each in readings if isinstance(each.content, Position)]
            assert expected in [(str(each.clues), each.mines) for each in found], text
            assert all(each.flags in (game.flags, 0) for each in found[-1:]), text
        asked += len(found) > 1
        assert or_none(Clues.parse, text, game.size.mines) in (game.clues, None), text
    assert asked <= len(GAMES) // 5


def test_any_damage_gives_a_reading_or_our_error():
    chance = random.Random(1)
    for write in [*BOARDS.values(), *(write for write, _ in POSITIONS.values())]:
        for _, board, view in GAMES:
            text = write(board, view)
            at = chance.randrange(len(text))
            slip = chance.choice(["", chance.choice(text), chance.choice('09zZ ,\n[]|"%:é²٣\0')])
            text = text[:at] + slip + text[at + chance.choice([0, 1, 1, 3, len(text)]) :]
            try:
                said = [reading.summary for reading in read_text(text, chance.choice(list(Want)))]
            except InputError as error:
                said = [error]
            assert said and all(str(each).isprintable() for each in said), text
