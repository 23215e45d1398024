"""Firefox and WebKit, through Selenium. Only `make test-browsers` collects this file."""

import json
import os
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from minesweeper_core.app.saving.games import parse_game
from minesweeper_core.rules.grid import squares
from tools.engines import find
from tools.pyodide_page import SAVED_GAME
from tools.server import Server
from tools.site.assemble import PACKAGED_SITE


@pytest.fixture(scope="module")
def display():
    """WebKitGTK has no headless mode."""
    with subprocess.Popen(
        [find("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"], stdout=subprocess.PIPE
    ) as screen:
        yield f":{int(screen.stdout.readline())}"
        screen.terminate()


def firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(find("geckodriver")))


def webkit(display):
    # Given no binary, the driver starts its own MiniBrowser for automation.
    service = webdriver.WebKitGTKService(find("WebKitWebDriver"), env=os.environ | {"DISPLAY": display})
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=[firefox, webkit])
def driver(request, display):
    with request.param(display) as started:
        yield started


@pytest.fixture
def server():
    server = Server(PACKAGED_SITE)
    yield server
    server.stop()


def wait_for(driver, selector):
    return WebDriverWait(driver, 60, 0.1).until(lambda _: driver.find_element(By.CSS_SELECTOR, selector))


def states(driver):
    return driver.execute_script(
        "return [...board.querySelectorAll('.square')].map((each) => each.dataset.state)"
    )


def test_a_game_is_played_saved_resumed_and_won_offline(driver, server):
    driver.get(server.url + "?mode=no-guess&difficulty=intermediate")
    wait_for(driver, "html[data-ready]")
    wait_for(driver, "#s40").click()
    wait_for(driver, "#board[data-status=playing]")
    board = parse_game(json.loads(driver.execute_script(f"return ({SAVED_GAME})()"))).board
    mine = wait_for(driver, f"#s{next(squares(board.mines))}")
    mine.send_keys("f")  # WebKit's driver never lets go of the right button
    wait_for(driver, "[data-state=flag]")
    wait_for(driver, "#hint").click()
    wait_for(driver, "#hint-text:not(:empty)")
    before = states(driver)

    # Not `refresh`, which in Firefox is a forced reload that passes the service worker by.
    driver.get(server.url)
    wait_for(driver, "html[data-ready][data-offline=ready]")
    assert states(driver) == before
    server.stop()
    driver.get(server.url + "?offline")
    wait_for(driver, "html[data-ready]")
    assert states(driver) == before

    for square in squares(board.safe):
        if states(driver)[square] == "hidden":
            wait_for(driver, f"#s{square}").click()
    assert "You won" in wait_for(driver, "#result").text
    wait_for(driver, "#menu").click()
    wait_for(driver, "#open-statistics").click()
    assert wait_for(driver, "#assisted").is_displayed()
