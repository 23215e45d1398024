"""Rule 39, and the parts of the look that need a browser."""

import pytest
from playwright.sync_api import expect

from tests import effort
from tests.browser.tab import DESKTOP, PHONE, SMALLEST, device

# The board's box, and whether its corner squares are the things on top there.
_BOARD = """() => {
    const ends = ":is(:first-child, :last-child)";
    const cells = [...board.querySelectorAll(`[role=row]${ends} > ${ends}`)];
    const isClear = cells.every((cell) => {
        const { left, right, top, bottom } = cell.getBoundingClientRect();
        const points = [[left + 6, top + 6], [right - 6, bottom - 6]];
        return points.every((at) => cell.contains(document.elementFromPoint(...at)));
    });
    return [board.getBoundingClientRect().toJSON(), isClear];
}"""


@pytest.mark.parametrize(
    ("window", "query"),
    effort.cases(
        (device(1366, 650, False), "difficulty=expert&theme=classic"),
        (SMALLEST, ""),
        (device(375, 553, True), ""),
        thorough=[
            (DESKTOP, "difficulty=expert"),
            (device(1024, 768, False), "difficulty=intermediate"),
            (PHONE, ""),
        ],
    ),
)
def test_39_no_card_moves_the_board_or_hides_a_square(game, window, query):
    tab = game(f"?{query}", window)
    start = tab.page.evaluate(_BOARD)

    def stays_after(selector):
        expect(tab[selector].first).to_be_visible()
        assert tab.page.evaluate(_BOARD) == start and start[1], selector

    tab.press("#s40", "#hint", "#hint", "#hint")
    stays_after("[data-hint]")
    tab.lose()
    stays_after("#reason:not(:empty)")
    tab.press("#details")
    stays_after("#result-details")
    tab.press("#review")
    stays_after(".verdicts")
    tab.press("#review-play")
    stays_after("#review-speed")
    tab.back_to_game()
    tab.press("#face", "#s40")
    tab.win_at_once()
    stays_after("#tally")


def test_a_sheet_closes_on_a_swipe_down_and_an_error_stands_by_its_fields(game):
    tab = game(device=PHONE)
    tab.press("#difficulty")
    tab["#custom-mines"].fill("999")
    tab.press("#custom-play")
    expect(tab["form.custom #notice"]).to_be_in_viewport()
    top = tab["#dialog-head"].bounding_box()["y"] + 20
    for distance, stays in (40, 1), (160, 0):
        tab.fingers("Start", (180, top))
        for step in range(1, 5):
            tab.fingers("Move", (180, top + distance * step / 4))
        tab.fingers("End")
        expect(tab["#dialog[open]"]).to_have_count(stays)


def test_a_zoomed_board_shows_where_more_lies(game):
    tab = game("?difficulty=expert", PHONE)
    expect(tab["#more:is(.left, .right, .up, .down)"]).to_have_count(0)
    tab.press("#zoom-in")
    expect(tab["#more"]).to_have_class("left right up down")
    tab["#viewport"].evaluate("view => view.scrollTo(0, 0)")
    expect(tab["#more"]).to_have_class("right down")
    shadows, board = (tab[part].bounding_box() for part in ("#more", "#board"))
    assert (shadows["x"], shadows["y"]) == (board["x"], board["y"])


def test_the_embeds_preview_has_room_for_its_board_and_its_bar(game):
    tab = game("?difficulty=expert", PHONE)
    tab.menu("#share", "#open-embed")
    preview = tab.page.frame_locator("#embed-preview")
    expect(tab["#embed-preview"]).not_to_have_attribute("height", "420")
    board, bar = preview.locator("#board").bounding_box(), preview.locator("#dock").bounding_box()
    assert board["y"] + board["height"] <= bar["y"]


def test_our_own_faces_of_digits_are_in_use(game):
    tab = game("?theme=retro")
    tab.press("#s40")
    tab.page.wait_for_function("[...document.fonts].filter((font) => font.status === 'loaded').length === 3")
    assert tab["#timer"].evaluate("timer => getComputedStyle(timer).fontFamily").startswith("segments")
