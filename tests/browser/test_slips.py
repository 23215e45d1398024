"""Rules 28 to 31, where they depend on real timing, real history and what lies under a finger."""

from playwright.sync_api import expect

from tests.browser.faults import Gate
from tests.browser.tab import EXAMPLE, PHONE, link_to
from tests.browser.test_features import upload


def double_tap(tab, selector):
    tab.page.wait_for_timeout(400)  # for a sheet to settle, and the tap before to be forgotten
    box = tab[selector].bounding_box()
    for _ in range(2):
        tab.fingers("Start", (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        tab.fingers("End")


def test_28_the_arrow_returns_the_real_game_after_two_slips(new_tab, server):
    tab = new_tab(PHONE).open(server.url)
    tab.press("#s40")
    picture = tab.picture
    tab.press("#face", "#mode", "#s0", "#face")
    tab.reload().press("#take-back")
    assert tab.picture == picture


def test_29_the_systems_back_goes_one_step_and_then_leaves(new_tab, server):
    tab = new_tab(PHONE).open(server.url + link_to(EXAMPLE))
    tab.press("#s0")
    picture = tab.picture
    tab.menu("#open-learn", "#lesson-1-2-1", "#face", "#menu")
    tab.page.go_back()
    expect(tab["#dialog"]).to_be_hidden()
    expect(tab["html"]).to_have_attribute("data-scene", "lesson")
    tab.page.go_back()
    expect(tab["html"]).to_have_attribute("data-scene", "play")
    assert tab.picture == picture
    tab.page.go_back()
    assert tab.page.url == "about:blank"


def test_30_a_double_tap_does_only_what_its_control_does(new_tab, server):
    tab = new_tab(PHONE, reduced_motion="reduce").open(server.url + "?difficulty=expert")
    tab.cell(0, 0).tap()
    picture = tab.picture
    tab.press("#pause")
    double_tap(tab, "#resume")
    assert tab.picture == picture

    tab.page.wait_for_timeout(400)
    tab[f"#s{picture.index('.')}"].click(button="right")
    tab.press("#menu")
    double_tap(tab, "#menu-undo")
    assert tab.picture == picture

    tab.press("#difficulty")
    double_tap(tab, "#choose-intermediate")
    tab.has_status("new")
    assert set(tab.picture) == {"."}

    size, place = tab.cell(0, 0).bounding_box()["width"], tab["#zoom-in"].bounding_box()
    double_tap(tab, "#zoom-in")
    assert tab.cell(0, 0).bounding_box()["width"] > size and tab["#zoom-in"].bounding_box() == place
    expect(tab["#hint-text"]).to_be_empty()
    expect(tab["#difficulty"]).to_be_visible()


def test_31_a_press_held_at_the_start_is_played_in_the_mode_chosen(new_tab, server):
    tab = new_tab(PHONE, service_workers="block").open(server.url + link_to(EXAMPLE))
    tab.press("#s0")
    tab.page.evaluate("caches.delete('minesweeper:/')")
    gate = server.faults[".wasm"] = Gate()
    tab.page.reload()
    tab["#mode"].tap()
    tab.cell(1, 1).tap()
    assert not tab["html[data-ready]"].count()
    gate.open()
    tab.ready().shows((1, 1), "flag")


def test_endless_brackets_in_a_backup_or_in_storage_leave_python_alive(new_tab, server):
    deep = '{"a":' + "[" * 50_000
    tab = new_tab().open(server.url)
    tab.page.evaluate("(deep) => { localStorage['minesweeper:/:records'] = deep; }", deep)
    upload(tab.reload(), "#restore-file", "backup.json", deep.encode())
    expect(tab["#notice"]).to_contain_text("not a Minesweeper backup")
    tab.close_dialog()
    tab.press("#s40")
    tab.has_status("playing")
