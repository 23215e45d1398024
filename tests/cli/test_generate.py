import json
import sys
from datetime import date

import pytest

from minesweeper_core import Board, generate
from minesweeper_core.formats.share import decode
from minesweeper_core.generator.daily import daily_board
from minesweeper_core.rules.sizes import PHONE_SIZES
from minesweeper_core.stats.figures import board_figures
from minesweeper_core.work import finish
from tests.generator.checker import checked_grade


@pytest.fixture
def run(command):
    return lambda words: command("generate", *words.split())


@pytest.fixture
def facts(run):
    def facts(words):
        status, out, err = run(f"--json {words}")
        assert (status, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return facts


def test_the_output_reads_back_as_a_board_and_as_a_link(run):
    status, out, err = run("--difficulty Hard --start 3,3 --seed 7 --no-guess")
    board = generate(30, 16, 99, start=(3, 3), seed=7, no_guess=True)
    assert (status, err) == (0, "")
    assert Board.parse(out) == decode(out) == board
    bbbv, grade = board_figures(board).bbbv, checked_grade(board)
    assert out.startswith(f"# 30x16/99, start 3,3, seed 7, 3BV {bbbv}, no guess ({grade})\n")
    assert "\n# http://localhost:8642/#board=" in out


def test_the_default_is_a_new_beginner_board_whose_seed_repeats_it(facts):
    (first,), (second,) = facts(""), facts("")
    assert (first["width"], first["height"], first["mines"], first["start"]) == (9, 9, 10, [4, 4])
    assert first["board"] != second["board"]
    assert facts(f"--seed {first['seed']}") == [first]


def test_each_of_several_boards_has_the_next_seed_and_the_logic_asked_for(facts):
    found = facts("--width 12 --height 7 --mines 25 --logic Fiendish --seed 5 --count 3")
    assert [one["seed"] for one in found] == [5, 6, 7]
    for one in found:
        board = decode(one["code"])
        assert board == generate(12, 7, 25, seed=one["seed"], logic="fiendish")
        assert str(board).splitlines() == one["board"]
        assert checked_grade(board) == one["grade"] == "fiendish"


def test_relentless_has_a_default_size_that_it_can_fill(facts):
    (made,) = facts("--logic relentless --seed 1")
    assert (made["width"], made["height"], made["mines"]) == PHONE_SIZES["pocket-expert"]


def test_a_classic_board_says_whether_it_needs_a_guess(run, facts):
    found = facts("--mines 18 --seed 0 --count 12")
    assert [one["grade"] for one in found] == [checked_grade(decode(one["code"])) for one in found]
    guesses = sum(one["grade"] is None for one in found)
    assert 0 < guesses == run("--mines 18 --seed 0 --count 12")[1].count("may need a guess") < 12


def test_dailies(facts):
    (one,) = facts("--daily 2027-01-31 --difficulty medium")
    board = finish(daily_board("2027-01-31", "intermediate")).board
    assert (decode(one["link"]), decode(one["link"]).start) == (board, board.start)
    assert (one["daily"], one["seed"]) == ("2027-01-31", None)
    before = date.today().isoformat()
    assert facts("--daily")[0]["daily"] in (before, date.today().isoformat())


def test_links_point_at_the_site_given(facts):
    (one,) = facts("--base-url https://example.org/mines/?lang=fr#board=old")
    assert one["link"] == f"https://example.org/mines/?lang=fr#board={one['code']}"


def test_the_progress_bar_stays_out_of_the_boards(run, monkeypatch):
    _, plain, _ = run("--count 3 --seed 1")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = run("--count 3 --seed 1")
    assert out == plain
    assert "Boards" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--difficulty impossible", "expected one of beginner, intermediate, expert, pocket"),
        ("--width 10", "also needs --height and --mines"),
        ("--difficulty expert --width 10 --height 10 --mines 5", "either --difficulty"),
        ("--width 101 --height 10 --mines 5", "from 4 to 100"),
        ("--mines ten", "--mines: expected a whole number"),
        ("--mines 0", "1 to 72 mines"),
        ("--mines 72 --logic fiendish", "at most 71 mines"),
        ("--mines 2 --logic tricky", "at least 3 mines"),
        ("--logic wild", "invalid choice"),
        ("--start 9,0", "Column 9, row 0 is outside"),
        ("--start 3", "expected COLUMN,ROW"),
        ("--seed -1", "A seed is"),
        ("--count 0", "--count takes 1 to"),
        ("--daily 2027-02-30", "A date is"),
        ("--daily --seed 0", "cannot take --seed"),
        ("--base-url example.org", "expected an http:// or https:// address"),
    ],
)
def test_bad_input_gets_one_line(run, words, cause):
    status, out, err = run(words)
    assert status != 0
    assert out == ""
    assert cause in err
    assert len(err.splitlines()) == 1
