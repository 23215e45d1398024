import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.tab import DESKTOP, Tab
from tools.chromium import launch_options
from tools.server import Server
from tools.site.assemble import PACKAGED_SITE

# Each test opens a window and starts Python once. Chromium's own toolbars, and its optimising of WebAssembly
# that is about to be thrown away, would take two fifths of the time.
_FRUGAL = [
    "--js-flags=--no-wasm-dynamic-tiering --liftoff-only",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "InitialWebUI,WebUIReloadButton,Translate,MediaRouter,OptimizationHints,PaintHolding,"
    # This list replaces Playwright's own, under which blocking other sites' cookies blocks their storage.
    "ThirdPartyStoragePartitioning",
]


@pytest.fixture(scope="session")
def playwright():
    assert (PACKAGED_SITE / "index.html").is_file(), "run `make site` first"
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(**launch_options(playwright, *_FRUGAL))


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
        tabs.append(Tab((context or browser.new_context(**device, **options)).new_page()))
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
