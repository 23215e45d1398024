"""Plays by ear with the Orca screen reader, in Chromium. Only `make test-browsers` collects this file."""

import re

import pytest
from playwright.sync_api import sync_playwright

from minesweeper_core import Clues, analyse
from tests.browser.tab import Tab
from tools.chromium import launch_options
from tools.orca import CHROMIUM_FLAGS, running_orca
from tools.server import Server
from tools.site.assemble import PACKAGED_SITE

SIDE, MINES = 6, 5


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    home, server = tmp_path_factory.mktemp("orca"), Server(PACKAGED_SITE)
    with running_orca(home) as orca, sync_playwright() as playwright:
        options = launch_options(playwright, *CHROMIUM_FLAGS) | {"headless": False, "env": orca.environment}
        browser = playwright.chromium.launch_persistent_context(home / "profile", no_viewport=True, **options)
        tab = Tab(browser.pages[0]).open(
            f"{server.url}?width={SIDE}&height={SIDE}&mines={MINES}&mode=no-guess"
        )
        tab.page.bring_to_front()
        orca.listen()
        yield orca
        assert not tab.errors
    server.stop()


class Listener:
    """A player who knows only what Orca has said."""

    def __init__(self, orca):
        self.orca, self.place, self.heard = orca, (0, 0), {}

    def press(self, key):
        said = self.orca.press(key)
        assert said and len(said) == len(set(said)), (key, said)
        return " ".join(said)

    def tab_to(self, words):
        for _ in range(20):
            if words in (said := self.press("Tab")):
                return said
        pytest.fail(f"Tab never reached {words}")

    def go_to(self, place):
        while self.place != place:
            axis = int(self.place[0] == place[0])
            step = 1 if place[axis] > self.place[axis] else -1
            said = self.press([["Left", "Right"], ["Up", "Down"]][axis][step > 0])
            self.place = self.place[0] + step * (not axis), self.place[1] + step * axis
            assert re.findall(r"(row|column) (\d)", said) == [
                (("column", "row")[axis], f"{self.place[axis] + 1}")
            ]
            self.note(re.sub(r"(row|column) \d", "", said))

    def note(self, words):
        self.heard[self.place] = (
            re.search(r"hidden|blank|\d", words)[0].replace("hidden", ".").replace("blank", "0")
        )

    def open(self):
        said = self.press("space")
        if "You won" not in said:
            assert said.count("Opened") == 1, said
            self.note(said.partition("Here:")[2])
            if "Opened 1 square." not in said:
                self.explore()
        return said

    def explore(self):
        for row in range(SIDE):
            for column in sorted(range(SIDE), reverse=bool(row % 2)):
                if self.heard.get((column, row), ".") == ".":
                    self.go_to((column, row))

    def safe_square(self):
        rows = ["".join(self.heard[column, row] for column in range(SIDE)) for row in range(SIDE)]
        return min(analyse(Clues.parse("\n".join(rows), MINES)).safe)


def test_a_game_is_won_by_ear_with_a_hint_and_a_setting_is_changed(desktop):
    player = Listener(desktop)
    assert "Arrow keys move" in player.tab_to("row 1, column 1")
    player.go_to((2, 2))
    said = player.open()

    for _ in range(12):
        if "You won" in said or "Safe: here" in (said := player.press("h")):
            break
    if "You won" not in said:
        row, column = re.search(r"Here: row (\d), column (\d)", player.press("s")).groups()
        player.place = int(column) - 1, int(row) - 1
        said = player.open()
    while "You won" not in said:
        player.go_to(player.safe_square())
        said = player.open()
    assert said.count("You won") == 1

    player.tab_to("Menu")
    assert "Menu" in player.press("Return")
    player.tab_to("Settings")
    opening = " ".join(desktop.press("Return"))
    assert "Settings" in opening and "combo box" not in opening and "Automatic" not in opening
    assert "off" in player.tab_to("Sound")
    assert player.press("space") == "on"
    player.tab_to("Screen reader speech")
    # Orca names the list's own menu the first time that it meets it.
    assert player.press("Down").removeprefix("menu ") == "Brief."
