"""Texts that could be read in two ways, and texts that hold nothing to read."""

import pytest

from minesweeper_core import Board, InputError
from minesweeper_core.formats.incoming import read_text
from minesweeper_core.formats.reading import Want
from minesweeper_core.formats.share import encode

LINK = "https://example.org/#board=" + encode(Board(Board.parse("..*\n...").grid, 4, 0))


def readings(text, *arguments):
    return [str(reading.content).replace("\n", "/") for reading in read_text(text, *arguments)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (".1?\n.1?", [".1./.1.", "01./01."]),
        ("x1.\n11.\n...", ["*../.../...", "F1./11./..."]),
        ("01*\n01.", ["..*/...", "01F/01."]),
        ("Mines: 2\n01*.\n01..", ["Mines: 2/01F./01.."]),
        ("01*\n011", ["..*/..."]),
        ("010\n000", [".*./..."]),
        ("Mines: 2\n...\n...", ["Mines: 2/.../..."]),
        ("Mines left: 2\n01.\n01.", ["01./01."]),
        ("Beginner 9x9, 10 mines\n01.\n01.", ["01./01."]),
        ("--1..\n--2..\n--2..\n--1..", ["..100/..200/..200/..100", "001../002../002../001.."]),
        ("--1.\n111.\n....", ["..10/1110/0000", "001./111./...."]),
        ("-1..\n13..\n....", ["01../13../...."]),
        ("⬜1🟦\n13🟦\n🟦🟦🟦", ["01./13./..."]),
        ("F2..\n12..\n....", ["F2../12../...."]),
        ("4.\n..", ["4./.."]),
        ("[0 1 0; 0 0 0]", [".*./..."]),
        ("[0,1],[0,0]", [".*/.."]),
        ("board = ((False, True), (False, False))", [".*/.."]),
        ('{"rows": [[0, 1], [0, 0]], "name": "Ann"}', [".*/.."]),
        ("array([[ 1, 10,\n 10], [ 1, 10, 11]])", ["1../1.F"]),
        ('["..*..", ".....",\n "*....", "....."]', ["..*../...../*..../....."]),
        ('["1\\u2b1c", "1\\ud83d\\udea9"]', ["../.*", "1./1F"]),
        ('See [[notes]]\n["..*", "..."]', ["..*/..."]),
        ("---\n010\n000\n---", [".*./..."]),
        ("---\n111\n000\n111\n---", [".../111/000/111/..."]),
        ("0000\n1110\nHF20\nHF20", ["0000/1110/.F20/.F20"]),
        ("[[0. 1.]\n [0. 0.]]", [".*/.."]),
        ("[*][.]\n[.][.]", ["*./.."]),
        ("| * |   |\n|   |   |", ["*./.."]),
        ("| 1 * 1   |\n| 1 1 1   |\n|         |", [".*../..../...."]),
        ("| ..* |\n| *.. |", ["..*/*.."]),
        (f"{LINK}\n*..\n...", ["*../..."]),
        (f"Try {LINK[:-4]}\n{LINK[-4:]}\nBye", ["..*/..."]),
        ("Stuck\n5x2x1\n001HH\n001HH\nThanks", ["Mines: 1/001../001.."]),
        ("```text\n1\n0 1 x\n0 1 x\n```", ["Mines: 1/01./01."]),
        ("Ann wrote:\n> 01.\n> 01.", ["01./01."]),
        ("```text\nb=32&m=40\n```", ["..*/..."]),
        ("|0|1|#|\n|-|-|-|\n|0|1|#|", ["01./01."]),
        ("| |1|#|\n|:-:|:-:|:-:|\n| |1|#|", ["01./01."]),
        ("|1|1|1|\n|-|-|-|\n|1|1|1|", ["111/.../111"]),
        ("array([[1, 10],\n       [1, 11]], dtype=int32)", ["1./1F"]),
        ("[['B', '1', 'X'], ['B', '1', '1']]", ["..*/..."]),
        ("[['1', 'B', 'X'], ['X', 'X', 'X']]", ["1F./..."]),
        ("*..\n---\n...\n---\n..*", ["*../.../..*"]),
        ("b=32&amp;m=40", ["..*/..."]),
        ("rows: 2\ncolumns: 2\n[view]\n#1\nX?", ["F1/.."]),
    ],
)
def test_the_readings_of_a_text(text, expected):
    assert readings(text) == expected


def test_naming_the_blank_leaves_one_reading():
    assert readings(".1?\n.1?", Want.POSITION, ".") == ["01./01."]
    assert readings("o1.\no1.", Want.POSITION, "o") == ["01./01."]


def test_a_blue_square_is_a_boards_blank():
    assert readings("||🟦||||1️⃣||||💣||\n||🟦||||1️⃣||||1️⃣||", Want.LAYOUT) == ["..*/..."]


def test_a_matrix_of_mines_is_not_a_position():
    with pytest.raises(InputError, match="This is a board"):
        read_text("[[0, 1], [0, 0]]", Want.POSITION)


def test_a_start_square_is_kept():
    assert read_text(f"..*\n...\n# {LINK}")[0].content.start == 0
    assert read_text("||:bomb:||:one::zero:\n||:one:||:one::zero:")[0].content.start == 2


def test_a_pasted_replay_is_one():
    text = "Width: 2\nHeight: 1\nBoard:\n0*\nEvents:\n0.00 lc (1 1)\n0.00 lr (1 1)"
    assert str(read_text(text)[0].summary) == "Read a replay from RAWVF: 2 by 1, 1 mine."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://minesweeper.online/game/1234567", "holds no layout"),
        ("Look: minesweeper.online/game/1234567", "holds no layout"),
        ("https://example.org/JSMinesweeper/?board=30x16x99", "holds no layout"),
        ("https://example.org/?difficulty=expert", "holds no layout"),
        ("https://example.org/mines.html#9x9n10%23123456", "holds no layout"),
        ("9x9:r10,u,0123abc", "holds no layout"),
        ("https://example.org/?b=3", "holds no layout"),
        (LINK[:-3], "board link is cut short"),
        ("1090900A00QE7YugxAuW", "board link is cut short"),
        ("b=0706&m=1002g", "PTTACGfans is cut short"),
        ("b=0706&m=1002g142z", "PTTACGfans is damaged"),
        ("7x6:0,0,mf0d84", "Tatham is cut short"),
        ("?analysis=ahagaaagdlUdsU", "JSMinesweeper is cut short"),
        ("?analysis=ahagaaagjjjjjjjjjjjjjjjjjjjjjjj", "JSMinesweeper is damaged"),
        ("07 06 00 06 04 00 04 02 06", "MBF file is cut short"),
        ("rows: 2\n[real]\n*1", "Metasweeper is cut short"),
        ("rows: 1\nmines: 2\n[real]\n*1", "Metasweeper is damaged"),
        (":one::bomb:\n:one::smile:", "Line 2.*:smile:"),
        ("[[1, 10], [1, 13]]", "Line 1.*“13”"),
        ('[["E", "M"],\n ["E"]]', "Line 2 has a row of length 1"),
        ("[[0, 1], [0, 0], [1", "Line 1"),
        ("[[0, 1], 0, 0], [1, 0]]", "Line 1"),
        ("[[[0, 1], [0, 0]], [[1, 0], [0, 0]]]", "second board"),
        ("[[0, 1], [0, 0]]\n[[1, 0], [0, 0]]", "second board .* line 2"),
        ("01.\n01.\n\n.10\n.10", "second board .* line 4"),
        ("Mines: 1\n01.\n01.\nMines: 1\n.10\n.10", "second board .* line 4"),
        ("*..\n...\n=====\n..*\n...", "second board .* line 4"),
        ("*  \n * \n  *", "no safe square"),
        ("011\n0112.\n.....", "Line 1 has a row of length 3"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_text(text, Want.LAYOUT if "*  " in text else Want.ANY)
