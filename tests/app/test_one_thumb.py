"""What the game does for a phone: its sizes, installing, the hint's cost and a quiet screen."""

import pytest

from minesweeper_core.app.engine.events import PlatformChanged
from tests.app.driver import Page, example

PHONE = {"touch": True, "mouse": False}


def ids(page):
    return [each.get("id") for each in page.controls()]


def offered_sizes(mode, **device):
    page = Page(**device)
    page.do("picker.show", mode=mode)
    return [name.removeprefix("choose-") for name in ids(page) if name and name.startswith("choose-")]


def test_the_pocket_sizes_lead_the_picker_on_a_phone_and_have_no_dailies():
    usual, pocket = ["beginner", "intermediate", "expert"], ["pocket", "pocket-expert"]
    assert offered_sizes("classic", **PHONE) == offered_sizes("no-guess", **PHONE) == pocket + usual
    assert offered_sizes("classic") == usual + pocket
    assert offered_sizes("daily", **PHONE) == usual
    assert Page(**PHONE).game.size == (9, 9, 10)
    daily = Page("?mode=daily&difficulty=pocket")
    assert daily.game.size == (9, 9, 10) and "Beginner, Intermediate and Expert only" in daily.notice


@pytest.mark.parametrize("mode", ["classic", "no-guess"])
def test_each_pocket_size_has_its_own_records(mode):
    page = Page()
    for name, mines in ("Pocket", 25), ("pocket-expert", 33):
        page.load(f"?mode={mode}&difficulty={name}")
        page.click(4, 4)
        page.wait(100)
        page.win()
        assert page.game.size == (10, 16, mines) and "Your first win here" in page.text("meaning")


def wins_followed_by_an_install_offer(page, count):
    offered = []
    for wins in range(1, count + 1):
        page.win()
        page.press("n")
        offered += [wins] * ("offer-install" in ids(page))
    return offered


def test_installing_is_offered_once_after_a_win_and_in_safari_again_as_the_records_grow():
    page = Page()
    page.send(PlatformChanged(can_install=True))
    assert "offer-install" not in ids(page) and wins_followed_by_an_install_offer(page, 12) == [1]
    assert wins_followed_by_an_install_offer(Page(installs_by_hand=True), 12) == [1, 10]
    assert wins_followed_by_an_install_offer(Page(), 2) == []


def test_install_stays_in_the_menu_after_a_loss():
    page = Page(installs_by_hand=True)
    page.lose()
    page.do("menu.show")
    assert "install" in ids(page)


def test_46_the_first_tap_on_hint_says_its_cost_until_that_is_accepted_once():
    page = example(**PHONE)
    for decline in page.back, lambda: page.flag(1, 1):
        page.do("scene.hint")
        page.wait(120)
        page.do("scene.hint")  # a double tap
        assert "no best time" in page.text("hint-text") and "no best time" in page.said
        decline()
        assert not page.text("hint-text") and not page.session.assisted
    page.do("scene.hint")
    page.use("hint-more")
    assert page.session.assisted and "no best time" not in page.text("hint-text") + page.text("panel-body")
    page.press("n")
    page.reload()
    page.begin()
    page.do("scene.hint")
    assert page.session.assisted


def test_a_second_press_on_hint_accepts_its_cost_too():
    page = example(**PHONE)
    for _ in range(2):
        page.do("scene.hint")
        page.wait(1000)
    assert page.session.assisted and "safe square" in page.text("hint-text")


def hidden_controls(page):
    return {name for name in ("face", "hint", "mode") if page.drawn[name, "data-idle"] is not None}


def test_controls_that_have_no_plain_meaning_are_hidden():
    page = example()
    assert not hidden_controls(page)
    page.lose()
    assert hidden_controls(page) == {"hint", "mode"}
    page.do("scene.undo")
    assert not hidden_controls(page)
    for scene in "puzzles.start", "analysis.show":
        page.do(scene)
        page.wait()
        assert "face" in hidden_controls(page)


def test_one_entry_takes_a_screenshot_a_paste_a_file_or_a_drawing():
    page = Page()
    page.do("menu.show")
    page.use("open-screenshot")
    assert {"screenshot-file", "import-file", "open-analysis"} <= set(ids(page))
    page.do("files.paste", link="...../11211/00000")
    assert page.picture == "...../11211/00000"
    page.do("analysis.ask")
    page.use("open-analysis")
    page.press("3")
    assert "3" in page.picture
    page.use("position-clear")
    assert set(page.picture) == set("./")
