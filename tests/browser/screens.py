"""A walk through every screen of the game."""

from playwright.sync_api import expect

from benchmarks.screenshots import as_file
from tests.screenshot.drawn import drawn


def every_screen(tab):
    """Yields each screen's name while it is on show. The tab must show a new classic game."""
    yield "new"
    tab.press("#new-here")
    yield "first lesson"
    tab.press("#panel-close", "#s0")
    yield "slip"
    tab.clear_by_logic()
    yield "marks"
    tab.press("#difficulty")
    yield "journey"
    tab.press("#mode-classic", "#choose-beginner")
    for _ in range(2):
        tab.press("#face")
        tab.press("#s40")
        tab.win_at_once()
    yield "won"
    tab.press("#challenge")
    yield "challenge"
    link = tab["#share-link"].input_value()
    tab.close_dialog()
    tab.press("#details")
    expect(tab["#result-details"]).not_to_contain_text("…")
    yield "details"
    tab.press("#terms")
    yield "terms"
    tab.close_dialog()
    tab.menu("#open-files", "#open-exports")
    yield "exports"
    tab.close_dialog()
    tab.press("#details", "#difficulty", "#mode-no-guess")
    tab["#custom-mines"].fill("999")
    tab.press("#custom-play")
    yield "picker with a notice"
    tab.press("#choose-intermediate", "#s68")
    tab.has_status("playing")
    for _ in range(3):
        tab.press("#hint")
        expect(tab["#hint-text"]).not_to_be_empty()
    yield "hint"
    tab.menu("#odds")
    expect(tab[".legend"]).to_be_visible()
    yield "odds"
    tab.press("#pause")
    yield "paused"
    tab.press("#resume")
    tab.lose()
    expect(tab["#reason"]).not_to_be_empty()
    yield "lost"
    tab.press("#review")
    expect(tab["[data-verdict]"].first).to_be_attached()
    tab.press("#review-next")
    yield "review"
    tab.press("#review-details")
    yield "review details"
    tab.close_dialog()
    tab.page.keyboard.press("Escape")
    tab.press("#menu")
    yield "menu"
    tab.press("#share")
    yield "share"
    tab.press("#open-embed")
    yield "embed"
    tab.close_dialog()
    tab.page.keyboard.press("?")
    yield "keys"
    tab.close_dialog()
    tab.press("#difficulty", "#mode-daily")
    yield "dailies"
    tab.press("#open-daily")
    yield "calendar"
    for name in "settings", "files", "statistics":
        tab.close_dialog()
        tab.menu(f"#open-{name}")
        if name == "statistics":
            tab.press("#mode-classic")
            tab["#size"].select_option("9x9x10")
        yield name
    tab.press("#delete")
    yield "confirm"
    tab.close_dialog()
    tab.page.evaluate("link => location.href = link", link)
    expect(tab["#race"]).to_be_visible()
    tab.win_at_once()
    yield "race"
    tab.press("#difficulty", "#mode-daily", "#choose-beginner")
    tab.has_status("playing")
    tab.win_at_once()
    yield "daily"
    tab.menu("#open-help")
    yield "help"
    tab.close_dialog()
    tab.menu("#open-help", "#open-journey", "#lesson-1-2-1", "#lesson-answer")
    yield "lesson"
    tab.back_to_game()
    tab.press("#difficulty", "#mode-puzzles")
    yield "puzzles"
    tab.press("#play-puzzles")
    expect(tab["#puzzle"]).to_have_attribute("data-status", "open")
    yield "puzzle"
    tab.menu("#open-screenshot")
    yield "analyse"
    tab.press("#open-analysis")
    yield "analysis"
    tab.press("#difficulty")
    yield "size"
    tab.close_dialog()
    tab.menu("#open-screenshot")
    tab["#screenshot-file"].set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": as_file(drawn(5).picture)}
    )
    tab.press("#screenshot-view svg")
    yield "screenshot"


THEMES = ("light", "dark", "classic", "contrast")


AXE = """async (theme) => {
    while (document.querySelector("select[inert]")) await new Promise(requestAnimationFrame);
    const { dataset } = document.documentElement, before = dataset.theme;
    dataset.theme = theme;
    const { violations } = await axe.run(document, { resultTypes: ["violations"] });
    dataset.theme = before;
    return violations.map(({ id, nodes }) => `${theme}: ${id}: ${nodes[0].html}`);
}"""


# Parts that poke out of the window or whose words overflow them, and controls too small to hit.
CRAMPED = """() => [...document.querySelectorAll("button, select, label, p, h2, dl, table")]
.filter((part) => {
    if (!part.checkVisibility({ visibilityProperty: true }) || part.closest(".unseen")) return false;
    const box = part.getBoundingClientRect();
    const small = part.matches("button:not(.link, .calendar *)") && Math.min(box.width, box.height) < 43.5;
    return small || box.left < 0 || box.right > innerWidth + 1 || part.scrollWidth > part.clientWidth + 1;
}).map((part) => part.id || part.textContent)"""
