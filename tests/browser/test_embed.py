import pytest
from playwright.sync_api import expect

from minesweeper_core.formats.share import encode
from minesweeper_core.rules.grid import squares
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


def start(game):
    game.locator("#begin").click()
    game.locator("html[data-ready]").wait_for(state="attached")


@pytest.mark.parametrize("preferences", [None, BLOCK_THIRD_PARTIES], ids=["storage", "no-storage"])
def test_two_embeds_play_on_another_sites_page(new_tab, server, blog, profile, preferences):
    tab = new_tab(context=profile(preferences))
    tab.page.add_init_script(RECORD_EVENTS)
    tab.page.goto(blog)
    one, two = frame(tab, "one"), frame(tab, "two")
    expect(one.locator("[role=gridcell]")).to_have_count(25)
    expect(two.locator("[role=gridcell]")).to_have_count(480)
    expect(one.locator("html")).to_have_attribute("data-theme", "dark")
    expect(tab["input"]).to_be_focused()
    assert not any("runtime" in path for path in server.requests)
    assert tab["#two a"].get_attribute("href") == f"{server.url}?difficulty=expert&mode=no-guess"
    assert tab["#two a"].is_visible()

    start(one)
    start(two)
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
    tab.open(server.url + "?difficulty=intermediate").menu("#open-embed")
    expect(tab["#share-outcome"]).to_have_text("Copied.")
    snippet = tab.page.evaluate("navigator.clipboard.readText()")
    (tmp_path / "index.html").write_text(
        f'{snippet}<iframe id="plain" src="{server.url}" height="600"></iframe>'
    )
    tab.page.goto(serve(tmp_path).url)
    expect(tab.page.frame_locator("mine-sweeper iframe").locator("[role=gridcell]")).to_have_count(256)
    expect(tab.page.frame_locator("#plain").locator("html")).to_have_attribute("data-ready", "")
