"""Figures, statistics, replays and files, as the page offers them."""

import csv
import re

import pytest

from minesweeper_core import Board
from minesweeper_core.app.engine.effects import Download
from minesweeper_core.app.shell.charts import round_ticks, wins_chart
from minesweeper_core.app.shell.html import render
from minesweeper_core.formats import evf, files
from minesweeper_core.formats.buttons import play
from minesweeper_core.formats.recording import Event, MouseAction, Recording
from minesweeper_core.messages import ENGLISH
from tests.app.driver import Page, example
from tests.formats import samples


def test_a_finished_game_shows_its_figures():
    page = example()
    page.flag(1, 1)
    page.win(2345)
    assert "2.34 s" in page.text("panel-body") and "3BV" not in page.text("panel-body")
    page.use("details")
    page.reload()
    page.wait()
    assert "3BV 5 3BV/s 2.13 Efficiency 62% ZiNi 5 Clicks 8 Digs 7 Flags 1 Chords 0" in page.text(
        "panel-body"
    )
    assert "fewest" not in page.text("panel-body")
    page.use("terms")
    assert "3BV The fewest clicks" in page.text("dialog-body")


def test_a_loss_says_why_at_once_and_keeps_its_figures_behind_details():
    page = example()
    page.wait(2000)
    page.click(2, 2)
    page.wait()
    assert page.text("result") == "That mine was avoidable." and page.text("reason").count(".") == 1
    assert "clue" in page.having("data-hint").values() and "3BV" not in page.text("panel-body")
    page.use("details")
    assert all(each in page.text("panel-body") for each in ("Time 2.00 s Estimated time 10.00 s", "3BV 1/5"))
    assert page.text("panel-body").count("% cleared") == 1 and "Solved" not in page.text("panel-body")


def test_details_tally_todays_games_of_this_size():
    page = veteran()
    page.use("details")
    assert re.search(r"Today Won 5 of 6 Fastest 12.00 s Mean 3BV/s \d", page.text("panel-body"))
    page.wait(86_400_000)
    page.press("n")
    page.lose()
    assert page.text("panel-body").endswith("Today Won 0 of 1")


@pytest.mark.parametrize("order", ["speed", "efficiency"])
def test_best_times_can_be_sorted(order):
    page = veteran()
    page.do("statistics.show", field="order", value=order)
    table = re.search(r"Best times .*? Replay (.*?) (Best times without|3BV/s)", page.text("dialog-body"))[1]
    speeds, efficiencies = zip(*re.findall(r"(\d+\.\d\d) (\d+)%", table), strict=True)
    shown = list(map(float, speeds if order == "speed" else efficiencies))
    assert len(shown) == 5 and shown == sorted(shown, reverse=True)


def test_a_replays_pointer_goes_to_each_click_as_it_is_made():
    page = example()
    page.wait(1000)
    page.flag(1, 1)
    page.win(2000)
    page.use("review")
    page.wait()
    assert page.drawn["pointer", "towards"] is None
    page.use("review-play")
    page.wait(900)
    assert page.drawn["pointer", "towards"] == "1.50 1.50 350"
    page.wait(200)
    assert 'data-click="flag"' in page.drawn["pointer", "html"]


def test_a_files_pointer_follows_its_recorded_path():
    board = Board.parse("..*.\n....\n....\n*...")
    path = [(0, "lc", 8, 8), (0, "lr", 8, 8), (400, "mv", 60, 4), (900, "lc", 56, 56), (900, "lr", 56, 56)]
    recording = Recording(board, [Event(ms, MouseAction(kind), x, y) for ms, kind, x, y in path])
    page = Page()
    page.do("files.receive", name="game.evf", data=evf.write(recording, play(recording).figures, 0))
    page.wait()
    page.use("review-play")
    assert page.drawn["pointer", "towards"] == "3.75 0.25 400"


@pytest.mark.parametrize(
    ("low", "high", "ticks"),
    [(12_340, 40_000, [40_000, 30_000, 20_000, 10_000]), (0.71, 1.32, [1.5, 1, 0.5]), (5, 5, [5.2, 5])],
)
def test_an_axis_has_round_values(low, high, ticks):
    assert round_ticks(low, high) == ticks


def test_a_chart_of_averages_says_so():
    def words(count):
        return render(wins_chart("Time", range(count), str), ENGLISH)

    assert "average of 3 results" in words(250) and "average of" not in words(100)


def veteran():
    page = Page()
    for seconds in [30, 12, 0, 25, 18, 40]:
        page.press("F2")
        page.win(1000 * seconds) if seconds else page.lose()
    return page


def test_statistics_have_totals_best_times_and_charts_in_words():
    page = veteran()
    page.do("statistics.show")
    page.wait()
    text = page.text("dialog-body")
    assert "Best time 12.00 s Win rate 83% Games 6 Wins 5 Wins in a row 3 Most in a row 3" in text
    fastest = min((result for result in page.history if result.won), key=lambda result: result.ms)
    assert f"1 12.00 s December 25 {fastest.bbbv} No flags {fastest.bbbv / 12:.2f} " in text
    assert "Lately you win in 29.0 s. That is slower than your earlier 18.5 s." in text
    assert "5 wins: lowest 12.00 s, highest 40.00 s, average 25.00 s, latest 40.00 s." in text
    page.use("assisted", value="on")
    assert "Games 0" in page.text("dialog-body")


def test_deleting_asks_first_and_spares_the_game_in_progress():
    page = veteran()
    page.press("n")
    page.click(0, 0)
    page.do("statistics.show")
    page.use("delete")
    assert len(page.history) == 6
    page.use("confirm-delete")
    page.reload()
    assert not page.history and page.status == "playing"


def test_the_history_exports_as_csv():
    page = veteran()
    page.do("backups.save_history")
    rows = list(csv.DictReader(page.asked(Download)[0][1].decode().splitlines()))
    assert [(row["result"], row["seconds"]) for row in rows[1:3]] == [("won", "12.000"), ("lost", "0.000")]
    assert (len(rows), rows[0]["date"], rows[0]["difficulty"]) == (6, "2026-12-25 12:00:30", "beginner")


def test_a_replay_plays_pauses_speeds_up_and_scrubs():
    page = example()
    opening = page.picture
    page.win(8000)
    page.use("review")
    page.use("review-play")
    page.wait(2000)
    page.use("review-speed")
    page.wait(1000)
    page.use("review-play")
    page.wait(9000)
    assert (page.picture, page.text("timer")) == (opening, "4")
    page.use("review-play")
    page.wait(2000)
    assert page.status == "won"
    page.use("review-position", value="1")
    assert page.picture == opening


@pytest.mark.parametrize("suffix", ["evf", "rawvf", "mbf", "txt"])
def test_only_a_finished_game_is_exported(suffix):
    page = example()
    page.do("files.export", suffix=f".{suffix}")
    assert not page.asked(Download)
    page.win(2000)
    page.do("files.show")
    page.use("open-exports")
    page.use(f"export-{suffix}")
    ((name, data),) = page.asked(Download)
    assert name.endswith(suffix) and files.read(data).record.board == page.game.board


@pytest.mark.parametrize("name", samples.FILES)
def test_an_import_can_be_played_and_enters_no_records(name):
    page = Page()
    page.do("files.receive", name="misnamed.txt", data=samples.FILES[name])
    page.wait()
    if name in samples.REPLAYS:
        assert page.status == "won" and "Accuracy" in page.text("review-heading")
        assert (page.text("size-name"), page.text("mode-name")) == ("5 × 4", "Replay")
        page.use("review-branch")
    page.win()
    assert str(page.game.board).split() == samples.ROWS and not page.history


def test_a_name_in_a_file_stays_text():
    page = Page()
    page.do("files.receive", name="a", data=samples.evf(4, name=b"<img src=x>{count}"))
    assert "&lt;img src=x&gt;{count}" in page.drawn["panel-body", "html"]


def test_an_unsupported_file_is_named_and_the_game_stays():
    page = example()
    before = page.picture
    page.do("files.receive", name="old.mvf", data=b"\x11\x4d" + bytes(90))
    assert "MVF" in page.notice and page.picture == before
