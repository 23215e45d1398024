"""Rules 33 and 45: what travels between devices arrives whole, and nothing is dropped unseen."""

import json

import pytest

from minesweeper_core.app.engine.slots import Slot
from minesweeper_core.app.puzzles import documents as puzzles
from minesweeper_core.app.store import history, room
from minesweeper_core.coach.puzzles.making import making
from minesweeper_core.coach.puzzles.rating import PuzzleOutcome, Try
from minesweeper_core.coach.puzzles.repeats import RepeatPuzzle
from minesweeper_core.generator.chance import Chance
from minesweeper_core.rules.race import Run
from minesweeper_core.rules.sizes import DIFFICULTIES
from minesweeper_core.stats.totals import Category, Result
from minesweeper_core.work import finish
from tests.app.driver import DAY, NOON, Host, Page, backup_of, restore, statistics
from tests.app.test_challenges import challenger

BEGINNER = Category("classic", DIFFICULTIES["beginner"])


def backup_with_old_games(count):
    backup = json.loads(backup_of(Page(host=Host(9))))
    games = [Result(NOON - 400 * DAY + at, f"g{at}", BEGINNER, False, 5000, 9, 3, 9) for at in range(count)]
    return json.dumps(backup | {"history": history.results_document(games)}).encode()


def lose_games(page, count):
    for _ in range(count):
        page.press("n")
        page.host.unix += DAY
        page.lose()


@pytest.mark.parametrize("address", ["?mode=classic", "?mode=daily&difficulty=beginner"])
def test_a_game_that_was_finished_on_a_second_device_is_over_on_the_first(address):
    first, second = Page(address), Page(address, host=Host(2))
    first.begin()
    other_tab = Page(address, first.storage, Host(3))
    restore(second, backup_of(first))
    second.win()
    restore(first, backup_of(second))
    assert "1 of your games in progress had been finished" in first.notice
    other_tab.hear_other_tabs()
    for page in first, other_tab:
        page.wait()
        assert page.status == ("won" if "daily" in address else "new")
        assert "With help" not in page.text("mode-name") and page.history == second.history
    first.do("picker.show")
    assert "progress" not in first.text("dialog-body")


def test_a_put_aside_game_that_was_finished_elsewhere_is_no_longer_offered():
    first, second = Page(), Page(host=Host(2))
    first.begin()
    restore(second, backup_of(first))
    first.press("n")
    second.win()
    restore(first, backup_of(second))
    assert not first.play.earlier()


def test_45_a_long_history_is_restored_whole_and_only_once():
    page, backup = Page(), backup_with_old_games(10_500)
    for added in 10_500, 0:
        restore(page, backup)
        assert f"{added} games were added" in page.notice
    lose_games(page, 1)
    assert len(page.history) == statistics(page)["Games"] == 10_501


def test_today_keeps_its_games_after_older_ones_are_restored():
    page = Page()
    page.win()
    restore(page, backup_with_old_games(450))
    page.press("n")
    page.lose()
    page.use("details")
    assert "Won 1 of 2" in page.text("tally")


def test_45_a_lost_race_stays_lost_after_many_others():
    link = challenger()[1]
    page = Page(link)
    page.lose()
    for number in range(100):
        page.app.feature("challenge").join(
            Slot("challenge", BEGINNER.size, str(number)), Run(1, True, False, (61,))
        )
    page.reload(link)
    assert page.drawn["race", "data-result"] == "lost"


def test_45_tries_and_positions_to_practise_are_all_kept():
    page, chance = Page(), Chance(1)
    page.saves.add(puzzles.TRIES, [Try(at, NOON, 900, PuzzleOutcome.SOLVED, "1-2", 999) for at in range(600)])
    found = {finish(making("1-1", chance)) for _ in range(70)}
    page.saves.add(puzzles.REPEATS, [RepeatPuzzle(each, 1, 1) for each in found])
    page.do("picker.show", mode="puzzles")
    assert "600" in page.text("dialog-body") and len(page.saves.read(puzzles.REPEATS)) == len(found) > 60


def test_45_large_wins_push_out_no_replay():
    page = Page()
    lose_games(page, 3)
    page.store.put("replay.000000000001.large", "x" * 400_000)
    page.press("n")
    page.win()
    assert len(page.saves.replays.all_keys()) == 5


def test_45_when_room_is_short_the_oldest_go_after_a_warning_and_the_lists_say_so(monkeypatch):
    monkeypatch.setattr(history, "PAGE", 4)
    page = Page()
    page.win(1000)
    (record,) = page.store.keys("replay.")
    lose_games(page, 30)
    page.do("statistics.show")
    assert "run from" not in page.text("dialog-body")
    page.back()

    monkeypatch.setattr(room, "ROOM", page.storage.used())
    lose_games(page, 1)
    assert "nearly full" in page.notice and len(page.store.keys("replay.")) == 32
    lose_games(page, 1)
    kept = page.store.keys("replay.")
    assert record in kept and len(kept) < 32 and len(page.history) == 33
    page.do("files.show")
    first_day = page.host.local_time(int(kept[1].split(".")[1]))[8:10].lstrip("0")
    assert f" {first_day}, " in page.text("dialog-body").partition("Replays run from")[2][:22]
    assert "Past games" not in page.text("dialog-body")
    page.back()

    monkeypatch.setattr(room, "ROOM", 1000)
    lose_games(page, 1)
    assert len(page.history) < 4 and statistics(page)["Games"] == 34 and record in page.store.keys("replay.")
    page.do("statistics.show")
    assert "Past games and their positions to practise run from January" in page.text("dialog-body")
    assert "save-backup" in [each.get("id") for each in page.controls()]
