"""Rule 14: all that was done a second ago survives a killed browser."""

import os
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests import effort
from tests.browser import faults
from tests.browser.tab import Tab

GAME = "?width=5&height=5&mines=6"


def kill_after_a_second(tab):
    browser = tab.page.context.browser
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tab.page.wait_for_timeout(1000)
    # All are stopped first, so that none can write while another dies.
    for order in signal.SIGSTOP, signal.SIGKILL:
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process["id"], order)
    with suppress(Error):
        tab.page.context.close()


def win_and_move(tab):
    tab.cell(0, 0).click()
    tab.win()
    tab.press("#face")
    tab.cell(0, 0).click()
    tab.has_status("playing")
    return tab.picture


def check(tab, picture):
    assert tab.picture == picture
    tab.menu("#open-statistics")
    expect(tab["#recent-games tr"].nth(1)).to_contain_text("Won")
    expect(tab["#recent-games button"]).to_have_count(1)


@pytest.mark.parametrize("case", effort.cases("two tabs", "starter", "cleared", thorough=["plain"]))
def test_14_a_win_and_a_further_move_survive_a_kill(profile, server, case):
    context, url = profile(), server.url + GAME
    tab = Tab(context.new_page())
    if case == "starter":
        gate = server.faults["pyodide.asm.wasm"] = faults.Gate()
        tab.page.goto(url)
        tab["html[data-playable]"].wait_for(state="attached")
    else:
        tab.open(url)
    if case == "cleared":
        win_and_move(tab)
        tab.page.wait_for_timeout(400)
        origin = {"origin": server.url.rstrip("/"), "storageTypes": "all"}
        tab.devtools.send("Storage.clearDataForOrigin", origin)
        tab.press("#face")
    picture = win_and_move(tab)
    if case == "two tabs":
        other = Tab(context.new_page()).open(server.url + "?difficulty=expert")
        other.cell(3, 3).click()
        other_picture = other.picture
    kill_after_a_second(tab)

    if case == "starter":
        gate.open()
    with profile() as context:
        tab = Tab(context.new_page()).open(url)
        check(tab, picture)
        if case == "two tabs":
            assert tab.open(server.url + "?difficulty=expert").picture == other_picture
        assert not tab.errors


def test_14_an_embeds_game_survives_a_kill_and_shows_before_it_is_touched(profile, server):
    def open_article(context):
        tab = Tab(context.new_page())
        tab.page.goto(server.url + "example.html")
        return tab, tab.page.frame_locator("iframe").first

    tab, game = open_article(profile())
    game.locator("#s40").click()
    game.locator("html[data-ready]").wait_for(state="attached")
    game.locator("[data-state=hidden]").first.click(button="right")
    expect(game.locator("[data-state=flag]")).to_have_count(1)
    kill_after_a_second(tab)
    with profile() as context:
        expect(open_article(context)[1].locator("[data-state=flag]")).to_have_count(1)
