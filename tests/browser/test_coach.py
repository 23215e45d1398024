from playwright.sync_api import expect

from minesweeper_core import Clues, analyse
from tests.app.driver import Page
from tests.app.paced_play import DENSE, play
from tests.browser.screens import AXE, CRAMPED, THEMES
from tests.browser.tab import PHONE
from tools.site.node import MODULES

_ROWS = """() => {
  const rows = [];
  for (const { dataset: { row, col, state } } of document.querySelectorAll("[role=gridcell]"))
    (rows[row] ??= [])[col] = { hidden: ".", flag: "F" }[state] ?? state;
  return rows.map((row) => row.join(""));
}"""
# The timer after a frame's callback runs once that frame has been painted.


def answer(page, *, rightly):
    rows = page.evaluate(_ROWS)
    text = "\n".join(rows)
    mines = int(page.inner_text("#mines-left")) + text.count("F")
    safe = analyse(Clues.parse(text.replace("F", "."), mines)).safe
    hidden = {(x, y) for y, row in enumerate(rows) for x, shown in enumerate(row) if shown == "."}
    column, row = min(safe if rightly else hidden - safe or safe)
    page.click(f'[role=gridcell][data-col="{column}"][data-row="{row}"]')
    page.wait_for_selector("#puzzle:not([data-status=open])")


def test_from_a_stall_to_its_puzzles_on_a_phone(game):
    """Only the replays are stored, so the page itself has to sum the games up."""
    played = Page(DENSE)
    for seed in [*range(2, 12), 1]:
        play(played, seed)
    stored = {key: text for key, text in played.storage.items.items() if key not in ("summaries", "summed")}
    tab = game(device=PHONE, stored=stored)
    tab.page.add_script_tag(path=MODULES / "axe-core" / "axe.min.js")

    def shows(selector, text):
        expect(tab[selector]).to_contain_text(text)
        assert tab.page.evaluate(AXE, THEMES[0]) == tab.page.evaluate(CRAMPED) == []

    tab.press("#details")
    shows("#result-pace", "Longest pause: 6.0 s")
    tab["#review"].tap()
    tab["#review-pause"].tap()
    shows("#review-heading", "Easiest: The 1-2 pattern")
    tab["#panel-close"].tap()
    tab["#difficulty"].tap()
    tab["#mode-puzzles"].tap()
    shows("#puzzle-level", "Rating 500")
    tab.page.keyboard.press("Escape")
    tab.menu("#open-statistics")
    shows("#goal-card", "Slow at: The 1-2 pattern")
    tab["#goal-card button"].filter(has_text="Slow at").tap()
    shows("#puzzle[data-status=open][data-level='4']", "")
    asked = tab.picture
    answer(tab.page, rightly=False)
    shows("#puzzle[data-status=missed]", "That square")
    tab.page.keyboard.press("Enter")
    expect(tab["#puzzle"]).to_have_attribute("data-status", "open")
    following = tab.picture
    assert tab.reload().picture == following != asked
    answer(tab.page, rightly=True)
    expect(tab["#puzzle"]).to_have_attribute("data-status", "solved")
