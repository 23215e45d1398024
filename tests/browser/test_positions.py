import pytest
from playwright.sync_api import expect

from minesweeper_core import Game, generate
from minesweeper_core.formats.position_code import encode
from minesweeper_core.rules.position import Position
from tests.browser.screens import AXE, CRAMPED, THEMES
from tests.browser.tab import PHONE
from tools.site.node import MODULES

# The weakest contrast of a digit, and that of a hidden square with an opened one.
CONTRASTS = """() => {
    const square = document.querySelector("#s0");
    const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
        .map((part) => (part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4))
        .reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05);
    const ratio = (one, other) => Math.max(light(one) / light(other), light(other) / light(one));
    const look = (state) => { square.dataset.state = state; return { ...getComputedStyle(square) }; };
    const opened = getComputedStyle(board, "::before").backgroundColor;
    const digits = [..."12345678"].map(look).map((style) => ratio(style.color, opened));
    return [Math.min(...digits), ratio(opened, look("hidden").backgroundColor)];
}"""


def test_the_analysis_board_from_paste_to_embed(game):
    tab = game("?accent=url(x)", PHONE)
    expect(tab["#notice"]).to_contain_text("not a colour")
    tab.page.add_script_tag(path=MODULES / "axe-core" / "axe.min.js")

    def is_accessible(themes=THEMES[:1]):
        assert not any(tab.page.evaluate(AXE, theme) for theme in themes) and not tab.page.evaluate(CRAMPED)

    tab.menu("#open-screenshot", "#open-analysis")
    is_accessible(THEMES)
    tab.press("#position-open")
    # A scrambled ID needs hashlib, which the page's library must therefore have.
    tab["#paste-link"].fill("7x6:0,0,mf0d84fbbe70")
    is_accessible()
    tab.press("#paste-open")
    expect(tab["#panel"]).to_contain_text("Read a board from Tatham: 7 by 6, 6 mines.")
    tab.menu("#odds")
    tab.press("#study")
    expect(tab.cell(4, 1)).to_have_attribute("data-hint", "safe")
    tab.cell(4, 1).tap()
    expect(tab["#position-headline"]).to_have_text("That square is safe.")
    is_accessible()

    tab.press("#position-all", "#position-edit", "#brush-2")
    tab.cell(4, 1).tap()
    tab.page.wait_for_url(f"**#position={encode(Position(7, '0001...00022..0001...1112...' + '.' * 14, 6))}")
    tab.reload().shows((4, 1), "2")
    tab.press("#position-share", "#open-embed")
    tab["#embed-squares"].fill("#ffd700")
    assert tab["#share-text"].evaluate("box => box.scrollHeight <= box.clientHeight + 1")
    tab["#embed-preview"].scroll_into_view_if_needed()
    preview = tab.page.frame_locator("#embed-preview")
    expect(preview.locator("#s6")).to_have_css("background-color", "rgb(255, 215, 0)")
    preview.locator("#s18").click()
    expect(preview.locator("#diagram-verdict")).to_have_text("That square is a mine.")
    tab.press("#dialog-close")
    tab.back_to_game()
    expect(tab["html"]).to_have_attribute("data-scene", "play")
    tab.page.wait_for_function("!location.hash")


@pytest.mark.parametrize(
    "colours", ["background=navy&squares=black", "background=777&squares=%23ddd&theme=dark", "squares=white"]
)
def test_a_position_and_a_hosts_colours_show_with_no_runtime(new_tab, server, colours):
    game = Game(generate(30, 16, 99, start=(3, 3), seed=len(colours)))
    game.open(3, 3)
    game.flags = game.board.mines & game.grid.dilate(game.opened) & game.grid.everything // 3
    tab = new_tab(PHONE)
    tab.page.goto(f"{server.url}?load=touch&{colours}#position={encode(Position.of(game))}")
    expect(tab["#mines-left"]).to_have_text(str(game.mines_left))
    assert tab.picture == game.picture() and not tab["html[data-ready]"].count()
    digits, squares = tab.page.evaluate(CONTRASTS)
    assert digits >= 4.5 and squares >= 1.5
