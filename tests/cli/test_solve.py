import io
import json
import sys

import pytest

from minesweeper_core.formats import position_code
from tests.screenshot.drawn import drawn
from tests.solver.brute import THREE_LAYOUTS
from tools.site.node import PROJECT


@pytest.fixture
def position(tmp_path):
    def position(text, encoding="utf-8"):
        (tmp_path / "position.txt").write_bytes(text.encode(encoding))
        return tmp_path / "position.txt"

    return position


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("01.\n01.\n01.", "utf-8"),
        ("Stuck here\r\n\r\n0 1 ?\r\n0 1 F\r\n0 1 ?\r\n", "utf-8-sig"),
        ("0,1,#\n0,1,#\n0,1,#\n", "utf-16"),
    ],
)
def test_a_position_reads_as_people_type_it(command, position, text, encoding):
    facts = json.loads(command("solve", position(text, encoding), "--mines", 1, "--json")[1])
    assert (facts["safe"], facts["mines"], facts["best_move"]) == ([[2, 0], [2, 2]], [[2, 1]], [2, 0])
    assert facts["probabilities"][1] == [None, None, 1.0] and facts["exact"]
    assert facts["reasons"][0]["pattern"] == "1-1"


def test_standard_input_gets_a_board_with_reasons(command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"1...\n1...")))
    monkeypatch.setenv("FORCE_COLOR", "1")
    status, output, _ = command("solve", "-", "--mines", 1)
    assert status == 0 and "\x1b[" in output and "50%" in output
    assert "Mine count" in output and "Best move: (2, 0), which is safe" in output


def test_a_searched_endgame_says_how_often_it_is_won(command, position):
    words = "solve", position(THREE_LAYOUTS), "--mines", 9
    assert "Best play wins 2 times in 3." in command(*words)[1]
    assert json.loads(command(*words, "--json")[1])["best_play"] == {"wins": 2, "games": 3}


def test_an_estimate_is_called_one(command, position):
    output = command("solve", position("1.2.\n....\n.2.1\n...."), "--mines", 4, "--budget", 1)[1]
    assert "odds are estimates" in output and "chance of a mine is about" in output


@pytest.mark.parametrize(
    ("text", "mines", "cause"),
    [
        ("4.\n..", 3, "column 0, row 0"),
        ("1.\n...", 1, "Line"),
        ("1.", 5, "0 to 1"),
        ("..*\n*..", 2, "minesweeper inspect"),
        ("\3\2\0\1\2\1", 1, "minesweeper inspect"),
        ("1.", "many", "whole number"),
    ],
)
def test_bad_positions(refused, position, text, mines, cause):
    assert cause in refused("solve", position(text), "--mines", mines)


def test_a_missing_file(refused, tmp_path):
    assert "No such file" in refused("solve", tmp_path / "absent", "--mines", 1)


def test_without_a_total_only_the_numbers_speak(command, position):
    path = position("1...\n1...\n0...")
    facts = json.loads(command("solve", path, "--json")[1])
    assert (facts["mine_total"], facts["probabilities"], facts["best_move"]) == (None, None, [1, 1])
    assert (facts["safe"], facts["mines"]) == ([[1, 1], [1, 2]], [[1, 0]])
    assert "only what the numbers prove" in command("solve", path)[1]
    output = command("solve", position("1...\n1..."))[1]
    assert "%" not in output and "Safe: none" in output and "Best move: unknown" in output


@pytest.mark.parametrize("heading", ["1", "Mines: 1", "4x2x1", "# 1 mine", "Tiny, 4x2 with 1 mine"])
def test_a_total_in_the_file_is_used_and_may_not_be_contradicted(command, refused, position, heading):
    path = position(f"{heading}\n1HHH\n1HHH")
    assert len(json.loads(command("solve", path, "--json")[1])["safe"]) == 4
    assert command("solve", path, "--mines", 1)[1].startswith("Read a position from text: 4 by 2, 1 mine.")
    assert "--mines is 2, but the file gives a mine total of 1" in refused("solve", path, "--mines", 2)


def test_two_readings_name_the_cause_and_the_option(command, refused, position):
    path = position(".1?\n.1?")
    assert "“.” may be hidden or blank" in refused("solve", path)
    assert "--blank '0' or --blank '.'" in refused("solve", path)
    for options, row in ((["--blank", "."], "01."), (["--blank", "0"], ".1.")):
        assert json.loads(command("solve", path, "--json", *options)[1])["rows"] == [row, row]


def test_the_link_holds_the_position_and_can_be_solved(command, position):
    options = ("--json", "--base-url", "https://example.org/m/")
    facts = json.loads(command("solve", position("01.\n01F\n01."), "--mines", 1, *options)[1])
    assert facts["link"].startswith("https://example.org/m/#position=")
    assert position_code.decode(facts["link"]) == (3, "01.01F01.", 1, "")
    assert json.loads(command("solve", facts["link"], *options)[1]) == facts | {"format": "link"}


def test_the_manual_shows_what_is_printed(command, tmp_path):
    (tmp_path / "position").write_text("01.\n01.\n01.\n")
    manual = (PROJECT / "docs" / "python.md").read_text(encoding="utf-8")
    assert command("solve", tmp_path / "position", "--mines", 1)[1] in manual


@pytest.mark.parametrize("suffix", ["png", "jpg", "webp"])
def test_a_screenshot_is_read_and_solved(command, tmp_path, suffix):
    shot = drawn(4)
    shot.picture.save(tmp_path / f"shot.{suffix}")
    found = json.loads(command("solve", tmp_path / f"shot.{suffix}", "--json")[1])
    assert (found["rows"], found["cut"], found["doubtful"]) == (shot.rows, "trbl", []) and found["safe"]


def test_42_a_picture_is_cut_until_an_option_says_otherwise(command, tmp_path):
    drawn(4).picture.save(path := tmp_path / "shot.png")
    unsure, whole = (
        json.loads(command("solve", path, "--json", *more)[1]) for more in ([], ["--cut", "none"])
    )
    assert unsure["safe_if_whole"] and sorted(unsure["safe"] + unsure["safe_if_whole"]) == sorted(
        whole["safe"]
    )
    assert (
        f"--cut none adds these safe squares: {tuple(unsure['safe_if_whole'][0])}"
        in command("solve", path)[1]
    )
    counted = json.loads(command("solve", path, "--json", "--mines", 40)[1])
    assert (counted["cut"], counted["mine_total"], whole["cut"]) == ("", 40, "")


def test_an_impossible_reading_gives_its_rows_to_correct(command, refused, tmp_path):
    shot = drawn(4)
    shot.picture.save(tmp_path / "shot.png")
    rows = refused("solve", tmp_path / "shot.png", "--cut", "none", "--mines", 0).split()[-1]
    (tmp_path / "rows").write_text(rows)
    assert json.loads(command("solve", tmp_path / "rows", "--cut", "trbl", "--json")[1])["rows"] == shot.rows


def test_a_cut_position_is_suggested_and_then_solved(command, refused, tmp_path):
    (path := tmp_path / "cropped.txt").write_text("0001\n0002\n0001\n1112\n....\n....")
    assert "cut from a larger board: try --cut r." in refused("solve", path)
    found = json.loads(command("solve", path, "--cut", "R", "--json")[1])
    assert found["cut"] == "r" and [2, 4] in found["safe"]
    assert [4, 0] in [place for reason in found["reasons"] for place in reason["mines"]]


def test_the_reasons_name_squares_beyond_a_cut_edge_only_where_a_proof_needs_them(command, tmp_path):
    (path := tmp_path / "rows").write_text("Cut: r\n0\n2\n.\n2\n0\n0\n0")
    said = command("solve", path)[1]
    assert "(1, 0)" in said and "(1, 6)" not in said and "Mines: (0, 2)" in said
