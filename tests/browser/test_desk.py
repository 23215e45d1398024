"""The desktop's side column, and the Journey, in a real page."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import AXE, CRAMPED
from tests.browser.tab import DESKTOP, PHONE
from tools.site.node import MODULES


def faults_by_axe(tab, theme):
    tab.page.add_script_tag(path=MODULES / "axe-core" / "axe.min.js")
    return tab.page.evaluate(AXE, theme)


@pytest.mark.parametrize("theme", ["light", "classic"])
def test_39_no_square_moves_when_the_column_appears_or_changes(new_tab, server, theme):
    tab = new_tab(DESKTOP).open(f"{server.url}?difficulty=intermediate&theme={theme}")
    board = tab["#board"].bounding_box()
    tab.press("#s100")
    tab.win_at_once()
    expect(tab["#sitting [data-game]"]).to_have_count(1)
    assert tab["#board"].bounding_box() == board
    tab.press("#face", "#race-best", "#s100")
    expect(tab["#race[data-target-ms]"]).to_be_visible()
    column = tab["#sitting-fold"].bounding_box()
    tab.press("#hint")
    expect(tab["#hint-text"]).not_to_be_empty()
    assert (tab["#board"].bounding_box(), tab["#sitting-fold"].bounding_box()) == (board, column)
    assert abs(board["x"] - (1440 - column["x"] - column["width"])) < 32 and board["y"] >= 90
    assert faults_by_axe(tab, theme) == []
    tab.press("#sitting [data-game]", "#panel-close")
    expect(tab["#sitting [data-game]"]).to_be_focused()
    tab.press("#sitting-fold")
    assert tab["#board"].bounding_box() == board


def test_a_replay_returns_to_its_row_and_practice_fits_a_phone(new_tab, server):
    tab = new_tab(PHONE)
    tab.page.clock.install()
    tab.open(server.url)
    for _ in range(5):
        tab.press("#face", "#s40")
        tab.page.clock.fast_forward(20_000)
        tab.win_at_once()
    tab.menu("#open-statistics")
    row = tab["#recent-games button"].last
    row.click()
    tab.press("#panel-close")
    expect(row).to_be_focused()
    expect(row).to_be_in_viewport()
    tab.press("#goal-card-practise")
    expect(tab["#practice"]).to_be_visible()
    assert faults_by_axe(tab, "light") == tab.page.evaluate(CRAMPED) == []


def test_the_journey_plays_offline_and_its_tab_opens_at_the_board_in_play(new_tab, server):
    tab = new_tab(PHONE).open(f"{server.url}?mode=journey&level=76").cached()
    tab.page.context.set_offline(True)
    tab.reload().clear_by_logic()
    expect(tab["#journey-marks [data-earned]"]).to_have_count(3)
    tab.press("#journey-next", "#difficulty")
    expect(tab["#journey"]).to_have_attribute("data-level", "77")
    for part in "#board-77", "#mode-journey", "#journey-continue":
        expect(tab[part]).to_be_in_viewport()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_continue_is_one_tap_away_beside_the_dailies_on_pocket(new_tab, server, language):
    tab = new_tab(PHONE).open(f"{server.url}?mode=journey&level=1")
    tab.clear_by_logic()
    tab.open(f"{server.url}?mode=classic&difficulty=pocket&lang={language}")
    expect(tab["#today"]).to_be_in_viewport()
    tab.press("#offer-journey")
    expect(tab["#journey"]).to_have_attribute("data-level", "2")
