"""A walk through every screen of the game."""

from playwright.sync_api import expect


def every_screen(tab):
    """Yields each screen's name while it is on show. The tab must show a new classic game."""
    yield "new"
    for _ in range(2):
        tab["#face"].click()
        tab.cell(4, 4).click()
        tab.win()
    yield "won"
    tab["#difficulty"].click()
    tab["#mode-no-guess"].check()
    tab["#custom-mines"].fill("999")
    tab["#custom-play"].click()
    yield "picker with a notice"
    tab["#choose-intermediate"].click()
    tab.cell(4, 4).click()
    tab.has_status("playing")
    for _ in range(3):
        tab["#hint"].click()
        expect(tab["#hint-text"]).not_to_be_empty()
    tab.menu("#odds")
    yield "hint and odds"
    tab["#pause"].click()
    yield "paused"
    tab["#resume"].click()
    tab.lose()
    yield "lost"
    tab["#review"].click()
    expect(tab["[data-verdict]"].first).to_be_attached()
    tab["#review-next"].click()
    yield "review"
    tab.page.keyboard.press("Escape")
    tab["#menu"].click()
    yield "menu"
    tab["#share"].click()
    yield "share"
    tab["#dialog-close"].click()
    tab.page.keyboard.press("?")
    yield "keys"
    for name in "help", "settings", "daily", "files", "embed", "statistics":
        tab["#dialog-close"].click()
        tab.menu(f"#open-{name}")
        if name == "statistics":
            tab["#mode-classic"].check()
            tab["#size"].select_option("9x9x10")
        yield name
    tab["#delete"].click()
    yield "confirm"
    tab["#dialog-close"].click()
    tab.menu("#open-lessons")
    yield "lessons"
    tab["#lesson-1-2-1"].click()
    tab["#lesson-answer"].click()
    yield "lesson"
