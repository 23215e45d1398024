from itertools import cycle

import pytest
from playwright.sync_api import expect

from minesweeper_core.app.engine.settings import LANGUAGES
from tests import effort
from tests.browser.screens import AXE, CRAMPED, THEMES, every_screen
from tests.browser.tab import DESKTOP, EXAMPLE, PHONE, SIDEWAYS, SMALLEST, SMALLEST_SIDEWAYS, link_to
from tests.contrast import contrast
from tools.site.node import MODULES

# In the dialog or the tray: words that lie over other words or a field, and choices too long for their list.
OVERLAPPING = """() => {
    const top = dialog.open ? document.getElementById("dialog-body") : tray, found = [];
    top.scrollTop = top.scrollHeight;  // so that nothing is under a sticky foot
    const shown = (part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest(".unseen");
    const parts = [...top.querySelectorAll("select, textarea, [role=switch], [type=number]")]
        .filter(shown).map((field) => [field.id, field.getBoundingClientRect()]);
    // In a card that scrolls, the words pass under its buttons.
    const scrolls = panel.scrollHeight > panel.clientHeight;
    const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT), range = new Range();
    for (let text; (text = texts.nextNode()); ) {
        const parent = text.parentElement;
        const isCovered = scrolls && parent.closest("#result-details, .outcome, #review-remark, .marks");
        // The picker's list passes under its tabs.
        if (top.scrollTop && parent.closest("[data-name=picker] #dialog-body > .segments")) continue;
        if (!shown(parent) || parent.closest("select, textarea, .square") || isCovered) continue;
        range.selectNode(text);
        for (const { left, right, y, height } of range.getClientRects()) {
            // A line's box is taller than its letters.
            parts.push([text.data, { left, right, top: y + height / 4, bottom: y + (3 * height) / 4 }]);
        }
    }
    parts.forEach(([name, one], at) => parts.slice(0, at).forEach(([otherName, other]) => {
        const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
        const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
        if (across > 1 && down > 1) found.push(`${name} over ${otherName}`);
    }));
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    for (const list of top.querySelectorAll("select")) {
        const { font, paddingLeft, paddingRight } = getComputedStyle(list);
        pen.font = font;
        const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
        found.push(...[...list.options].map((each) => each.text)
            .filter((each) => pen.measureText(each).width > room + 1));
    }
    return found;
}"""
# As another tab would change the language. It waits until that and the new layout are drawn.
CHANGE_LOOK = """async ([language, textSize]) => {
    const root = document.documentElement, key = "minesweeper:/:preferences";
    root.style.fontSize = `${textSize}%`;
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key] ?? "{}"), version: 1, language });
    dispatchEvent(new StorageEvent("storage", { key }));
    do await new Promise(requestAnimationFrame); while (!root.lang.startsWith(language));
    await new Promise(requestAnimationFrame);
}"""
COLOURS = """(theme) => {
    document.documentElement.dataset.theme = theme;
    const square = document.querySelector("#s0");
    return Object.fromEntries(["hidden", ..."12345678"].map((state) => {
        square.dataset.state = state;
        const { color, backgroundColor } = getComputedStyle(square);
        const under = getComputedStyle(board, "::before").backgroundColor;
        return [state, [color, backgroundColor === "rgba(0, 0, 0, 0)" ? under : backgroundColor]];
    }));
}"""


@pytest.mark.parametrize(
    ("looks", "themes"),
    effort.cases(
        (
            [
                (SMALLEST_SIDEWAYS, "fr", 100),
                (PHONE, "en", 200),
                (SMALLEST, "de", 100),
            ],
            THEMES,
        ),
        thorough=[
            ([(SMALLEST, language, 100) for language in LANGUAGES], THEMES[::-1]),
            ([(SMALLEST_SIDEWAYS, "de", 100), (SIDEWAYS, "fr", 100)], THEMES[1:]),
            ([(DESKTOP, "en", 100)], THEMES),
        ],
    ),
)
def test_no_screen_has_cramped_or_overlapping_text_or_a_fault_that_axe_finds(game, looks, themes):
    tab, found = game(device=looks[-1][0]), []
    tab.page.add_script_tag(path=MODULES / "axe-core" / "axe.min.js")
    # Each run of axe is slow, so in the quick tests the themes take turns.
    for name, theme in zip(every_screen(tab), cycle(themes), strict=False):
        for device, language, text_size in looks:
            if tab.page.viewport_size != device["viewport"]:
                tab.page.set_viewport_size(device["viewport"])
            tab.page.evaluate(CHANGE_LOOK, [language, text_size])
            if parts := tab.page.evaluate(f"[...({CRAMPED})(), ...({OVERLAPPING})()]"):
                found.append(f"{name}, {language}: {parts}")
        for each in themes if effort.THOROUGH else [theme]:
            found += [f"{name}, {each}: {fault}" for fault in tab.page.evaluate(AXE, each)]
    assert not found, "\n".join(found)


def test_digits_and_hidden_squares_stand_out_without_colour(game):
    tab = game()
    for theme in THEMES:
        colours = tab.page.evaluate(COLOURS, theme)
        assert all(contrast(*colours[digit]) >= 4.5 for digit in "12345678"), (theme, colours)
        assert contrast(colours["hidden"][1], colours["1"][1]) >= 1.4
    tab.page.emulate_media(forced_colors="active")
    colours = tab.page.evaluate(COLOURS, "system")
    assert colours["hidden"][1] != colours["1"][1] and contrast(*colours["1"]) >= 4.5


def test_a_no_guess_game_is_won_by_keys_and_the_accessibility_tree(game):
    tab = game("?mode=no-guess")
    press = tab.page.keyboard.press

    def tree():
        return tab.devtools.send("Accessibility.getFullAXTree")["nodes"]

    def heard():
        return " ".join(node["name"]["value"] for node in tree() if node["role"]["value"] == "StaticText")

    focused = tab.page.locator("[role=gridcell]:focus")
    while not focused.count():
        press("Tab")
    for _ in range(600):
        if "You won" in (words := heard()):
            break
        if "Safe: here" in words.rpartition("Opened")[2]:
            expect(focused).to_have_accessible_name("hidden")
            press("Space")
            expect(focused).not_to_have_accessible_name("hidden")
        press("h")
    assert "You won" in heard()


def test_a_bare_click_acts_and_dialogs_trap_and_return_the_focus(game):
    tab = game(link_to(EXAMPLE))
    tab.cell(0, 0).dispatch_event("click")
    tab["#mode"].dispatch_event("click")
    tab.cell(1, 1).dispatch_event("click")
    assert (tab.at(0, 0), tab.at(1, 1)) == ("1", "flag")
    tab["#menu"].focus()
    tab.page.keyboard.press("Enter")
    tab["#open-settings"].press("Enter")
    for _ in range(16):
        tab.page.keyboard.press("Tab")
        assert not tab.page.evaluate("document.activeElement.closest('#app')")
    tab["#set-language"].focus()
    tab["#set-language"].select_option("zh")
    expect(tab["#set-language"]).to_be_focused()
    assert tab.cell(1, 1).get_attribute("aria-label") not in ("flag", "flagged", None)
    for opener in "#open-settings", "#menu":
        tab.page.keyboard.press("Escape")
        expect(tab[opener]).to_be_focused()


@pytest.mark.parametrize("hand", ["keyboard", "mouse", "finger"])
def test_a_list_can_be_reached_the_moment_that_its_dialog_opens(game, hand):
    tab = game(device=PHONE if hand == "finger" else DESKTOP)
    tab.menu("#open-settings")
    tab.page.keyboard.press("Escape")
    tab.page.evaluate("() => { window.setTimeout = () => 0; }")  # so that the moment lasts
    tab["#open-settings"].press("Enter")
    theme = tab["#set-theme"]
    expect(theme).to_have_js_property("inert", True)
    if hand == "keyboard":
        reached = set()
        for _ in range(16):
            tab.page.keyboard.press("Tab")
            reached.add(tab.page.evaluate("document.activeElement.id"))
        assert "set-theme" in reached
    else:
        (theme.tap if hand == "finger" else theme.click)(force=True)
        expect(theme).to_be_focused()
