import gzip
import re

import pytest
from playwright.sync_api import expect

from tests import effort
from tests.browser import faults
from tests.browser.tab import DESKTOP, EXAMPLE, PHONE, Tab, link_to
from tools.site.assemble import PACKAGED_SITE

WATCH_SHIFTS = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => { window.shift += entry.value; }))
  .observe({ type: "layout-shift", buffered: true })"""
# Playwright itself watches the document's children, but nothing below them.


def gzipped(*paths):
    return sum(
        len(gzip.compress((PACKAGED_SITE / (path[1:] or "index.html")).read_bytes(), 6)) for path in paths
    )


def test_a_first_visit_is_small_and_fetches_each_file_once_from_its_own_folder(new_tab, server):
    tab, asked = new_tab(), []
    tab.page.context.on("request", lambda request: asked.append(request.url))
    tab.open(server.url).cached()
    assert set(server.requests.values()) == {1}
    assert not any(path.startswith("/screenshots/") for path in server.requests)
    assert all(url.startswith((server.url, "data:")) for url in asked)
    assert gzipped(*server.requests) <= 6_000_000
    assert gzipped("/", "/styles.css", "/boot.js") <= 40_000


@pytest.mark.parametrize("device", effort.cases(PHONE, thorough=[DESKTOP]))
def test_the_board_paints_first_with_progress_and_holds_a_tap(new_tab, server, device):
    gate = server.faults[".wasm"] = faults.Gate()
    tab = new_tab(device)
    tab.page.add_init_script(WATCH_SHIFTS)
    tab.page.goto(server.url + "?difficulty=expert&mode=no-guess")
    expect(tab["#panel"]).to_contain_text(re.compile(r"Downloading the game: 6\d%"))
    place = tab.middle(29, 15)
    tab.cell(7, 7).tap() if device["has_touch"] else tab.cell(7, 7).click()
    expect(tab.cell(7, 7)).to_have_attribute("data-held", "")
    gate.open()
    tab.ready().shows((7, 7), "0")
    assert tab.middle(29, 15) == place and tab.page.evaluate("window.shift") < 0.001


def test_a_returning_player_sees_their_game_and_theme_before_python(new_tab, server):
    tab = new_tab(service_workers="block").open(server.url + "?difficulty=intermediate")
    tab.cell(3, 3).click()
    tab.menu("#open-settings")
    tab["#set-theme"].select_option("classic")
    picture = tab.picture
    tab.page.evaluate("caches.delete('minesweeper:/')")
    gate = server.faults[".wasm"] = faults.Gate()
    tab.page.goto(server.url)
    assert (tab.picture, tab["html"].get_attribute("data-theme")) == (picture, "classic")
    assert tab["html"].get_attribute("data-ready") is None
    gate.open()
    assert tab.ready().picture == picture


@pytest.mark.parametrize(
    ("ending", "fault"),
    effort.cases(
        (".wasm", faults.truncated),
        ("pyscript.js", faults.truncated),
        thorough=[(".wasm", faults.cut), ("library.zip", faults.missing), ("styles.css", faults.missing)],
    ),
)
def test_a_failed_download_is_told_and_can_be_retried(new_tab, server, ending, fault):
    server.faults[ending] = fault
    tab = new_tab()
    tab.page.goto(server.url)
    expect(tab["#notice"]).to_contain_text("could not be downloaded")
    assert tab["html"].get_attribute("data-offline") is None
    server.faults.clear()
    tab["#notice-retry"].click()
    tab.ready().cached()


def test_a_stalled_download_is_told_and_recovers_by_itself(new_tab, server):
    gate = server.faults[".wasm"] = faults.Gate()
    tab = new_tab()
    tab.page.goto(server.url)
    expect(tab["#notice"]).to_contain_text("download has stopped")
    gate.open()
    expect(tab.ready()["#notice"]).to_be_hidden()


def test_a_slow_download_is_no_error(new_tab, server):
    server.faults[".wasm"] = faults.trickling
    tab = new_tab()
    tab.page.goto(server.url)
    seen = tab.page.wait_for_function(
        "document.documentElement.hasAttribute('data-ready') ? 'ready' : !notice.hidden && 'notice'"
    )
    assert seen.json_value() == "ready"


def test_missing_webassembly_javascript_or_loader_is_told(new_tab, server):
    tab = new_tab()
    tab.page.add_init_script("delete window.WebAssembly")
    tab.page.goto(server.url)
    expect(tab["#notice"]).to_contain_text("needs WebAssembly")
    expect(tab["#notice-retry"]).to_be_hidden()
    tab = new_tab(java_script_enabled=False)
    tab.page.goto(server.url)
    assert tab["noscript p"].is_visible()
    server.faults["boot.js"] = faults.missing
    tab = new_tab()
    tab.page.goto(server.url)
    expect(tab.page.get_by_role("link", name="Try again")).to_be_visible()


def test_a_python_exception_is_told_and_leaves_the_save(game):
    tab = game("?difficulty=expert")
    tab.cell(3, 3).click()
    picture = tab.picture
    tab["#hint"].evaluate("button => { button.dataset.do = 'menu.no_such_command'; }")
    tab["#hint"].click()
    expect(tab["#notice"]).to_contain_text("Something went wrong")
    assert "no_such_command" in tab.errors.pop()
    assert tab.picture == picture == tab.reload().picture


def test_it_runs_under_the_documented_policy_and_with_a_wrong_type_for_webassembly(new_tab, server):
    server.faults[".wasm"] = faults.mistyped
    manual = (PACKAGED_SITE.parents[3] / "docs" / "hosting.md").read_text(encoding="utf-8")
    server.headers["Content-Security-Policy"] = re.search("^default-src 'self'.*", manual, re.MULTILINE)[0]
    tab, refused = new_tab(), []
    tab.page.on("console", lambda line: "Content Security Policy" in line.text and refused.append(line.text))
    tab.open(server.url + link_to(EXAMPLE)).cached().win(EXAMPLE)
    tab.menu("#open-statistics")
    assert refused == []


def test_damaged_and_full_storage_in_the_real_browser(game):
    tab = game()
    tab.page.evaluate(
        "localStorage['minesweeper:/:game.classic.9x9x10'] = '{\"glimpse\": 7, \"version\": 1}'"
    )
    expect(tab.reload()["#notice"]).to_contain_text("set aside")
    tab.page.evaluate("""() => {
        for (let size = 1 << 22; size; size >>= 1) {
            try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
        }
    }""")
    tab.cell(0, 0).click()
    expect(tab["#notice"]).to_contain_text("storage is full")
    assert tab.at(0, 0) == "0"


def test_a_second_tab_follows_the_first(game):
    one = game(link_to(EXAMPLE))
    with one.page.context.new_page() as page:
        other = Tab(page).open(one.page.url.partition("#")[0])
        one.cell(0, 0).click()
        other.shows((0, 0), "1")


def test_the_language_in_use_comes_first_and_the_others_are_kept_for_offline(new_tab, server):
    gate = server.faults["language-ja.bin"] = faults.Gate()
    tab = new_tab(locale="de-DE").open(server.url)
    expect(tab["#face"]).to_have_attribute("aria-label", "Neues Spiel")
    assert tab["html"].get_attribute("data-offline") is None
    gate.open()
    tab.cached()
    server.stop()
    tab.open(server.url + "?lang=ja")["#menu"].click()
    expect(tab["#dialog-title"]).to_have_text("メニュー")


def test_a_button_pressed_while_loading_shows_that_it_waits_and_then_acts(new_tab, server):
    gate = server.faults[".wasm"] = faults.Gate()
    tab = new_tab()
    tab.page.goto(server.url + "?mode=no-guess")
    tab["#menu"].click()
    expect(tab["#menu"]).to_have_attribute("aria-busy", "true")
    gate.open()
    expect(tab.ready()["#dialog"]).to_be_visible()
    assert tab["#menu"].get_attribute("aria-busy") is None


def test_the_cached_page_keeps_the_hosts_security_headers(new_tab, server):
    sent = {"x-frame-options": "DENY", "content-security-policy": "object-src 'none'"}
    sent |= {"referrer-policy": "no-referrer", "cross-origin-opener-policy": "same-origin"}
    server.headers |= sent
    tab = new_tab().open(server.url).cached()
    server.stop()
    assert sent.items() <= tab.page.reload().headers.items()


def test_a_host_may_serve_the_folder_without_its_slash(new_tab, serve, site_copy):
    server = serve(site_copy("root/game").parent)
    server.faults["/game"] = faults.whole
    tab = new_tab()
    tab.page.goto(server.url + "game?theme=dark" + link_to(EXAMPLE), wait_until="commit")
    tab.ready().shows((4, 0), "0")
    assert tab.page.url == server.url + "game/?theme=dark" + link_to(EXAMPLE)
