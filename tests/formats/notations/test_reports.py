"""Texts like those that people have posted, each of which was once misread or wrongly refused."""

import json
from pathlib import Path
from textwrap import wrap

import pytest

from minesweeper_core import Game, InputError, generate
from minesweeper_core.formats.incoming import read_file, read_text
from minesweeper_core.formats.reading import Want
from minesweeper_core.rules.position import Position

REPORTS = Path(__file__).parent / "reports"
CASES = [json.loads(line) for line in (REPORTS / "expected.jsonl").read_text().splitlines()]
REFUSALS = {
    "spaces-unmarked-a.txt": "spaces for blank squares",
    "cell-list-a.txt": "coordinates",
    "mine-coords-a.mgb": "coordinates",
    "tatham-save-a.sav": "saved game of Simon Tatham",
    "mine-pairs-a.txt": "coordinates",
    "size-and-start-lines-a.txt": "a size and a start square",
    "nine-flag-eleven-hidden-a.csv": "“9”",
    "word-before-first-row-a.csv": "Line 1",
}


@pytest.mark.parametrize("case", [each for each in CASES if each["rows"]], ids=lambda case: case["file"])
def test_it_is_read_right_or_refused_for_its_true_cause(case):
    data = (REPORTS / case["file"]).read_bytes()
    if case["file"] in REFUSALS:
        with pytest.raises(InputError, match=REFUSALS[case["file"]]):
            read_file(data)
        return
    found = read_file(data, want=Want.POSITION if case["kind"] == "position" else Want.ANY)[0].content
    assert str(found).split()[-len(case["rows"]) :] == case["rows"]
    assert (found.mines if case["kind"] == "position" else found.size.mines) == case["mines"]
    assert getattr(found, "cut", "") == case.get("cut", "")


def test_an_export_from_minesweeperonline_gives_only_what_the_player_saw_to_solve():
    case = next(each for each in CASES if each["file"] == "msonline-export-a.txt")
    text = (REPORTS / case["file"]).read_text()
    position = read_text(text, Want.POSITION)[0].position
    assert str(position).replace("F", ".").split()[2:] == case["position_rows"]
    assert position.grid.positions(position.flags) == [tuple(each) for each in case["flags"]]
    assert read_text("My game:\n> " + "\n> ".join(wrap(text, 60)) + "\n\nThanks") == read_text(text)
    with pytest.raises(InputError, match="cut short"):
        read_text(text[:300])


def test_a_short_row_of_digits_is_not_dropped_as_a_title():
    with pytest.raises(InputError, match="Line 1 has a row of length 4"):
        read_text("1121\n.....\n.....")


@pytest.mark.parametrize("note", ["There are 2 mines left.", "I flagged 2 mines.", "2 mines near the corner"])
def test_a_sentence_about_some_of_the_mines_is_no_total(note):
    assert read_text(f"{note}\n.....\n11211\n00000")[0].position.mines is None


@pytest.mark.parametrize("total", [6, None])
def test_our_own_text_reads_back_without_a_question(total):
    for seed in range(150):
        game = Game(generate(5, 4, 6, seed=seed))
        for place in game.board.safe_squares[seed % 5 :: 1 + seed % 4]:
            game.open(*place)
        for place in game.board.mine_squares[:: 1 + seed % 3]:
            game.mark(*place)
        position = Position.of(game)._replace(mines=total)
        assert [each.content for each in read_text(str(position))] == [position]
