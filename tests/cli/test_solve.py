import io
import json
import sys

import pytest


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
