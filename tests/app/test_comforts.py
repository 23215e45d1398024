"""The result card, the assists and the menus."""

import re

import pytest

from minesweeper_core.rules.text.palettes import PALETTES
from tests.app.driver import Page, example


def test_quick_flags_are_off_until_chosen_and_flag_only_what_is_certain():
    page = example()
    page.click(3, 2)
    assert "F" not in page.picture
    page.do("settings.change", name="quick_flags", value="on")
    page.back()
    page.click(2, 0)
    assert "F" not in page.picture
    page.click(3, 1)
    assert page.at(2, 2) == "F" and page.picture.count("F") == 1
    page.click(3, 2)
    assert page.at(2, 3) == "1"


def test_the_card_says_what_a_time_means():
    page = Page()
    cards = []
    for ms in 5000, 5500, 4000, 5200:
        page.win(ms)
        cards.append(page.text("panel-body"))
        page.press("n")
    first, slower, best, last = cards
    assert "New best" not in first and "0.50 s slower than your best" in slower
    assert "New best" in best and "3rd fastest" in last
    assert not any("3BV" in card for card in cards)


def test_a_loss_says_how_many_of_the_safe_squares_were_open():
    page = example()
    page.lose()
    assert "Lost with 45% cleared." in page.text("panel-body")


def test_details_stay_open_and_explain_their_words():
    page = Page()
    page.win()
    page.use("details")
    page.reload()
    page.press("n")
    page.win()
    page.wait()
    assert all(word in page.text("panel-body") for word in ("3BV", "Clicks", "Efficiency", "ZiNi"))


def test_a_hint_outlives_a_flag_and_goes_once_it_is_done():
    page = example()
    while not page.having("data-hint").keys() - {
        at for at in page.having("data-hint") if page.at(*at) != "."
    }:
        page.do("scene.hint")
    page.flag(0, 4)
    assert page.text("hint-text")
    page.do("scene.back")
    page.flag(0, 4)
    page.flag(2, 3)
    for _ in range(4):
        page.do("scene.hint")
    assert "flag" in page.text("hint-text") and (2, 3) in page.having("data-hint")
    page.flag(2, 3)
    assert "flag" not in page.text("hint-text")


def test_a_lesson_takes_its_tap_in_flag_mode_and_has_no_timer():
    page = Page()
    page.do("scene.toggle_flagging")
    page.do("picker.show", mode="journey")
    page.use("lesson-1-2-1")
    page.use("lesson-answer")
    safe = next(at for at, mark in page.having("data-hint").items() if mark == "safe")
    page.tap(*safe)
    assert page.at(*safe).isdigit() and page.drawn["clock", "data-idle"] == ""


def test_the_menu_is_short_and_settings_suit_the_device():
    page = Page(installs_by_hand=True)
    for entries in 8, 9:
        page.do("menu.show")
        buttons = re.findall("<button[^>]*>", page.drawn["dialog-body", "html"])
        assert len(buttons) == entries and "install" in buttons[-1]
        page.back()
        page.begin()

    def settings(**device):
        page = Page(**device)
        page.do("settings.show")
        return {control["id"].removeprefix("set-") for control in page.controls()}

    desktop, phone = settings(), settings(touch=True, mouse=False)
    assert desktop - phone == {"square_px", "pointer_keys"}
    assert phone - desktop == {"hold_ms", "hold_digs", "toggle_side"}
    assert settings(touch=True, mouse=False, can_vibrate=True) - phone == {"vibration"}


def test_statistics_keep_their_filter_after_a_replay():
    page = Page("?mode=no-guess")
    page.win()
    page.reload("?mode=classic")
    page.do("statistics.show")
    page.use("mode-no-guess", value="no-guess")
    shown = page.text("dialog-body")
    page.use(next(each for each in page.controls() if each["data-do"] == "review.watch"))
    page.back()
    page.do("statistics.show")
    assert page.text("dialog-body") == shown


@pytest.mark.parametrize("starter", [False, True])
def test_space_starts_a_new_game_after_an_ending_but_never_in_a_double_press(starter):
    page = Page(starter=starter)
    page.win()
    for _ in range(3):
        page.wait(300)
        page.press(" ")
        assert page.status == "won"
    page.wait(600)
    page.press(" ")
    assert page.status == "new"


@pytest.mark.parametrize("starter", [False, True])
def test_a_new_game_starts_on_dig(starter):
    page = Page(starter=starter)
    page.click(4, 4)
    page.do("scene.toggle_flagging")
    page.do("scene.new_game")
    assert page.drawn["mode", "aria-pressed"] == "false"


def test_a_palette_is_chosen_from_swatches_and_kept():
    page = Page()
    page.do("settings.show")
    assert [each["value"] for each in page.controls() if each.get("name") == "palette"] == list(PALETTES)
    page.use("palette-dusk", value="dusk")
    page.reload()
    assert page.drawn["root", "data-palette"] == "dusk"


def test_a_past_daily_is_named_by_its_date_in_the_players_language():
    page = Page("?mode=daily&date=2026-03-05&lang=de")
    page.wait()
    assert page.text("mode-name").startswith("5. März")
