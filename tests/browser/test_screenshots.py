"""A picture in the page: by the menu and by a paste."""

from base64 import b64encode
from io import BytesIO
from random import Random

from playwright.sync_api import expect

from benchmarks.page.screenshot import shows
from benchmarks.screenshots import as_file
from minesweeper_core import generate
from minesweeper_core.cli.pictures import read_screenshot
from tests import effort
from tests.browser.screens import THEMES
from tests.browser.tab import PHONE, SIDEWAYS, link_to
from tests.screenshot.drawn import drawn
from tools.screenshots.scribbles import with_pen_lines
from tools.site.assemble import PACKAGED_SITE

WITH_FILE = """(data) => {
    const transfer = new DataTransfer(), bytes = Uint8Array.from(atob(data), (each) => each.charCodeAt(0));
    transfer.items.add(new File([bytes], "shot.png", { type: "image/png" }));
    const paste = new ClipboardEvent("paste", { clipboardData: transfer, bubbles: true });
    document.body.dispatchEvent(paste);
}"""
ON_TOP = """(parts) => parts.every((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return part.closest(".picture, button").contains(top);
})"""


def paste(tab, picture):
    tab.page.evaluate(WITH_FILE, b64encode(as_file(picture)).decode())
    tab["#screenshot-view"].hover()  # it waits for the sheet to stand still


def middle(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(tab, x, y, across, down):
    tab.fingers("Start", (x, y))
    for step in 1, 2, 3:
        tab.fingers("Move", (x + across * step / 3, y + down * step / 3))
    tab.fingers("End")


def test_our_own_screenshot_is_read_in_every_theme_and_answered_the_same_way_up(game):
    tab = game(link_to(generate(18, 8, 18, start=(9, 4), seed=2)))
    shown = tab.picture
    for theme in effort.cases(*THEMES[2:], thorough=THEMES[:2]):
        tab.menu("#open-settings")
        tab["#set-theme"].select_option(theme)
        tab.close_dialog()
        tab.page.evaluate("document.activeElement.blur(), document.fonts.ready")
        shot = tab.page.screenshot(animations="disabled")
        assert read_screenshot(BytesIO(shot)).position == (18, shown, None, "trbl"), theme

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
    grip, drawing = tab["[data-side=l] .grip"].bounding_box(), tab["#screenshot-view svg"].bounding_box()
    x, y = grip["x"] + grip["width"] / 2, grip["y"] + grip["height"] / 2
    tab.page.mouse.move(x, y)
    tab.page.mouse.down()
    tab.page.mouse.move(x + 2 * drawing["width"] / (width + 2.4), y, steps=3)
    tab.page.mouse.up()
    expect(tab["#screenshot-summary"]).to_contain_text(f"{width - 2} × {height}")


def test_a_finger_drags_each_grip_both_ways_without_closing_the_sheet(game):
    shot, tab = drawn(5), game(device=PHONE)
    width, height = len(shot.rows[0]), len(shot.rows)
    paste(tab, shot.picture)
    for side, (across, down) in {"t": (0, 1), "r": (-1, 0), "b": (0, -1), "l": (1, 0)}.items():
        for inward, lost in (2, 2), (-2, 0):
            square = tab[".edges"].bounding_box()["width"] / (width - (2 - lost) * abs(across))
            drag(
                tab,
                *middle(tab[f"[data-side={side}] .grip"]),
                across * inward * square,
                down * inward * square,
            )
            size = f"{width - lost * abs(across)} × {height - lost * abs(down)}"
            expect(tab["#screenshot-summary"]).to_contain_text(size)


def test_a_finger_draws_a_box_round_the_board(game):
    shot, tab = drawn(5), game(device=PHONE)
    paste(tab, shot.picture)
    tab.press("#screenshot-crop")
    tab[".cropper"].hover()
    shown = tab[".cropper"].bounding_box()
    left, top, right, bottom = (edge * shown["width"] / shot.picture.width for edge in shot.box)
    drag(tab, shown["x"] + right, shown["y"] + bottom, (left - right) / 2, top - bottom)
    expect(tab["#screenshot-summary"]).to_contain_text(f"{len(shot.rows[0]) // 2} × {len(shot.rows)}")


def test_a_doubt_shows_enlarged_beside_its_choices_and_the_reading_is_the_commands(game):
    shot, tab = with_pen_lines(drawn(5), Random(2)), game(device=PHONE)
    paste(tab, shot.picture)
    assert shows(tab.page, read_screenshot(BytesIO(as_file(shot.picture))))
    tab.press("#screenshot-zoom-in", "#next-doubt")
    for device in SIDEWAYS, PHONE:
        tab.page.set_viewport_size(device["viewport"])
        tab.press("#next-doubt")
        assert tab[".picked, #screenshot-choices button"].evaluate_all(ON_TOP)
        assert tab["#screenshot-choices .picked"].bounding_box()["width"] >= 44
    tab.press("#screenshot-done", "#screenshot-confirm")
    expect(tab["[data-hint=clue]"].first).to_be_attached()
    tab.page.go_back()
    expect(tab["#screenshot-view canvas"]).to_be_visible()


def test_42_no_share_sheet_can_post_a_picture_to_the_host():
    assert "share_target" not in (PACKAGED_SITE / "manifest.json").read_text(encoding="utf-8")
