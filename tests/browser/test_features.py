"""Each feature once under Pyodide, whose standard library is cut to the modules in use."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from minesweeper_core import Game, generate
from minesweeper_core.formats import files
from minesweeper_core.generator.daily import daily_board
from minesweeper_core.work import finish
from tests import effort
from tests.browser.tab import EXAMPLE, PHONE, link_to, upload
from tests.formats import samples
from tests.generator.checker import checked_grade
from tools.pyodide_page import run_python

MARKS_ARE_CLEAR = """() => [...document.querySelectorAll("[data-hint], [data-area], #hint-text")]
.every((part) => {
    const box = part.getBoundingClientRect();
    return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === part;
})"""
ANSWERS = """
import json
from minesweeper_core import Clues, analyse, best_move
from minesweeper_core.coach.hints import hinting
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.generator.daily import daily_board
from minesweeper_core.generator.no_guess import searching
from minesweeper_core.rules.sizes import DIFFICULTIES, Size
from minesweeper_core.work import finish

answers = [repr(finish(daily_board("2027-03-01", name))) for name in DIFFICULTIES]
for size in (30, 16, 99), (30, 16, 170), (9, 9, 35):
    answers.append(repr(finish(searching(Size(*size), 40, Chance(7)))))
for seed in range(12):
    board = classic_board(DIFFICULTIES["expert"], 93, Chance(seed))
    opened = board.cascade(1 << 93)
    while board.mines.bit_count() + opened.bit_count() < 480:
        clues = Clues.of(board, opened)
        result = analyse(clues)
        move = result.safe_mask or 1 << clues.grid.square(*best_move(clues))
        hint = finish(hinting(clues, 0, 0))
        answers.append(repr([[result.odds(at) for at in range(480)], result.deductions, move, hint]))
        if move & board.mines:
            break
        opened |= board.cascade(move)
answers = json.dumps(answers)
"""


def test_the_solver_coach_and_generator_answer_as_in_cpython(game):
    here = {}
    exec(ANSWERS, here)
    there = json.loads(run_python(game().page, ANSWERS + "answers"))
    assert len(there) > 100 and there == json.loads(here["answers"])


def test_the_garbage_collector_is_on_again_after_the_start(game):
    assert run_python(game().page, "import gc; repr(gc.isenabled())") == "True"


@pytest.mark.parametrize(
    ("zone", "day"), effort.cases(("Pacific/Kiritimati", 2), thorough=[("Pacific/Pago_Pago", 1)])
)
def test_the_daily_follows_the_local_date(new_tab, server, zone, day):
    tab = new_tab(timezone_id=zone)
    moment = datetime(2027, 3, 1, 12, tzinfo=UTC).timestamp() * 1000
    tab.page.add_init_script(f"window.moment = {moment}; Date.now = () => window.moment")
    tab.open(server.url + "?mode=daily&difficulty=expert")
    for today in day, day + 1:
        board = finish(daily_board(f"2027-03-0{today}", "expert")).board
        game = Game(board)
        game.open(*board.grid.position(board.start))
        tab.page.wait_for_function("board.ariaBusy !== 'true'")
        assert tab.picture == game.picture()
        tab.page.evaluate("window.moment += 86_400_000")
        tab.resume()


def test_hints_by_touch_stay_in_view_with_their_squares_on_turned_expert(game):
    tab = game(link_to(generate(30, 16, 99, start=(1, 3), seed=3, no_guess=True)), PHONE)
    size = tab.cell(0, 0).bounding_box()["width"]
    for _ in range(effort.count(3, thorough=8)):
        while not tab["[data-hint=safe]"].count():
            tab["#hint"].tap()
            expect(tab["#hint-text"]).not_to_be_empty()
            assert tab.page.evaluate(MARKS_ARE_CLEAR) and tab.cell(0, 0).bounding_box()["width"] == size
        while tab["[data-hint=safe]"].count():
            tab["[data-hint=safe]"].first.tap()
    tab.has_status("playing")


def test_the_results_buttons_ignore_a_finger_that_is_still_tapping(game):
    tab = game(link_to(EXAMPLE), PHONE)
    at_first = tab.page.evaluate("""() => new Promise((resolve) => {
        new MutationObserver(() => window.again && resolve(getComputedStyle(again).pointerEvents))
            .observe(panel, { subtree: true, childList: true });
        s6.click();
    })""")
    assert at_first == "none"
    tab["#again"].tap()
    tab.has_status("new")


def test_a_no_guess_board_is_shared_by_sheet_clipboard_or_text(new_tab, server):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"]).open(server.url + "?mode=no-guess")
    tab.cell(8, 0).click()
    tab.has_status("playing")
    board, picture = tab.board(), tab.picture
    board.start = 8
    assert checked_grade(board)
    tab.menu("#share", "#copy")
    link = tab["#share-link"].input_value()
    expect(tab["#share-outcome"]).to_have_text("Copied.")
    assert link == server.url + link_to(board) == tab.page.evaluate("navigator.clipboard.readText()")

    tab.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error('no')); }")
    tab.press("#copy")
    expect(tab["#share-outcome"]).to_have_text("Select the text and copy it.")
    tab.page.evaluate("() => { navigator.share = async (data) => { window.shared = data.url; }; }")
    tab.close_dialog()
    tab.menu("#share", "#send")
    assert tab.page.wait_for_function("window.shared").json_value() == link
    with tab.page.expect_download() as download:
        tab.press("#sharing-position", "#position-picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

    tab.close_dialog()
    tab.open(server.url + link_to(EXAMPLE))
    expect(tab["[role=gridcell]"]).to_have_count(25)
    tab.menu("#open-screenshot")
    tab["#paste-link"].fill(link)
    tab["#paste-link"].press("Enter")
    assert tab.picture == picture


def download(tab, button):
    with tab.page.expect_download() as started:
        tab.press(button)
    return started.value.path().read_bytes()


def test_every_format_is_imported_and_exported(game):
    tab = game()
    named = {
        "gbk.avf": samples.avf(name="王小明".encode("gbk")),
        "wide.txt": "\r\n".join(samples.ROWS).encode("utf-16"),
    }
    for name, data in (samples.FILES | named).items():
        upload(tab, "#import-file", name, data)
        expect(tab["#dialog"]).to_be_hidden()
        if player := files.read(data).player:
            expect(tab["#review-heading"]).to_contain_text(re.compile(f"{player} .*Accuracy"))
        tab.has_status("won" if player else "playing")
    tab.win()
    tab.menu("#open-files", "#open-exports")
    for suffix in "evf", "rawvf", "mbf", "txt":
        assert str(files.read(download(tab, f"#export-{suffix}")).record.board).split() == samples.ROWS
    tab.close_dialog()
    tab.menu("#open-screenshot")
    tab["#import-file"].set_input_files(
        {"name": "big", "mimeType": "text/plain", "buffer": bytes(11_000_000)}
    )
    expect(tab["#notice"]).to_contain_text("10 MB")


def test_a_dropped_file_opens(game):
    tab = game()
    transfer = tab.page.evaluate_handle("""() => {
        const transfer = new DataTransfer();
        transfer.items.add(new File(["My board\\r\\n. . . *\\r\\n. . . .\\r\\n. . * ."], "board.txt"));
        return transfer;
    }""")
    tab["#board"].dispatch_event("drop", {"dataTransfer": transfer})
    expect(tab["[role=gridcell]"]).to_have_count(12)


def test_a_backup_moves_records_and_replays_to_another_browser(game):
    tab = game()
    tab.menu("#open-settings")
    tab.press("#set-sound")
    tab.close_dialog()
    tab.press("#s40")
    tab.win_at_once()
    tab.menu("#open-files")
    assert download(tab, "#save-history").count(b",classic,beginner,9,9,10,won,no,") == 1
    other = game(device=PHONE)
    upload(other, "#restore-file", "backup.json", download(tab, "#save-backup"))
    expect(other["#notice"]).to_contain_text("1 game was added")
    other.close_dialog()
    other.menu("#open-statistics")
    other["#best-times button"].click()
    other.has_status("won")
    assert other.picture == tab.picture


def test_the_install_button_follows_the_browsers_offer(game):
    tab = game()
    tab.page.evaluate("""() => dispatchEvent(
        Object.assign(new Event("beforeinstallprompt"), { prompt: () => { window.prompted = true; } })
    )""")
    tab.menu("#install")
    assert tab.page.evaluate("window.prompted") and not tab["#install"].count()
