"""The game on MicroPython while Pyodide is held back, and the hand-over at each awkward moment."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from minesweeper_core.rules.grid import squares
from tests import effort
from tests.browser import faults
from tests.browser.tab import EXAMPLE, PHONE, link_to
from tools.site.assemble import seal

BLOCK_SITE_DATA = '{"profile": {"default_content_setting_values": {"cookies": 2}}}'
SMALL = "?width=5&height=5&mines=4"
# The board, the counters, the cursor and the mode as they are on the screen.
SHOWN = """() => ({
  squares: [...document.querySelectorAll("[role=gridcell]")].map((each) => each.dataset.state).join(),
  status: [board.dataset.status, face.dataset.status, document.getElementById("mines-left").textContent],
  cursor: [...document.querySelectorAll("#board [tabindex='0']")].map((each) => each.id),
  focus: document.activeElement.id,
  flagging: mode.getAttribute("aria-pressed"),
  place: JSON.stringify(s0.getBoundingClientRect()),
})"""

TAP_EXPERT_AS_IT_APPEARS = """new MutationObserver(() => {
  const button = document.querySelector("#dialog[open] #choose-expert");
  button?.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
  button?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
}).observe(dialog, { attributeFilter: ["open"] })"""


def deploy(site):
    with ZipFile(site / "runtime" / "app.zip", "a") as app:
        app.writestr("news.txt", "")
    seal(site)


@pytest.fixture
def gate(server):
    """Holds Pyodide back."""
    gate = server.faults["pyodide.asm.wasm"] = faults.Gate()
    yield gate
    gate.open()


def playing(tab, url):
    tab.page.goto(url)
    tab["html[data-playable]"].wait_for(state="attached")
    assert tab["html"].get_attribute("data-ready") is None
    return tab


def hidden(tab, board, mask):
    picture = tab.picture
    return [board.grid.position(square) for square in squares(mask) if picture[square] == "."]


def history(tab):
    with tab.page.expect_download() as download:
        tab.menu("#open-files", "#save-history")
    return download.value.path().read_text(encoding="utf-8").splitlines()[1:]


def test_a_game_goes_on_under_pyodide_with_nothing_changed_and_its_clock_running(new_tab, server, gate):
    tab = playing(new_tab(), server.url + "?difficulty=expert")
    order = [path.split("/")[1] for path in server.requests]
    assert order.count("starter") == 2 and "runtime" not in order[: order.index("starter") + 2]
    tab.cell(7, 7).click()
    board = tab.board()
    mine, other = hidden(tab, board, board.mines)[:2]
    tab.cell(*mine).click(button="right")
    tab.cell(*hidden(tab, board, board.safe)[-1]).press("Enter")
    tab.page.keyboard.press("ArrowUp")
    tab.page.evaluate("mode.click()")
    before = tab.page.evaluate(SHOWN)
    tab.page.evaluate("""() => {
        const real = WebAssembly.instantiate;
        WebAssembly.instantiate = (...given) => {
            window.atSwitch = Number(timer.textContent);
            for (const end = performance.now() + 2100; performance.now() < end; );
            return real(...given);
        };
        new MutationObserver(() => { window.afterSwitch ??= Number(timer.textContent); })
            .observe(document.documentElement, { attributeFilter: ["data-ready"] });
    }""")
    gate.open()
    assert tab.ready().page.evaluate(SHOWN) == before and before["flagging"] == "true"
    assert tab.page.evaluate("afterSwitch - atSwitch") >= 2
    tab.cell(*other).click()
    tab.shows(other, "flag")
    tab.page.wait_for_function("localStorage['minesweeper:/:game.classic.30x16x99'].split('@').length == 5")


def test_pyodide_waits_for_a_finger_to_lift_and_a_hold_acts_once(new_tab, server, gate):
    tab = playing(new_tab(PHONE), server.url + link_to(EXAMPLE))
    tab.shows((4, 0), "0")
    tab.fingers("Start", tab.middle(1, 1))
    expect(tab["#ring"]).to_have_attribute("data-on", "")
    tab.shows((1, 1), "flag")
    gate.open()
    tab.page.wait_for_function("loading.value == 1")
    tab.page.wait_for_timeout(2000)
    assert tab["html"].get_attribute("data-ready") is None
    tab.fingers("End")
    assert tab.ready().at(1, 1) == "flag"
    tab.cell(0, 0).tap()
    tab.shows((0, 0), "1")


def test_games_that_ended_first_are_recorded_once_and_one_left_can_be_taken_back(new_tab, server, gate):
    tab = playing(new_tab(), server.url + SMALL)
    tab.cell(0, 0).click()
    board = tab.board()
    tab.cell(*hidden(tab, board, board.mines)[0]).click()
    tab.has_status("lost")
    tab["#face"].click()
    tab.cell(0, 0).click()
    left = tab.picture
    tab.page.keyboard.press("n")
    tab.cell(0, 0).click()
    tab.win(tab.board())
    won = tab.picture
    gate.open()
    expect(tab.ready()["#result"]).to_contain_text("won")
    assert tab.picture == won == tab.reload().picture
    tab["#face"].click()
    tab["#take-back"].click()
    assert tab.picture == left
    assert len(history(tab)) == 2


def test_a_reload_resumes_the_game_and_a_menu_asked_for_opens_when_it_can(new_tab, server, gate):
    tab = playing(new_tab(), server.url + "?difficulty=intermediate")
    tab.cell(7, 7).click()
    picture, board = tab.picture, tab.board()
    assert playing(tab, server.url).picture == picture
    safe = hidden(tab, board, board.safe)[0]
    tab.cell(*safe).click()
    picture = tab.picture
    assert tab.at(*safe) != "hidden"
    tab["#menu"].click()
    gate.open()
    expect(tab.ready()["#dialog"]).to_be_visible()
    assert tab.picture == picture


def test_without_storage_a_failed_download_is_retried_and_the_game_plays_on(new_tab, server, profile):
    server.faults["pyodide.asm.wasm"] = faults.cut
    tab = playing(new_tab(context=profile(BLOCK_SITE_DATA)), server.url + link_to(EXAMPLE))
    expect(tab["#notice"]).to_contain_text("could not be downloaded")
    tab.cell(0, 0).click()
    tab.cell(1, 1).click(button="right")
    picture = tab.picture
    assert picture[:7] == "1.100.F"
    server.faults.clear()
    tab["#notice-retry"].click()
    assert tab.ready().picture == picture
    expect(tab["#notice"]).to_contain_text("nothing will be remembered")
    tab.win(EXAMPLE)


@pytest.mark.parametrize(
    ("ending", "fault"),
    effort.cases(("python.bin", faults.truncated), thorough=[("starter.js", faults.missing)]),
)
def test_without_the_starter_the_first_press_is_held_for_pyodide(new_tab, server, gate, ending, fault):
    server.faults[ending] = fault
    tab = new_tab()
    tab.page.goto(server.url)
    tab.cell(4, 4).click()
    expect(tab.cell(4, 4)).to_have_attribute("data-held", "")
    gate.open()
    tab.ready().shows((4, 4), "0")


def test_the_starter_is_fetched_only_where_it_can_help(new_tab, server):
    tab = new_tab().open(server.url + "?mode=no-guess").cached()
    tab.open(server.url + "?mode=classic")
    assert not any("starter" in path for path in server.requests)


def test_38_moves_are_timed_while_pyscript_comes_late(new_tab, server):
    gate = server.faults["pyscript.js"] = faults.Gate()
    tab = playing(new_tab(service_workers="block"), server.url + "?difficulty=expert")
    tab.cell(7, 7).click()
    expect(tab["#timer"]).to_have_text("3")
    gate.open()
    assert int(tab.ready()["#timer"].text_content()) >= 3


def test_two_tabs_on_the_starter_follow_each_other_and_record_one_win(new_tab, server, gate):
    first = playing(new_tab(), server.url + SMALL)
    first.cell(0, 0).click()
    second = playing(new_tab(context=first.page.context), server.url + SMALL)
    first.win_at_once()
    second.has_status("won")
    gate.open()
    assert first.ready().picture == second.ready().picture and len(history(second)) == 1


def test_try_again_keeps_the_game_in_play_through_a_stall(new_tab, server, gate):
    tab = playing(new_tab(), server.url + link_to(EXAMPLE))
    tab.page.evaluate("window.samePage = true")
    expect(tab["#notice"]).to_contain_text("download has stopped")
    server.faults.clear()
    tab["#notice-retry"].click()
    assert tab.ready().page.evaluate("window.samePage")


@pytest.mark.parametrize("blocked", effort.cases(True, thorough=[False]))
def test_try_again_recovers_from_a_deploy_with_the_game(new_tab, serve, site_copy, profile, blocked):
    site = site_copy("site")
    server = serve(site)
    server.faults["app.zip"] = faults.missing
    tab = playing(
        new_tab(context=profile(BLOCK_SITE_DATA) if blocked else None), server.url + "?difficulty=expert"
    )
    tab.cell(7, 7).click()
    picture = tab.picture
    expect(tab["#notice"]).to_contain_text("could not be downloaded")
    deploy(site)
    server.faults["app.zip"] = faults.missing_unless_current
    with tab.page.expect_navigation():
        tab["#notice-retry"].click()
    assert tab.ready().picture == picture


@pytest.mark.parametrize("plays_on", [True, False])
def test_a_picker_asked_for_early_takes_no_tap_that_was_meant_for_the_board(new_tab, server, gate, plays_on):
    tab = playing(new_tab(), server.url + link_to(EXAMPLE))
    tab.cell(0, 0).click()
    tab["#difficulty"].click()
    if plays_on:
        tab.cell(0, 1).click()
    tab.page.evaluate(TAP_EXPERT_AS_IT_APPEARS)
    gate.open()
    tab.ready()
    assert tab["#dialog"].is_visible() != plays_on and len(tab.picture) == 25
