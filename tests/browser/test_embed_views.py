"""What a reader sees of an embed without touching it, and after scrolling away and back."""

import pytest
from playwright.sync_api import expect

from minesweeper_core.formats import position_code
from minesweeper_core.formats.share import encode
from minesweeper_core.rules.position import Position
from tests.app.driver import example, field
from tests.browser.tab import EXAMPLE
from tests.browser.test_embed import frame, heavy, start, states

WALL = Position(5, ".....1121100000")
ROWS = ".....\n11211\n00000"
STATES = ["hidden"] * 5 + list("1121100000")
MARK_SIZES = """all => all.map((each) => {
    const { width, height } = getComputedStyle(each, "::after");
    return Math.max(parseFloat(width), parseFloat(height)) / each.offsetWidth;
})"""
MARK_TEXTS = """all => all.map((each) => getComputedStyle(each, "::after").content.replace(/[" ]/g, ""))"""
CHALLENGE = "1090900A00e0MblQR1U00252044888YYYdddhhhlllqqquuuzezWOm"


@pytest.fixture
def article(new_tab, posts):
    def show(markup):
        tab = new_tab()
        tab.page.goto(posts("post.html", f"<input autofocus>{markup}"))
        return tab

    return show


def test_every_kind_shows_what_its_author_meant_before_a_touch(article, server):
    code = position_code.encode(WALL.with_cut("r"))
    tab = article(f"""
        <mine-sweeper id="analysis" position="{code}&amp;marks=s0m1g2r3:50"></mine-sweeper>
        <mine-sweeper id="cut"><pre>Cut: tr\n{ROWS}</pre></mine-sweeper>
        <mine-sweeper id="total"><pre>Mines: 2\n{ROWS}</pre></mine-sweeper>
        <mine-sweeper id="board" board="{encode(EXAMPLE)}"></mine-sweeper>
        <mine-sweeper id="game" difficulty="pocket" mode="daily"></mine-sweeper>
        <mine-sweeper id="race" challenge="{CHALLENGE}"></mine-sweeper>
        <mine-sweeper id="puzzles" mode="puzzles"></mine-sweeper>
        <mine-sweeper id="journey" mode="journey"></mine-sweeper>""")

    def seen(name, title):
        tab[f"#{name}"].scroll_into_view_if_needed()
        expect(frame(tab, name).locator("#size-name")).to_have_text(title)
        return frame(tab, name)

    analysis, cut, total = (seen(name, "5 × 3") for name in ("analysis", "cut", "total"))
    assert states(analysis) == states(cut) == states(total) == STATES
    sizes = analysis.locator("[data-early]").evaluate_all(MARK_SIZES)
    assert len(sizes) == 4 and all(0.7 < size <= 1 for size in sizes)
    assert analysis.locator("[data-early]").evaluate_all(MARK_TEXTS) == ["", "", "", "50%"]
    expect(analysis.locator("#hint-text")).to_contain_text("A tick marks a safe square")
    assert [each.locator("#board").get_attribute("data-cut") for each in (analysis, cut)] == ["r", "tr"]
    expect(total.locator("#mines-left")).to_have_text("2")
    assert states(seen("board", "5 × 5")) == ["hidden"] * 25
    expect(seen("game", "Pocket").locator("#mode-name")).to_have_text("Daily")
    expect(seen("race", "Beginner").locator("#mode-name")).to_have_text("Challenge")
    for title in "Puzzles", "Journey":
        expect(seen(title.lower(), title).locator("#mines-left")).to_have_text("?")
    assert heavy(server) == []


def test_a_typo_and_another_notation_show_untouched_and_take_no_focus(article):
    tab = article("""
        <mine-sweeper id="typo"><pre>.....\n1121\n00000</pre></mine-sweeper>
        <mine-sweeper id="either"><pre>.1?\n.1?</pre></mine-sweeper>""")
    for name in "typo", "either":
        frame(tab, name).locator("html[data-ready]").wait_for(state="attached")
    expect(frame(tab, "typo").locator("#hint-text")).to_contain_text("Line 2")
    expect(frame(tab, "either").locator("#dialog")).to_be_visible()
    expect(tab["input"]).to_be_focused()


def test_a_far_embed_sleeps_and_wakes_with_its_game_and_its_size(article):
    tab = article(
        f'<mine-sweeper id="one" board="{encode(EXAMPLE)}"></mine-sweeper><p style="height: 6000px">'
    )
    game = frame(tab, "one")
    start(game)
    game.locator("#s6").click()
    expect(game.locator("#review")).to_be_visible()
    tab.page.wait_for_timeout(500)
    before = states(game), tab["#one"].bounding_box()["height"]
    tab["input"].focus()
    tab.page.evaluate("scrollTo(0, 5000)")
    game.locator("html:not([data-ready]) #s0").wait_for(state="attached")
    assert tab["#one"].bounding_box()["height"] == before[1]
    tab.page.evaluate("scrollTo(0, 0)")
    expect(game.locator("#review")).to_be_visible(timeout=30_000)
    assert states(game) == before[0]
    expect(tab["input"]).to_be_focused()


def test_the_snippet_of_a_board_shows_its_opening_and_the_first_tap_is_a_move(article):
    page = example()
    page.do("embed.show")
    page.do("embed.change", name="kind", value="board")
    game = article(field(page, "share-text").split("\n")[1]).page.frame_locator("iframe")
    expect(game.locator("[role=gridcell]:not([data-state=hidden])").first).to_be_visible()
    start(game, "#s0")
    expect(game.locator("#s0")).to_have_attribute("data-state", "1")


def test_the_line_over_a_board_of_the_journey_gets_room_in_an_embed(article):
    tab = article('<mine-sweeper id="one" mode="journey" level="95"></mine-sweeper>')
    game = frame(tab, "one")
    start(game)
    expect(game.locator("#journey")).to_be_visible()
    tab.page.wait_for_timeout(300)
    board, dock = game.locator("#board").bounding_box(), game.locator("#dock").bounding_box()
    assert board["y"] + board["height"] <= dock["y"] + 1
