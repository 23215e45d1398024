"""A tab that still runs the first release shares its storage with an updated one."""

import random
import sys
from importlib import import_module

import pytest

from minesweeper_core.app.core.model.events import Visibility
from tests import released
from tests.app.driver import Host, Page, Storage, backup_of, restore, statistics

DAILY = "?mode=daily&difficulty=beginner"
SCREENS = "statistics.show daily.calendar lessons.show picker.show settings.show files.save_backup"


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    """That release's own test driver, on its own code under another name."""
    folder = released.unpack(released.FIRST, tmp_path_factory.mktemp("first"), "src", "tests/app/driver.py")
    (folder / "src" / "minesweeper_core").rename(folder / "first_core")
    driver = (folder / "tests" / "app" / "driver.py").read_text(encoding="utf-8")
    (folder / "first_driver.py").write_text(
        driver.replace("minesweeper_core", "first_core"), encoding="utf-8"
    )
    sys.path.append(str(folder))
    yield import_module("first_driver")
    sys.path.remove(str(folder))


def old_tab(old, storage, address="", seed=50):
    page = old.Page(address, None, old.Host(seed))
    page.storage = storage
    page.load(address)
    return page


def look_at_everything(page):
    for command in SCREENS.split():
        page.do(command)
        assert not page.notice
    page.do("page.close_dialog")
    assert not page.app.store.keys("aside.")


@pytest.mark.parametrize("seed", range(6))
def test_both_tabs_keep_every_result_and_setting(old, seed):
    chance, storage = random.Random(seed), Storage()
    first, new = old_tab(old, storage), Page(storage=storage)
    new.do("settings.change", name="quick_flags", value="on")
    first.do("settings.change", name="theme", value="dark")
    first.do("page.close_dialog")
    new.back()
    outcomes = []
    for _ in range(12):
        page = chance.choice([first, new])
        page.reload()
        page.press("n")
        page.click(0, 0)
        outcomes.append(chance.random() < 0.6)
        page.win() if outcomes[-1] else page.lose()
        look_at_everything(first)
    new.send(Visibility(True))
    assert sorted(result.won for result in new.history) == sorted(outcomes)
    first.do("statistics.show")
    assert f"Games 12 Wins {sum(outcomes)}" in first.text("dialog-body") and statistics(new)["Games"] == 12
    assert new.app.shell.settings.quick_flags and new.drawn["root", "data-theme"] == "dark"


def test_each_can_take_over_the_others_game_and_backup(old):
    new = Page(DAILY)
    picture = new.begin()
    new.press("n")
    for _ in range(2):
        new.begin()
        new.press("n")
    first = old_tab(old, new.storage, DAILY)
    assert first.picture == picture
    first.win()
    look_at_everything(first)
    new.reload(DAILY)
    assert "1 day in a row" in new.text("panel-body")

    empty = old_tab(old, Storage())
    empty.do("files.restore", name="new.json", data=backup_of(new))
    assert "1 game was added" in empty.notice
    elsewhere = Page(DAILY, host=Host(3))
    restore(elsewhere, first.asked("download")[-1][1])
    assert elsewhere.status == "won" and elsewhere.history == new.history


def test_a_daily_that_the_first_release_restarted_comes_back_as_the_attempt(old):
    first = old_tab(old, Storage(), DAILY)
    first.flag(*first.game.grid.position(first.game.board.mines.bit_length() - 1))
    picture = first.picture
    first.press("n")
    page = Page(DAILY, first.storage)
    assert page.picture == picture
    page.win()
    assert "1 day in a row" in page.text("panel-body") and len(page.history) == 1
