from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE, SIDEWAYS


def square_size(tab):
    return tab.cell(0, 0).bounding_box()["width"]


def test_a_pinch_keeps_its_square_in_place_and_makes_no_move(game):
    tab = game("?difficulty=expert", PHONE)
    (x, y), fitted = tab.middle(20, 9), square_size(tab)
    tab.fingers("Start", (x, y - 30), (x, y + 30))
    for apart in range(35, 80, 5):
        tab.fingers("Move", (x, y - apart), (x, y + apart))
    tab.fingers("End")
    assert square_size(tab) == pytest.approx(2.5 * fitted, rel=0.1)
    assert tab.middle(20, 9) == pytest.approx((x, y), abs=4)

    tab.fingers("Start", (100, 300))
    for step in range(1, 8):
        tab.fingers("Move", (100 + 15 * step, 300 + 15 * step))
    tab.fingers("End")
    assert tab.middle(20, 9)[1] > y + 50
    for part in "#mines-left", "#timer", "#mode":
        expect(tab[part]).to_be_in_viewport(ratio=1)
    tab["#zoom-fit"].click()
    assert square_size(tab) == fitted
    tab.has_status("new")


def test_the_wheel_and_buttons_zoom_and_every_corner_can_be_reached(game):
    tab = game("?width=100&height=100&mines=1")
    before, place = square_size(tab), tab.middle(12, 12)
    tab.page.mouse.move(*place)
    tab.page.keyboard.down("Control")
    tab.page.mouse.wheel(0, -100)
    tab.page.keyboard.up("Control")
    tab.page.wait_for_function("(size) => s0.getBoundingClientRect().width > size", arg=before)
    assert tab.middle(12, 12) == pytest.approx(place, abs=3)
    tab["#zoom-in"].click()
    tab.cell(0, 0).focus()
    for key, corner in ("End", (99, 0)), ("PageDown", (99, 99)), ("Home", (0, 99)), ("PageUp", (0, 0)):
        tab.page.keyboard.press(key)
        expect(tab.cell(*corner)).to_be_in_viewport(ratio=0.99)
    tab["#zoom-fit"].click()
    expect(tab.cell(99, 99)).to_be_in_viewport()
    tab.cell(50, 50).click()
    expect(tab["[data-state='0']"].nth(9900)).to_be_attached()


def middle_square(tab):
    box = tab["#viewport"].bounding_box()
    at = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    found = tab.page.evaluate("(at) => ({ ...document.elementFromPoint(...at).dataset })", at)
    return int(found["col"]), int(found["row"])


def test_zoom_and_place_survive_turning_and_reopening(game):
    tab = game("?width=60&height=60&mines=900", PHONE)
    tab.press("#zoom-in")
    tab.cell(40, 25).scroll_into_view_if_needed()
    tab.press(f"#s{25 * 60 + 40}")
    size, middle = square_size(tab), middle_square(tab)
    tab.page.set_viewport_size(SIDEWAYS["viewport"])
    expect(tab["html"]).to_have_attribute("data-layout", "rails")
    assert square_size(tab) == size and middle_square(tab) == pytest.approx(middle, abs=1)
    tab.reload()
    assert square_size(tab) == size
    expect(tab.cell(40, 25)).to_be_in_viewport()


def test_a_desktop_remembers_one_size_of_square(game):
    tab = game("?difficulty=expert")
    tab.menu("#open-settings")
    tab["#set-square_px"].select_option("16")
    assert square_size(tab) == 16
    assert square_size(tab.open(urljoin(tab.page.url, "?difficulty=beginner"))) == 16
