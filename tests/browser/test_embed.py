import json

import pytest
from playwright.sync_api import expect

from minesweeper_core.formats.share import encode
from minesweeper_core.rules.grid import squares
from tests import effort
from tests.browser import faults
from tests.browser.tab import EXAMPLE, PHONE

BLOCK_THIRD_PARTIES = '{"profile": {"cookie_controls_mode": 1, "block_third_party_cookies": true}}'
HOSTILE_STYLES = """* { margin: 30px !important; font-size: 40px !important; }
html, body { margin: 0 !important; } iframe, a, div { display: none !important; }
mine-sweeper { height: 10px !important; overflow: hidden !important; }"""
RECORD_EVENTS = """window.heard = [];
for (const type of ["minesweeper-start", "minesweeper-end"]) {
    document.addEventListener(type, (event) => heard.push([event.target.id, type, event.detail]));
}"""


@pytest.fixture
def blog(serve, server, tmp_path):
    """A page on another site, with a strict policy and styles that would wreck anything they reached."""
    (tmp_path / "blog").mkdir()
    (tmp_path / "blog" / "host.css").write_text(HOSTILE_STYLES)
    (tmp_path / "blog" / "index.html").write_text(f"""<!doctype html>
        <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="host.css">
        <script type="module" src="{server.url}embed.js"></script>
        <input autofocus size="4">
        <mine-sweeper id="one" board="{encode(EXAMPLE)}" theme="dark"></mine-sweeper>
        <mine-sweeper id="two" difficulty="expert" mode="no-guess"></mine-sweeper>""")
    host = serve(tmp_path / "blog")
    host.headers["Content-Security-Policy"] = (
        f"default-src 'none'; style-src 'self'; script-src {server.url}; frame-src {server.url}"
    )
    return host.url.replace("127.0.0.1", "localhost")


def frame(tab, name):
    return tab.page.frame_locator(f"#{name} iframe")


def start(game, square="#s0"):
    game.locator(square).click()
    game.locator("html[data-ready]").wait_for(state="attached")


def states(game):
    return game.locator("[role=gridcell]").evaluate_all("all => all.map((each) => each.dataset.state)")


def heavy(server):
    return [path for path in server.requests if path.startswith(("/runtime/", "/starter/"))]


@pytest.mark.parametrize("preferences", effort.cases(BLOCK_THIRD_PARTIES, thorough=[None]))
def test_two_embeds_play_on_another_sites_page(new_tab, server, blog, profile, preferences):
    tab = new_tab(context=profile(preferences))
    tab.page.add_init_script(RECORD_EVENTS)
    tab.page.goto(blog)
    one, two = frame(tab, "one"), frame(tab, "two")
    expect(one.locator("[role=gridcell]")).to_have_count(25)
    expect(two.locator("[role=gridcell]")).to_have_count(480)
    expect(one.locator("html")).to_have_attribute("data-theme", "dark")
    expect(tab["input"]).to_be_focused()
    assert heavy(server) == []
    assert tab["#two a"].get_attribute("href") == f"{server.url}?difficulty=expert&mode=no-guess"
    assert tab["#two a"].is_visible()

    start(one)
    two.locator("#mode").click()
    two.locator("html[data-ready]").wait_for(state="attached")
    if preferences:
        expect(two.locator("#notice")).to_contain_text("nothing will be remembered")
    for square in squares(EXAMPLE.safe):
        if one.locator(f"#s{square}").get_attribute("data-state") == "hidden":
            one.locator(f"#s{square}").click()
    expect(one.locator("#board")).to_have_attribute("data-status", "won")
    expect(two.locator("#board")).to_have_attribute("data-status", "new")
    started, ended = tab.page.wait_for_function("heard.length > 1 && heard").json_value()
    assert (started[:2], ended[:2]) == (["one", "minesweeper-start"], ["one", "minesweeper-end"])
    assert ended[2].pop("seconds") >= 0 and ended[2] == {"won": True, "difficulty": "custom"}


def test_an_embed_fits_its_board_and_result_on_a_phone(new_tab, blog):
    tab = new_tab(PHONE)
    tab.page.goto(blog)
    for name, mine in ("one", "#s6"), ("two", None):
        tab[f"#{name}"].scroll_into_view_if_needed()
        game = frame(tab, name)
        start(game)
        if mine:
            game.locator(mine).tap()
            expect(game.locator("#again")).to_be_visible()
        body = game.locator("body")
        tab.page.wait_for_timeout(300)
        assert body.evaluate("""() => [...document.querySelectorAll("#board, #tray, #dock")].every((part) => {
            const box = part.getBoundingClientRect();
            return box.right <= innerWidth && box.bottom <= innerHeight + 1;
        })""")
        assert tab[f"#{name}"].bounding_box()["width"] <= 360


@pytest.mark.parametrize(("column", "rows"), [(220, 30), (600, 16)])
def test_an_embed_suits_its_column(new_tab, server, serve, tmp_path, column, rows):
    (tmp_path / "index.html").write_text(f"""<script type="module" src="{server.url}embed.js"></script>
        <div style="width: {column}px"><mine-sweeper id="one" difficulty="expert"></mine-sweeper></div>""")
    tab = new_tab()
    tab.page.goto(serve(tmp_path).url)
    expect(frame(tab, "one").locator("[role=row]")).to_have_count(rows)
    buttons = frame(tab, "one").locator(".bar button")
    assert buttons.evaluate_all(
        "all => all.every((each) => each.getBoundingClientRect().right <= innerWidth)"
    )


def test_the_example_page_the_menus_snippet_and_a_plain_frame_work(new_tab, server, serve, tmp_path):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"])
    tab.page.goto(server.url + "example.html")
    start(tab.page.frame_locator("iframe").first)
    tab.open(server.url + "?difficulty=intermediate").menu("#share", "#open-embed", "#copy")
    expect(tab["#share-outcome"]).to_have_text("Copied.")
    snippet = tab.page.evaluate("navigator.clipboard.readText()")
    (tmp_path / "index.html").write_text(
        f'{snippet}<iframe id="plain" src="{server.url}" height="600"></iframe>'
    )
    tab.page.goto(serve(tmp_path).url)
    expect(tab.page.frame_locator("mine-sweeper iframe").locator("[role=gridcell]")).to_have_count(256)
    expect(tab.page.frame_locator("#plain").locator("html")).to_have_attribute("data-ready", "")


BEGINNER = '<mine-sweeper id="one" difficulty="beginner"></mine-sweeper>'


def test_the_first_tap_is_the_first_move_and_each_post_keeps_its_own_game(new_tab, server, posts):
    first, second = posts("first.html", BEGINNER), posts("second.html", BEGINNER)
    tab = new_tab(PHONE)
    tab.page.add_init_script(RECORD_EVENTS)
    game = frame(tab, "one")
    tab.page.goto(first)
    game.locator("#s40").tap()
    expect(game.locator("#s40")).to_have_attribute("data-state", "0")
    game.locator("html[data-ready]").wait_for(state="attached")
    played = states(game)
    assert [kind for _, kind, _ in tab.page.evaluate("heard")] == ["minesweeper-start"]

    tab.page.goto(second)
    expect(game.locator("[data-state=hidden]")).to_have_count(81)
    tab.page.goto(first + "?utm_source=news#comments")
    expect(game.locator("#board")).to_have_attribute("data-status", "playing")
    assert states(game) == played


def test_a_click_before_the_frame_has_loaded_is_played(new_tab, server, posts):
    gate = server.faults["boot.js"] = faults.Gate()
    tab = new_tab()
    tab.page.goto(posts("post.html", BEGINNER), wait_until="domcontentloaded")
    box = tab["#one iframe"].bounding_box()
    tab.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    gate.open()
    expect(frame(tab, "one").locator("#s40")).to_have_attribute("data-state", "0")


def test_the_keyboard_alone_starts_an_embed(new_tab, posts):
    tab = new_tab()
    tab.page.goto(posts("post.html", BEGINNER))
    frame(tab, "one").locator("#board [tabindex='0']").press("Space")
    expect(frame(tab, "one").locator("#s0")).to_have_attribute("data-state", "0")


def test_the_link_inside_shows_only_where_the_script_cannot_load(new_tab, server, posts):
    post = posts(
        "post.html", f'<mine-sweeper id="one"><a id="inside" href="{server.url}">Play</a></mine-sweeper>'
    )
    tab = new_tab()
    tab.page.goto(post)
    expect(frame(tab, "one").locator("#board")).to_be_visible()
    expect(tab["#inside"]).to_be_hidden()
    server.headers["Access-Control-Allow-Origin"] = server.url.rstrip("/")
    tab = new_tab()
    tab.page.goto(post)
    expect(tab["#inside"]).to_be_visible()


def test_a_game_that_version_1_saved_in_an_embed_goes_on(new_tab, server, posts):
    saved = {
        **{"version": 1, "slot": "classic.5x5x3", "id": "00c0ffee00", "size": "5x5x3", "grade": None},
        **{"mines": f"{EXAMPLE.mines:x}", "start": 4, "moves": "o4@0", "ms": 7000, "given": 0},
        **{"ranked": True, "assisted": False, "counted": False, "paused": False},
        "glimpse": ["..100..210...10...21.....", 3, "playing"],
    }
    snippet = '<mine-sweeper id="one" width="5" height="5" mines="3"></mine-sweeper>'
    tab = new_tab()
    game = frame(tab, "one")
    tab.page.goto(server.url + "example.css")
    tab.page.evaluate(
        "(text) => localStorage.setItem('minesweeper:/:embed.1.game.classic.5x5x3', text)", json.dumps(saved)
    )
    tab.page.goto(posts("old.html", snippet))
    start(game)
    expect(game.locator("#s2")).to_have_attribute("data-state", "1")
    assert int(game.locator("#timer").inner_text()) >= 7
    assert states(game)[:5] == ["hidden", "hidden", "1", "0", "0"]  # the tap only uncovered it
    tab.page.goto(posts("new.html", snippet))
    expect(game.locator("[data-state=hidden]")).to_have_count(25)


def test_colours_positions_and_diagrams_reach_the_frame(new_tab, server, posts):
    markup = """
        <mine-sweeper id="one" accent="#C0FFEE" background="black" squares="rgb(1 2 3)" position="1Ab">
        </mine-sweeper>
        <mine-sweeper id="two" mines="2" difficulty="expert"><pre>.#&amp;\n1 é</pre></mine-sweeper>"""
    tab = new_tab()
    tab.page.goto(posts("post.html", markup))
    one, two = (tab[f"#{name} a"].get_attribute("href").removeprefix(server.url) for name in ("one", "two"))
    assert one == "?accent=%23c0ffee&background=black&squares=rgb%281+2+3%29#position=1Ab"
    assert two == "#diagram=.%23%26%0A1%20%C3%A9&mines=2"


def test_a_plain_frame_can_wait_to_be_touched(new_tab, server, posts):
    tab = new_tab()
    tab.page.goto(posts("post.html", f'<iframe src="{server.url}?load=touch" width=360 height=580></iframe>'))
    game = tab.page.frame_locator("iframe")
    expect(game.locator("[role=gridcell]")).to_have_count(81)
    assert heavy(server) == []
    game.locator("#s40").click()
    expect(game.locator("#s40")).to_have_attribute("data-state", "0")


def test_10_the_clock_stands_still_while_the_embed_is_scrolled_away(new_tab, posts):
    tab = new_tab()
    tab.page.goto(posts("post.html", BEGINNER + "<p style='height: 4000px'>"))
    game = frame(tab, "one")
    start(game, "#s40")
    tab.page.evaluate("scrollTo(0, 2000)")
    tab.page.wait_for_timeout(500)
    stopped = int(game.locator("#timer").text_content())
    tab.page.wait_for_timeout(2100)
    assert int(game.locator("#timer").text_content()) == stopped
    tab.page.evaluate("scrollTo(0, 0)")
    expect(game.locator("#timer")).to_have_text(str(stopped + 1))


def test_42_an_indented_diagram_keeps_its_cut_sides(new_tab, posts):
    tab = new_tab()
    rows = "\n    ".join(["", "Cut: rl", "....", "1111", "0000", ""])
    tab.page.goto(posts("post.html", f'<mine-sweeper id="one"><pre>{rows}</pre></mine-sweeper>'))
    start(frame(tab, "one"))
    expect(frame(tab, "one").locator("#board")).to_have_attribute("data-cut", "rl")
    expect(frame(tab, "one").locator("#difficulty")).to_be_disabled()
