"""The library as a script or a notebook uses it: by (column, row), with no masks."""

import pickle
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import minesweeper_core
from minesweeper_core import Board, Clues, Game, InputError, Status, analyse, best_move, generate
from minesweeper_core.rules import game as rules
from minesweeper_core.rules.grid import grid_of
from minesweeper_core.rules.sizes import Size
from minesweeper_core.rules.text.svg import DIGITS, draw
from tools.site.node import PROJECT

BOARD = Board.parse("....\n.*..\n...*")
SVG = "{http://www.w3.org/2000/svg}"


def played():
    game = Game(BOARD)
    game.open(3, 0), game.mark(1, 1), game.mark(0, 2), game.mark(0, 2, question_marks=True)
    game.open(2, 1)
    return game


def test_a_board_by_column_and_row():
    assert BOARD.mine_squares == [(1, 1), (3, 2)] and len(BOARD.safe_squares) == 10
    assert [BOARD[column, 2] for column in range(BOARD.width)] == [1, 1, 2, None]
    assert BOARD.start_square is None and generate(9, 8, 10, start=(7, 2)).start_square == (7, 2)


def test_a_game_and_its_clues_by_column_and_row():
    game = played()
    assert game.status is Status.PLAYING and repr(game) == "<Game 4x3/2 playing, 4 opened>"
    assert (game.flag_squares, game.question_squares) == ([(1, 1)], [(0, 2)])
    for seen in game, game.clues:
        assert (seen.width, seen.height) == (4, 3)
        assert [seen[column, 1] for column in range(4)] == [None, None, 2, 1] and seen[3, 0] == 0
        assert seen.opened_squares == [(2, 0), (3, 0), (2, 1), (3, 1)]
        assert seen.hidden_squares[:3] == [(0, 0), (1, 0), (0, 1)] and len(seen.hidden_squares) == 8
    game.open(3, 2)
    assert game.exploded_squares == [(3, 2)] and game[3, 2] is None
    assert Game(Size(4, 4, 2))[0, 0] is None


@pytest.mark.parametrize("thing", [BOARD, played(), played().clues], ids=type)
def test_neighbours_stop_at_the_edge_and_bad_squares_are_named(thing):
    assert thing.neighbours(3, 0) == [(2, 0), (2, 1), (3, 1)] and len(thing.neighbours(1, 1)) == 8
    for position, cause in ((4, 0), "outside"), ((0, -1), "outside"), (5, "not 5"), ((1.5, 0), "not 1.5"):
        with pytest.raises(InputError, match=cause):
            thing[position]
    with pytest.raises(TypeError, match="not iterable"):
        list(thing)


def test_integers_of_other_libraries_do_not_overflow():
    class Foreign:
        """Like NumPy's int8, it is no use for arithmetic."""

        def __init__(self, value):
            self.value = value

        def __index__(self):
            return self.value

    board = generate(30, 16, 99, start=(20, 14), seed=1)
    game = Game(board)
    assert game.open(Foreign(20), Foreign(14)) and game.clues[Foreign(20), Foreign(14)] == 0


def test_an_analysis_by_column_and_row():
    result = analyse(Clues.parse("01..\n01..\n01..", 2))
    assert result.probabilities == {
        **{(2, row): float(row == 1) for row in range(3)},
        **{(3, row): 1 / 3 for row in range(3)},
    }
    assert repr(result) == "<Analysis safe=2 mines=1 in_doubt=3 exact=True>"


@pytest.mark.parametrize("solve", [analyse, best_move])
@pytest.mark.parametrize("wrong", [BOARD, Game(BOARD), "01."], ids=type)
def test_the_solver_says_what_it_takes(solve, wrong):
    with pytest.raises(InputError, match=f"game.clues.*not {type(wrong).__name__}"):
        solve(wrong)


@pytest.mark.parametrize("wrong", [None, b"*.", ["*.", ".."]])
def test_parsing_says_what_it_takes(wrong):
    with pytest.raises(InputError, match="from a string"):
        Board.parse(wrong)
    with pytest.raises(InputError, match="from a string"):
        Clues.parse(wrong, 1)


def test_values_cross_between_processes():
    assert pickle.loads(pickle.dumps((BOARD, played().clues))) == (BOARD, played().clues)


def test_every_public_name_completes_and_none_is_imported_early():
    assert set(minesweeper_core.__all__) <= set(dir(minesweeper_core))
    script = "import sys, minesweeper_core; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "rules.game" in loaded and not re.search("svg|solver|generator", loaded)


def squares_of(svg):
    """Each square's text and markup."""
    groups = ElementTree.fromstring(svg).findall(f"{SVG}g")
    return [("".join(group.itertext()), b"".join(map(ElementTree.tostring, group))) for group in groups]


def test_each_thing_draws_what_it_knows():
    game = played()
    assert game._repr_svg_() == draw(game.picture(), 4)
    assert game.clues._repr_svg_() == draw("..10..21....", 4)
    assert BOARD._repr_svg_() == draw("11101*21112*", 4)
    started = Board(grid_of(4, 3), BOARD.mines, 3)
    assert started._repr_svg_() == draw("11101*21112*", 4, marks={3: "start"})
    drawn = squares_of(analyse(Clues.parse("01..\n01..\n01..", 2))._repr_svg_())
    assert [text for text, _ in drawn[:4]] == ["", "", "", "33%"] and drawn[2] == drawn[10] != drawn[6]
    assert DIGITS["1"].encode() in drawn[1][1]


def test_every_character_and_mark_looks_different():
    picture = "012345678" + rules.HIDDEN + rules.FLAG + rules.QUESTION + rules.MINE + rules.EXPLODED
    picture += rules.WRONG_FLAG + "......FFF"
    marks = dict(enumerate(["clue", "area", "start", *["safe", "mine", "guess"] * 2], 15))
    assert len(set(squares_of(draw(picture, 6, marks=marks)))) == 24


def test_odds_never_round_to_a_certainty():
    drawn = squares_of(draw("....F", 5, odds={0: 0, 1: 1e-9, 2: 0.999, 3: 1, 4: 0.5}))
    assert [text for text, _ in drawn] == ["0%", "1%", "99%", "100", ""]


def test_the_drawing_keeps_up_with_the_pages_art():
    svg = draw("12345678F*X..", 13, marks={11: "safe", 12: "guess"})
    for icon in "flag", "mine", "tick", "star":
        paths = re.findall(r' d="[^"]+"', (PROJECT / "web" / "icons" / f"{icon}.svg").read_text())
        assert paths and all(path in svg for path in paths), icon
