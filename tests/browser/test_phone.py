"""Play with one thumb, by real touch events."""

import pytest
from playwright.sync_api import expect

from minesweeper_core.app.engine.documents import encode
from minesweeper_core.app.engine.pointers import WINDOW_MS
from minesweeper_core.rules.grid import squares
from tests.browser import faults
from tests.browser.tab import EXAMPLE, PHONE, SIDEWAYS, SMALLEST, device, link_to

_MIDDLE = (180, 370)
_CUT_SHORT = """() => ["size-name", "mode-name"].filter((id) => {
    const line = document.getElementById(id);
    return line.scrollWidth > line.clientWidth || line.scrollHeight > line.clientHeight + 2;
})"""
# Notes whether each call is made while the click that asked for it is still being handled.
_IN_A_DOCK_APP = """{
    window.calls = [];
    const note = (name) => async () => void calls.push([name, window.event?.type]);
    Object.assign(navigator, { standalone: true, canShare: () => true, share: note("share") });
    if (navigator.clipboard) navigator.clipboard.writeText = note("copy");
}"""


def tap(tab, *at):
    tab.fingers("Start", tab.middle(*at))
    tab.fingers("End")


def drag_to_middle(tab, *at):
    """In strokes that each end at rest, so that the board does not glide on."""
    for _ in range(12):
        ways = [wanted - now for wanted, now in zip(_MIDDLE, tab.middle(*at), strict=True)]
        if max(map(abs, ways)) < 24:
            return
        across, down = (max(-most, min(way, most)) for way, most in zip(ways, (320, 560), strict=True))
        x, y = _MIDDLE[0] - across / 2, _MIDDLE[1] - down / 2
        tab.fingers("Start", (x, y))
        for step in range(1, 5):
            tab.fingers("Move", (x + across * step / 4, y + down * step / 4))
        expect(tab["#map"]).to_have_attribute("data-on", "")
        tab.page.wait_for_timeout(150)
        tab.fingers("End")
    raise AssertionError(f"{at} stops at {tab.middle(*at)}")


def test_46_each_corner_of_zoomed_expert_comes_to_the_middle_and_opens(game):
    tab = game("?difficulty=expert", PHONE)
    tab.press("#zoom-in", "#zoom-in")
    for corner in (0, 0), (29, 0), (29, 15), (0, 15):
        drag_to_middle(tab, *corner)
        expect(tab["#map"]).not_to_have_attribute("data-on", "")
        tap(tab, *corner)
        expect(tab.cell(*corner)).to_have_attribute("data-state", "0")
        tab.press("#face")
        tab.has_status("new")


def test_46_pocket_sits_low_and_is_won_without_zooming(game):
    tab = game("?difficulty=pocket", PHONE)
    place, dock, hint, switch = (tab[part].bounding_box() for part in ("#board", "#dock", "#hint", "#mode"))
    assert place["width"] >= 33 * 10 and 0 <= dock["y"] - place["y"] - place["height"] <= 16
    assert switch["x"] - hint["x"] - hint["width"] >= 12
    tap(tab, 5, 8)
    tab.has_status("playing")
    tab.press("#hint", "#hint", "#hint", "#hint")
    expect(tab["[data-hint]"].first).to_be_attached()
    tab.press("#panel-close")
    assert tab["#board"].bounding_box() == place
    board = tab.board()
    for square in squares(board.safe):
        if tab.at(*board.grid.position(square)) == "hidden":
            tap(tab, *board.grid.position(square))
    tab.has_status("won")
    risen = tab["#board"].bounding_box()
    assert risen["y"] >= 56 and risen["y"] + risen["height"] <= tab["#tray"].bounding_box()["y"]
    expect(tab["#hint:visible, #mode:visible"]).to_have_count(0)


def test_a_number_is_dimmed_once_it_has_its_flags_and_nothing_left_to_open(game):
    tab = game(link_to(EXAMPLE), PHONE, stored={"preferences": encode({"dim_finished": True})})

    def dimmed():
        return set(tab["[data-finished]"].evaluate_all("all => all.map((each) => Number(each.id.slice(1)))"))

    def colour():
        return tab.cell(3, 1).evaluate("square => getComputedStyle(square).color")

    bright = colour()
    tab.press("#mode")
    tab.page.wait_for_timeout(WINDOW_MS)
    # The 1 at square 8 touches only square 12, which is a mine.
    for flag, finished in (12, {8}), (12, set()):
        tab[f"#s{flag}"].tap()
        assert dimmed() == finished and (colour() != bright) == bool(finished)
    # The 1 at square 2 touches squares 1 and 6: first one is left to open, and then it has a flag too many.
    for flag in 6, 1:
        tab[f"#s{flag}"].tap()
        assert not dimmed()
    for part in "#s1", "#mode", "#s1":
        tab[part].tap()
        tab.page.wait_for_timeout(WINDOW_MS)
    assert 2 in dimmed()


@pytest.mark.parametrize("window", [SMALLEST, PHONE, device(390, 844, True), SIDEWAYS])
def test_the_size_and_the_best_time_are_not_cut_short(game, window):
    tab = game("?difficulty=intermediate&lang=fr", window)
    tab.press("#s0")
    tab.win_at_once()
    tab.press("#face", "#zoom-in")
    expect(tab["#mode-name"]).to_be_visible()
    expect(tab["#mode-name"]).to_contain_text("Record")
    assert tab.page.evaluate(_CUT_SHORT) == []


def test_details_open_in_sight_on_a_short_phone(game):
    tab = game(device=SMALLEST)
    tab.press("#s40")
    tab.lose()
    tab.press("#details")
    expect(tab["#result-details"]).not_to_contain_text("…")
    first, buttons = tab["#result-details dd"].first.bounding_box(), tab[".next-steps"].bounding_box()
    assert tab["#panel"].bounding_box()["y"] < first["y"] < buttons["y"] - first["height"]


def test_retros_counter_grows_for_a_fourth_digit(game):
    tab = game("?theme=classic&width=50&height=50&mines=1200", SMALLEST)
    digits, counter = tab["#mines-left"].bounding_box(), tab[".counter"].first.bounding_box()
    assert counter["x"] < digits["x"] and digits["x"] + digits["width"] < counter["x"] + counter["width"]


def test_a_failed_download_is_readable_sideways(new_tab, server):
    server.faults[".wasm"] = faults.missing
    tab = new_tab(SIDEWAYS, locale="de-DE")
    tab.page.goto(server.url)
    expect(tab["#notice-retry"]).to_be_visible()
    assert tab["#notice-text"].bounding_box()["width"] > 120
    tab.errors.clear()


def test_a_language_that_does_not_arrive_says_so(new_tab, server):
    server.faults["language-ja.bin"] = faults.missing
    tab = new_tab(PHONE).open(server.url)
    tab.menu("#open-settings")
    tab["#set-language"].select_option("ja")
    expect(tab["#notice"]).to_contain_text("could not be downloaded")
    expect(tab["#notice"]).to_be_in_viewport()
    tab.errors.clear()


def test_copying_starts_inside_the_click_and_a_dock_app_downloads_its_backup(new_tab, server):
    tab = new_tab()
    tab.page.add_init_script(_IN_A_DOCK_APP)
    tab.open(server.url).menu("#open-files")
    with tab.page.expect_download():
        tab.press("#save-backup")
    tab.press("#copy-progress")
    assert tab.page.evaluate("calls") == [["copy", "click"]]
