import shutil
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.tab import DESKTOP, Tab
from tools.chromium import launch_options, lean_launch_options
from tools.server import Server
from tools.site.assemble import PACKAGED_SITE

# Chromium's own toolbars, and its optimising of WebAssembly that is about to be thrown away, would take
# two fifths of the time.
_FRUGAL = [
    "--js-flags=--no-wasm-dynamic-tiering --liftoff-only",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "InitialWebUI,WebUIReloadButton,Translate,MediaRouter,OptimizationHints,PaintHolding,"
    # This list replaces Playwright's own, under which blocking other sites' cookies blocks their storage.
    "ThirdPartyStoragePartitioning",
]
_STORE_ONLY = """async (stored) => {
    await new Promise((done) => (indexedDB.deleteDatabase("minesweeper-journal:/").onsuccess = done));
    localStorage.clear();
    sessionStorage.clear();
    for (const [key, text] of Object.entries(stored)) localStorage[`minesweeper:/:${key}`] = text;
}"""


@pytest.fixture(scope="session")
def playwright():
    assert (PACKAGED_SITE / "index.html").is_file(), "run `make site` first"
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(**lean_launch_options(playwright, *_FRUGAL))


@pytest.fixture(scope="session")
def lasting_tab(browser):
    """One tab for touch and one for the mouse, and the address of the site that they keep cached."""
    server = Server(PACKAGED_SITE)

    @cache
    def tab(touch):
        return Tab(browser.new_context(has_touch=touch, is_mobile=touch).new_page())

    yield tab, server.url
    server.stop()


@pytest.fixture
def game(lasting_tab):
    """Opens the game with nothing but `stored` in its storage, in half the time of a first visit.

    The tab outlives the test. One that adds a script, a listener or a fault needs `new_tab`.
    """
    (tab_for, url), tabs = lasting_tab, set()

    def game(address="", device=DESKTOP, motion="reduce", stored=None):
        tab = tab_for(device["has_touch"])
        tabs.add(tab)
        tab.page.goto(url + "manifest.json")
        tab.page.evaluate(_STORE_ONLY, stored or {})
        tab.page.set_viewport_size(device["viewport"])
        tab.page.emulate_media(reduced_motion=motion, forced_colors="none")
        tab.page.mouse.move(0, 0)
        tab.page.goto(url + address)
        return tab.ready().cached()

    yield game
    errors = [error for tab in tabs for error in tab.errors]
    for tab in tabs:
        tab.errors.clear()
        tab.page.goto("about:blank")
    assert errors == []


@pytest.fixture
def serve():
    servers = []

    def serve(folder=PACKAGED_SITE, port=0):
        servers.append(Server(folder, port))
        return servers[-1]

    yield serve
    for server in servers:
        server.stop()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def site_copy(tmp_path):
    def copy(name):
        return shutil.copytree(PACKAGED_SITE, tmp_path / name)

    return copy


@pytest.fixture
def new_tab(browser):
    """Each tab has a profile of its own unless given one. An error in any of them fails the test."""
    tabs = []

    def new_tab(device=DESKTOP, context=None, **options):
        context = context or browser.new_context(**device, **{"reduced_motion": "reduce", **options})
        tabs.append(Tab(context.new_page()))
        return tabs[-1]

    yield new_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def profile(playwright, tmp_path):
    """A browser with a real profile on disk, which outlives it."""

    def launch(preferences=None):
        if preferences:
            (tmp_path / "profile" / "Default").mkdir(parents=True)
            (tmp_path / "profile" / "Default" / "Preferences").write_text(preferences)
        return playwright.chromium.launch_persistent_context(
            tmp_path / "profile", **launch_options(playwright, *_FRUGAL)
        )

    return launch


@pytest.fixture
def posts(serve, server, tmp_path):
    """Publishes pages on another site, and gives the address of each."""
    (tmp_path / "posts").mkdir()
    host = serve(tmp_path / "posts")

    def publish(name, markup):
        script = f'<script type="module" src="{server.url}embed.js"></script>'
        (tmp_path / "posts" / name).write_text(
            f"<!doctype html><meta charset=utf-8>{script}{markup}", "utf-8"
        )
        return host.url + name

    return publish
