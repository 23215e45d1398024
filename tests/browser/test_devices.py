"""What real phones, pens and older browsers do differently, imitated in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tab import EXAMPLE, PHONE, link_to

_VOICE_OVER_TAP = """([wrong, right, size]) => {
    const sizeless = { bubbles: true, pointerType: "touch", isPrimary: true, width: size, height: size };
    wrong.dispatchEvent(new PointerEvent("pointerdown", sizeless));
    wrong.dispatchEvent(new PointerEvent("pointerup", sizeless));
    right.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
}"""
_INSTALLED_ON_IOS = """Object.assign(navigator, {
    standalone: true,
    canShare: ({ files }) => files.every((file) => file.type),
    share: async ({ files: [file] }) => { window.shared = [file.type, await file.text()]; },
})"""
# Pyodide's one module that needs WebAssembly GC is known by what it exports.
_NOTE_EXPORTS = """window.exported = [];
WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
        const made = new Module(bytes);
        exported.push(...Module.exports(made).map((each) => each.name));
        return made;
    },
})"""
_SMALLEST_TEXT_IN_A_FIELD = """() => Math.min(...[...dialog.querySelectorAll("input, select, textarea")]
    .filter((field) => !["radio", "checkbox", "file", "hidden", "color"].includes(field.type))
    .map((field) => parseFloat(getComputedStyle(field).fontSize)))"""


def test_it_plays_in_the_dark_scheme_without_check_visibility(new_tab, server):
    tab = new_tab(PHONE, color_scheme="dark", service_workers="block")
    tab.page.add_init_script("delete Element.prototype.checkVisibility")
    tab.open(server.url + link_to(EXAMPLE)).menu("#open-settings", "#set-sound")
    tab.close_dialog()
    assert tab["html"].evaluate("root => getComputedStyle(root).backgroundColor") == "rgb(15, 21, 23)"
    tab.win(EXAMPLE)


def test_a_pens_tip_digs_and_its_barrel_button_flags(game):
    tab = game(link_to(EXAMPLE))
    for at, button, buttons in ((0, 0), "left", 1), ((1, 1), "right", 2):
        x, y = tab.middle(*at)
        pen = {"x": x, "y": y, "button": button, "clickCount": 1, "pointerType": "pen"}
        tab.devtools.send("Input.dispatchMouseEvent", {"type": "mousePressed", "buttons": buttons, **pen})
        tab.devtools.send("Input.dispatchMouseEvent", {"type": "mouseReleased", "buttons": 0, **pen})
    assert (tab.at(0, 0), tab.at(1, 1)) == ("1", "flag")


@pytest.mark.parametrize("size", [0, 0.333])
def test_voice_overs_click_is_played_and_not_its_pointer(game, size):
    tab = game(link_to(EXAMPLE), PHONE)
    tab.page.evaluate(_VOICE_OVER_TAP, [*(tab.cell(*at).element_handle() for at in ((1, 1), (0, 0))), size])
    assert (tab.at(1, 1), tab.at(0, 0)) == ("hidden", "1")
    assert tab.cell(0, 0).evaluate("cell => [...cell.childNodes].map((node) => node.ariaHidden)") == ["true"]


def test_an_android_finger_of_no_size_flags_when_held(new_tab, server):
    tab = new_tab(PHONE, user_agent="Mozilla/5.0 (Linux; Android 14)")
    tab.page.add_init_script(_NOTE_EXPORTS)
    tab.open(server.url + link_to(EXAMPLE))
    assert "trampoline_call" in tab.page.evaluate("exported")  # as no iPhone may: see below
    finger = {"pointerType": "touch", "isPrimary": True, "width": 0, "height": 0}
    tab.cell(1, 1).dispatch_event("pointerdown", finger)
    tab.shows((1, 1), "flag")
    tab.cell(1, 1).dispatch_event("pointerup", finger)
    tab.cell(1, 1).dispatch_event("click", {"detail": 1})
    assert tab.at(1, 1) == "flag"


def test_an_iphone_gets_no_webassembly_gc_and_is_told_how_to_install(new_tab, server):
    """Without the first, as in Pyodide 314.0.8, iOS 18.3 hangs or crashes."""
    tab = new_tab(PHONE, user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)")
    tab.page.add_init_script(_NOTE_EXPORTS)
    assert "trampoline_call" not in tab.open(server.url).page.evaluate("exported")
    tab.menu("#install")
    expect(tab["#dialog"]).to_contain_text("Add to Home Screen")


def test_the_installed_ios_app_shares_files_and_has_no_field_that_zooms(new_tab, server):
    tab = new_tab(PHONE)
    tab.page.add_init_script(_INSTALLED_ON_IOS)
    tab.open(server.url).menu("#open-files", "#save-backup")
    kind, text = tab.page.wait_for_function("window.shared").json_value()
    assert kind == "application/json" and json.loads(text)["version"] == 1
    for way in (
        ["#difficulty"],
        ["#menu", "#open-screenshot"],
        ["#menu", "#share"],
        ["#menu", "#open-settings"],
    ):
        tab.close_dialog()
        tab.press(*way)
        assert 16 <= tab.page.evaluate(_SMALLEST_TEXT_IN_A_FIELD) < 30

    bar = tab["meta[name=theme-color]"]
    light = bar.get_attribute("content")
    tab["#set-theme"].select_option("dark")
    expect(bar).not_to_have_attribute("content", light)
    tab["#set-theme"].select_option("system")
    expect(bar).to_have_attribute("content", light)
