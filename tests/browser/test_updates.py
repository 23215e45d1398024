import pytest
from playwright.sync_api import expect

from tests.browser import faults
from tools.site.assemble import seal

TRY_UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.getRegistration()).update();
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 50));
    return Boolean(registration.waiting);
}"""


def release(site):
    """A new version, in which two files differ."""
    with (site / "styles.css").open("a") as styles:
        styles.write(":root{--release:new}")
    with (site / "runtime" / "interpreter.js").open("a") as script:
        script.write("window.release='new'")
    seal(site)


def versions(tab):
    return tab.page.evaluate(
        "[getComputedStyle(document.body).getPropertyValue('--release'), window.release ?? '']"
    )


@pytest.fixture
def installed(new_tab, serve, site_copy):
    site = site_copy("site")
    server = serve(site)
    return site, server, new_tab().open(server.url + "?difficulty=expert").cached()


def test_an_update_is_found_on_resume_fetches_what_changed_and_waits_for_the_next_game(installed):
    site, server, tab = installed
    tab.cell(3, 3).click()
    release(site)
    server.requests.clear()
    tab.resume()
    tab.page.wait_for_function("minesweeperPage.offline.updateWaiting")
    assert set(server.requests) <= {
        "/service-worker.js",
        "/",
        "/index.html",
        "/styles.css",
        "/runtime/interpreter.js",
    }
    server.stop()
    assert versions(tab.reload()) == ["", ""]
    tab.page.wait_for_function("minesweeperPage.offline.updateWaiting")
    tab.lose()
    with tab.page.expect_navigation():
        tab["#face"].click()
    assert versions(tab.ready().cached()) == ["new", "new"]


def test_an_update_cut_halfway_leaves_the_old_version_working_offline(installed):
    site, server, tab = installed
    release(site)
    server.faults["interpreter.js"] = faults.truncated
    assert not tab.page.evaluate(TRY_UPDATE)
    server.stop()
    assert versions(tab.reload().cached()) == ["", ""]
    tab.cell(3, 3).click()
    tab.has_status("playing")


def test_a_deleted_cache_is_refilled(installed):
    _, server, tab = installed
    tab.page.evaluate("caches.delete('minesweeper:/')")
    gate = server.faults[".wasm"] = faults.Gate()
    tab.resume()
    expect(tab["html"]).not_to_have_attribute("data-offline", "ready")
    gate.open()
    tab.cached()
    server.stop()
    tab.reload().has_status("new")


def test_copies_and_neighbours_share_an_origin(new_tab, serve, site_copy):
    first = site_copy("root/one")
    site_copy("root/two")
    server, tab = serve(first.parent), new_tab()
    tab.open(server.url + "two/?difficulty=expert").cached().cell(3, 3).click()
    picture = tab.picture
    tab.page.evaluate("caches.open('neighbour').then((cache) => cache.put('/note', new Response('kept')))")
    tab.open(server.url + "one/?difficulty=expert").cached().has_status("new")
    release(first)
    with tab.page.expect_navigation():
        tab.resume()
    assert versions(tab.ready().cached()) == ["new", "new"]
    server.stop()
    assert tab.open(server.url + "two/").picture == picture and versions(tab) == ["", ""]
    assert tab.page.evaluate("caches.match('/note').then((found) => found.text())") == "kept"
