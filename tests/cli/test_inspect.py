import io
import itertools
import json
from types import SimpleNamespace

import pytest

from minesweeper_core.cli import inspect
from minesweeper_core.cli.main import main
from minesweeper_core.formats.files import MAX_FILE_BYTES, write
from minesweeper_core.rules.sizes import Size
from tests.coach.players import timed_record
from tests.formats import samples


@pytest.fixture
def inspected(tmp_path, capsys):
    def run(data, *options):
        (tmp_path / "file").write_bytes(data)
        status = main(["inspect", str(tmp_path / "file"), *options])
        return status, *capsys.readouterr()

    return run


def test_the_json_of_a_replay(inspected):
    status, out, _ = inspected(samples.avf(), "--json")
    report = json.loads(out)
    expected = {"width": 5, "height": 4, "mines": 3, "openings": 2, "islands": 2, **samples.FIGURES}
    expected["time"] = expected.pop("ms") / 1000
    assert status == 0
    assert {key: report[key] for key in expected} == expected
    assert (report["player"], report["result"], report["efficiency"]) == ("Ann", "won", 1)
    assert sum(report["review"]["counts"].values()) == len(report["review"]["moves"]) == 4


def test_a_board_has_only_the_keys_that_apply(inspected):
    report = json.loads(inspected(samples.mbf(), "--json")[1])
    assert list(report) == [
        "format",
        "width",
        "height",
        "mines",
        "bbbv",
        "openings",
        "islands",
        "zini",
        "rows",
    ]


def test_the_text_shows_figures_and_what_went_wrong(inspected):
    game = [*samples.GAME[:9], (2000, "lc", 0, 2), (2500, "lr", 0, 2)]
    out = inspected(samples.avf(game))[1]
    assert "Result      lost\nTime        2.500 s\n" in out
    assert "2.500 s, open at (0, 2): mistake" in out


def test_a_name_is_only_text(inspected):
    assert (
        "Player      [red]Ann[/] :smile: [2J\n"
        in inspected(samples.avf(name=b"[red]Ann[/] :smile:\x1b[2J"))[1]
    )


def test_standard_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(samples.rmv(2))))
    assert main(["inspect", "-", "--json", "--review-seconds", "0"]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["format"], json.loads(out)["review"], err) == ("RMV", None, "")


def test_a_slow_review_is_given_up_and_the_figures_stay(inspected, monkeypatch):
    monkeypatch.setattr(inspect, "time", SimpleNamespace(monotonic=itertools.count(step=15).__next__))
    status, out, err = inspected(samples.avf(), "--json")
    assert (status, json.loads(out)["review"], json.loads(out)["won"]) == (0, None, True)
    assert "--review-seconds" in err


@pytest.mark.parametrize(
    ("data", "cause"),
    [(samples.rmv(2)[:50], "cut short"), (bytes(MAX_FILE_BYTES + 1), "10 MB")],
    ids=["cut", "huge"],
)
def test_bad_input_gets_one_line(inspected, data, cause):
    status, out, err = inspected(data)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_each_move_has_its_seconds_and_logic_and_they_add_up(inspected):
    played = timed_record(Size(9, 9, 18), 1)
    report = json.loads(inspected(write(played, ".evf"), "--json")[1])
    review = report["review"]
    assert sum(move["seconds"] for move in review["moves"]) == pytest.approx(report["time"])
    for logic, seconds in review["seconds_by_logic"].items():
        assert seconds == pytest.approx(
            sum(move["seconds"] for move in review["moves"] if move["logic"] == logic)
        )
    assert {review["moves"][pause["move"]]["logic"] for pause in review["pauses"]} == {"1-2"}
    assert review["seconds_after"] == 0 and all(chord["clicks_saved"] > 0 for chord in review["chords"])
    assert "after a pause of 6.0 s: 1-2\n  Easiest there: 1-2." in inspected(write(played, ".evf"))[1]


@pytest.mark.parametrize("code", ["3x2:0,1,u20", "example.org/mines.html?b=32&m=40", "b=32&m=40"])
def test_an_id_stands_in_place_of_a_files_name(command, code):
    assert json.loads(command("inspect", code, "--json")[1])["rows"] == ["..*", "..."]


def test_a_start_square_is_shown(inspected):
    assert json.loads(inspected(b"3x2:0,1,u20", "--json")[1])["start"] == [0, 1]
    assert "Start       (0, 1)\n" in inspected(b"3x2:0,1,u20")[1]


def test_a_position_is_sent_to_solve_and_a_damaged_board_is_not(inspected):
    assert "use `minesweeper solve`" in inspected(b"01?\n01?")[2]
    assert "solve" not in inspected(b"02*\n011")[2]
