"""One sample of each notation, through the command line and through the page's two ways in."""

import json
from pathlib import Path

import pytest

from minesweeper_core.cli.main import main
from minesweeper_core.formats.incoming import read_file, read_text
from minesweeper_core.rules.position import Position

FOLDER = Path(__file__).parent / "samples"
CASES = {case["file"]: case for case in map(json.loads, (FOLDER / "expected.jsonl").read_text().splitlines())}


@pytest.mark.parametrize("name", CASES)
def test_the_command_line(name, capsys):
    case = CASES[name]
    words = (
        ["inspect", "--review-seconds", "0"]
        if case["kind"] == "board"
        else ["solve", f"--mines={case['mines']}"]
    )
    status = main([*words, str(FOLDER / name), "--json"])
    output, errors = capsys.readouterr()
    if not case["rows"]:
        assert status == 1 and "line" in errors.lower()
        return
    report = json.loads(output)
    assert [row.replace("F", ".") for row in report["rows"]] == case["rows"]
    assert case.get("replay", {}).items() <= report.items()


@pytest.mark.parametrize(
    "name", [name for name, case in CASES.items() if case["rows"] and "replay" not in case]
)
def test_a_pasted_text_reads_as_its_file_does(name):
    case, data = CASES[name], (FOLDER / name).read_bytes()
    readings = read_text(data.decode())
    assert readings == read_file(data) == read_file(data.decode().replace("\n", "\r\n").encode("utf-16"))
    # Only these hold both a board and a position.
    assert len(readings) == 1 + name.startswith(("metasweeper", "leetcode-position"))
    found = {isinstance(each.content, Position): each.content for each in readings}[
        case["kind"] == "position"
    ]
    assert str(found.clues if case["kind"] == "position" else found).split() == case["rows"]
    if "start" in case:
        assert list(found.grid.position(found.start)) == case["start"]
