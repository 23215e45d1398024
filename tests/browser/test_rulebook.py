"""The promises that need a real browser. app/test_rulebook.py has the same numbers."""

import pytest
from playwright.sync_api import expect

from tests import effort
from tests.browser.tab import DESKTOP, EXAMPLE, PHONE, SIDEWAYS, link_to

BLOCK_SITE_DATA = '{"profile": {"default_content_setting_values": {"cookies": 2}}}'


@pytest.fixture
def example(game):
    return lambda device=DESKTOP: game(link_to(EXAMPLE), device)


def test_05_11_12_14_a_game_is_reloaded_won_and_recorded(game):
    tab = game("?difficulty=Medium")
    tab.has_status("new")
    tab.cell(0, 0).click()
    expect(tab["#timer"]).not_to_have_text("0")
    picture = tab.picture
    assert tab.reload().picture == picture and int(tab["#timer"].inner_text()) >= 1
    assert tab["[data-state=hidden]"].evaluate_all("cells => cells.every((cell) => !cell.textContent)")
    tab.win_at_once()
    expect(tab["#mines-left"]).to_have_text("0")
    expect(tab["#result"]).to_have_text("You won!")
    tab["#face"].click()
    tab.has_status("new")
    expect(tab.reload()["#difficulty"]).to_contain_text("Best")


@pytest.mark.parametrize("device", effort.cases(PHONE, thorough=[SIDEWAYS]))
def test_06_nothing_covers_a_lost_board(game, device):
    tab = game("?difficulty=expert", device)
    tab.cell(9, 9).tap()
    tab.lose()
    assert (tab["[data-state=mine]"].count(), tab["[data-state=exploded]"].count()) == (98, 1)
    expect(tab["#result"]).not_to_have_text("You hit a mine.")
    expect(tab["[data-state=exploded]"]).to_be_in_viewport(ratio=0.9)
    # The view gives way to the result, so every square can be scrolled into the clear.
    assert tab["[role=gridcell]"].evaluate_all("""cells => cells.every((cell) => {
        cell.scrollIntoView({ block: "nearest" });
        const box = cell.getBoundingClientRect();
        return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === cell;
    })""")


def test_10_pausing_covers_the_board_and_the_system_clock_moves_nothing(example):
    tab = example()
    tab.cell(0, 0).click()
    picture = tab.picture
    tab.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3_600_000; }")
    tab.page.keyboard.press("p")
    tab.has_status("paused")
    assert set(tab.picture) == {"."} and int(tab["#timer"].inner_text()) < 600
    tab.reload().has_status("paused")
    tab["#resume"].click()
    assert tab.picture == picture


def test_15_it_plays_with_site_data_blocked(new_tab, server, profile):
    tab = new_tab(context=profile(BLOCK_SITE_DATA)).open(server.url + link_to(EXAMPLE))
    assert tab.page.evaluate("() => { try { localStorage } catch { return true } }")
    expect(tab["#notice"]).to_contain_text("nothing will be remembered")
    tab.win(EXAMPLE)
    tab["#face"].click()
    expect(tab["#notice"]).to_be_hidden()
    assert tab["html"].get_attribute("data-offline") is None


def test_16_a_cold_start_with_the_server_stopped(new_tab, serve, site_copy, profile):
    server = serve(site_copy("some/where").parents[1])
    url = server.url + "some/where/"
    tab = new_tab(context=profile()).open(url + "?difficulty=expert&utm=1").cached()
    tab.cell(5, 5).click()
    picture = tab.picture
    assert tab.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert all(path.startswith("/some/where/") for path in server.requests)
    server.stop()
    assert tab.reload().picture == picture
    tab.page.context.close()
    tab = new_tab(context=profile()).open(url + "index.html?other=query&lang=ja").cached()
    assert tab.picture == picture
    tab["#hint"].click()
    expect(tab["#hint-text"]).to_contain_text("。")


def test_17_expert_turns_with_the_phone(game):
    tab = game("?difficulty=expert", PHONE)
    tab.cell(20, 3).tap()
    tab.shows((20, 3), "0")
    picture = tab.picture
    for device, rows in (PHONE, 30), (SIDEWAYS, 16), (PHONE, 30):
        tab.page.set_viewport_size(device["viewport"])
        expect(tab["[role=row]"]).to_have_count(rows)
        x, y = tab.middle(29, 15)
        assert x < device["viewport"]["width"] and y < device["viewport"]["height"]
        assert tab.picture == picture and tab.page.evaluate("document.body.scrollWidth <= innerWidth")


def test_19_20_21_the_mouse(example):
    tab = example()
    mouse = tab.page.mouse
    mouse.move(*tab.middle(1, 1))
    mouse.down()
    expect(tab.cell(1, 1)).to_have_attribute("data-pressed", "")
    mouse.move(5, 500)
    mouse.up()
    mouse.move(*tab.middle(1, 1))
    mouse.down()
    mouse.move(*tab.middle(0, 0))
    mouse.up()
    assert (tab.at(1, 1), tab.at(0, 0)) == ("hidden", "1")

    tab.page.evaluate(
        "addEventListener('contextmenu', (event) => { window.menu = !event.defaultPrevented; })"
    )
    for at in (1, 1), (2, 2):
        mouse.move(*tab.middle(*at))
        mouse.down(button="right")
        tab.shows(at, "flag")
        mouse.up(button="right")
    assert tab.page.evaluate("window.menu") is False

    for at, buttons, opened in [
        ((2, 0), ["left"], (1, 0)),
        ((0, 0), ["middle"], (0, 1)),
        ((0, 1), ["right", "left"], (0, 2)),
        ((0, 2), ["left", "right"], (0, 3)),
    ]:
        assert tab.at(*opened) == "hidden"
        mouse.move(*tab.middle(*at))
        for act in mouse.down, mouse.up:
            for button in buttons:
                act(button=button)
        assert tab.at(*opened).isdigit()
    tab.has_status("won")
    tab.press("#details")
    expect(tab["#panel"]).to_contain_text("Clicks8Digs2Flags2Chords4")


def test_22_to_25_touch(example):
    tab = example(PHONE)
    toggle = tab["#mode"].bounding_box()
    assert toggle["y"] > 600 and toggle["height"] >= 44

    x, y = tab.middle(0, 4)
    for phase, *points in ("Move", (x + 25, y)), ("Start", (x, y), (x + 90, y)), ("Cancel",):
        tab.fingers("Start", (x, y))
        tab.fingers(phase, *points)
        if phase != "Cancel":
            tab.fingers("End")
        assert (tab.at(0, 4), tab.at(1, 4)) == ("hidden", "hidden")

    tab.fingers("Start", tab.middle(1, 1))
    assert tab["#ring"].evaluate("ring => parseFloat(getComputedStyle(ring).width)") >= 90
    tab.shows((1, 1), "flag")
    tab.page.wait_for_timeout(600)
    tab.fingers("End")
    assert tab.at(1, 1) == "flag" and not tab.page.evaluate("getSelection().toString()")

    tab.cell(0, 0).tap()
    tab["#mode"].tap()
    expect(tab["#mode"]).to_have_attribute("aria-pressed", "true")
    tab.cell(2, 2).tap()
    tab.cell(2, 0).tap()
    assert [tab.at(*at) for at in ((0, 0), (2, 2), (1, 0))] == ["1", "flag", "1"]


def test_26_27_the_keyboard(example):
    tab = example()
    press, stops = tab.page.keyboard.press, []
    for _ in range(9):
        press("Tab")
        stops.append(tab.page.evaluate("document.activeElement.role"))
    assert stops.count("gridcell") == 1 and stops[-1] != "gridcell"
    tab.cell(0, 0).focus()
    for key in (
        "ArrowLeft",
        "Space",
        "ArrowRight",
        "ArrowDown",
        "Control+f",
        "f",
        "ArrowUp",
        "ArrowRight",
        "Enter",
    ):
        press(key)
    assert tab.picture.startswith("11100.F")
    expect(tab.cell(2, 0)).to_be_focused()
    expect(tab.cell(2, 0)).to_have_css("outline-style", "solid")
