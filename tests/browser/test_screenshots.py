"""A picture in the page: by the menu and by a paste."""

from base64 import b64encode

from playwright.sync_api import expect

from benchmarks.screenshots import as_file
from minesweeper_core import generate
from minesweeper_core.cli.pictures import read_screenshot
from tests.browser.screens import THEMES
from tests.browser.tab import PHONE, link_to
from tests.screenshot.drawn import drawn
from tools.site.assemble import PACKAGED_SITE

WITH_FILE = """(data) => {
    const transfer = new DataTransfer(), bytes = Uint8Array.from(atob(data), (each) => each.charCodeAt(0));
    transfer.items.add(new File([bytes], "shot.png", { type: "image/png" }));
    const paste = new ClipboardEvent("paste", { clipboardData: transfer, bubbles: true });
    document.body.dispatchEvent(paste);
}"""


def test_our_own_screenshot_is_read_in_every_theme_and_answered_the_same_way_up(game):
    tab = game(link_to(generate(18, 8, 18, start=(9, 4), seed=2)))
    shown = tab.picture
    for theme in THEMES:
        tab.menu("#open-settings")
        tab["#set-theme"].select_option(theme)
        tab.close_dialog()
        tab.page.evaluate("document.activeElement.blur(), document.fonts.ready")
        shot = tab.page.screenshot(animations="disabled")
        assert read_screenshot(shot)[0].position == (18, shown, None, "trbl"), theme

    phone = game(device=PHONE)
    phone.menu("#open-screenshot")
    with phone.page.expect_file_chooser() as chooser:
        phone.press("label:has(#screenshot-file)")
    chooser.value.set_files({"name": "shot.png", "mimeType": "image/png", "buffer": shot})
    phone.press("#screenshot-confirm")
    expect(phone["[data-hint=safe]"].first).to_be_attached()
    assert phone.picture == shown and phone["[role=row]"].count() == 8


def test_a_picture_that_has_a_size_but_cannot_be_decoded_is_refused(game):
    tab, whole = game(), as_file(drawn(5).picture)
    tab.page.evaluate(WITH_FILE, b64encode(whole[: len(whole) // 2]).decode())
    expect(tab["#notice"]).to_contain_text("damaged")


def test_a_picture_arrives_by_paste_and_its_edges_are_dragged(game):
    shot, tab = drawn(5), game()
    data, width, height = b64encode(as_file(shot.picture)).decode(), len(shot.rows[0]), len(shot.rows)
    tab.page.evaluate(WITH_FILE, data)
    expect(tab["#screenshot-summary"]).to_contain_text(f"{width} × {height}")
    grip, drawing = tab["[data-side=l] circle"].bounding_box(), tab["#screenshot-view svg"].bounding_box()
    x, y = grip["x"] + grip["width"] / 2, grip["y"] + grip["height"] / 2
    tab.page.mouse.move(x, y)
    tab.page.mouse.down()
    tab.page.mouse.move(x + 2 * drawing["width"] / (width + 2.4), y, steps=3)
    tab.page.mouse.up()
    expect(tab["#screenshot-summary"]).to_contain_text(f"{width - 2} × {height}")


def test_a_finger_drags_an_edge_down_without_closing_the_sheet(game):
    shot, tab = drawn(5), game(device=PHONE)
    tab.page.evaluate(WITH_FILE, b64encode(as_file(shot.picture)).decode())
    expect(tab["#screenshot-summary"]).to_contain_text(f"× {len(shot.rows)}")
    grip = tab["[data-side=t] circle"].bounding_box()
    x, y = grip["x"] + grip["width"] / 2, grip["y"] + grip["height"] / 2
    tab.fingers("Start", (x, y))
    for down in range(20, 121, 20):
        tab.fingers("Move", (x, y + down))
    tab.fingers("End")
    expect(tab["#screenshot-summary"]).not_to_contain_text(f"× {len(shot.rows)}")
    expect(tab["#dialog"]).to_be_visible()


def test_42_no_share_sheet_can_post_a_picture_to_the_host():
    assert "share_target" not in (PACKAGED_SITE / "manifest.json").read_text(encoding="utf-8")
