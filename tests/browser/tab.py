"""One browser tab, driven through the page's public hooks with real input events."""

from functools import cached_property

from playwright.sync_api import expect

from minesweeper_core import Board, analyse
from minesweeper_core.app.engine.pointers import REACH_PX, WINDOW_MS
from minesweeper_core.app.shell.words import STATES
from minesweeper_core.formats.share import encode
from minesweeper_core.rules.grid import squares
from tools.pyodide_page import SEEDED, saved_game

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


def device(width, height, touch):
    return {"viewport": {"width": width, "height": height}, "has_touch": touch, "is_mobile": touch}


PHONE, SIDEWAYS, TABLET, DESKTOP = DEVICES = (
    device(360, 740, True),
    device(740, 360, True),
    device(768, 1024, True),
    device(1440, 900, False),
)
SMALLEST, SMALLEST_SIDEWAYS = device(320, 568, True), device(568, 320, True)
_NOTE_CLICKS = """addEventListener("click", (event) => {
  if (!event.target.closest("[role=gridcell]")) window.lastClick = event;
}, true)"""
_LEFT_OF_DOUBLE_TAP = """([x, y, reach, ms]) => {
  const last = window.lastClick;
  if (!last || Math.hypot(x - last.clientX, y - last.clientY) > reach) return 0;
  return last.timeStamp + ms + 10 - performance.now();
}"""
_SCROLL_TO_MIDDLE = """(part) => {
  part.scrollIntoViewIfNeeded();
  const { x, y, width, height } = part.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
_OPEN_ALL = """(cells, safe) => safe.map((at) => document.getElementById(`s${at}`))
    .forEach((cell) => cell.dataset.state === "hidden" && cell.click())"""
_CHARACTERS = {state: character for character, state in STATES.items()}


def link_to(board):
    return "#board=" + encode(board)


# It opens as:  ..100 / ..210 / ...10 / ...21 / .....
EXAMPLE = Board.parse("...../.*.../..*../...../....*")
EXAMPLE.start = 4


class Tab:
    def __init__(self, page):
        self.page = page
        self.errors = []
        page.add_init_script(SEEDED)
        page.add_init_script(_NOTE_CLICKS)
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Traceback" in line.text and self.errors.append(line.text))

    def __getitem__(self, selector):
        return self.page.locator(selector)

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def open(self, url):
        self.page.goto("about:blank")
        self.page.goto(url)
        return self.ready()

    def ready(self):
        self["html[data-ready]"].wait_for(state="attached")
        return self

    def cached(self):
        self["html[data-offline=ready]"].wait_for(state="attached")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def resume(self):
        """A headless tab is never hidden, so this stands in for coming back to it."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def cell(self, column, row):
        return self[f'[role=gridcell][data-col="{column}"][data-row="{row}"]']

    def middle(self, *at):
        box = self.cell(*at).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def at(self, *at):
        return self.cell(*at).get_attribute("data-state")

    def shows(self, at, state):
        expect(self.cell(*at)).to_have_attribute("data-state", state)

    def has_status(self, status):
        expect(self["#board[role=grid]"]).to_have_attribute("data-status", status)

    @property
    def picture(self):
        """In the unrotated board's order."""
        cells = self["[role=gridcell]"].evaluate_all(
            "cells => cells.map(({dataset}) => [+dataset.row, +dataset.col, dataset.state])"
        )
        return "".join(_CHARACTERS.get(state, state) for _, _, state in sorted(cells))

    def fingers(self, phase, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": touches})

    def press(self, *selectors):
        """One control after another, never so soon and so near as to be taken for a double tap."""
        for selector in selectors:
            target = self[selector]
            self._pause_near(*target.evaluate(_SCROLL_TO_MIDDLE))
            target.click()

    def _pause_near(self, x, y):
        # A sheet may still be sliding, so the reach is a generous one.
        left = self.page.evaluate(_LEFT_OF_DOUBLE_TAP, [x, y, 3 * REACH_PX, WINDOW_MS])
        if left > 0:
            self.page.wait_for_timeout(left)

    def menu(self, *items):
        self.press("#menu", *items)

    def close_dialog(self):
        """Every level of it."""
        self._escape_until("#dialog:not([open])")

    def back_to_game(self):
        self._escape_until("html[data-depth='0']")

    def _escape_until(self, selector):
        for _ in range(10):
            if self[selector].count():
                return
            self.page.keyboard.press("Escape")
        raise AssertionError(f"Escape does not lead to {selector}")

    def board(self):
        return saved_game(self.page).board

    def win(self, board=None):
        board = board or self.board()
        picture = self.picture
        for square in squares(board.safe):
            if picture[square] == ".":
                place = self.middle(*board.grid.position(square))
                self._pause_near(*place)
                self.page.mouse.click(*place)
                picture = self.picture
        self.has_status("won")

    def win_at_once(self):
        """By bare clicks, for tests that are not about the moves."""
        self["[role=gridcell]"].evaluate_all(_OPEN_ALL, list(squares(self.board().safe)))
        self.has_status("won")

    def clear_by_logic(self):
        """By bare clicks on proven squares only, as the Journey needs."""
        game, order = saved_game(self.page), []
        while not game.over:
            order.append(game.grid.square(*min(analyse(game.clues).safe)))
            game.open(*game.grid.position(order[-1]))
        self["[role=gridcell]"].evaluate_all(_OPEN_ALL, order)
        self.has_status("won")

    def lose(self):
        board = self.board()
        self.press(f"#s{next(squares(board.mines))}")
        self.has_status("lost")


def upload(tab, field, name, data):
    tab.back_to_game()
    tab.menu("#open-files" if field == "#restore-file" else "#open-screenshot")
    tab[field].set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})
