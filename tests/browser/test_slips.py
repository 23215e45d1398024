"""Rules 28 to 31, where they depend on real timing, real history and what lies under a finger."""

from playwright.sync_api import expect

from minesweeper_core.app.shell.positions import position_fragment
from minesweeper_core.rules.position import Position
from tests.browser.faults import Gate, missing
from tests.browser.tab import EXAMPLE, PHONE, Tab, link_to, upload

_BACK_BUTTON = {"type": "mouseReleased", "button": "back", "x": 1, "y": 1}
_REPORT_PLACE = """addEventListener("popstate", () => console.log(
  `${document.documentElement.dataset.scene} ${dialog.dataset.name}`
))"""
_LIMIT_HISTORY_CALLS = """window.calls = 0;
for (const name of ["pushState", "replaceState"]) {
  const real = history[name].bind(history);
  history[name] = (...given) => {
    if (++window.calls > 100) throw new DOMException("Too many calls", "SecurityError");
    real(...given);
  };
}"""


def double_tap(tab, selector):
    tab.page.wait_for_timeout(400)  # for a sheet to settle, and the tap before to be forgotten
    box = tab[selector].bounding_box()
    for _ in range(2):
        tab.fingers("Start", (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        tab.fingers("End")


def test_28_the_arrow_returns_the_real_game_after_two_slips(game):
    tab = game(device=PHONE)
    tab.press("#s40")
    picture = tab.picture
    tab.press("#face", "#mode", "#s0", "#face")
    tab.reload().press("#take-back")
    assert tab.picture == picture


def test_29_the_systems_back_goes_one_step_at_any_depth_and_then_leaves(new_tab, server):
    tab = new_tab().open(server.url + link_to(EXAMPLE))
    tab.press("#s0")
    picture = tab.picture
    tab.press("#difficulty", "#mode-journey", "#lesson-1-2-1", "#face", "#menu", "#open-settings")
    # Any call into the page would count as a gesture, so it reports by itself.
    seen = []
    tab.page.on("console", lambda line: seen.append(line.text))
    tab.page.evaluate(_REPORT_PLACE)
    for _ in range(4):
        with tab.page.expect_console_message():
            tab.devtools.send("Input.dispatchMouseEvent", _BACK_BUTTON)
    assert (
        seen == ["lesson menu", "lesson undefined", "play picker", "play undefined"]
        and tab.picture == picture
    )
    tab.devtools.send("Input.dispatchMouseEvent", _BACK_BUTTON)
    tab.page.wait_for_url("about:blank")


def test_29_closing_leaves_no_entry_that_would_swallow_a_back(new_tab, server):
    tab = new_tab().open(server.url + "?difficulty=expert")
    tab.menu("#open-settings", "#dialog-close")
    expect(tab["#open-settings"]).to_be_focused()
    tab.press("#dialog-close", "#difficulty", "#choose-beginner")
    tab.page.wait_for_function("history.state.depth === 0 && !location.search")
    tab.devtools.send("Input.dispatchMouseEvent", _BACK_BUTTON)
    tab.page.wait_for_url("about:blank")


def test_typing_a_position_survives_safaris_limit_on_history_calls(new_tab, server):
    tab = new_tab()
    tab.page.add_init_script(_LIMIT_HISTORY_CALLS)
    tab.open(server.url).menu("#open-screenshot", "#open-analysis")
    tab.page.evaluate("window.calls = 100")
    tab.page.keyboard.type("01" * 10, delay=40)
    assert tab.page.evaluate("window.calls") < 110
    expect(tab["#notice"]).to_be_hidden()
    tab.page.evaluate("window.calls = 0")
    link = position_fragment(Position(9, tab.picture))
    tab.page.wait_for_function("(link) => location.hash === link", arg=link)


def test_37_redrawing_keeps_the_elements_the_focus_and_what_was_typed_or_unfolded(game):
    tab = game()
    tab.menu("#open-settings")
    switch = tab["#set-sound"].element_handle()
    switch.press("Space")
    assert switch.evaluate("box => box.isConnected && box.checked && box === document.activeElement")
    tab.close_dialog()
    tab.press("#difficulty")
    tab["#custom-width"].fill("999")
    tab.press("#mode-no-guess", "#custom-play")
    expect(tab["#custom-width"]).to_have_value("999")
    tab["#custom-width"].fill("19")
    expect(tab["#notice"]).to_be_hidden()
    tab.close_dialog()
    for _ in range(3):
        tab.press("#face", "#s40")
        tab.win_at_once()
    tab.menu("#open-statistics")
    tab["summary"].first.click()
    with tab.page.context.new_page() as page:
        other = Tab(page).open(tab.page.url)
        other.press("#face", "#s40")
        other.win_at_once()
        expect(tab["#recent-games tr"]).to_have_count(5)
    assert tab["details[open]"].count() == 1


def test_30_a_double_tap_does_only_what_its_control_does(game):
    tab = game("?difficulty=expert", PHONE)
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
    server.faults["starter.js"] = missing
    tab.page.reload()
    tab["#mode"].tap()
    tab.cell(1, 1).tap()
    assert not tab["html[data-ready]"].count()
    gate.open()
    tab.ready().shows((1, 1), "flag")


def test_endless_brackets_in_a_backup_or_in_storage_leave_python_alive(game):
    deep = '{"a":' + "[" * 50_000
    tab = game()
    tab.page.evaluate("(deep) => { localStorage['minesweeper:/:records'] = deep; }", deep)
    upload(tab.reload(), "#restore-file", "backup.json", deep.encode())
    expect(tab["#notice"]).to_contain_text("not a Minesweeper backup")
    tab.close_dialog()
    tab.press("#s40")
    tab.has_status("playing")


_TAP_DURING_GLIDE = """async () => {
  for (let frame = 0; frame < 5; frame++) {
    document.getElementById("viewport").scrollBy(0, 9);
    await new Promise(requestAnimationFrame);
  }
  const finger = { bubbles: true, pointerType: "touch", isPrimary: true, width: 20, height: 20 };
  for (const type of ["pointerdown", "pointerup"]) s200.dispatchEvent(new PointerEvent(type, finger));
}"""


def test_25_a_touch_that_stops_a_gliding_board_is_no_move(game):
    tab = game("?difficulty=expert", PHONE)
    tab.press("#zoom-in", "#zoom-in")
    tab.page.evaluate(_TAP_DURING_GLIDE)
    tab.page.wait_for_timeout(200)
    tab.has_status("new")
    tab.page.touchscreen.tap(180, 300)
    tab.has_status("playing")


def test_25_a_tap_that_was_made_before_the_result_showed_presses_none_of_its_buttons(game):
    tab = game(link_to(EXAMPLE), PHONE)
    tab.page.evaluate(
        "window.early = new PointerEvent('pointerdown', { bubbles: true, pointerType: 'touch' })"
    )
    tab.lose()
    tab["#again"].evaluate("""(button) => {
        button.dispatchEvent(early);
        button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    }""")
    tab.has_status("lost")
    tab.press("#again")
    tab.has_status("new")
