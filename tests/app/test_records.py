"""Figures, statistics, replays and files, as the page offers them."""

import csv

import pytest

from minesweeper_core.app.core.model import commands
from minesweeper_core.app.core.model.effects import Download
from minesweeper_core.formats import files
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
    for figure in "3BV 5 Fewest", "3BV/s 2.13 Of", "Clicks 8 Every", "Efficiency 62% 3BV", "ZiNi 5 About":
        assert figure in page.text("panel-body")
    page = example()
    page.lose()
    page.use("details")
    assert "Solved 20%" in page.text("panel-body")


def veteran():
    page = Page()
    for seconds in [30, 12, 0, 25, 18, 40]:
        page.press("F2")
        page.win(1000 * seconds) if seconds else page.lose()
    return page


def test_statistics_have_totals_best_times_and_charts_in_words():
    page = veteran()
    page.do(commands.STATISTICS)
    page.wait()
    text = page.text("dialog-body")
    assert "Games 6 Wins 5 Win rate 83% Streak 3 Best streak 3" in text
    fastest = min((result for result in page.history if result.won), key=lambda result: result.ms)
    assert f"1 12.00 s No flags {fastest.bbbv} 2026-12-25 2 18.00 s" in text
    assert "Lately you win in 29.0 s, up from 18.5 s." in text
    assert "5 wins: lowest 12.00 s, highest 40.00 s, average 25.00 s, latest 40.00 s." in text
    page.use("assisted", value="on")
    assert "Games 0" in page.text("dialog-body")


def test_deleting_asks_first_and_spares_the_game_in_progress():
    page = veteran()
    page.press("n")
    page.click(0, 0)
    page.do(commands.STATISTICS)
    page.use("delete")
    assert len(page.history) == 6
    page.use("confirm-delete")
    page.reload()
    assert not page.history and page.status == "playing"


def test_the_history_exports_as_csv():
    page = veteran()
    page.do(commands.SAVE_HISTORY)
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
    page.do(commands.EXPORT, suffix=f".{suffix}")
    assert not page.asked(Download)
    page.win(2000)
    page.do(commands.FILES)
    page.use(f"export-{suffix}")
    ((name, data),) = page.asked(Download)
    assert name.endswith(suffix) and files.read(data).record.board == page.game.board


@pytest.mark.parametrize("name", samples.FILES)
def test_an_import_can_be_played_and_enters_no_records(name):
    page = Page()
    page.do(commands.RECEIVE_FILE, name="misnamed.txt", data=samples.FILES[name])
    page.wait()
    if name in samples.REPLAYS:
        assert page.status == "won" and "Accuracy" in page.text("review-heading")
        assert (page.text("size-name"), page.text("mode-name")) == ("5 × 4", "Replay")
        page.use("review-branch")
    page.win()
    assert str(page.game.board).split() == samples.ROWS and not page.history


def test_a_name_in_a_file_stays_text():
    page = Page()
    page.do(commands.RECEIVE_FILE, name="a", data=samples.evf(4, name=b"<img src=x>{count}"))
    assert "&lt;img src=x&gt;{count}" in page.drawn["panel-body", "html"]


def test_an_unsupported_file_is_named_and_the_game_stays():
    page = example()
    before = page.picture
    page.do(commands.RECEIVE_FILE, name="old.mvf", data=b"\x11\x4d" + bytes(90))
    assert "MVF" in page.notice and page.picture == before
