"""Firefox and WebKit, through Selenium. Only `make test-browsers` collects this file."""

import json
import os
import subprocess
import time
from base64 import b64encode

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from benchmarks.screenshots import as_file
from minesweeper_core.app.engine.game_document import parse_game
from minesweeper_core.app.shell.words import STATES
from minesweeper_core.rules.grid import squares
from tests.browser import faults
from tests.browser.tab import EXAMPLE, link_to
from tests.screenshot.drawn import drawn
from tools.engines import find
from tools.pyodide_page import SAVED_GAME
from tools.server import Server
from tools.site.assemble import PACKAGED_SITE

CHOOSE_FILE = """const [field, data] = arguments, transfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(data), (each) => each.charCodeAt(0));
    transfer.items.add(new File([bytes], "shot.png", { type: "image/png" }));
    field.files = transfer.files;
    field.dispatchEvent(new Event("change", { bubbles: true }));"""
ONE_EMBED = """document.body.innerHTML = `<mine-sweeper>${arguments[0]}</mine-sweeper>`;
    document.body.style.height = "6000px";
    return document.querySelector("mine-sweeper").shadowRoot.querySelector("iframe");"""


@pytest.fixture(scope="module")
def display():
    """WebKitGTK has no headless mode."""
    with subprocess.Popen(
        [find("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"], stdout=subprocess.PIPE
    ) as screen:
        yield f":{int(screen.stdout.readline())}"
        screen.terminate()


def firefox(_, preferences=None):
    options = webdriver.FirefoxOptions()
    for name, value in (preferences or {}).items():
        options.set_preference(name, value)
    options.binary_location = find("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(find("geckodriver")))


def webkit(display):
    # With no graphics card, compositing runs on Mesa's software OpenGL, which can crash the page's process.
    settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    # Given no binary, the driver starts its own MiniBrowser for automation.
    service = webdriver.WebKitGTKService(find("WebKitWebDriver"), env=os.environ | settings)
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
    # Selenium's `text` is empty while the card fades in.
    assert "You won" in wait_for(driver, "#result").get_property("textContent")
    wait_for(driver, "#menu").click()
    wait_for(driver, "#open-statistics").click()
    assert wait_for(driver, "#assisted").is_displayed()


def is_ready(driver):
    return bool(driver.find_elements(By.CSS_SELECTOR, "html[data-ready]"))


def test_the_starter_hands_over_mid_game_once_the_button_is_up(driver, server):
    gate = server.faults["pyodide.asm.wasm"] = faults.Gate()
    driver.get(server.url + link_to(EXAMPLE))
    wait_for(driver, "html[data-playable] #s6").send_keys("f")
    wait_for(driver, "#s6[data-state=flag]")
    ActionChains(driver).click_and_hold(wait_for(driver, "#s0")).perform()
    wait_for(driver, "#s0[data-pressed]")
    gate.open()
    WebDriverWait(driver, 60, 0.1).until(lambda _: driver.execute_script("return loading.value == 1"))
    time.sleep(3)
    assert not is_ready(driver)
    ActionChains(driver).release().perform()
    wait_for(driver, "#s0[data-state='1']")
    before = states(driver)
    wait_for(driver, "html[data-ready]")
    assert states(driver) == before
    assert len(parse_game(json.loads(driver.execute_script(f"return ({SAVED_GAME})()"))).moves) == 3


def test_a_game_is_won_through_a_failed_download_and_recorded_after_the_retry(driver, server):
    server.faults["pyodide.asm.wasm"] = faults.cut
    driver.get(server.url + "?width=5&height=5&mines=4")
    wait_for(driver, "html[data-playable] #notice-retry:not([hidden])")
    wait_for(driver, "#s0").click()
    saved = driver.execute_script(f"return ({SAVED_GAME})()")
    for square in squares(parse_game(json.loads(saved)).board.safe):
        if states(driver)[square] == "hidden":
            wait_for(driver, f"#s{square}").click()
    wait_for(driver, "#board[data-status=won]")
    before = states(driver)
    assert not is_ready(driver)
    server.faults.clear()
    wait_for(driver, "#notice-retry").click()
    # Not `.text`, which is empty while the card fades in.
    assert "won" in wait_for(driver, "html[data-ready] #result").get_property("textContent")
    assert states(driver) == before
    assert json.loads(driver.execute_script(f"return ({SAVED_GAME})()"))["counted"]


def test_the_starter_hands_over_where_firefox_blocks_storage(server):
    gate = server.faults["pyodide.asm.wasm"] = faults.Gate()
    with firefox(None, {"network.cookie.cookieBehavior": 2}) as driver:
        driver.get(server.url + "?difficulty=expert")
        wait_for(driver, "html[data-playable] #s40").click()
        wait_for(driver, "#board[data-status=playing]")
        before = states(driver)
        gate.open()
        assert "nothing will be remembered" in wait_for(driver, "html[data-ready] #notice").text
        assert states(driver) == before


def test_a_screenshot_is_read_and_solved(driver, server):
    shot = drawn(5)
    driver.get(server.url)
    wait_for(driver, "html[data-ready] #menu").click()
    data = b64encode(as_file(shot.picture)).decode()
    driver.execute_script(CHOOSE_FILE, wait_for(driver, "#screenshot-file"), data)
    wait_for(driver, "#screenshot-confirm").send_keys(Keys.ENTER)  # a click could miss the sliding sheet
    wait_for(driver, "[data-hint=safe]")
    assert states(driver) == [STATES.get(each, each) for each in "".join(shot.rows)]


@pytest.mark.parametrize("inside", ["", "<pre>.....\n11211\n00000</pre>"], ids=["game", "diagram"])
def test_a_far_embed_sleeps_and_wakes_with_its_moves(driver, server, inside):
    driver.get(f"{server.url}example.html")
    wait_for(driver, "mine-sweeper:defined")
    frame = driver.execute_script(ONE_EMBED, inside)
    driver.switch_to.frame(frame)
    wait_for(driver, "#s0").click()
    wait_for(driver, "html[data-ready] .square[data-state=hidden]").send_keys("f")
    wait_for(driver, "[data-state=flag]")
    before = states(driver)
    for top, state in (5000, "html:not([data-ready]) #s0"), (0, "html[data-ready]"):
        driver.switch_to.default_content()
        driver.execute_script("document.activeElement.blur(), scrollTo(0, arguments[0])", top)
        driver.switch_to.frame(frame)
        wait_for(driver, state)
    assert states(driver) == before
