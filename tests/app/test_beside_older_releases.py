"""A tab that still runs an older release shares its storage with an updated one, and destroys nothing."""

import random
import sys
from importlib import import_module

import pytest

from minesweeper_core.app.analysis.edits import POSITIONS
from minesweeper_core.app.journey.progress import LESSONS_DONE
from tests import released
from tests.app.driver import Page, Storage, statistics

DAILY = "?mode=daily&difficulty=beginner"


@pytest.fixture(scope="module", params=released.COMMITS)
def old(request, tmp_path_factory):
    """That release's own test driver, on its own code under another name."""
    name = f"release_{request.param}"
    folder = released.unpack(request.param, tmp_path_factory.mktemp(name), "src", "tests/app/driver.py")
    (folder / "src" / "minesweeper_core").rename(folder / name)
    driver = (folder / "tests" / "app" / "driver.py").read_text(encoding="utf-8")
    driver = driver.replace("minesweeper_core", name).replace("from web.starter.main import Starter", "")
    (folder / f"{name}_driver.py").write_text(driver, encoding="utf-8")
    sys.path.append(str(folder))
    yield import_module(f"{name}_driver")
    sys.path.remove(str(folder))


def old_tab(old, storage, address="", seed=50):
    page = old.Page(address, None, old.Host(seed))
    page.storage = storage
    page.load(address)
    return page


def look_at_everything(page):
    for command in "statistics.show", "picker.show", "settings.show":
        page.do(command)
        assert not page.notice
    page.reload()
    page.wait(100)


def kept(page):
    return {kind.key: page.saves.read(kind) for kind in page.app.feature("puzzles").documents()[:2]}, (
        page.saves.read(POSITIONS),
        page.saves.read(LESSONS_DONE),
    )


@pytest.mark.parametrize("seed", range(2))
def test_both_tabs_keep_every_result_and_setting(old, seed):
    chance, storage = random.Random(seed), Storage()
    first, new = old_tab(old, storage), Page(storage=storage)
    new.do("settings.change", name="hold_ms", value="300")
    new.do("files.paste", link="01.\n01.\n01.")
    new.do("puzzles.start")
    new.do("scene.show_answer")
    new.saves.add(LESSONS_DONE, {"flags"})
    before = kept(new)
    new.back()
    first.do("settings.change", name="theme", value="dark")
    outcomes = []
    for _ in range(8):
        page = chance.choice([first, new])
        page.reload()
        page.press("n")
        page.click(0, 0)
        outcomes.append(chance.random() < 0.6)
        page.win() if outcomes[-1] else page.lose()
        look_at_everything(first)
    new.reload()
    assert sorted(result.won for result in new.history) == sorted(outcomes) and statistics(new)["Games"] == 8
    assert (new.app.settings.hold_ms, new.app.settings.theme) == (300, "dark")
    assert kept(new) == before and not new.store.keys("aside.")


def test_each_can_take_over_the_others_game(old):
    new = Page(DAILY)
    picture = new.begin()
    first = old_tab(old, new.storage, DAILY)
    assert first.picture == picture
    first.win()
    look_at_everything(first)
    new.reload(DAILY)
    assert "1 day in a row" in new.text("panel-body")


@pytest.mark.parametrize("old", [released.FIRST], indirect=True)
def test_a_daily_that_the_first_release_restarted_comes_back_as_the_attempt(old):
    first = old_tab(old, Storage(), DAILY)
    first.flag(*first.game.grid.position(first.game.board.mines.bit_length() - 1))
    picture = first.picture
    first.press("n")
    page = Page(DAILY, first.storage)
    assert page.picture == picture
    page.win()
    assert "1 day in a row" in page.text("panel-body") and len(page.history) == 1
